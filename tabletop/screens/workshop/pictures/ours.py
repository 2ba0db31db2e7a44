"""The page of shipped pictures."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from tabletop.screens.common.paged import pages_for
from tabletop.screens.workshop.pictures.page import Page, draw_tile
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Illustration
from tabletop.ui.widgets.layout import Column, Custom, Widget, grid
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

COLUMNS, ROWS = 6, 3
SKY = "#bfe6f5"


class OursPage(Page):
    def __init__(
        self, app: App, names: Iterable[str] | Mapping[str, str], choose: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.names, self.choose = list(dict.fromkeys(names)), choose
        self.spoken = names if isinstance(names, Mapping) else {}

    @property
    def pages(self) -> int:
        return pages_for(len(self.names), COLUMNS * ROWS)

    def widget(self) -> Widget:
        shown = self.on_this_page(self.names, COLUMNS * ROWS)
        cells = [Custom(partial(self._draw_one, name)) for name in shown]
        foot = (self.page_buttons(MENU.label) or Widget()).sized(height=80)
        return Column(grid(cells, COLUMNS, ROWS, gap=20).grow(), foot, gap=18)

    def _draw_one(self, name: str, stage: Stage, box: Box) -> None:
        says = self.spoken.get(name) or re.sub("[-_]", " ", name.partition("/")[2])
        room = draw_tile(stage, ("ours", name), box, partial(self.choose, name), says)
        stage.fill(Illustration(name, SKY, 10), room)
