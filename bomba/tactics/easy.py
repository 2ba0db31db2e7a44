"""A beginner: it knows what it wants, but often acts in haste."""

from collections.abc import Sequence
from random import Random

from bomba.moves import Fly, Move
from bomba.rules import Rules
from bomba.tactics.heuristic_search import Planner
from bomba.tactics.normal import choose
from bomba.view import View

HASTE = 0.35  # The share of its moves that it makes without planning the turn.
MISJUDGEMENT = 2.0  # How far off its sense of a position is, in points of alien Strength.


def choose_easily(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Move:
    """In haste it forgets its star cards, misjudges the table, and flies without discarding."""
    if view.played or chance.random() >= HASTE:
        return choose(rules, view, moves, chance)  # Having begun a plan, it sees it through.
    rated = Planner(rules.cards, view, chance).rated_actions()
    move = max(rated, key=lambda trial: trial[0] + chance.gauss(0, MISJUDGEMENT))[1]
    return Fly(move.planet) if isinstance(move, Fly) else move
