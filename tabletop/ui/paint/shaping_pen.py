"""Draws shaped text: outlines, emoji in colour, and a box for a letter that no font has."""

import io
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import pygame
import uharfbuzz as hb
from pygame import Surface

from tabletop.content.letters.font import Font
from tabletop.ui.paint.pen import Cell, Line
from tabletop.ui.paint.shaping import BOX_WIDTH, Glyph, Shaper

ABOVE, BELOW = 1.4, 0.7  # The room on each side of the baseline, as shares of the size.
STRETCH = 2048  # Pixels drawn at a time. HarfBuzz cuts off a picture at 4096.
_Mark = tuple[Surface, tuple[int, int]]  # Placed from the start of the baseline.


class ShapingPen(NamedTuple):
    shaper: Shaper
    pixels: int

    @property
    def leftwards(self) -> bool:
        return self.shaper.leftwards

    def breakable(self, words: Line, room: float) -> Line:
        return self.shaper.breakable(words, room / self.pixels)

    def width(self, line: Line) -> float:
        return sum(self.shaper.width(word) for word, _ in line) * self.pixels

    def cells(self, text: str) -> list[Cell]:
        cells, pixels = self.shaper.cells(text), self.pixels
        return [Cell(letter, begins * pixels, ends * pixels) for letter, begins, ends in cells]

    def render(self, line: Line, colour: str) -> tuple[Surface, int]:
        marks: list[_Mark] = []
        x = 0.0
        for run in self.shaper.runs(line):
            ink = pygame.Color(run.colour or colour)
            # Accents that are piled higher than the line would not be seen.
            seen = (glyph for glyph in run.glyphs if abs(glyph.y) < ABOVE)
            for _, some in groupby(seen, lambda glyph: glyph.x * self.pixels // STRETCH):
                marks += self._marks(some, run.font, x, ink)
            x += run.width * self.pixels
        left = min([0, *(at[0] for _, at in marks)])
        right = max([math.ceil(x), *(at[0] + picture.width for picture, at in marks)])
        baseline = round(ABOVE * self.pixels)
        row = Surface((right - left, baseline + round(BELOW * self.pixels)), pygame.SRCALPHA)
        row.fblits([(picture, (at[0] - left, at[1] + baseline)) for picture, at in marks])
        return row, baseline

    def _marks(
        self, glyphs: Iterable[Glyph], font: Font | None, left: float, colour: pygame.Color
    ) -> Iterator[_Mark]:
        outlines = hb.RasterDraw()
        for glyph in glyphs:
            x, y = left + glyph.x * self.pixels, -glyph.y * self.pixels
            if font is None:
                picture, at = _box(self.pixels, colour)
            elif font.coloured and (mark := _in_colour(font, glyph.number, self.pixels)):
                picture, at = mark
            else:
                scale = font.unit * self.pixels
                outlines.transform = scale, 0, 0, -scale, x, y
                outlines.draw_glyph(font.shaper, glyph.number)
                continue
            yield picture, (round(x) + at[0], round(y) + at[1])
        if (mask := outlines.render()) and (area := mask.extents).width and area.height:
            pixels = bytearray(bytes(colour) * len(mask.buffer))
            pixels[3::4] = mask.buffer
            yield _placed(pixels, area, "RGBA", 4 * area.stride)


def _box(pixels: int, colour: pygame.Color) -> _Mark:
    gap, line = round(0.08 * pixels), max(1, round(0.08 * pixels))
    box = Surface((round(BOX_WIDTH * pixels) - 2 * gap, round(0.72 * pixels)), pygame.SRCALPHA)
    pygame.draw.rect(box, colour, box.get_rect(), line)
    return box, (gap, -box.height)


@lru_cache(maxsize=64)
def _in_colour(font: Font, glyph: int, pixels: int) -> _Mark | None:
    """Linux and macOS keep an emoji as a picture of one size or a few, and Windows as layers."""
    scale, ink = font.unit * pixels, font.shaper.get_glyph_extents(glyph)
    if not (ink and ink.width):
        return None
    if png := font.shaper.get_glyph_color_png(glyph).data:
        try:
            stored = pygame.image.load(io.BytesIO(png))
        except pygame.error:
            return _box(pixels, pygame.Color("grey50"))
        picture = Surface(stored.size, pygame.SRCALPHA)
        picture.blit(stored)
        size = max(1, round(ink.width * scale)), max(1, round(-ink.height * scale))
        at = round(ink.x_bearing * scale), round(-ink.y_bearing * scale)
        return pygame.transform.smoothscale(picture, size), at
    layers = hb.RasterPaint()
    layers.transform = scale, 0, 0, -scale, 0, 0
    layers.set_glyph_extents(ink)
    if layers.paint_glyph_or_fail(font.shaper, glyph) and (image := layers.render()):
        return _placed(image.buffer, image.extents, "BGRA", image.extents.stride)
    return None


def _placed(
    pixels: bytes | bytearray, area: hb.RasterExtents, order: Literal["RGBA", "BGRA"], pitch: int
) -> _Mark:
    picture = pygame.image.frombuffer(pixels, (area.width, area.height), order, pitch)
    return picture, (area.x_origin, area.y_origin)
