"""Meters, a figure that is about to change, and the banner of a threat to win."""

import pygame
from pygame import Surface

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.paint.shapes import NineSlice, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE

MOST_SEGMENTS = 26
SQUARE = 9  # Of the chequers.
ARROW = 0.9  # Its width, as a share of the figures' size.


def draw_meter(
    canvas: Canvas,
    box: Box,
    full: int,
    segments: int,
    colour: str,
    then: int | None = None,
    boosted: int = 0,
) -> None:
    """`then` is how full it would be after a move. The last `boosted` have their own colour."""
    canvas.fill(NineSlice("bomba/ui_meter", 10 / 32, 10), box)
    counts = [full - boosted, full, full if then is None else then]
    if segments > MOST_SEGMENTS:
        counts, segments = [n * MOST_SEGMENTS // segments for n in counts], MOST_SEGMENTS
    plain, now, later = counts
    step = (box.w - 10) / segments
    for index in range(segments):
        if index >= now:
            look = "gained" if index < later else "empty"
        else:
            look = "lost" if index >= later else colour if index < plain else "boost"
        art = NineSlice(f"bomba/ui_meter_{look}", 7 / 24, 7)
        canvas.fill(art, box.part(6 + step * index, 5, step - 2, box.h - 10))


def change_width(canvas: Canvas, now: int, then: int, style: Style) -> float:
    figures = canvas.width_of(str(now), style) + canvas.width_of(str(then), style)
    return figures + canvas.shown(style).size * ARROW + 8


def draw_change(canvas: Canvas, now: int, then: int, style: Style, left: Point) -> float:
    """Returns its width. The arrow is a picture, as some of the typefaces have none."""
    (x, y), arrow = left, canvas.shown(style).size * ARROW
    x += canvas.text(str(now), style, (x, y), align="left") + 4
    canvas.image("bomba/badge_arrow", (x + arrow / 2, y), arrow)
    x += arrow + 4
    return x + canvas.text(str(then), style.but(colour=WHITE), (x, y), align="left") - left[0]


class Chequered(Drawing, frozen=True):
    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        across, down = (max(1, round(side / (SQUARE * scale))) for side in size)
        squares = Surface((across, down), pygame.SRCALPHA)
        squares.fill(NIGHT)
        for y in range(down):
            for x in range(y % 2, across, 2):
                squares.set_at((x, y), WHITE)
        return pygame.transform.scale(squares, size)


def draw_finish_banner(canvas: Canvas, box: Box, words: str, size: float, ends: int) -> None:
    """Black and white, as no other warning is. Each end has `ends` columns of chequers."""
    canvas.fill(Pill(NIGHT, 4, WHITE, 2), box)
    inside, wide = box.grown(-2), ends * SQUARE
    for x in (inside.x, inside.right - wide):
        canvas.fill(Chequered(), Box(x, inside.y, wide, inside.h))
    canvas.paragraph(words, Style("chakra", size, WHITE, leading=1), inside.inset(wide + 6, 0))
