"""A stroke of land in its plain colour, which is on show until its tiles are."""

import math
from collections.abc import Callable, Iterable

import pygame
from pygame import Rect, Surface

from tabletop.games.kingkobold.ui.editor.patchwork import Patchwork, Place, Sprite
from tabletop.ui.paint.box import Point


class WetPaint:
    def __init__(self, colour: str, width: float, at: Point) -> None:
        self.colour, self.width, self.points = colour, width, [at]
        self.filled = False  # It is a loop, with all that lies within.
        self.dry_at: int | None = None  # The number of the first ground that has its tiles.
        self._patchwork: Patchwork | None = None
        self._drawn = 0, False
        self._parts: dict[Place, tuple[Surface, Sprite]] = {}

    def items(self, patchwork: Patchwork, pixel: Callable[[Point], Point]) -> Iterable[Sprite]:
        """One for each patch that it touches. Only those that it has grown into are new."""
        if patchwork is not self._patchwork:
            self._patchwork, self._drawn, self._parts = patchwork, (0, False), {}
        if self._drawn != (now := (len(self.points), self.filled)):
            first = 0 if self.filled else max(0, self._drawn[0] - 1)
            radius = (pixel((self.width, 0))[0] - pixel((0, 0))[0]) / 2
            self._draw(patchwork, [pixel(at) for at in self.points[first:]], radius)
            self._drawn = now
        return (sprite for _, sprite in self._parts.values())

    def _draw(self, patchwork: Patchwork, line: list[Point], radius: float) -> None:
        xs, ys = zip(*line, strict=True)
        area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        area.inflate_ip(2 * radius + 4, 2 * radius + 4)
        line = [(x - area.x, y - area.y) for x, y in line]
        fresh = Surface(area.size, pygame.SRCALPHA)
        for (x, y), (to_x, to_y) in zip(line, [*line[1:], line[-1]], strict=True):
            pygame.draw.circle(fresh, self.colour, (x, y), radius)
            if length := math.hypot(to_x - x, to_y - y):
                dx, dy = (to_y - y) * radius / length, (x - to_x) * radius / length
                sides = (x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy)
                pygame.draw.polygon(fresh, self.colour, [*sides, (x - dx, y - dy)])
        if self.filled:
            pygame.draw.polygon(fresh, self.colour, line)
        side = patchwork.side
        for at in patchwork.places(area):
            part = (
                self._parts[at][0] if at in self._parts else Surface((side, side), pygame.SRCALPHA)
            )
            part.blit(fresh, (area.x - at[0] * side, area.y - at[1] * side))
            sprite = Sprite(part, ((at[0] + 0.5) * side, (at[1] + 0.5) * side), part.size)
            sprite.rect = Rect(at[0] * side, at[1] * side, side, side)  # It touches no other patch.
            self._parts[at] = part, sprite
