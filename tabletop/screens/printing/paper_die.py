"""A die to cut out, fold and glue."""

from itertools import pairwise

from tabletop.screens.printing.booklet import Booklet
from tabletop.screens.printing.page import Line, Page
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.skin import INK

SIDE, TAB = 24.0, 7.0
DIE_SIZE = 3 * SIDE + 2 * TAB, 4 * SIDE + TAB
# A cross, by column and row. Opposite faces make seven.
FACES = {(1, 0): 2, (0, 1): 3, (1, 1): 1, (2, 1): 4, (1, 2): 5, (1, 3): 6}
_CORNERS = (0, 0), (1, 0), (1, 1), (0, 1), (0, 0)  # Clockwise.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # In a grid of nine.
PIP = Pill(INK)


class DieFace(Collage, frozen=True):
    pips: int
    colour: str

    @property
    def size(self) -> Point:
        return 240, 240

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Pill("#fffaf0", 36, self.colour, 10), Box(14, 14, 212, 212))
        for place in _PIPS[self.pips]:
            row, column = divmod(int(place), 3)
            canvas.image(PIP, (68 + 52 * column, 68 + 52 * row), 64 if self.pips == 1 else 40)


def put_die(booklet: Booklet, page: Page, corner: Point, colour: str) -> None:
    """Of each two edges that meet when it is folded, one has a tab."""
    for (column, row), pips in FACES.items():
        box = Box(corner[0] + TAB + column * SIDE, corner[1] + row * SIDE, SIDE, SIDE)
        booklet.put(page, DieFace(pips, colour), box)
        for (x, y), (to_x, to_y) in pairwise(_CORNERS):
            edge = box.at(x * SIDE, y * SIDE), box.at(to_x * SIDE, to_y * SIDE)
            outward = to_y - y, x - to_x
            if (column + outward[0], row + outward[1]) in FACES:
                if sum(outward) > 0:  # Or it would be drawn from both sides.
                    page.lines.append(Line(edge, "fold"))
            elif column != 1 or outward == (0, 1):
                page.lines += [Line(_tab(*edge, outward), "tab"), Line(edge, "fold")]
            else:
                page.lines.append(Line(edge))


def _tab(start: Point, end: Point, outward: Point) -> tuple[Point, ...]:
    (out_x, out_y), along = outward, (-outward[1], outward[0])
    near = start[0] + TAB * (out_x + along[0]), start[1] + TAB * (out_y + along[1])
    far = end[0] + TAB * (out_x - along[0]), end[1] + TAB * (out_y - along[1])
    return start, near, far, end
