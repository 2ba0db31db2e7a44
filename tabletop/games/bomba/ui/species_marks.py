"""The marks of a species that the Captain lacks, on a planet or on a card."""

from tabletop.games.bomba.species import Rarity
from tabletop.games.bomba.ui.skin import PATROL
from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style, measure
from tabletop.ui.widgets.skin import NIGHT

COLOURS = {"new": PATROL, "rare": "#ffb347"}
WORDS = {"new": mark("NEW"), "rare": mark("RARE")}


def draw_species_icon(canvas: Canvas, rarity: Rarity, at: Point, size: float) -> None:
    if rarity != "defeated":
        canvas.image(f"bomba/badge_{rarity}", at, size)


def draw_species_mark(canvas: Canvas, rarity: Rarity, at: Point, room: float) -> None:
    """The icon and its word, or the icon alone where `room` is too narrow for both."""
    if rarity == "defeated":
        return
    word, style = tr(WORDS[rarity]), Style("chakra", 20, COLOURS[rarity])
    height = 26 * canvas.growth
    wide = measure(word, canvas.shown(style), canvas.scale)[0]
    if wide * 0.8 > (most := room - height - 12):
        draw_species_icon(canvas, rarity, at, height + 6)
        return
    wide = min(wide, most)
    box = Box.around(at, wide + height + 12, height)
    canvas.fill(Pill(NIGHT, 99, COLOURS[rarity], 1.5), box)
    draw_species_icon(canvas, rarity, box.at(height / 2, height / 2), height + 6)
    canvas.text(word, style, box.at(height + 4, height / 2), wide + 1, "left")
