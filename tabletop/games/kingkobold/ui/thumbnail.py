"""A small picture of a saved race."""

from weakref import WeakValueDictionary

import msgspec

from kingkobold.state import View
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import AREA, BoardLayout
from tabletop.play.setup import MatchSetup
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, Collage

# One for each board on show, so that its land is painted once.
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


def race_thumbnail(setup: MatchSetup[RaceKit], view: View) -> RacePicture:
    board = setup.kit.board
    layout = _layouts.setdefault(msgspec.json.encode(board), BoardLayout(board))
    figures = (seat.figure for seat in setup.seats)
    return RacePicture(layout, tuple(zip(figures, view.positions, strict=True)))
