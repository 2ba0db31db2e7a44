"""How much of a long job is done."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import GOLD
from tabletop.ui.widgets.stage import Stage


class ProgressBar(Widget):
    def __init__(self, done: float) -> None:
        self.done = round(done, 2)  # Each new length is drawn afresh.

    def draw(self, stage: Stage, box: Box) -> None:
        stage.fill(Pill("#8a7f9a60"), box)
        stage.fill(Pill(GOLD), box._replace(w=box.h + (box.w - box.h) * self.done))
