"""Draws any collage with little ink: white grounds, outlines, and dark words.

The collage is composed as ever, on a canvas that swaps each thing as it is drawn. So a card has
one layout, whatever it is printed with.
"""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import Surface

from tabletop.content.pictures import OWN
from tabletop.screens.printing.line_art import LineArt
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art, Drawing, RenderCache
from tabletop.ui.paint.shapes import Fitted, Illustration, Pill, Wash
from tabletop.ui.paint.typesetting import Style, Text
from tabletop.ui.widgets.skin import INK, WHITE

Restyle = Callable[[Art], Art | None]  # What takes a picture's place. None leaves it to the rule.
CLEAR = Wash("#ffffff00")
LINE = 2
PHOTO_COLOUR = 90


def in_low_ink(art: Art, restyle: Restyle | None) -> Art:
    if restyle and (own := restyle(art)):
        return own
    match art:
        case Collage():
            return LowInk(art, restyle)
        case Pill(colour, radius, edge, line):
            return Pill(WHITE, radius, edge or _dark(colour[:7], "#8a8496"), line or LINE)
        case Wash(colour):
            return CLEAR if len(colour) > len(WHITE) else Wash(WHITE)
        case Illustration(name, _, radius):
            return LineArt(Illustration(name, WHITE, radius), PHOTO_COLOUR * name.startswith(OWN))
        case Fitted(name):
            return LineArt(art, PHOTO_COLOUR * name.startswith(OWN))
    return LineArt(art)


def _dark(colour: str, otherwise: str) -> str:
    return colour if pygame.Color(colour).grayscale().r < 140 else otherwise


class _LowInkCanvas(Canvas):
    restyle: Restyle | None = None

    def image(self, art: Art, at: Point, size: float | Point, *args: Any, **pose: Any) -> None:
        super().image(in_low_ink(art, self.restyle), at, size, *args, **pose)

    def text(self, text: Text, style: Style, at: Point, *args: Any, **options: Any) -> float:
        rim = WHITE if style.outline else None  # It may lie over a picture.
        plain = Style(style.face, style.size, _dark(style.colour, INK), rim, style.leading)
        return super().text(text, plain, at, *args, **options)


class LowInk(Drawing, frozen=True):
    collage: Collage
    restyle: Restyle | None

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        canvas = _LowInkCanvas(cache, size, self.collage.size)
        canvas.restyle = self.restyle
        self.collage.compose(canvas)
        return canvas.flattened()
