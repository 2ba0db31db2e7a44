"""A word of advice, at a table."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import CREAM, GOLD, NIGHT
from tabletop.ui.widgets.stage import Stage

PAPER = Pill(CREAM, 26, GOLD, 5)
WORDS = Style("bold", 32, NIGHT, leading=1.12)


def wide_tip(words: str) -> Widget:
    row = Row(Picture("menu/bulb", 84), Paragraph(words, WORDS, "left").grow(), gap=14)
    return Panel(PAPER, row, (22, 6))


def draw_tall_tip(stage: Stage, box: Box, words: str) -> None:
    stage.hot("tip", box)  # So that nothing beneath it is clicked.
    stage.fill(PAPER, box)
    top = 12 if stage.large else 80  # Large words need the bulb's room.
    if not stage.large:
        stage.image("menu/bulb", box.at(box.w / 2, 48), 64)
    room = box.part(16, top, box.w - 32, box.h - top - 12)
    stage.paragraph(words, WORDS.but(21 if stage.large else 27), room)
