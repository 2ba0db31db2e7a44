"""A word of advice across the top of the table."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.skin import CREAM, GOLD, NIGHT
from tabletop.ui.stage import Stage

PLACE = Box(722, 12, 1098, 124)


def draw_note(stage: Stage, words: str) -> None:
    stage.hot("note", PLACE)  # So that nothing beneath it is clicked.
    stage.fill(Pill(CREAM, 26, GOLD, 5), PLACE)
    stage.image("menu/bulb", PLACE.at(62, PLACE.h / 2), 84)
    room = PLACE.part(118, 8, PLACE.w - 140, PLACE.h - 16)
    stage.paragraph(words, Style("bold", 30, NIGHT, leading=1.15), room, "left")
