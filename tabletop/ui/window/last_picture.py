"""The last whole frame: it stays on show until the next is ready, and then may fade into it."""

import math

import pygame
from pygame import Surface

from tabletop.ui.paint.box import STAGE, Box, spread
from tabletop.ui.paint.canvas import OPAQUE, Canvas, Stroke, paint
from tabletop.ui.paint.easing import span
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.skin import CREAM, GOLD, INK
from tabletop.ui.widgets.stage import Stage

FADE_SECONDS = 0.25
UNNOTICED_SECONDS = 0.35  # A longer wait gets three dots that hop.


class LastPicture:
    def __init__(self) -> None:
        self.stage: Stage | None = None
        self._flat: Surface | None = None
        self._stretched: Surface | None = None
        self._fading: tuple[Surface, float] | None = None

    def keep(self, stage: Stage) -> None:
        self.stage, self._flat, self._stretched = stage, None, None

    def strokes(self, pixels: tuple[int, int]) -> list[Stroke]:
        """For a window that may have changed its size since."""
        if self.stage is None:
            return []
        if self.stage.pixels == pixels:
            return self.stage.strokes
        if self._flat is None:
            self._flat = Surface(self.stage.pixels, 0, 32)
            paint(self._flat, self.stage.strokes)
        if self._stretched is None or self._stretched.size != pixels:
            self._stretched = pygame.transform.scale(self._flat, pixels)
        return [(self._stretched, 0, 0, OPAQUE)]

    def begin_fade(self, window: Surface, now: float) -> None:
        self._fading = window.copy(), now

    def end_fade(self) -> None:
        self._fading = None

    def draw_fade(self, stage: Stage) -> None:
        if self._fading:
            picture, began = self._fading
            left = 1 - span(stage.time - began, 0, FADE_SECONDS)
            stage.put(picture, stage.bleed.centre, left)
            self._fading = self._fading if left else None


def draw_dots(canvas: Canvas, waited: float, still: bool) -> None:
    alpha = span(waited, UNNOTICED_SECONDS, UNNOTICED_SECONDS + 0.15)
    x, y = STAGE.centre
    canvas.fill(Pill(CREAM, 99, INK, 5), Box.around((x, y), 230, 110), alpha)
    for index, across in enumerate(spread(x, 56, 3)):
        hop = 0 if still else max(0, math.sin((waited * 1.6 - index / 6) * math.tau))
        canvas.image(Pill(GOLD, 99, INK, 4), (across, y + 6 - 20 * hop), 40, alpha=alpha)
