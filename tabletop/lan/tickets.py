"""The secrets that bring a guest back to a seat. They stay out of the saves, which travel."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from tabletop.errors import BadFileError
from tabletop.files import MEGABYTE, lock, read_bytes, write_whole
from tabletop.places import home

VERSION = 1
T = TypeVar("T")


class Hosting(msgspec.Struct):
    """What the host keeps of one game."""

    table: str
    bind: str
    port: int | None
    secrets: dict[int, str]  # By seat.
    version: int = VERSION


class Ticket(msgspec.Struct):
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


def _write(path: Path, value: Hosting | Ticket) -> None:
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_whole(path, msgspec.json.encode(value) + b"\n")


def read_hosting(game: str) -> Hosting | None:
    return _read(home() / f"network/{game}.host", Hosting)


def write_hosting(game: str, hosting: Hosting) -> None:
    _write(home() / f"network/{game}.host", hosting)


def _tickets() -> Iterator[tuple[float, Path, Ticket]]:
    """The newest first."""
    dated = []
    for path in (home() / "network").glob("*.ticket"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    for changed, path in sorted(dated, reverse=True):
        if ticket := _read(path, Ticket):
            yield changed, path, ticket


def unfinished() -> tuple[float, str] | None:
    """When and where this computer last sat as a guest, if that game is not over."""
    changed, _, ticket = next(_tickets(), (0, None, None))
    return (changed, ticket.address) if ticket and ticket.playing else None


class Wallet:
    """A guest's ticket. It is locked while in use, so that a second window gets its own seat."""

    def __init__(self) -> None:
        self.ticket: Ticket | None = None
        self._path: Path | None = None
        self._lock: BinaryIO | None = None

    def secret_for(self, table: str) -> str | None:
        if not (self.ticket and self.ticket.table == table):
            self.close()
            for _, path, ticket in _tickets():
                if ticket.table == table and self._hold(path):
                    self.ticket = ticket
                    break
        return self.ticket.secret if self.ticket else None

    def keep(self, ticket: Ticket) -> None:
        self.ticket = ticket
        path = self._path or home() / f"network/{os.urandom(6).hex()}.ticket"
        _write(path, ticket)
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
        self.ticket = self._path = self._lock = None
