"""The open book's measurements, and the bar that shows how near something is."""

from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import NineSlice, Pill, Tinted
from tabletop.ui.widgets.skin import INK
from tabletop.ui.widgets.stage import Stage

BOOK = Box(20, 118, 1880, 952)
LEFT, RIGHT = Box(84, 160, 832, 856), Box(1004, 160, 832, 856)  # What is free of each page.
PAGE = NineSlice("album/page", 80 / 300, 92)
GREEN = "#4cc35a"


def draw_book(stage: Stage) -> None:
    half = BOOK.w / 2, BOOK.h
    for quarter in (1, 3):
        stage.image(PAGE, BOOK.at(BOOK.w * quarter / 4, BOOK.h / 2), half, flip=quarter == 3)


def disc(colour: str) -> Tinted:
    """A `Pill` of this size would take a whole frame to make."""
    return Tinted("album/disc", colour)


def cell(page: Box, index: int) -> Box:
    """One of sixteen, row by row."""
    return page.part(page.w / 4 * (index % 4), page.h / 4 * (index // 4), page.w / 4, page.h / 4)


def draw_bar(stage: Stage, box: Box, done: int, whole: int) -> None:
    """A few steps are shown one by one, for a child to count."""
    stage.fill(Pill("#fffdf5", 99, INK, 3), box)
    inside = box.grown(-5)
    if done:
        stage.fill(Pill(GREEN), inside._replace(w=max(inside.h / 2, inside.w * done / whole)))
    for step in range(1, whole if whole <= inside.w / 10 else 0):
        at: Point = inside.at(inside.w * step / whole, inside.h / 2)
        stage.image(Pill(f"{INK}70", 1), at, (2.5, inside.h))


def out_of(done: int, whole: int) -> str:
    return tr("{done} of {whole}", done=done, whole=whole)
