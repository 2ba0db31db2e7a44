"""A finished game looked back on: each seat's chances move by move, and the costliest moves."""

from typing import Generic, NamedTuple

from tabletop.base.sliced import Sliced
from tabletop.play.chance import chance_for, chance_to_choose
from tabletop.play.protocols import Coach, Event, Kit, Move, View
from tabletop.session.match_view import MatchView

MOST_POINTS = 240  # A longer game is charted at even steps.
SUSPECTS, MOST_COSTLY = 6, 3
LEAST_COST = 0.005  # Anything less would be shown as nothing.


class CostlyMove(NamedTuple, Generic[Move]):
    number: int  # How many moves came before it.
    seat: int
    move: Move
    cost: float
    better: tuple[Move, ...]  # The move, and those that would have followed in that turn.


class Review(Generic[Kit, Move, Event, View]):
    """Its numbers sharpen as `work` goes on."""

    def __init__(self, match: MatchView[Kit, Move, Event, View]) -> None:
        self._match, setup = match, match.setup
        self._coach: Coach[Move, View] | None = setup.game.coach(setup.kit)
        points = min(match.length, MOST_POINTS)
        self.numbers = [point * match.length // max(1, points) for point in range(points + 1)]
        self.chances: tuple[tuple[float, ...], ...] = ()  # At each number of moves, by seat.
        self.costly: list[CostlyMove[Move]] | None = None if self._coach else []
        self._done = 0.0

    @property
    def progress(self) -> float:
        return self._done / (2 if self._coach else 1)

    def work(self) -> Sliced[None]:
        setup = self._match.setup
        guesses = setup.game.guesses
        totals = [[0.0] * len(setup.seats) for _ in self.numbers]
        for done in range(1, guesses + 1):
            for number, total in zip(self.numbers, totals, strict=True):
                guess = yield from self._match.guess(number, chance_for(setup.seed, "guess", done))
                total[:] = map(sum, zip(total, guess, strict=True))
            self._done += 1 / guesses
            if done % (guesses // 8) == 0:
                self.chances = tuple(tuple(part / done for part in total) for total in totals)
            if done == guesses // 8 and self._coach:
                self.costly = yield from self._find_costly(self._coach)

    def _find_costly(self, coach: Coach[Move, View]) -> Sliced[list[CostlyMove[Move]]]:
        match, setup = self._match, self._match.setup
        judged = setup.people or range(len(setup.seats))
        doubts = []
        for number in range(match.length):
            seat, move, _ = match.step(number)
            # A save from before a correction of the rules may hold a move that is now illegal.
            if seat in judged and move is not None and match.unfold(number, None):
                view = match.view_after(number, seat)
                doubts.append((coach.doubt(view, move), number, seat, move, view))
                yield
        found = []
        for _, number, seat, move, view in sorted(doubts, key=lambda d: -d[0])[:SUSPECTS]:
            cost, better = yield from coach.regret(view, move, chance_to_choose(setup.seed, number))
            found += [CostlyMove(number, seat, move, cost, better)] if cost >= LEAST_COST else []
            self._done += 1 / SUSPECTS
        worst = sorted(found, key=lambda costly: -costly.cost)[:MOST_COSTLY]
        return sorted(worst, key=lambda costly: costly.number)
