"""Lays out a game on sheets of paper, for a printer that prints on one side or on both."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from tabletop.base.sliced import Sliced
from tabletop.i18n.translate import tr
from tabletop.screens.printing.low_ink import Restyle, in_low_ink
from tabletop.screens.printing.page import DOTS, PAPER_SIZES, Page, Placed
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.typesetting import Style

CARD_HEIGHT = 88.0  # As of a poker card, so that sleeves fit.
COLUMNS = ROWS = 3
DRIFT = 3.0  # How far a printer may misplace a sheet's back. Each card's back has that border.
Sides = tuple[Art, Art]  # A card's face and its back.


class Choices(NamedTuple):
    paper: str
    two_sided: bool = True
    low_ink: bool = False
    only: str | None = None  # The role of a file: "board" or "deck".

    def includes(self, role: str) -> bool:
        return self.only in (None, role)


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None


class Section(NamedTuple):
    title: str
    sheets: list[Sheet]
    columns: int = 0  # If its sheets are joined into one picture.


class Caption(Collage, frozen=True):
    words: str

    @property
    def size(self) -> Point:
        return 1800, 50

    def compose(self, canvas: Canvas) -> None:
        canvas.text(self.words, Style("plain", 34, "#000000"), (900, 25), 1780)


class Booklet:
    """A game fills it. Only the rules and the cards ever have anything on their backs."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.paper: Point = PAPER_SIZES[choices.paper]
        self.sections: list[Section] = []
        self.restyle: Restyle | None = None  # The game's own changes for low ink.
        self.has_blanks = False

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for section in self.sections for sheet in section.sheets]

    @property
    def pages(self) -> list[Page]:
        """In the printer's order. A blank back keeps the next page on a sheet of its own."""
        if not self.choices.two_sided:
            return [sheet.front for sheet in self.sheets]
        sides = [side for f, back in self.sheets for side in (f, back or Page(f.box.size))]
        return sides if self.sheets[-1].back else sides[:-1]

    def put(self, page: Page, art: Art, box: Box, dots: float = DOTS) -> None:
        shown = in_low_ink(art, self.restyle) if self.choices.low_ink else art
        page.pictures.append(Placed(shown, box, dots))

    def caption(self, page: Page, words: str, at: Point) -> None:
        self.put(page, Caption(words), Box.around(at, 180, 5))

    def add_rules(self, pages: Sequence[Page]) -> None:
        """They go first, though they are laid out last, as they tell of all the rest."""
        step = 2 if self.choices.two_sided else 1
        sheets = [Sheet(*pages[first : first + step]) for first in range(0, len(pages), step)]
        self.sections.insert(0, Section(tr("Rules"), sheets))

    def add_flat(self, title: str, pages: Sequence[Page], columns: int = 0) -> None:
        """What is cut out or laid flat."""
        if pages:
            self.sections.append(Section(title, [Sheet(page) for page in pages], columns))

    def add_cards(
        self, cards: Sequence[Sides], shape: Point, blanks: Iterable[Sides] = ()
    ) -> Sliced[None]:
        """Blank cards fill up the last sheet."""
        spare = list(islice(blanks, -len(cards) % (COLUMNS * ROWS)))
        cards, self.has_blanks = [*cards, *spare], bool(spare)
        cell = CARD_HEIGHT * shape[0] / shape[1], CARD_HEIGHT
        area = Box.around(Box(0, 0, *self.paper).centre, cell[0] * COLUMNS, cell[1] * ROWS)
        share, sheets = 1 - 2 * DRIFT / cell[0], []
        for first in range(0, len(cards), COLUMNS * ROWS):
            some = cards[first : first + COLUMNS * ROWS]
            fronts, backs = Page(self.paper), Page(self.paper)
            boxes = fronts.grid((area.x, area.y), cell, COLUMNS, math.ceil(len(some) / COLUMNS))
            for box, (face, back) in zip(boxes, some, strict=False):
                self.put(fronts, face, box)
                # Mirrored, so that it lies behind its card when the sheet flips on its long edge.
                behind = self.paper[0] - box.centre[0], box.centre[1]
                self.put(backs, back, Box.around(behind, box.w * share, box.h * share))
            sheets.append(Sheet(fronts, backs if self.choices.two_sided else None))
            yield
        self.sections.append(Section(tr("Cards"), sheets))
