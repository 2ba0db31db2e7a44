"""What people have come by in games that have not ended, and so have no result yet.

A child often leaves a game half-way, and must not lose by it. Each such game has a small file,
which its result replaces.
"""

from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Generic

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import write_whole
from tabletop.base.io_thread import Later
from tabletop.play.protocols import Kit
from tabletop.play.seats import Seat
from tabletop.play.setup import MatchSetup
from tabletop.storage.results import (
    VERSION,
    Count,
    Stamp,
    count_finds,
    read_stamped,
    unfinished_folder,
)
from tabletop.storage.save_folder import results_folder


class Unfinished(Stamp):
    game: str
    seats: list[Seat]
    finds: list[dict[str, Count]]  # For each seat.

    def __post_init__(self) -> None:
        if len(self.finds) != len(self.seats):
            raise ValueError("its finds are not one table for each seat")


class FindsWriter(Generic[Kit]):
    """It must be told all of a game's events, from the first."""

    def __init__(self, setup: MatchSetup[Kit], stem: str, only_adds: bool = False) -> None:
        self._setup, self._path = setup, unfinished_folder() / f"{stem}.json"
        self._only_adds = only_adds  # A host may tell a game anew, and with less in it.
        self._waiting: deque[Sequence[object]] = deque()
        self._finds = [Counter[str]() for _ in setup.seats]
        self._unwritten = False

    def add(self, events: Sequence[object], later: Later) -> None:
        if self._setup.people and not self._setup.practice:
            self._waiting.append(events)
            later(self._write)

    def no_fewer(self, finds: list[dict[str, int]]) -> list[dict[str, int]]:
        """Than its file holds. It belongs on the I/O thread."""
        try:
            earlier = read_stamped(self._path, Unfinished).finds
        except BadFileError:
            return finds
        pairs = zip_longest(finds, earlier, self._setup.seats, fillvalue=None)
        return [dict(Counter(new) | Counter(old)) for new, old, seat in pairs if seat]

    def _write(self) -> None:
        while self._waiting:
            found = count_finds(self._setup, self._waiting.popleft())
            for so_far, new in zip(self._finds, found, strict=False):
                so_far.update(new)
                self._unwritten |= bool(new)
        if self._unwritten:
            setup, finds = self._setup, [*map(dict, self._finds)]
            finds = self.no_fewer(finds) if self._only_adds else finds
            record = Unfinished(VERSION, setup.game.name, setup.seats, finds)
            with suppress(OSError):  # The save tells of a full disk, and the next move tries again.
                write_whole(self._path, msgspec.json.encode(record) + b"\n")
                self._unwritten = False


def read_unfinished() -> tuple[list[Unfinished], list[BadFileError]]:
    """And the files that could not be read."""
    records, errors = [], []
    for path in sorted(unfinished_folder().glob("*.json")):
        try:
            if not (results_folder() / path.name).exists():  # A crash may leave both.
                records.append(read_stamped(path, Unfinished))
        except BadFileError as error:
            errors.append(error)
    return records, errors
