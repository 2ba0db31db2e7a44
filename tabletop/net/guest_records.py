"""What a guest keeps of one game in its own home folder: its finds, its result and its save."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic

from tabletop.base.errors import BadFileError
from tabletop.base.io_thread import Later
from tabletop.net import whole_game
from tabletop.play.achievement import AnyFinishedMatch
from tabletop.play.match import Match
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.setup import MatchSetup
from tabletop.storage.finds import FindsWriter
from tabletop.storage.results import (
    GameResult,
    guests_stem,
    read_result,
    with_achievements,
    with_finds,
    write_result,
)
from tabletop.storage.save_folder import results_folder

_Write = Callable[[Callable[[str], None]], None]  # It is given the way to complain.


class GuestRecords(Generic[Kit]):
    def __init__(self, setup: MatchSetup[Kit], seat: int, later: Later) -> None:
        self._setup, self._later = setup, later
        self._stem = guests_stem(setup.stem, seat)
        self._finds = FindsWriter(setup, self._stem, only_adds=True)
        self._refused: deque[tuple[_Write, str]] = deque()
        self._asked = self._answered = 0  # Each is counted by one thread.
        self.notices: deque[str] = deque()

    @property
    def saving(self) -> bool:
        return self._answered < self._asked

    @property
    def trouble(self) -> str | None:
        return next((words for _, words in self._refused.copy()), None)

    def add_finds(self, events: Sequence[object]) -> None:
        self._finds.add(events, self._later)

    def count(self, result: GameResult, seen: AnyFinishedMatch) -> None:
        """A game's first ending stands, whatever a host tells of it later."""

        def write(complain: Callable[[str], None]) -> None:
            whole = with_finds(with_achievements(result, seen), self._setup, seen.events)
            whole.finds = self._finds.no_fewer(whole.finds)
            with suppress(BadFileError):
                whole = read_result(results_folder() / f"{self._stem}.json")
            write_result(self._stem, whole, complain)

        self._write(write)

    def keep(self, setup: MatchSetup[Kit], whole: Match[State, Move, Event, View]) -> None:
        self._write(partial(whole_game.keep, setup, whole))

    def save_again(self) -> None:
        """Write whatever the disk has refused."""
        for _ in range(len(self._refused)):
            self._write(self._refused.popleft()[0], again=True)

    def _write(self, write: _Write, again: bool = False) -> None:
        def complain(words: str) -> None:
            self._refused.append((write, words))
            if not again:
                self.notices.append(words)

        def job() -> None:
            write(complain)
            self._answered += 1

        self._asked += 1
        self._later(job)
