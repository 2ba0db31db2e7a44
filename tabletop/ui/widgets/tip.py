"""A word of advice, at a table."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import CREAM, GOLD, NIGHT
from tabletop.ui.widgets.stage import Stage

PAPER = Pill(CREAM, 26, GOLD, 5)
WORDS = Style("bold", 32, NIGHT, leading=1.12)
MARGIN, BULB = 18, 64
HIGHEST = 126  # On the stage. Up to there it hides whole panels, and cuts none in half.


def wide_tip(words: str) -> Widget:
    row = Row(Picture("menu/bulb", 84), Paragraph(words, WORDS, "left").grow(), gap=14)
    return Panel(PAPER, row, (22, 6))


def draw_tall_tip(stage: Stage, box: Box, words: str) -> None:
    """Long words take the bulb's room, and then the paper grows upwards."""
    text = Paragraph(words, WORDS.but(20 if stage.large else 25), "left")
    needed = text.height(stage, box.w - 2 * MARGIN) + 2 * MARGIN
    tall = box.h if needed <= box.h else box.bottom - HIGHEST
    box = Box(box.x, box.bottom - tall, box.w, tall)
    stage.hot("tip", box)  # So that nothing beneath it is clicked.
    stage.fill(PAPER, box)
    bulb = Picture("menu/bulb", BULB) if needed + BULB + 8 <= tall else None
    Column(bulb, text, gap=8).draw(stage, box.inset(MARGIN, MARGIN - 2))
