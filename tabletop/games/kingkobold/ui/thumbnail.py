"""Small pictures of boards and of saved races. Show them in a `SlowPicture`."""

from weakref import WeakValueDictionary

import msgspec

from kingkobold.state import View
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.figure import Pose, draw_in_the_air
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import AREA, BoardLayout
from tabletop.play.seats import Seat
from tabletop.play.setup import MatchSetup
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, Collage

# One for each board on show, so that two pictures of it are equal.
_layouts: WeakValueDictionary[bytes, BoardLayout] = WeakValueDictionary()


class RacePicture(Collage, frozen=True):
    layout: BoardLayout
    kobolds: tuple[tuple[Seat, int], ...]

    @property
    def size(self) -> Point:
        return AREA.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(LandPicture(self.layout), AREA)
        for number, (seat, square) in enumerate(self.kobolds):
            x, y = self.layout.squares[square]
            feet = x + (0 if square else 110 * number), max(244, y + 54)
            draw_in_the_air(canvas, seat, Pose(feet, 290))


def _layout(board: Board) -> BoardLayout:
    content = msgspec.json.encode(board)
    return _layouts.get(content) or _layouts.setdefault(content, BoardLayout(board))


def board_picture(board: Board) -> LandPicture:
    """In the shape of `AREA`."""
    return LandPicture(_layout(board))


def race_thumbnail(setup: MatchSetup[RaceKit], view: View) -> RacePicture:
    layout = _layout(setup.kit.board)
    return RacePicture(layout, tuple(zip(setup.seats, view.positions, strict=True)))
