"""What goes where on one side of a sheet, in millimetres from its top left."""

from collections.abc import Iterable
from itertools import product
from typing import Literal, NamedTuple

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art

PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DOTS = 300 / 25.4  # In a millimetre.
MARK, MARK_GAP = 3.5, 0.8


class Placed(NamedTuple):
    art: Art
    box: Box
    dots: float = DOTS


class Line(NamedTuple):
    points: tuple[Point, ...]
    kind: Literal["cut", "fold", "tab"] = "cut"  # A tab is shaded, and cut round.


class Page:
    """Its lines lie over its pictures."""

    def __init__(self, size: Point) -> None:
        self.box = Box(0, 0, *size)
        self.pictures: list[Placed] = []
        self.lines: list[Line] = []

    def cut_round(self, box: Box) -> None:
        corners = (0, 0), (box.w, 0), box.size, (0, box.h), (0, 0)
        self.lines.append(Line(tuple(box.at(*corner) for corner in corners)))

    def grid(self, corner: Point, cell: Point, columns: int, rows: int) -> list[Box]:
        """Cells that touch, row by row, with cut marks round them."""
        xs = [corner[0] + cell[0] * column for column in range(columns + 1)]
        ys = [corner[1] + cell[1] * row for row in range(rows + 1)]
        self._cut_marks(xs, ys, Box(*corner, cell[0] * columns, cell[1] * rows))
        return [Box(x, y, *cell) for y, x in product(ys[:-1], xs[:-1])]

    def _cut_marks(self, xs: Iterable[float], ys: Iterable[float], area: Box) -> None:
        near, far = area.grown(MARK_GAP), area.grown(MARK_GAP + MARK)
        for x in xs:
            self.lines.append(Line(((x, far.y), (x, near.y))))
            self.lines.append(Line(((x, near.bottom), (x, far.bottom))))
        for y in ys:
            self.lines.append(Line(((far.x, y), (near.x, y))))
            self.lines.append(Line(((near.right, y), (far.right, y))))
