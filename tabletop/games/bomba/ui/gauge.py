"""A planet's gauge, and the strip under it that gives its traits."""

from functools import lru_cache

from bomba.abilities import Ability
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.ability_icons import ability_icon
from tabletop.games.bomba.ui.meters import draw_meter
from tabletop.games.bomba.ui.skin import PATROL, PINK, bomba_frame
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style, fit, measure
from tabletop.ui.widgets.skin import NIGHT, WHITE

LABEL = Style("label", 20, PATROL)
FIGURE = Style("chakra", 30, WHITE, NIGHT)
TRAIT = Style("plain", 20, WHITE, leading=1.05)
TUCKED = 14  # Of a strip, under what hangs above it.


class Gauge(Collage, frozen=True):
    """The aliens' Strength against the planet's."""

    name: str
    aliens: int
    planet: int
    boosted: int  # Of the aliens' Strength.
    then: tuple[int, int]  # Both figures, after the move being aimed.
    mood: str
    large: bool

    @property
    def size(self) -> Point:
        return layout.gauge(0, self.large).size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(bomba_frame(f"panel{self.mood}"), Box(0, 0, *self.size))
        width, large = self.size[0], self.large
        canvas.text(self.name, Style("chakra", 28, WHITE), (width / 2, 27), 460 if large else 280)
        for side, label, colour, badge, number in (
            (-1, tr("Aliens"), PINK, "bomba/badge_strength", self.aliens),
            (1, tr("Planet"), PATROL, "bomba/badge_strength_patrol", self.planet),
        ):
            at = width / 2 + side * (202 if large else 188), 86 if large else 61
            beside = (width / 2 + side * 104, 68) if large else (at[0], 23)
            canvas.text(label, LABEL.but(colour=colour), beside, 110 if large else 76)
            canvas.image(badge, at, 76 if large else 54)
            canvas.text(str(number), FIGURE, at, 36 * canvas.growth)
        colour = "danger" if self.mood == "_danger" else "sultan"
        meter = Box(90, 87, 320, 30) if large else Box(76, 46, 316, 30)
        aliens, planet = self.then
        draw_meter(canvas, meter, self.aliens, planet, colour, aliens, self.boosted)


def _strip_under(above: Box, height: float) -> Box:
    return Box(above.x, above.bottom, above.w, height)


def draw_traits(canvas: Canvas, slot: int, traits: tuple[Ability, ...]) -> Box:
    """Returns the strip, which has no height if there are none."""
    gauge = layout.gauge(slot, canvas.large).inset(8, 0)
    if not traits:
        return _strip_under(gauge, 0)
    (x, y), size = layout.trait(slot, canvas.large)
    step = size * 0.8
    left = x + size / 2 + 6 + step * (len(traits) - 1)
    room = gauge.right - 10 - left
    words = " ".join(ability_rule(trait, on_planet=True) for trait in traits)
    style = canvas.shown(TRAIT)
    most = 3 if canvas.large else 4  # More would hide the planet.
    if not (lines := _lines_for(words, style, canvas.scale, room, most)):
        words, lines = tr("Point at its name to read its traits."), 2
    strip = _strip_under(gauge, max(42, lines * style.size * style.leading) + 10)
    ground = Box(strip.x, strip.y - TUCKED, strip.w, strip.h + TUCKED)
    canvas.fill(Pill("#1b1150", 14, "#5a4fb0", 2), ground)
    for index, trait in enumerate(traits):
        canvas.image(ability_icon(trait), (x + step * index, y), size)
    canvas.paragraph(words, TRAIT, Box(left, strip.y + 3, room, strip.h - 8), "left")
    return strip


@lru_cache(maxsize=16)
def _lines_for(words: str, style: Style, scale: float, room: float, most: int) -> int:
    """Zero if it takes more than `most`."""
    if measure(words, style, scale)[0] <= room:
        return 1
    for lines in range(2, most + 1):
        fitted = fit(words, style, scale, room, lines * style.size * style.leading)
        if fitted.whole and fitted.share == 1:
            return lines
    return 0
