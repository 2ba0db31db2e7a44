"""A race on paper: its cards, its kobolds and its board."""

import math
from itertools import product
from string import ascii_uppercase

from tabletop.base.sliced import Sliced
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.kit import CHAMPIONS, RaceKit
from tabletop.games.kingkobold.ui.cards import counted_cards
from tabletop.games.kingkobold.ui.figure import COLOURS
from tabletop.games.kingkobold.ui.land import MOST_PIXELS, LandPicture
from tabletop.games.kingkobold.ui.layout import USUAL_SPACING, BoardLayout
from tabletop.i18n.translate import tr
from tabletop.play.seats import titled
from tabletop.screens.printing.booklet import Booklet
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import INK, WHITE

BOARD_DOTS = 200 / 25.4
SQUARES_APART = 20.0  # At least, if that takes no more sheets than this:
MOST_SHEETS = 25
MARGIN = 11.0


class Standee(Collage, frozen=True):
    """Folded in the middle it stands like a tent, with its two feet turned in and glued."""

    figure: str

    @property
    def size(self) -> Point:
        return 200, 720

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Wash(COLOURS[self.figure]), Box(0, 0, *self.size))
        canvas.fill(Wash("#ffffffb0"), Box(0, 120, 200, 480))
        name = f"kobold/kobold-{self.figure}"
        canvas.image(f"{name}-cheer", (100, 232), 210, angle=180)
        canvas.image(f"{name}-idle", (100, 488), 210)
        canvas.text(titled(CHAMPIONS[self.figure]), Style("titan", 38, WHITE, INK), (100, 660), 176)


def print_race(booklet: Booklet, kit: RaceKit) -> Sliced[None]:
    cards = [(e.face, "kobold/card-back") for e in counted_cards(kit.deck) for _ in range(e.copies)]
    yield from booklet.cards(cards, cards[0][0].size)
    _standees(booklet)
    yield
    yield from _board(booklet, kit.board)


def _standees(booklet: Booklet) -> None:
    page = booklet.document.page()
    for x, figure in zip(spread(page.box.w / 2, 44, len(CHAMPIONS)), CHAMPIONS, strict=True):
        box = Box.around((x, page.box.h / 2), 22, 22 * 3.6)
        booklet.put(page, Standee(figure), box)
        page.cut_marks((box.x, box.right), (box.y, box.bottom), box)
        for share in (1 / 6, 1 / 2, 5 / 6):
            page.line(box.at(-4, box.h * share), box.at(box.w + 4, box.h * share), fold=True)
    words = tr("Cut out, fold on the dashed lines, and glue the two ends together underneath.")
    booklet.caption(page, words, (page.box.w / 2, page.box.h / 2 + 56))


def _board(booklet: Booklet, board: Board) -> Sliced[None]:
    whole = BoardLayout(board)
    needed = SQUARES_APART / (whole.spacing * USUAL_SPACING)  # Millimetres for a stage unit.
    landscape, columns, rows, scale = _sheets(booklet.document.size, whole.land.size, needed)
    # Close enough for the road to be drawn at its usual width beside the squares.
    layout = BoardLayout(board, max(1, min(8, 1 / whole.spacing)))
    scale *= whole.zoom / layout.zoom
    dots = min(BOARD_DOTS * scale, math.sqrt(2 * MOST_PIXELS / layout.world.w / layout.world.h))
    size = round(layout.world.w * dots), round(layout.world.h * dots)
    picture, land = LandPicture(layout).render(booklet.cache, size, 1), layout.land
    width, height = land.w / columns, land.h / rows
    for row, column in product(range(rows), range(columns)):
        yield
        part = [round(n * dots) for n in land.part(width * column, height * row, width, height)]
        page = booklet.document.page(landscape)
        (box,) = booklet.grid(page, (width * scale, height * scale), 1, 1)
        page.put(booklet.document.picture(picture.subsurface(picture.get_rect().clip(part))), box)
        name = f"{ascii_uppercase[row]}{column + 1}"
        words = tr(
            "Board, sheet {name}: row {row} of {rows}, column {column} of {columns}",
            name=name,
            row=row + 1,
            rows=rows,
            column=column + 1,
            columns=columns,
        )
        booklet.caption(page, words, (box.centre[0], box.bottom + 3.5))


def _sheets(paper: Point, land: Point, needed: float) -> tuple[bool, int, int, float]:
    """The fewest sheets on which the board is large enough, and the scale that fills them."""
    ways: list[tuple[bool, int, int, float]] = []
    for landscape, columns, rows in product((True, False), *[range(1, MOST_SHEETS + 1)] * 2):
        across, down = (side - 2 * MARGIN for side in (paper[::-1] if landscape else paper))
        if columns * rows <= MOST_SHEETS:
            scale = min(columns * across / land[0], rows * down / land[1])
            ways.append((bool(landscape), columns, rows, scale))
    return min(ways, key=lambda way: (-min(way[3], needed), way[1] * way[2], -way[3]))
