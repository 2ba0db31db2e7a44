"""The normal player, for either side.

`shortlist` names the moves worth trying, `heuristic_search` strings them into a turn, and
`heuristic_value` says by rules of thumb how good the table looks afterwards.
"""

from collections.abc import Sequence
from random import Random

from bomba.moves import Move, Play
from bomba.rules import Rules
from bomba.state import State
from bomba.tactics.heuristic_search import HeuristicSearch
from bomba.tactics.manners import STEADY, Manner
from bomba.view import View

HARMLESS = {"draw", "discard", "recover", "reveal"}


def choose(
    rules: Rules, view: View, moves: Sequence[Move], chance: Random, manner: Manner = STEADY
) -> Move:
    search = HeuristicSearch(rules.cards, view, chance, manner)
    if win := search.winning_line():
        return win[0]
    # No plan can count on unseen cards, so see them first and plan afterwards.
    return free_draw(rules, search.root) or search.best_move()


def free_draw(rules: Rules, state: State) -> Play | None:
    """A star card that can be played, and that draws and does no harm."""
    if state.double:
        return None
    for card in sorted(rules.cards.tricks.keys() & state.hands[state.active]):
        trick = rules.cards.tricks[card]
        kinds = {effect.kind for effect in trick.effects}
        free = trick.star and "draw" in kinds and kinds <= HARMLESS
        if free and rules.refusal(state, Play(card)) is None:
            return Play(card)
    return None
