"""Finds a picture's lines. Import it late, as it brings in Pillow."""

from collections.abc import Callable
from functools import reduce

import pygame
from PIL import Image, ImageChops
from pygame import Surface

LINE, EDGE = 195, 110  # How dark a drawn line is printed, and a border between two colours.
Combine = Callable[[Image.Image, Image.Image], Image.Image]


def _ramp(grey: Image.Image, start: int, end: int, most: int = 255) -> Image.Image:
    return grey.point(
        [round(most * max(0, min(1, (n - start) / (end - start)))) for n in range(256)]
    )


def _spread(grey: Image.Image, reach: int, combine: Combine) -> Image.Image:
    """The lightest or darkest within that reach. Pillow's rank filters take seconds for it."""
    for across, down in ((1, 0), (0, 1)):
        done = 0
        while done < reach:
            step = min(2 * done + 1, reach - done)
            both = []
            for by in (step, -step):
                both.append(grey.copy())
                both[-1].paste(grey, (across * by, down * by))
            grey, done = reduce(combine, both, grey), done + step
    return grey


def _darkness(picture: Image.Image, reach: int, blur: int) -> Image.Image:
    """Dark strokes that are thin, and more faintly all other borders. A dark area is left white."""
    channels = picture.split()
    bright = reduce(ImageChops.lighter, channels)
    around = _spread(_spread(bright, reach, ImageChops.lighter), reach, ImageChops.darker)
    thin = _ramp(ImageChops.subtract(around, bright), 14, 50, LINE)
    strokes = ImageChops.multiply(thin, _ramp(bright, 150, 75))
    steps = (ImageChops.subtract(_spread(one, blur, ImageChops.lighter), one) for one in channels)
    return ImageChops.lighter(strokes, _ramp(reduce(ImageChops.lighter, steps), 22, 48, EDGE))


def lines_of(picture: Surface, reach: int, blur: int) -> Surface:
    """Grey on white. No line is wider than twice the reach, and no border softer than `blur`."""
    colours = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    lines = ImageChops.invert(_darkness(colours, reach, blur)).convert("RGB")
    return pygame.image.frombytes(lines.tobytes(), picture.size, "RGB")
