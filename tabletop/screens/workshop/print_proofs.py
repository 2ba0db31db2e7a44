"""Shows what will be printed: a picture of each kind of sheet, and how many there are of it."""

from functools import partial

from pygame import Surface

from tabletop.base.sliced import Sliced
from tabletop.i18n.translate import trn
from tabletop.screens.printing.booklet import Booklet, Section
from tabletop.screens.printing.press import Press
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.skin import CREAM, MENU, PLUM
from tabletop.ui.widgets.stage import Stage

DOTS = 6  # In a millimetre, for all the pages of one picture together.
TABLE = Pill(PLUM, 26)


class Proofs:
    def __init__(self, booklet: Booklet) -> None:
        self.booklet = booklet
        self._pictures: dict[int, Surface] = {}

    def make(self, press: Press) -> Sliced[None]:
        for number, (_, sheets, columns) in enumerate(self.booklet.sections):
            if number in self._pictures:
                continue
            if columns:
                pages = [sheet.front for sheet in sheets]
            else:  # The middle sheet of cards is more varied than the first.
                pages = [side for side in sheets[number and len(sheets) // 2] if side]
            across = columns or len(pages)
            self._pictures[number] = yield from press.proof(pages, across, DOTS / max(2, across))

    def widget(self) -> Widget:
        cells = [self._cell(*each).grow() for each in enumerate(self.booklet.sections)]
        step = 1 if len(cells) == 2 and self.booklet.choices.two_sided else 2
        rows = [Row(*cells[n : n + step], gap=20).grow() for n in range(0, len(cells), step)]
        return Panel(TABLE, Column(*rows, gap=14), 20)

    def _cell(self, number: int, section: Section) -> Widget:
        words = trn(
            "{part}: {count} sheet",
            "{part}: {count} sheets",
            len(section.sheets),
            part=section.title,
        )
        picture = Custom(partial(self._draw, number)).grow()
        return Column(picture, Label(words, MENU.body.but(26, CREAM)), gap=6)

    def _draw(self, number: int, stage: Stage, box: Box) -> None:
        if picture := self._pictures.get(number):
            share = stage.scale * min(box.w / picture.width, box.h / picture.height)
            size = round(picture.width * share), round(picture.height * share)
            stage.put(stage.cache.posed(picture, *size, 0, False), box.centre)
        else:
            stage.image("menu/print", box.centre, 96, 1 + 0.06 * stage.wave(0.9), alpha=0.4)
