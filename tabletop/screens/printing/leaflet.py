"""The pages that are read: a game's rules, the key to its icons, and how to make the set.

Their collages are measured in tenths of a millimetre.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.base.sliced import Sliced
from tabletop.i18n.translate import tr
from tabletop.screens.printing.booklet import Booklet, Choices
from tabletop.screens.printing.page import Page
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style, measure
from tabletop.ui.widgets.skin import INK, WHITE

WIDTH, MARGIN, GAP, PADDING = 1880, 110, 22, 20
BANNER, HEADING = 300, 84
LONG_KEY = 10  # One with more lines is set smaller, in three columns.


class Look(NamedTuple):
    face: str
    strong: str  # For headings.
    pale: str  # Under the words.
    letters: float  # Their size.


class Note(NamedTuple):
    pictures: tuple[str, ...]
    heading: str  # A line of the key may have none.
    words: str


class Chapter(NamedTuple):
    heading: str
    notes: Sequence[Note]
    is_key: bool = False  # Its pictures are icons.


class Banner(Collage, frozen=True):
    look: Look
    title: str
    blurb: str
    left: str
    right: str

    @property
    def size(self) -> Point:
        return WIDTH, BANNER

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Pill(self.look.strong, 50, INK, 7), Box(0, 24, WIDTH, BANNER - 48))
        canvas.image(Fitted(self.left), (190, BANNER / 2), BANNER)
        canvas.image(Fitted(self.right), (WIDTH - 190, BANNER / 2), BANNER)
        canvas.text(self.title, Style(self.look.face, 124, WHITE, INK), (WIDTH / 2, 120), 1160)
        canvas.text(self.blurb, Style("bold", 48, WHITE), (WIDTH / 2, 222), 1160)


class Heading(Collage, frozen=True):
    look: Look
    words: str

    @property
    def size(self) -> Point:
        return WIDTH, HEADING

    def compose(self, canvas: Canvas) -> None:
        style = Style(self.look.face, 56, self.look.strong)
        end = 30 + canvas.text(self.words, style, (8, 46), WIDTH - 100, "left")
        canvas.fill(Pill(self.look.strong), Box(end, 46, WIDTH - end, 5))


class Tile(Collage, frozen=True):
    look: Look
    note: Note
    width: float
    picture: float
    height: float = 0

    @property
    def size(self) -> Point:
        return self.width, self.height

    @property
    def _body(self) -> Style:
        return Style("plain", self.look.letters, INK, leading=1.18)

    @property
    def _indent(self) -> float:
        return self.picture + 2 * PADDING

    @property
    def _room(self) -> float:
        return self.width - self._indent - PADDING

    @property
    def _top_line(self) -> float:
        return self.look.letters * 1.5 if self.note.heading else 0

    @property
    def _words_height(self) -> float:
        # With some slack, as letters are a little wider or narrower at each size in pixels.
        return measure(self.note.words, self._body, 1, self._room * 0.98)[1]

    @property
    def needed(self) -> float:
        return max(self.picture, self._top_line + self._words_height) + 2 * PADDING

    def compose(self, canvas: Canvas) -> None:
        look, (pictures, heading, words) = self.look, self.note
        canvas.fill(Pill(look.pale, 30), Box(0, 0, *self.size))
        side = self.picture * (1 if len(pictures) == 1 else 0.7)
        offsets = spread(0, self.picture - side, len(pictures))
        for name, offset in zip(pictures, offsets, strict=True):
            at = PADDING + self.picture / 2 + offset, self.height / 2 + offset
            canvas.image(Fitted(name), at, side)
        tall = min(self._words_height, measure(words, self._body, canvas.scale, self._room)[1])
        y = (self.height - self._top_line - tall) / 2
        if heading:
            style = Style(look.face, look.letters * 1.16, look.strong)
            canvas.text(heading, style, (self._indent, y + look.letters * 0.66), self._room, "left")
        box = Box(self._indent, y + self._top_line, self._room, tall)
        canvas.paragraph(words, self._body, box, "left")


def printing_advice(choices: Choices) -> str:
    if choices.two_sided:
        return tr("Print at actual size, on both sides, and flip on the long edge.")
    return tr("Print at actual size, on one side only. The cards have no backs.")


def printing_note(booklet: Booklet) -> Note:
    words = printing_advice(booklet.choices), tr("Stiff paper lasts longer.")
    return Note(("menu/print",), tr("Print"), " ".join(words))


def cards_note(booklet: Booklet) -> Note:
    words = tr("Cut them apart from the front, in straight lines from mark to mark.")
    if not booklet.choices.two_sided:
        words += " " + tr("If they show through, glue the sheets onto card first.")
    if booklet.has_blanks:
        words += " " + tr("The blank ones are spare: draw your own!")
    return Note(("menu/scissors",), tr("Cards"), words)


def _rows(look: Look, chapter: Chapter) -> Sliced[list[list[Tile]]]:
    columns, picture = 2, look.letters * (3.2 if chapter.is_key else 5)
    if chapter.is_key and len(chapter.notes) > LONG_KEY:
        columns, picture, look = 3, picture * 0.85, look._replace(letters=look.letters * 0.9)
    rows = []
    for first in range(0, len(chapter.notes), columns):
        notes = chapter.notes[first : first + columns]
        shared = columns if chapter.is_key else len(notes)  # A last note takes the whole row.
        width = (WIDTH - GAP * (shared - 1)) // shared
        height = round(max(Tile(look, note, width, picture).needed for note in notes))
        rows.append([Tile(look, note, width, picture, height) for note in notes])
        yield
    return rows


def add_leaflet(booklet: Booklet, banner: Banner, chapters: Sequence[Chapter]) -> Sliced[None]:
    """The letters are made a little smaller if that saves a third page."""
    pages = yield from _pages(booklet, banner, chapters, banner.look)
    if len(pages) > 2:
        look = banner.look._replace(letters=banner.look.letters * 0.93)
        tighter = yield from _pages(booklet, banner, chapters, look)
        pages = min(pages, tighter, key=len)
    booklet.add_rules(pages)


def _pages(
    booklet: Booklet, banner: Banner, chapters: Sequence[Chapter], look: Look
) -> Sliced[list[Page]]:
    """A short chapter is kept on one page."""
    pages, y = [Page(booklet.paper)], float(MARGIN)
    left, bottom = (10 * booklet.paper[0] - WIDTH) / 2, 10 * booklet.paper[1] - MARGIN

    def make_room(height: float) -> None:
        nonlocal y
        if y + height > bottom:
            pages.append(Page(booklet.paper))
            y = MARGIN

    def add_row(row: Sequence[Collage], gap: float) -> None:
        nonlocal y
        make_room(row[0].size[1])
        for column, art in enumerate(row):
            box = left + column * (art.size[0] + GAP), y, *art.size
            booklet.put(pages[-1], art, Box(*(number / 10 for number in box)))
        y += row[0].size[1] + gap

    add_row([banner], 0)
    for chapter in chapters:
        if rows := (yield from _rows(look, chapter)):
            kept_together = rows if len(rows) <= 5 else rows[:1]
            make_room(HEADING + sum(row[0].height + GAP for row in kept_together) - GAP)
            add_row([Heading(look, chapter.heading)], 0)
            for row in rows:
                add_row(row, GAP)
    return pages
