"""A limit on thought. It counts work and not time, so that a seed repeats on any machine."""

from dataclasses import dataclass

from bomba.cards import Cards
from bomba.state import State

CARDS_FOR_A_TRY = 12  # Trying a move costs one try more for so many cards in hands and on planets.
EFFECTS_FOR_A_TRY = 4  # And for so many effects on the longest card that may be played.


@dataclass(slots=True)
class Effort:
    """What is left, in tries of one move in a position of the usual size."""

    left: int


def cost_of_a_try(cards: Cards, state: State, narrowed: bool) -> int:
    """It is 1 in any position of the shipped deck."""
    longest = len(state.pending)
    for card in state.hands[state.active]:
        if card in cards.tricks:
            longest = max(longest, len(cards.tricks[card].effects))
    cost = 1 + longest // EFFECTS_FOR_A_TRY
    if narrowed:
        piles = (*state.hands, *(site.aliens for site in state.sites.values()))
        cost += 3 + sum(map(len, piles)) // CARDS_FOR_A_TRY
    return cost
