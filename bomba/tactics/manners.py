"""Ways of playing that give a mission's opponent a character. Each bends `normal`'s values."""

from typing import Literal, NamedTuple

MannerName = Literal["steady", "greedy", "wary", "showy", "stubborn", "restless"]


class Manner(NamedTuple):
    own: float = 1.0  # How much its own progress counts,
    rival: float = 1.0  # and the other side's.
    card_cost: float = 0.2  # For each card played, so that none is played for nothing.
    roaming: float = 0.0  # For each planet with aliens, or for the Eagle's having moved.
    target: float = 1.0  # How much a mission's own target counts.


STEADY = Manner()
MANNERS: dict[MannerName, Manner] = {
    "steady": STEADY,
    "greedy": Manner(rival=0.1),
    "wary": Manner(own=0.4, rival=1.3),
    "showy": Manner(card_cost=-7.0),
    "stubborn": Manner(roaming=-7.0, target=4.0),
    "restless": Manner(roaming=6.0),
}
