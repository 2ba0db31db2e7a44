"""Paints, and the smooth round line that a brush leaves."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw

from tabletop.base.geometry import Point, between
from tabletop.content.picture_bytes import Area

Paint = str | tuple[str, ...]  # A colour, or several that run into one another, in slanting bands.

FINENESS = 4  # A line is drawn so much larger, and shrunk.
BAND = 72  # Pixels from one of several colours to the next.


def coat(paint: Paint, mode: str, area: Area) -> Image.Image:
    """The paint, all over that part of a sheet."""
    left, top, right, bottom = area
    size = right - left, bottom - top
    if isinstance(paint, str):
        return Image.new(mode, size, (*ImageColor.getrgb(paint), 255)[: len(mode)])
    blend, depth = _blend(paint, len(mode)), len(mode)
    strip = blend * (2 + size[0] * depth // len(blend))
    starts = ((left + y) * depth % len(blend) for y in range(top, bottom))
    return Image.frombytes(mode, size, b"".join(strip[at : at + size[0] * depth] for at in starts))


@cache
def _blend(colours: tuple[str, ...], channels: int) -> bytes:
    """A row of pixels through them all, and back to the first."""
    opaque = [(*ImageColor.getrgb(colour), 255)[:channels] for colour in (*colours, colours[0])]
    return bytes(
        round(a + (b - a) * step / BAND)
        for one, other in pairwise(opaque)
        for step in range(BAND)
        for a, b in zip(one, other, strict=True)
    )


def curve(start: Point, bend: Point, end: Point) -> list[Point]:
    """A quadratic one, in steps too short to show."""
    steps = 1 + int((math.dist(start, bend) + math.dist(bend, end)) / 8)
    shares = (step / steps for step in range(steps + 1))
    return [between(between(start, bend, t), between(bend, end, t), t) for t in shares]


def line_mask(line: Sequence[Point], width: float) -> tuple[Area, Image.Image]:
    """Where a line with round ends lies, and how much of each pixel there it covers."""
    radius, (xs, ys) = width / 2, zip(*line, strict=True)
    left, top = math.floor(min(xs) - radius) - 1, math.floor(min(ys) - radius) - 1
    right, bottom = math.ceil(max(xs) + radius) + 1, math.ceil(max(ys) + radius) + 1
    mask = Image.new("L", ((right - left) * FINENESS, (bottom - top) * FINENESS))
    pen = ImageDraw.Draw(mask)
    points = [(round((x - left) * FINENESS), round((y - top) * FINENESS)) for x, y in line]
    reach = round(radius * FINENESS)
    pen.line(points, 255, 2 * reach + 1)
    for x, y in points:
        pen.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    return (left, top, right, bottom), mask.reduce(FINENESS)
