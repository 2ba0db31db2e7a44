"""A limit on thought. It counts work and not time, so that a seed repeats on any machine."""

from dataclasses import dataclass

from bomba.state import State

CARDS_FOR_A_TRY = 12  # Trying a move costs one try more for so many cards in hands and on planets.


@dataclass(slots=True)
class Effort:
    """What is left, in tries of one move in a position of the usual size."""

    left: int


def cost_of_a_try(state: State, narrowed: bool) -> int:
    if not narrowed:
        return 1
    piles = (*state.hands, *(site.aliens for site in state.sites.values()))
    return 2 + sum(map(len, piles)) // CARDS_FOR_A_TRY
