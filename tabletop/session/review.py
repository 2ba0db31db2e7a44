"""A finished game looked back on: each seat's chances move by move, and the costliest moves."""

from typing import Any, NamedTuple

from tabletop.base.sliced import Sliced
from tabletop.play.chance import chance_for
from tabletop.session.session import Session

MOST_POINTS = 240  # A longer game is charted at even steps.
SUSPECTS, SLIPS = 6, 3
LEAST_COST = 0.005  # Anything less would be shown as nothing.


class CostlyMove(NamedTuple):
    number: int  # How many moves came before it.
    cost: float
    better: tuple[Any, ...]  # The move, and those that would have followed in that turn.


class Review:
    """Its figures sharpen as `work` goes on."""

    def __init__(self, session: Session) -> None:
        self.game, self.match = session.setup.game, session.match
        self.judged = session.people or range(self.match.rules.seats)
        length = len(self.match.steps)
        points = min(length, MOST_POINTS)
        self.numbers = [point * length // max(1, points) for point in range(points + 1)]
        self.chances: tuple[tuple[float, ...], ...] = ()  # At each number of moves, by seat.
        self.slips: list[CostlyMove] | None = None if self.game.coach else []
        self._done = 0.0

    @property
    def progress(self) -> float:
        return self._done / (2 if self.game.coach else 1)

    def work(self) -> Sliced[None]:
        match, guesses = self.match, self.game.guesses
        totals = [[0.0] * match.rules.seats for _ in self.numbers]
        for done in range(1, guesses + 1):
            for number, total in zip(self.numbers, totals, strict=True):
                chance = chance_for(match.seed, "guess", done)
                guess = yield from self.game.guess(match.rules, match.state_after(number), chance)
                total[:] = map(sum, zip(total, guess, strict=True))
            self._done += 1 / guesses
            if done % (guesses // 8) == 0:
                self.chances = tuple(tuple(part / done for part in total) for total in totals)
            if done == guesses // 8 and self.slips is None:
                self.slips = yield from self._find_slips()

    def _find_slips(self) -> Sliced[list[CostlyMove]]:
        match, coach = self.match, self.game.coach
        assert coach is not None
        doubts = []
        for number, step in enumerate(match.steps):
            view = match.view_after(number, step.seat)
            # A save from before a correction of the rules may hold a move that is now illegal.
            if step.seat in self.judged and step.move and match.unfold(number, None):
                doubts.append((coach.doubt(match.rules, view, step.move), number, view))
                yield
        slips = []
        for _, number, view in sorted(doubts, key=lambda doubt: -doubt[0])[:SUSPECTS]:
            move, chance = match.steps[number].move, match.chance_to_choose(number)
            cost, better = yield from coach.regret(match.rules, view, move, chance)
            slips += [CostlyMove(number, cost, better.moves)] if cost >= LEAST_COST else []
            self._done += 1 / SUSPECTS
        return sorted(sorted(slips, key=lambda slip: -slip.cost)[:SLIPS], key=lambda s: s.number)
