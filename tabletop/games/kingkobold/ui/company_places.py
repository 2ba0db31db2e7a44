"""Bubbles lie on the racers' plates, so as to hide no square, and over their heads at the end."""

from collections.abc import Sequence

from tabletop.games.kingkobold.ui.figure import COLOURS
from tabletop.games.kingkobold.ui.table_shape import TableShape
from tabletop.play.seats import Seat
from tabletop.screens.common.company_places import AT_RESULT, BubblePlace, CompanyPlaces, SeatPlaces
from tabletop.ui.paint.box import Box, Point

ON_A_PLATE, OVER_A_HEAD = 116, 150


def at_table(seats: Sequence[Seat], shape: TableShape) -> CompanyPlaces:
    places = []
    for number, (seat, plate) in enumerate(zip(seats, shape.plates, strict=True)):
        # An emote is taller than a plate, so its neighbours' stand aside.
        picture = Box.around(plate.at(162 + 96 * (number % 2), 30), ON_A_PLATE, ON_A_PLATE)
        bubble = BubblePlace(plate.part(84, -1, plate.w - 78, plate.h + 2), "left")
        places.append(SeatPlaces(COLOURS[seat.figure], bubble, bubble, picture))
    return CompanyPlaces(Box.around((124, 44), 68, 68), places)


def at_result(seats: Sequence[Seat], heads: Sequence[Point]) -> CompanyPlaces:
    places = []
    for seat, (x, y) in zip(seats, heads, strict=True):
        emote = Box(x - OVER_A_HEAD / 2, y - OVER_A_HEAD, OVER_A_HEAD, OVER_A_HEAD)
        phrase = BubblePlace(Box(x - 160, y - 96, 320, 96), "down")
        places.append(SeatPlaces(COLOURS[seat.figure], phrase, BubblePlace(emote, "down")))
    return CompanyPlaces(AT_RESULT, places)
