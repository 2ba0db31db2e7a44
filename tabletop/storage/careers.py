"""Each player's statistics, added up from the results."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from tabletop.base.errors import printable
from tabletop.play.seats import REMOTE, Seat, computer_title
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
    """One player's record in one game. Practice counts apart, and in nothing else."""

    games: Score = field(default_factory=Score)
    practice: Score = field(default_factory=Score)
    by_figure: dict[str, Score] = field(default_factory=dict)
    by_opponent: dict[str, Score] = field(default_factory=dict)  # A player by id, others by title.
    streak: int = 0
    best_streak: int = 0
    dice: list[int] = field(default_factory=lambda: [0 for _ in FACES])

    def add(self, result: GameResult, seats: Sequence[int], opponents: Sequence[str]) -> None:
        """It is one game, however many seats the player had. With no opponent it is practice."""
        seat = next((seat for seat in seats if seat == result.winner), seats[0])
        won, hinted = result.winner == seat, seat in result.hinted
        if result.practice or not opponents:
            return self.practice.add(won, hinted)
        self.games.add(won, hinted)
        self.by_figure.setdefault(result.seats[seat].figure, Score()).add(won, hinted)
        for opponent in dict.fromkeys(opponents):
            self.by_opponent.setdefault(opponent, Score()).add(won, hinted)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.dice = list(map(sum, zip(self.dice, *(result.dice[s] for s in seats), strict=True)))
        return None


def _known_as(seat: Seat) -> str:
    return printable(seat.title) if seat.kind == REMOTE else computer_title(seat.kind)


def careers(
    results: Iterable[GameResult], owner: Callable[[Seat], str | None]
) -> dict[str, dict[str, Career]]:
    """By owner and then by game, with whoever played last first. Missions are left out."""
    found: dict[str, dict[str, Career]] = {}
    for result in (result for result in results if not result.mission):
        owners = list(map(owner, result.seats))
        for player in dict.fromkeys(each for each in owners if each is not None):
            own = [number for number, each in enumerate(owners) if each == player]
            seated = zip(owners, result.seats, strict=True)
            opponents = [each or _known_as(seat) for each, seat in seated if each != player]
            games = found[player] = found.pop(player, {})
            games.setdefault(result.game, Career()).add(result, own, opponents)
    return dict(reversed(found.items()))
