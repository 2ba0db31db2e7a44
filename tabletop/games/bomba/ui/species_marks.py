"""The marks of a species that the Captain lacks, on a planet or on a card."""

from tabletop.games.bomba.species import Rarity
from tabletop.games.bomba.ui.skin import PATROL
from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT

COLOURS = {"new": PATROL, "rare": "#ffb347"}
ICONS = {"new": "bomba/badge_new", "rare": "bomba/badge_rare"}
WORDS = {"new": mark("NEW"), "rare": mark("RARE")}


def draw_species_icon(canvas: Canvas, rarity: Rarity, at: Point, size: float) -> None:
    if rarity != "defeated":
        canvas.image(ICONS[rarity], at, size)


def draw_species_mark(canvas: Canvas, rarity: Rarity, at: Point, room: float) -> None:
    if rarity != "defeated":
        draw_mark(canvas, ICONS[rarity], tr(WORDS[rarity]), COLOURS[rarity], at, room)


def draw_mark(canvas: Canvas, icon: str, word: str, colour: str, at: Point, room: float) -> None:
    """The icon and its word, or the icon alone where `room` is too narrow for both."""
    style, height = Style("chakra", 20, colour), 26 * canvas.growth
    wide, most = canvas.width_of(word, style), room - height - 12
    if wide * 0.8 > most:
        canvas.image(icon, at, height + 6)
        return
    wide = min(wide, most)
    box = Box.around(at, wide + height + 12, height)
    canvas.fill(Pill(NIGHT, 99, colour, 1.5), box)
    canvas.image(icon, box.at(height / 2, height / 2), height + 6)
    canvas.text(word, style, box.at(height + 4, height / 2), wide + 1, "left")
