"""Where a game's screen has room for what players on different computers say to each other."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tabletop.ui.paint.box import Box

Tail = Literal["left", "down", "none"]
AT_RESULT = Box.around((1862, 60), 92, 92)  # For the button.


class BubblePlace(NamedTuple):
    box: Box  # Without its tail.
    tail: Tail


class SeatPlaces(NamedTuple):
    colour: str
    phrase: BubblePlace
    emote: BubblePlace
    picture: Box | None = None  # The emote's own, if it doesn't fill its bubble.


class CompanyPlaces(NamedTuple):
    button: Box
    seats: Sequence[SeatPlaces]
