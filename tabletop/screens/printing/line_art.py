"""Turns a picture into lines on white, to be coloured in."""

from collections.abc import Callable

import pygame
from pygame import Surface

from tabletop.ui.paint import deadline
from tabletop.ui.paint.bands import blank
from tabletop.ui.paint.render_cache import Art, Painting, RenderCache
from tabletop.ui.paint.shapes import Illustration

BAND_PIXELS = 200_000  # The GIL is held for each call on a band, so they are kept small.
FINEST = 420  # A smaller picture is traced at this size, or its lines would run together.


def veil(colour: int) -> tuple[int, int, int, int]:
    """White that lets so much colour through, out of 255."""
    return 255, 255, 255, 255 - colour


def traced(
    picture: Surface, widest: float, tint: Callable[[Surface, int], object], blur: int = 1
) -> Surface:
    """`widest` is the widest line, in pixels. An enlarged picture's borders need more `blur`.

    `tint` is given the white cover of each band, with its top, and may draw on it with a `veil`.
    """
    from tabletop.screens.printing.tracing import lines_of

    reach, whole = max(1, round(widest / 2)), picture.get_rect()
    sheet, rows = blank(picture.size, clear=False), max(8 * reach, BAND_PIXELS // whole.w)
    for top in range(0, whole.h, rows):
        deadline.check()
        area = pygame.Rect(0, top, whole.w, rows).inflate(0, 4 * reach + 2).clip(whole)
        band, cover = Surface(area.size, 0, 32), Surface(area.size, pygame.SRCALPHA)
        band.fill("white")
        band.blit(picture, (0, 0), area)
        lines = lines_of(band, reach, blur).convert(band)
        cover.fill(veil(0))
        tint(cover, area.top)
        band.blit(cover)
        band.blit(lines, special_flags=pygame.BLEND_RGB_MIN)
        sheet.blit(band, (0, top), (0, top - area.top, whole.w, rows))
    return sheet


class LineArt(Painting, frozen=True):
    """It is clear where the picture is."""

    art: Art
    colour: int = 0  # How much of it stays, out of 255. A photo has no lines to speak of.

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        larger = max(1, FINEST / max(size))
        fine = round(size[0] * larger), round(size[1] * larger)
        picture = cache.picture(self.art, *fine, scale * larger)
        sheet = Surface(fine, pygame.SRCALPHA)
        sheet.blit(picture)
        sheet.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        # A figure on a clear ground has no dark backdrop to lose, so its bold strokes can stay.
        widest = max(fine) * (0.05 if isinstance(self.art, Illustration) else 0.2)
        lines = traced(picture, widest, lambda cover, _: cover.fill(veil(self.colour)))
        sheet.blit(lines, special_flags=pygame.BLEND_RGB_MIN)
        return pygame.transform.smoothscale(sheet, size)
