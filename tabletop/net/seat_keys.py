"""The secrets that bring a guest back to a seat. They stay out of the saves, which travel."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, lock, read_bytes, write_whole
from tabletop.base.paths import home

VERSION = 1
T = TypeVar("T")


class HostKeys(msgspec.Struct):
    """What the host keeps of one game."""

    table: str
    bind: str
    port: int | None
    secrets: dict[int, str]  # By seat.
    version: int = VERSION


class SeatKey(msgspec.Struct):
    """What a guest keeps of one table."""

    table: str
    secret: str
    address: str
    playing: bool = False
    version: int = VERSION


def _read(path: Path, kind: type[T]) -> T | None:
    """Without it, a guest only has to be let in again."""
    with suppress(BadFileError, msgspec.MsgspecError, ValueError, RecursionError):
        return msgspec.json.decode(read_bytes(path, MEGABYTE), type=kind)
    return None


def _write(path: Path, value: HostKeys | SeatKey) -> None:
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_whole(path, msgspec.json.encode(value) + b"\n")


def read_host_keys(game: str) -> HostKeys | None:
    return _read(home() / f"network/{game}.host", HostKeys)


def write_host_keys(game: str, hosting: HostKeys) -> None:
    _write(home() / f"network/{game}.host", hosting)


def _seat_keys() -> Iterator[tuple[float, Path, SeatKey]]:
    """The newest first."""
    dated = []
    for path in (home() / "network").glob("*.ticket"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    for changed, path in sorted(dated, reverse=True):
        if key := _read(path, SeatKey):
            yield changed, path, key


def unfinished() -> tuple[float, str] | None:
    """When and where this computer last sat as a guest, if that game is not over."""
    changed, _, key = next(_seat_keys(), (0, None, None))
    return (changed, key.address) if key and key.playing else None


class SeatKeyFile:
    """It is locked while in use, so that a second window gets its own seat."""

    def __init__(self) -> None:
        self.key: SeatKey | None = None
        self._path: Path | None = None
        self._lock: BinaryIO | None = None

    def secret_for(self, table: str) -> str | None:
        if not (self.key and self.key.table == table):
            self.close()
            for _, path, key in _seat_keys():
                if key.table == table and self._hold(path):
                    self.key = key
                    break
        return self.key.secret if self.key else None

    def keep(self, key: SeatKey) -> None:
        self.key = key
        path = self._path or home() / f"network/{os.urandom(6).hex()}.ticket"
        _write(path, key)
        if self._path is None:
            self._hold(path)

    def _hold(self, path: Path) -> bool:
        with suppress(OSError):
            file = path.with_suffix(".lock").open("ab")
            if not lock(file, wait=False):
                file.close()
                return False
            self._lock = file
        self._path = path
        return True

    def close(self) -> None:
        if self._lock:
            self._lock.close()
        self.key = self._path = self._lock = None
