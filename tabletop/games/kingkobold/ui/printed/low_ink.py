"""A race with little ink. What tells how to play keeps its colour."""

import math
from collections.abc import Iterator

import pygame
from pygame import Surface

from tabletop.base.geometry import evenly
from tabletop.games.kingkobold.ui.cards import CARD, WINDOW
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.screens.printing.line_art import LineArt, traced, veil
from tabletop.screens.printing.paper_die import PIP
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art, Painting, RenderCache
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.widgets.skin import INK, WHITE

INDIGO = "#4f5bd5"
IN_COLOUR = "kobold/picto-", "map/square-"
ROAD_COLOUR, SIGN_COLOUR = 80, 150  # Out of 255.


class _Front(Collage, frozen=True):
    @property
    def size(self) -> Point:
        return CARD.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Pill(WHITE, 32, INK, 3), CARD.grown(-8))
        canvas.fill(Pill(WHITE, 24, INDIGO, 3), Box(22, 26, 356, 80))
        canvas.fill(Pill(WHITE, 22, INK, 2), WINDOW.grown(3))


class _Back(Collage, frozen=True):
    @property
    def size(self) -> Point:
        return CARD.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Pill(WHITE, 32, INDIGO, 3), CARD.grown(-8))
        canvas.image(LineArt(Fitted("kobold/crown")), (200, 170), 170)
        canvas.image(LineArt(Fitted("kobold/ruby")), (200, 360), 190)


class OutlinedLand(Painting, frozen=True):
    """The road, the Stars and the trails stay tinted, to stand out from the scenery."""

    land: LandPicture

    def _tinted(self) -> Iterator[tuple[Point, float, int]]:
        """Discs from the lowest up, each with its radius and how much colour it keeps."""
        layout, unit = self.land.layout, self.land.layout.unit
        start, *_, ruby = layout.squares
        for trail in layout.trails.values():
            yield from ((at, 11, SIGN_COLOUR) for at, _ in evenly(trail, 4 * unit))
        for at, _ in evenly(layout.path, 4 * unit):
            if min(math.dist(at, start), math.dist(at, ruby)) > 90 * unit:
                yield at, 21, ROAD_COLOUR
        for square in layout.board.squares:
            if square.shortcut:
                yield layout.squares[square.shortcut.to], 36, SIGN_COLOUR
        for square, (x, y) in zip(layout.board.squares[1:-1], layout.squares[1:], strict=False):
            colour = SIGN_COLOUR if square.kind in ("star", "arrow") else 0
            yield from (((x + across * unit, y + 2 * unit), 27, colour) for across in (-3, 3))

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        canvas = Canvas(cache, size, self.land.layout.world.size)
        unit = self.land.layout.unit * canvas.scale
        discs = [(canvas.to_pixel(at), wide * unit, colour) for at, wide, colour in self._tinted()]

        def tint(cover: Surface, top: int) -> None:
            for (x, y), radius, colour in discs:
                if -radius < y - top < cover.height + radius:
                    pygame.draw.circle(cover, veil(colour), (x, y - top), radius)

        return traced(self.land.render(cache, size, scale), 9 * unit, tint, max(1, round(unit)))


def restyle(art: Art) -> Art | None:
    match art:
        case "kobold/card-front":
            return _Front()
        case "kobold/card-back":
            return _Back()
        case LandPicture():
            return OutlinedLand(art)
        case (str() as name) | Fitted(name) if name.startswith(IN_COLOUR):
            return art
    return art if art is PIP else None
