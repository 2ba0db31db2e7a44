"""A board, spread over as many sheets as its squares need."""

import math
from itertools import product
from string import ascii_uppercase

from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.ui.land import MOST_PIXELS, LandPicture
from tabletop.games.kingkobold.ui.layout import USUAL_SPACING, BoardLayout
from tabletop.games.kingkobold.ui.pictograms import FORWARD
from tabletop.i18n.translate import tr
from tabletop.screens.printing.booklet import Booklet
from tabletop.screens.printing.page import Page
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import INK, WHITE

BOARD_DOTS = 200 / 25.4
SQUARES_APART = 20.0  # At least, if that takes no more sheets than this:
MOST_SHEETS = 25
MARGIN = 11.0


class BoardPart(Collage, frozen=True):
    """All parts are of one size, so they are cut from one painting."""

    layout: BoardLayout
    area: Box

    @property
    def size(self) -> Point:
        return self.area.size

    def compose(self, canvas: Canvas) -> None:
        whole = self.layout.world._replace(x=-self.area.x, y=-self.area.y)
        canvas.fill(LandPicture(self.layout), whole)
        self._signpost(canvas)

    def _signpost(self, canvas: Canvas) -> None:
        """On paper no kobold knows the way, so numbers and arrows show it."""
        layout, unit, left, top = self.layout, self.layout.unit, self.area.x, self.area.y
        places = [(x - left, y - top) for x, y in layout.squares]
        near = Box(0, 0, *self.size).grown(2 * USUAL_SPACING * unit)
        shown = [number for number in range(1, len(places) - 1) if near.holds(places[number])]
        for number in shown:
            if number == 1 or is_crowded(layout, number):
                (x, y), (to_x, to_y) = places[number : number + 2]
                share = min(0.5, 36 * unit / max(1, math.hypot(to_x - x, to_y - y)))
                at = x + (to_x - x) * share, y + (to_y - y) * share
                canvas.image(FORWARD, at, 24 * unit, angle=layout.heading(number, number + 1))
        for number in shown:
            at = places[number][0] - 15 * unit, places[number][1] + 20 * unit
            tag = Box.around(at, (11 + 7 * len(str(number))) * unit, 17 * unit)
            canvas.fill(Pill(WHITE, edge=INK, line=1.2 * unit), tag)
            canvas.text(str(number), Style("bold", 12 * unit, INK), at)


def is_crowded(layout: BoardLayout, number: int) -> bool:
    """Whether another stretch of the road passes close to that square."""
    at, reach = layout.squares[number], 1.3 * layout.spacing * USUAL_SPACING
    others = (other for n, other in enumerate(layout.squares) if abs(n - number) > 2)
    return any(math.dist(at, other) < reach for other in others)


def add_board(booklet: Booklet, board: Board) -> int:
    """Returns the number of its sheets."""
    whole = BoardLayout(board)
    needed = SQUARES_APART / (whole.spacing * USUAL_SPACING)  # Millimetres for a stage unit.
    landscape, columns, rows, scale = _sheets(booklet.paper, whole.land.size, needed)
    # Close enough for the road to be drawn at its usual width beside the squares.
    layout = BoardLayout(board, max(1, min(8, 1 / whole.spacing)))
    scale *= whole.zoom / layout.zoom
    dots = min(BOARD_DOTS, math.sqrt(2 * MOST_PIXELS / layout.world.w / layout.world.h) / scale)
    width, height, pages = layout.land.w / columns, layout.land.h / rows, []
    for row, column in product(range(rows), range(columns)):
        pages.append(page := Page(booklet.paper[::-1] if landscape else booklet.paper))
        box = Box.around(page.box.centre, width * scale, height * scale)
        page.grid((box.x, box.y), box.size, 1, 1)
        if booklet.choices.low_ink:  # Its edge would not show.
            page.cut_round(box)
        part = layout.land.part(width * column, height * row, width, height)
        booklet.put(page, BoardPart(layout, part), box, dots)
        words = tr(
            "Board, sheet {name}: row {row} of {rows}, column {column} of {columns}",
            name=f"{ascii_uppercase[row]}{column + 1}",
            row=row + 1,
            rows=rows,
            column=column + 1,
            columns=columns,
        )
        booklet.caption(page, words, (box.centre[0], box.bottom + 3.5))
    booklet.add_flat(tr("Board"), pages, columns)
    return len(pages)


def _sheets(paper: Point, land: Point, needed: float) -> tuple[bool, int, int, float]:
    """The fewest sheets on which the board is large enough, and the scale that fills them."""
    ways: list[tuple[bool, int, int, float]] = []
    for landscape, columns, rows in product((True, False), *[range(1, MOST_SHEETS + 1)] * 2):
        across, down = (side - 2 * MARGIN for side in (paper[::-1] if landscape else paper))
        if columns * rows <= MOST_SHEETS:
            scale = min(columns * across / land[0], rows * down / land[1])
            ways.append((bool(landscape), columns, rows, scale))
    return min(ways, key=lambda way: (-min(way[3], needed), way[1] * way[2], -way[3]))
