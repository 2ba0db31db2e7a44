"""The secrets that bring a guest back to a seat. They stay out of the saves, which travel."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple, TypeVar

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, lock, read_bytes, write_whole
from tabletop.base.paths import home
from tabletop.net.transport import Sought
from tabletop.storage import save_folder

VERSION = 1
T = TypeVar("T")


class HostKeys(msgspec.Struct):
    """What the host keeps of one game."""

    table: str
    bind: str
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] | None
    secrets: dict[int, str]  # By seat.
    version: int = VERSION


class SeatKey(msgspec.Struct):
    """What a guest keeps of one table."""

    table: str
    secret: str
    address: str
    playing: bool = False
    version: int = VERSION
    game: str | None = None  # With the seat, what to ask for if the host has lost its keys.
    seat: Annotated[int, msgspec.Meta(ge=0, le=100)] | None = None
    player: str = ""  # Who sat down, and comes back by Continue.

    @property
    def sought(self) -> Sought:
        return Sought(self.table, self.game, only=self.game is not None)


class KeptSeat(NamedTuple):
    played: float
    address: str
    sought: Sought
    player: str = ""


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
            dated.append((save_folder.last_played(path.stat()), path))
    for changed, path in sorted(dated, reverse=True):
        if key := _read(path, SeatKey):
            yield changed, path, key


def unfinished() -> KeptSeat | None:
    """Where this computer last sat as a guest, if that game is not over and none came after it."""
    played, _, key = next(_seat_keys(), (0, None, None))
    if not (key and key.playing) or any(s.played > played for s in save_folder.entries()[:1]):
        return None
    return KeptSeat(played, key.address, key.sought, key.player)


def forget(table: str) -> None:
    """Continue no longer leads there. The secret is kept, in case the table does open again."""
    for _, path, key in _seat_keys():
        if key.table == table and key.playing:
            _write(path, msgspec.structs.replace(key, playing=False))


class SeatKeyFile:
    """It is locked while in use, so that a second window gets its own seat."""

    def __init__(self) -> None:
        self.key: SeatKey | None = None
        self._path: Path | None = None
        self._lock: BinaryIO | None = None

    def find(self, table: str, game: str | None = None) -> SeatKey | None:
        """Take the key to that table, or to the one at which that game was played before."""
        if not (self.key and self.key.sought.fits(table, game)):
            self.close()
            keys = sorted(_seat_keys(), key=lambda dated: dated[2].table != table)
            for _, path, key in keys:
                if key.sought.fits(table, game) and self._hold(path):
                    self.key = key
                    break
        return self.key

    def keep(self, key: SeatKey) -> None:
        """The file's date says when the seat was last played."""
        path = self._path or home() / f"network/{os.urandom(6).hex()}.ticket"
        if key == self.key:
            with suppress(OSError):
                return os.utime(path)
        self.key = key
        _write(path, key)
        if self._path is None:
            self._hold(path)
        return None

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
