"""The secrets that bring a guest back to a seat. They stay out of the saves, which travel."""

import os
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple

import msgspec

from tabletop.base.files import lock
from tabletop.net import private_files
from tabletop.net.transport import Sought
from tabletop.storage import save_folder

VERSION = 1


class HostKeys(msgspec.Struct):
    """What the host keeps of one game."""

    table: str
    bind: str
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] | None
    secrets: dict[int, str]  # By seat.
    version: int = VERSION
    friends: dict[int, str] = msgspec.field(default_factory=dict)  # Each guest's public key.
    internet: bool = False  # Whether the host chose it for this table.
    relay: str | None = None  # The one that the command line named.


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
    friend: str | None = None  # The host's public key.
    host: str = ""  # Its name.
    code: str | None = None  # The one that led here.
    internet: bool = False
    relay: str | None = None

    @property
    def sought(self) -> Sought:
        return Sought(self.table, self.game, self.game is not None, self.friend)


class KeptSeat(NamedTuple):
    played: float
    key: SeatKey


def read_host_keys(game: str) -> HostKeys | None:
    return private_files.read(private_files.folder() / f"{game}.host", HostKeys)


def write_host_keys(game: str, hosting: HostKeys) -> None:
    private_files.write(private_files.folder() / f"{game}.host", hosting)


def _seat_keys() -> Iterator[tuple[float, Path, SeatKey]]:
    return private_files.read_all("*.ticket", SeatKey)


def opened_by(code: str) -> SeatKey | None:
    """The seat that this code has already led to, unless another window is sitting in it."""
    with closing(SeatKeyFile()) as file:
        for _, path, key in _seat_keys():
            if key.code == code and key.friend and file.hold(path):
                return key
    return None


def unfinished() -> KeptSeat | None:
    """Where this computer last sat as a guest, if that game is not over and none came after it."""
    played, _, key = next(_seat_keys(), (0, None, None))
    if not (key and key.playing) or any(s.played > played for s in save_folder.entries()[:1]):
        return None
    return KeptSeat(played, key)


def forget(table: str) -> None:
    """Continue no longer leads there. The secret is kept, in case the table does open again."""
    for _, path, key in _seat_keys():
        if key.table == table and key.playing:
            private_files.write(path, msgspec.structs.replace(key, playing=False))


class SeatKeyFile:
    """It is locked while in use, so that a second window gets its own seat."""

    def __init__(self) -> None:
        self.key: SeatKey | None = None
        self._path: Path | None = None
        self._lock: BinaryIO | None = None

    def find(self, table: str, game: str | None = None, host: str | None = None) -> SeatKey | None:
        """Take the key to that table, or to the one at which that game was played before."""
        if not (self.key and self.key.sought.fits(table, game)):
            self.close()
            fitting = [found[1:] for found in _seat_keys() if found[2].sought.fits(table, game)]
            for path, key in sorted(
                fitting, key=lambda f: (f[1].friend != host, f[1].table != table)
            ):
                if self.hold(path):
                    self.key = key
                    break
        return self.key

    def keep(self, key: SeatKey) -> None:
        """The file's date says when the seat was last played."""
        if self.key and self.key.friend not in (None, key.friend):
            self.close()  # Any fellow guest could name that table, and must not spoil its key.
        path = self._path or private_files.folder() / f"{os.urandom(6).hex()}.ticket"
        if key == self.key:
            with suppress(OSError):
                return os.utime(path)
        self.key = key
        private_files.write(path, key)
        if self._path is None:
            self.hold(path)
        return None

    def hold(self, path: Path) -> bool:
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
