"""A large picture in square patches, of which only those that have changed are painted again."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product
from operator import attrgetter

import pygame
from pygame import Rect, Surface

from tabletop.games.kingkobold.ui.editor.ground import part_of
from tabletop.games.kingkobold.ui.land import FINE, disc
from tabletop.ui.paint import deadline
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Stroke, paint
from tabletop.ui.paint.render_cache import Art, RenderCache
from tabletop.ui.widgets.skin import INK

SIDE = 96  # Pixels, in a window of the stage's size.
MENDING_SECONDS = 0.0025  # Of a frame. Patches that are still out of date wait for the next.
SHADOW_OPACITY = 56
Place = tuple[int, int]  # A patch's column and row.


class Pen:
    """Draws a smooth round line in several coats, by stamping discs along it."""

    def __init__(self, coats: Sequence[tuple[str, float]], shadow: Point | None = None) -> None:
        """Each coat has its colour and its width in pixels, the widest first."""
        self.shadow = shadow and (round(shadow[0]), round(shadow[1]))
        self.step = max(1, math.sqrt(coats[-1][1] / 2))
        self.reach = math.ceil(coats[0][1] / 2) + 1
        self._coats = coats
        self._discs: dict[tuple[str, float], list[Surface]] = {}

    def _of(self, colour: str, width: float) -> list[Surface]:
        if (colour, width) not in self._discs:
            offsets = product(range(FINE), repeat=2)
            self._discs[colour, width] = [disc(colour, width / 2, self.reach, o) for o in offsets]
        return self._discs[colour, width]

    def draw(self, patch: Surface, corner: Place, segments: Iterable["Segment"]) -> None:
        (left, top), reach = corner, self.reach
        near = Rect(corner, patch.size).inflate(4 * reach, 4 * reach).move(-reach, -reach)
        stamps = [
            (phase, (x - left, y - top))
            for segment in segments
            for phase, x, y in segment.stamps()
            if near.collidepoint(x, y)
        ]
        if self.shadow:
            (dx, dy), discs = self.shadow, self._of(INK, self._coats[0][1])
            shadow = Surface(patch.size, pygame.SRCALPHA)
            shadow.fblits([(discs[phase], (x + dx, y + dy)) for phase, (x, y) in stamps])
            paint(patch, [(shadow, 0, 0, SHADOW_OPACITY)])
        for coat in self._coats:
            discs = self._of(*coat)
            patch.fblits([(discs[phase], at) for phase, at in stamps])


class Segment:
    """A straight piece of a line."""

    def __init__(self, pen: Pen, start: Point, end: Point) -> None:
        self.pen, self._ends = pen, (start, end)
        self.rect = Rect(start, (end[0] - start[0], end[1] - start[1]))
        self.rect.normalize()
        self.rect.inflate_ip(3 * pen.reach + 4, 3 * pen.reach + 4)  # With its shadow.
        self._stamps: list[tuple[int, int, int]] = []

    def stamps(self) -> list[tuple[int, int, int]]:
        if not self._stamps:
            ((x, y), (to_x, to_y)), reach = self._ends, self.pen.reach
            steps = math.ceil(math.dist(*self._ends) / self.pen.step) or 1
            for step in range(1, steps + 1):
                left, dx = divmod(round((x + (to_x - x) * step / steps) * FINE), FINE)
                top, dy = divmod(round((y + (to_y - y) * step / steps) * FINE), FINE)
                self._stamps.append((dx * FINE + dy, left - reach, top - reach))
        return self._stamps


class Sprite:
    """Its picture is made only when a patch that it touches is on show."""

    pen = None

    def __init__(
        self, art: Art | Surface, centre: Point, size: Point, angle: float = 0, opacity: float = 1
    ) -> None:
        self._art, self._centre, self._opacity = art, centre, round(255 * opacity)
        self._size, self._angle = (round(size[0]), round(size[1])), round(-angle) % 360
        side = math.hypot(*size) + 8
        self.rect = Rect((0, 0), (side, side) if self._angle else (size[0] + 4, size[1] + 4))
        self.rect.center = round(centre[0]), round(centre[1])

    def stroke(self, cache: RenderCache, scale: float, corner: Place) -> Stroke:
        art = self._art
        picture = art if isinstance(art, Surface) else cache.picture(art, *self._size, scale)
        if self._angle:
            picture = cache.posed(picture, *picture.size, self._angle, False)
        x, y = (round(self._centre[n] - picture.size[n] / 2) - corner[n] for n in (0, 1))
        return picture, x, y, self._opacity


Item = Segment | Sprite


class Patchwork:
    """All places are in the pixels of the whole. An item is known by its identity."""

    def __init__(self, size: tuple[int, int], scale: float) -> None:
        self.size, self.scale = size, scale
        self.side = max(64, round(SIDE * scale))
        self._ground: Surface | None = None
        self._items: list[Item] = []
        self._rects: list[Rect] = []
        self._patches: dict[Place, Surface] = {}
        self._stale: set[Place] = set()

    @property
    def behind(self) -> bool:
        return bool(self._stale)

    def places(self, area: Rect) -> Iterator[Place]:
        area, side = area.clip((0, 0), self.size), self.side
        columns = range(area.left // side, -(-area.right // side))
        return product(columns, range(area.top // side, -(-area.bottom // side)))

    def show(self, ground: Surface, items: list[Item]) -> None:
        """From the lowest up."""
        if ground is not self._ground:
            self._stale.update(self._patches)
        if items != self._items:
            for item in set(items).symmetric_difference(self._items):
                self._stale.update(self.places(item.rect))
            self._rects = [item.rect for item in items]
        self._ground, self._items = ground, items

    def strokes(self, cache: RenderCache, area: Rect, corner: Place) -> list[Stroke]:
        """Of the patches in that area, with the whole's corner at that pixel of the window."""
        places, side = list(self.places(area)), self.side
        self._patches = {at: self._patches[at] for at in places if at in self._patches}
        self._stale.intersection_update(self._patches)
        until = time.perf_counter() + (MENDING_SECONDS if deadline.is_set() else math.inf)
        for at in places:
            if at not in self._patches or (at in self._stale and time.perf_counter() < until):
                deadline.check()
                self._patches[at] = self._paint(cache, at)
                self._stale.discard(at)
                deadline.note_made()
        x, y = corner
        return [
            (patch, x + at[0] * side, y + at[1] * side, 255) for at, patch in self._patches.items()
        ]

    def _paint(self, cache: RenderCache, at: Place) -> Surface:
        assert self._ground is not None
        corner = at[0] * self.side, at[1] * self.side
        area = Rect(corner, (self.side, self.side)).clip((0, 0), self.size)
        patch = part_of(self._ground, self.size, area)
        items = map(self._items.__getitem__, area.collidelistall(self._rects))
        for pen, run in groupby(items, attrgetter("pen")):
            if pen:
                pen.draw(patch, corner, run)
            else:
                sprites = (item for item in run if isinstance(item, Sprite))
                paint(patch, [sprite.stroke(cache, self.scale, corner) for sprite in sprites])
        return patch
