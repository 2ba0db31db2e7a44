"""The easy player: the normal one, except that it often moves without planning."""

from collections.abc import Sequence
from random import Random

from bomba.moves import Fly, Move
from bomba.rules import Rules
from bomba.tactics.heuristic_search import HeuristicSearch
from bomba.tactics.manners import STEADY, Manner
from bomba.tactics.normal import choose
from bomba.view import View

UNPLANNED_SHARE = 0.35  # The share of its moves that it makes without planning the turn.
NOISE = 2.0  # The standard deviation of its error, in points of alien Strength.


def choose_easily(
    rules: Rules, view: View, moves: Sequence[Move], chance: Random, manner: Manner = STEADY
) -> Move:
    """An unplanned move uses no star card, is rated with noise, and discards nothing."""
    if view.played or chance.random() >= UNPLANNED_SHARE:
        return choose(rules, view, moves, chance, manner)  # It sees a plan through, once begun.
    rated = HeuristicSearch(rules.cards, view, chance, manner).rated_actions()
    move = max(rated, key=lambda trial: trial[0] + chance.gauss(0, NOISE))[1]
    return Fly(move.planet) if isinstance(move, Fly) else move
