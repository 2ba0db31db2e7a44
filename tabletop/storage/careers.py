"""Each name's statistics, added up from the results."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tabletop.base.errors import printable
from tabletop.play.seats import HUMAN, REMOTE, Seat, computer_title
from tabletop.storage.results import FACES, GameResult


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
