"""Work on a very large picture a band at a time, as pygame holds the GIL for all of each call."""

import mmap
from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect, Surface

from tabletop.ui.paint import deadline
from tabletop.ui.paint.canvas import Stroke, paint

BAND_PIXELS = 400_000  # About a millisecond's worth.
MOST_CLEARED = 2_500_000  # SDL clears each new surface, in one call.


def blank(size: tuple[int, int], clear: bool) -> Surface:
    """The system gives a large one its memory as it is painted on. That kind has alpha."""
    if size[0] * size[1] <= MOST_CLEARED:
        return Surface(size, pygame.SRCALPHA if clear else 0, 32)
    return pygame.image.frombuffer(mmap.mmap(-1, 4 * size[0] * size[1]), size, "BGRA")


def _bands(area: Rect) -> Iterator[Rect]:
    rows = max(1, BAND_PIXELS // max(1, area.width))
    for top in range(area.top, area.bottom, rows):
        deadline.check()
        yield Rect(area.left, top, area.width, rows).clip(area)


def fill(target: Surface, colour: str) -> None:
    for band in _bands(target.get_rect()):
        target.fill(colour, band)


def paint_in_bands(target: Surface, strokes: Iterable[Stroke]) -> None:
    for stroke in strokes:
        picture, x, y, _ = stroke
        for band in _bands(target.get_rect().clip((x, y), picture.size)):
            target.set_clip(band)
            paint(target, [stroke])
    target.set_clip(None)
