"""How each finished game ended, in a small file of its own, and each name's statistics from them.

One file for each game means that two copies of the program never write the same one, and that
statistics outlive the saves.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec

from tabletop.base.errors import BadFileError, NewerFileError, printable
from tabletop.base.files import MEGABYTE, read_bytes, write_whole
from tabletop.i18n.translate import tr
from tabletop.play.protocols import Kit
from tabletop.play.seats import HUMAN, REMOTE, Seat, computer_title
from tabletop.play.setup import MatchSetup
from tabletop.storage.save_folder import results_folder

VERSION = 1  # A key with a default needs no new one: earlier releases skip what they don't know.
FACES = range(1, 7)
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)]


class _Stamp(msgspec.Struct):
    version: int


class GameResult(_Stamp):
    game: str
    finished: Annotated[datetime, msgspec.Meta(tz=True)]
    practice: bool
    seats: list[Seat]
    winner: int | None
    dice: list[Annotated[list[Count], msgspec.Meta(min_length=6, max_length=6)]]  # For each seat.
    hinted: list[int] = []  # The seats that were shown a hint.

    def __post_init__(self) -> None:
        named = {self.winner, *self.hinted}
        if len(self.dice) != len(self.seats) or not named <= {None, *range(len(self.seats))}:
            raise ValueError("it names a seat that nobody has")


def result_of(
    setup: MatchSetup[Kit], winner: int | None, events: Iterable[object], hinted: Iterable[int] = ()
) -> GameResult:
    rolls = Counter(setup.game.rolls(events))
    dice = [[rolls[seat, pips] for pips in FACES] for seat in range(len(setup.seats))]
    now = datetime.now().astimezone()
    facts = setup.game.name, now, setup.practice, setup.seats
    return GameResult(VERSION, *facts, winner, dice, sorted(hinted))


def write_result(stem: str, result: GameResult, complain: Callable[[str], None]) -> None:
    path = results_folder() / f"{stem}.json"
    try:
        write_whole(path, msgspec.json.encode(result) + b"\n")
    except OSError as error:
        named = BadFileError(path, error)
        complain(tr("This game can't be added to the statistics. {error}", error=named))


def read_result(path: Path) -> GameResult:
    data = read_bytes(path, MEGABYTE).removeprefix(b"\xef\xbb\xbf")
    try:
        if msgspec.json.decode(data, type=_Stamp).version > VERSION:
            raise NewerFileError(path, tr("a newer version of the game wrote this file"))
        return msgspec.json.decode(data, type=GameResult)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise BadFileError(path, tr("the file is damaged")) from error


def read_results() -> tuple[list[GameResult], list[BadFileError]]:
    """Oldest first, and the files that could not be read."""
    results, errors = [], []
    for path in sorted(results_folder().glob("*.json")):
        try:
            results.append(read_result(path))
        except BadFileError as error:
            errors.append(error)
    return sorted(results, key=lambda result: result.finished), errors


@dataclass
class Score:
    played: int = 0
    won: int = 0
    with_hints: int = 0  # Of those won.

    def add(self, won: bool, hinted: bool) -> None:
        self.played += 1
        self.won += won
        self.with_hints += won and hinted


@dataclass
class Career:
    """One name's record in one game. Practice counts apart, and in nothing else."""

    games: Score = field(default_factory=Score)
    practice: Score = field(default_factory=Score)
    by_figure: dict[str, Score] = field(default_factory=dict)
    by_opponent: dict[str, Score] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0
    dice: list[int] = field(default_factory=lambda: [0 for _ in FACES])

    def add(self, result: GameResult, seat: int) -> None:
        won, hinted = result.winner == seat, seat in result.hinted
        if result.practice:
            return self.practice.add(won, hinted)
        self.games.add(won, hinted)
        self.by_figure.setdefault(result.seats[seat].figure, Score()).add(won, hinted)
        others = (other for number, other in enumerate(result.seats) if number != seat)
        for opponent in dict.fromkeys(map(_known_as, others)):
            self.by_opponent.setdefault(opponent, Score()).add(won, hinted)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.dice = [a + b for a, b in zip(self.dice, result.dice[seat], strict=True)]
        return None


def _known_as(seat: Seat) -> str:
    return printable(seat.title) if seat.kind in (HUMAN, REMOTE) else computer_title(seat.kind)


def careers(results: Iterable[GameResult]) -> dict[str, dict[str, Career]]:
    """By name and then by game, with whoever played last first."""
    found: dict[str, dict[str, Career]] = {}
    for result in results:
        for number, seat in enumerate(result.seats):
            if seat.kind == HUMAN:
                games = found[seat.name] = found.pop(seat.name, {})
                games.setdefault(result.game, Career()).add(result, number)
    return dict(reversed(found.items()))
