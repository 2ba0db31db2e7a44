"""Small pictures of boards and of saved races. Show them in a `SlowPicture`."""

from weakref import WeakValueDictionary

import msgspec

from kingkobold.state import View
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import AREA, BoardLayout
from tabletop.play.setup import MatchSetup
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, Collage

# One for each board on show, so that two pictures of it are equal.
_layouts: WeakValueDictionary[bytes, BoardLayout] = WeakValueDictionary()


class RacePicture(Collage, frozen=True):
    layout: BoardLayout
    kobolds: tuple[tuple[str, int], ...]

    @property
    def size(self) -> Point:
        return AREA.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(LandPicture(self.layout), AREA)
        for seat, (figure, square) in enumerate(self.kobolds):
            x, y = self.layout.squares[square]
            at = x + (0 if square else 110 * seat), max(120, y - 70)
            canvas.image(f"kobold/kobold-{figure}-idle", at, 290)


def _layout(board: Board) -> BoardLayout:
    content = msgspec.json.encode(board)
    return _layouts.get(content) or _layouts.setdefault(content, BoardLayout(board))


def board_picture(board: Board) -> LandPicture:
    """In the shape of `AREA`."""
    return LandPicture(_layout(board))


def race_thumbnail(setup: MatchSetup[RaceKit], view: View) -> RacePicture:
    layout = _layout(setup.kit.board)
    figures = (seat.figure for seat in setup.seats)
    return RacePicture(layout, tuple(zip(figures, view.positions, strict=True)))
