"""A computer player for either side. It knows only its view, and reads effects, never card ids.

`shortlist` names the moves worth a thought, `planner` strings them into a turn, and `judge` says
by rules of thumb how good the table looks afterwards.
"""

from collections.abc import Sequence
from random import Random

from bomba.cards import Trick
from bomba.moves import Move, Play
from bomba.rules import Rules
from bomba.tactics.heuristic_search import Planner
from bomba.view import View


def choose(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Move:
    planner = Planner(rules.cards, view, chance)
    if win := planner.winning_line():
        return win[0]
    if not view.double:
        # No plan can count on unseen cards, so see them first and plan afterwards.
        for move in moves:
            if isinstance(move, Play) and _draws_for_free(rules.cards.tricks[move.card]):
                return move
    return planner.best_move()


def _draws_for_free(trick: Trick) -> bool:
    harmless = all(effect.kind in ("draw", "discard", "recover") for effect in trick.effects)
    return trick.star and harmless and trick.effects[0].kind == "draw"
