"""Lays out a whole game on paper. Cards come first, each sheet followed by its backs."""

import math
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from string import ascii_uppercase

import pygame

from bomba import CAPTAIN
from tabletop.base.errors import BadFileError
from tabletop.base.files import write_whole
from tabletop.base.sliced import Sliced, run_to_end
from tabletop.content.deck_file import in_language
from tabletop.games.bomba.game import DuelKit
from tabletop.games.bomba.ui.cards import BACKS
from tabletop.games.bomba.ui.gallery import stacks
from tabletop.games.bomba.ui.printed import Standee, Token, posters
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.game import RaceKit
from tabletop.games.kingkobold.ui.land import MOST_PIXELS, LandPicture
from tabletop.games.kingkobold.ui.layout import USUAL_SPACING, BoardLayout
from tabletop.i18n.translate import tr
from tabletop.play.seats import CHAMPIONS
from tabletop.screens.printing.pdf import Document, Page, usual_paper
from tabletop.storage.catalogues import apply_language
from tabletop.storage.settings import stored_settings
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.render_cache import Art, RenderCache
from tabletop.ui.paint.typesetting import Style

CARD_HEIGHT = 88.0  # As of a poker card, so that sleeves fit.
DOTS = 300 / 25.4  # In a millimetre.
BOARD_DOTS = 200 / 25.4
SQUARES_APART = 20.0  # At least, if that takes no more sheets than this:
MOST_SHEETS = 25
MARGIN = 11.0
CAPTION = Style("plain", 34, "#000000")


def print_at_once(kit: RaceKit | DuelKit, out: Path, paper: str | None) -> int:
    pygame.font.init()
    apply_language(stored_settings(), lambda complaint: None)
    return run_to_end(printing(kit, out, paper or usual_paper()))


def printing(kit: RaceKit | DuelKit, out: Path, paper: str) -> Sliced[int]:
    """Returns the number of pages."""
    booklet = _Booklet(paper)
    booklet.cache.images.album = kit.pictures
    try:
        yield from booklet.race(kit) if isinstance(kit, RaceKit) else booklet.duel(kit)
        write_whole(out, booklet.document.finished())
    except (OSError, ValueError) as error:
        raise BadFileError(out, error if isinstance(error, OSError) else str(error)) from error
    finally:
        booklet.cache.images.close()
    return len(booklet.document.pages)


class _Booklet:
    def __init__(self, paper: str) -> None:
        self.document = Document(paper)
        self.cache = RenderCache()
        self.cache.fit((1920, 1080), 2)
        self._stored: dict[Art, str] = {}

    def race(self, kit: RaceKit) -> Sliced[None]:
        cards = [(e.face, "kobold/card-back") for e in stacks(kit.deck) for _ in range(e.copies)]
        yield from self._cards(cards, cards[0][0].size)
        self._standees()
        yield
        yield from self._board(kit.board)

    def duel(self, kit: DuelKit) -> Sliced[None]:
        cards: list[tuple[Art, Art]] = [
            (face, "bomba/card_back_planet" if face.kind == "planet" else BACKS[face.seat])
            for _, face, copies in stacks(kit.deck)
            for _ in range(copies)
        ]
        table = posters(in_language(kit.deck.eagle.title))
        yield from self._cards(
            [*cards, *((card, BACKS[card.seat]) for card in table)], table[CAPTAIN].size
        )
        tricks = (card.for_engine() for card in (*kit.deck.patrol, *kit.deck.sultan))
        marks = [
            (e.amount, t.copies) for t in tricks for e in t.effects if e.kind == "modify_planet"
        ]
        # A marker outlasts its card, which may be played again.
        self._tokens(
            [Token(amount) for amount, copies in marks for _ in range(min(12, 3 * copies))]
        )

    def _put(self, page: Page, art: Art, box: Box) -> None:
        if art not in self._stored:
            picture = self.cache.picture(art, round(box.w * DOTS), round(box.h * DOTS), 1)
            self._stored[art] = self.document.picture(picture)
        page.put(self._stored[art], box)

    def _caption(self, page: Page, words: str, at: Point) -> None:
        picture = self.cache.text(words, CAPTION, 1, 170 * DOTS, None, "centre")
        page.put(
            self.document.picture(picture),
            Box.around(at, picture.width / DOTS, picture.height / DOTS),
        )

    def _grid(self, page: Page, cell: Point, columns: int, rows: int) -> list[Box]:
        area = Box.around(page.box.centre, cell[0] * columns, cell[1] * rows)
        xs = [area.x + cell[0] * column for column in range(columns + 1)]
        ys = [area.y + cell[1] * row for row in range(rows + 1)]
        page.cut_marks(xs, ys, area)
        return [Box(x, y, *cell) for y, x in product(ys[:-1], xs[:-1])]

    def _cards(self, cards: Sequence[tuple[Art, Art]], shape: Point) -> Sliced[None]:
        cell = CARD_HEIGHT * shape[0] / shape[1], CARD_HEIGHT
        for first in range(0, len(cards), 9):
            fronts, backs = self.document.page(), self.document.page()
            self._grid(backs, cell, 3, 3)
            for box, (face, back) in zip(
                self._grid(fronts, cell, 3, 3), cards[first:], strict=False
            ):
                self._put(fronts, face, box)
                # Mirrored, so that it lies behind its card when the sheet is turned over.
                self._put(backs, back, box._replace(x=backs.box.w - box.right))
                yield

    def _tokens(self, tokens: Sequence[Token]) -> None:
        for first in range(0, len(tokens), 60):
            page, some = self.document.page(), tokens[first : first + 60]
            for box, token in zip(
                self._grid(page, (24, 24), 6, math.ceil(len(some) / 6)), some, strict=False
            ):
                self._put(page, token, box)

    def _standees(self) -> None:
        page = self.document.page()
        for x, figure in zip(spread(page.box.w / 2, 44, len(CHAMPIONS)), CHAMPIONS, strict=True):
            box = Box.around((x, page.box.h / 2), 22, 22 * 3.6)
            self._put(page, Standee(figure), box)
            page.cut_marks((box.x, box.right), (box.y, box.bottom), box)
            for share in (1 / 6, 1 / 2, 5 / 6):
                page.line(box.at(-4, box.h * share), box.at(box.w + 4, box.h * share), fold=True)
        words = tr("Cut out, fold on the dashed lines, and glue the two ends together underneath.")
        self._caption(page, words, (page.box.w / 2, page.box.h / 2 + 56))

    def _board(self, board: Board) -> Sliced[None]:
        whole = BoardLayout(board)
        needed = SQUARES_APART / (whole.spacing * USUAL_SPACING)  # Millimetres for a stage unit.
        landscape, columns, rows, scale = _sheets(self.document.size, whole.land.size, needed)
        # Close enough for the road to be drawn at its usual width beside the squares.
        layout = BoardLayout(board, max(1, min(8, 1 / whole.spacing)))
        scale *= whole.zoom / layout.zoom
        dots = min(BOARD_DOTS * scale, math.sqrt(2 * MOST_PIXELS / layout.world.w / layout.world.h))
        size = round(layout.world.w * dots), round(layout.world.h * dots)
        picture, land = LandPicture(layout).render(self.cache, size, 1), layout.land
        width, height = land.w / columns, land.h / rows
        for row, column in product(range(rows), range(columns)):
            yield
            part = [round(n * dots) for n in land.part(width * column, height * row, width, height)]
            page = self.document.page(landscape)
            (box,) = self._grid(page, (width * scale, height * scale), 1, 1)
            page.put(self.document.picture(picture.subsurface(picture.get_rect().clip(part))), box)
            name = f"{ascii_uppercase[row]}{column + 1}"
            words = tr(
                "Board, sheet {name}: row {row} of {rows}, column {column} of {columns}",
                name=name,
                row=row + 1,
                rows=rows,
                column=column + 1,
                columns=columns,
            )
            self._caption(page, words, (box.centre[0], box.bottom + 3.5))


def _sheets(paper: Point, land: Point, needed: float) -> tuple[bool, int, int, float]:
    """The fewest sheets on which the board is large enough, and the scale that fills them."""
    ways: list[tuple[bool, int, int, float]] = []
    for landscape, columns, rows in product((True, False), *[range(1, MOST_SHEETS + 1)] * 2):
        across, down = (side - 2 * MARGIN for side in (paper[::-1] if landscape else paper))
        if columns * rows <= MOST_SHEETS:
            scale = min(columns * across / land[0], rows * down / land[1])
            ways.append((bool(landscape), columns, rows, scale))
    return min(ways, key=lambda way: (-min(way[3], needed), way[1] * way[2], -way[3]))
