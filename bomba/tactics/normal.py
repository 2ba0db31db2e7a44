"""The normal player, for either side.

`shortlist` names the moves worth trying, `heuristic_search` strings them into a turn, and
`heuristic_value` says by rules of thumb how good the table looks afterwards.
"""

from collections.abc import Sequence
from random import Random

from bomba.cards import Trick
from bomba.moves import Move, Play
from bomba.rules import Rules
from bomba.tactics.heuristic_search import HeuristicSearch
from bomba.view import View

HARMLESS = {"draw", "discard", "recover", "reveal"}


def choose(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Move:
    search = HeuristicSearch(rules.cards, view, chance)
    if win := search.winning_line():
        return win[0]
    if not view.double:
        # No plan can count on unseen cards, so see them first and plan afterwards.
        for card in sorted(rules.cards.tricks.keys() & search.root.hands[view.active]):
            free = _draws_for_free(rules.cards.tricks[card])
            if free and rules.refusal(search.root, Play(card)) is None:
                return Play(card)
    return search.best_move()


def _draws_for_free(trick: Trick) -> bool:
    kinds = {effect.kind for effect in trick.effects}
    return trick.star and "draw" in kinds and kinds <= HARMLESS
