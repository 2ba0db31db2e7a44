"""A phrase lies where a hero's own line does, and an emote takes the place of his face."""

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.ui import bubbles, layout
from tabletop.games.bomba.ui.result import FACES
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.screens.common.company_places import AT_RESULT, BubblePlace, CompanyPlaces, SeatPlaces
from tabletop.ui.paint.box import Box, Point


def _seat(seat: int, words: Box, face: Point, size: float) -> SeatPlaces:
    emote = BubblePlace(Box.around(face, size, size), "none")
    return SeatPlaces(COLOURS[seat], BubblePlace(words, "left"), emote)


def at_table(near: int) -> CompanyPlaces:
    seats = [
        _seat(seat, bubbles.NEAR, layout.portrait(True).at, 144)
        if seat == near
        else _seat(seat, bubbles.FAR, layout.portrait(False).at, 140)
        for seat in (SULTAN, CAPTAIN)
    ]
    return CompanyPlaces(Box.around((40, 670), 68, 68), seats)


def at_result() -> CompanyPlaces:
    seats = [_seat(seat, bubbles.AT_RESULT[seat], FACES[seat], 180) for seat in (SULTAN, CAPTAIN)]
    return CompanyPlaces(AT_RESULT, seats)
