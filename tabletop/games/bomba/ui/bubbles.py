"""How a hero's reaction looks and sounds: his face, and a speech bubble to the right of it."""

import pygame
from pygame import Rect, Surface

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.reactions import Reaction
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import out, span
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.paint.typesetting import Style, measure
from tabletop.ui.widgets.skin import NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

# Over each panel's heading, and clear of its tracks.
NEAR = layout.NEAR_TRACK.part(138, -8, 246, 92)
FAR = layout.FAR_TRACK.part(138, -16, 554, 58)
AT_RESULT = {SULTAN: Box(278, 219, 350, 72), CAPTAIN: Box(1538, 219, 350, 72)}
TAIL = 15


def spoken(reaction: Reaction, seat: int, opponent: str = "") -> str:
    """By the hero's name, and not that of whoever plays him."""
    name = tr("Sultan") if seat == SULTAN else tr("Captain")
    name = opponent if reaction.rival and seat == reaction.rival[0] else name
    return tr("{name} says: {words}", name=name, words=reaction.words(seat))


class Bubble(Drawing, frozen=True):
    """A white box with a coloured rim, and a tail at its left."""

    colour: str

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        big, unit = Surface((3 * size[0], 3 * size[1]), pygame.SRCALPHA), 3 * scale
        big.fill((*pygame.Color(self.colour)[:3], 0))
        tail, y = TAIL * unit, big.height / 2
        for inset, colour in ((0, self.colour), (4 * unit, WHITE)):
            body = Rect(tail, 0, big.width - tail, big.height).inflate(-2 * inset, -2 * inset)
            pygame.draw.rect(big, colour, body, border_radius=round(20 * unit - inset))
            tip = 1.6 * inset
            corners = (tip, y), (tip + 1.2 * tail, y - tail), (tip + 1.2 * tail, y + tail)
            pygame.draw.polygon(big, colour, corners)
        return pygame.transform.smoothscale(big, size)


def _even_width(stage: Stage, words: str, style: Style, room: float) -> float:
    """The least that needs no more lines, so that no word is left alone on the last."""
    style = stage.shown(style)
    height = measure(words, style, stage.scale, room)[1]
    for width in (room * share for share in (0.6, 0.7, 0.8, 0.9)):
        wide, tall = measure(words, style, stage.scale, width)
        if wide <= width and tall <= height:
            return width
    return room


def draw_bubble(stage: Stage, seat: int, box: Box, words: str, shown: float) -> None:
    """`shown` is how far it has come in, from 0 to 1."""
    # Large text is half as big again, and a bubble has no room to grow.
    style = Style("bold", 20 if stage.large else 26, NIGHT, leading=1)
    width = _even_width(stage, words, style, box.w - 20)
    with stage.shifted((-TAIL * (1 - out(shown)), 0)):
        stage.fill(Bubble(COLOURS[seat]), box.part(-TAIL, 0, box.w + TAIL, box.h), shown)
        stage.text(words, style, box.centre, width, height=box.h - 8, alpha=shown)


def draw_parting(stage: Stage, parting: Reaction, entrance: float) -> None:
    """One after the other, as the result comes in. They stay."""
    for seat, start in zip(parting.speakers, (0.3, 0.85), strict=False):
        if shown := span(entrance, start, start + 0.1):
            draw_bubble(stage, seat, AT_RESULT[seat], parting.words(seat), shown)
            stage.aloud(("parting", seat), AT_RESULT[seat], spoken(parting, seat))
