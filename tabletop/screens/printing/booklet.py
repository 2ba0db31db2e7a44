"""Lays out a game on paper. Cards come first, each sheet followed by its backs."""

from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.base.files import write_whole
from tabletop.base.sliced import Sliced
from tabletop.play.protocols import Kit
from tabletop.screens.printing.pdf import Document, Page
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art, RenderCache
from tabletop.ui.paint.typesetting import Style

CARD_HEIGHT = 88.0  # As of a poker card, so that sleeves fit.
DOTS = 300 / 25.4  # In a millimetre.
CAPTION = Style("plain", 34, "#000000")


class Booklet:
    def __init__(self, paper: str) -> None:
        self.document = Document(paper)
        self.cache = RenderCache()
        self.cache.fit((1920, 1080), 2)
        self._stored: dict[Art, str] = {}

    def put(self, page: Page, art: Art, box: Box) -> None:
        if art not in self._stored:
            picture = self.cache.picture(art, round(box.w * DOTS), round(box.h * DOTS), 1)
            self._stored[art] = self.document.picture(picture)
        page.put(self._stored[art], box)

    def caption(self, page: Page, words: str, at: Point) -> None:
        picture = self.cache.text(words, CAPTION, 1, 170 * DOTS, None, "centre")
        page.put(
            self.document.picture(picture),
            Box.around(at, picture.width / DOTS, picture.height / DOTS),
        )

    def grid(self, page: Page, cell: Point, columns: int, rows: int) -> list[Box]:
        area = Box.around(page.box.centre, cell[0] * columns, cell[1] * rows)
        xs = [area.x + cell[0] * column for column in range(columns + 1)]
        ys = [area.y + cell[1] * row for row in range(rows + 1)]
        page.cut_marks(xs, ys, area)
        return [Box(x, y, *cell) for y, x in product(ys[:-1], xs[:-1])]

    def cards(self, cards: Sequence[tuple[Art, Art]], shape: Point) -> Sliced[None]:
        cell = CARD_HEIGHT * shape[0] / shape[1], CARD_HEIGHT
        for first in range(0, len(cards), 9):
            fronts, backs = self.document.page(), self.document.page()
            self.grid(backs, cell, 3, 3)
            for box, (face, back) in zip(
                self.grid(fronts, cell, 3, 3), cards[first:], strict=False
            ):
                self.put(fronts, face, box)
                # Mirrored, so that it lies behind its card when the sheet is turned over.
                self.put(backs, back, box._replace(x=backs.box.w - box.right))
                yield


class Pdf(NamedTuple):
    data: bytes
    pages: int


def make_pdf(
    lay_out: Callable[[Booklet, Kit], Sliced[None]], kit: Kit, paper: str, out: Path
) -> Sliced[Pdf]:
    """An error names `out`, but nothing is written yet."""
    booklet = Booklet(paper)
    booklet.cache.images.album = kit.pictures
    try:
        yield from lay_out(booklet, kit)
        return Pdf(booklet.document.finished(), len(booklet.document.pages))
    except ValueError as error:
        raise BadFileError(out, str(error)) from error
    finally:
        booklet.cache.images.close()


def write_pdf(pdf: Pdf, out: Path) -> None:
    try:
        write_whole(out, pdf.data)
    except (OSError, ValueError) as error:
        raise BadFileError(out, error if isinstance(error, OSError) else str(error)) from error
