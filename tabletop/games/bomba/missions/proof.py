"""Proves a puzzle, and finds the next move of its shortest solution."""

from contextlib import suppress
from random import Random

from bomba import Cards
from bomba.moves import Move
from bomba.solver import MOST_TRIES, Solver, TooManyWaysError
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.kit import DuelKit, mission_of

QUICK_TRIES = 20_000


def next_move(
    cards: Cards, view: View, most_tries: int = MOST_TRIES
) -> Sliced[tuple[Move, int] | None]:
    """With the number of moves to go, or None if no win is sure. Raises TooManyWaysError."""
    for thorough in (False, True):
        solver = Solver(cards, view.active, thorough, most_tries)
        if found := (yield from solver.best_move(solver.start(view))):
            return found
    return None


def opening_view(kit: DuelKit) -> View:
    """A puzzle's is the same in every deal."""
    return kit.rules.view(kit.rules.start(Random(0)), mission_of(kit).seat)


def is_hopeless(cards: Cards, view: View) -> Sliced[bool]:
    """Whether not even luck can win this turn, which is the last."""
    solver = Solver(cards, view.active, most_tries=QUICK_TRIES)
    with suppress(TooManyWaysError):
        return not (yield from solver.might_win(solver.start(view)))
    return False
