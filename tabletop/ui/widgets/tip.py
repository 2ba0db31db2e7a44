"""A word of advice, over a table."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, GOLD, NIGHT
from tabletop.ui.widgets.stage import Stage


def draw_tip(stage: Stage, box: Box, words: str) -> None:
    stage.hot("tip", box)  # So that nothing beneath it is clicked.
    stage.fill(Pill(CREAM, 26, GOLD, 5), box)
    stage.image("menu/bulb", box.at(62, box.h / 2), 84)
    room = box.part(118, 8, box.w - 140, box.h - 16)
    stage.paragraph(words, Style("bold", 30, NIGHT, leading=1.15), room, "left")
