"""Shows Pillow's pictures. They bypass the render cache, whose keys would keep them in memory."""

from itertools import product

import pygame
from PIL import Image
from pygame import Rect, Surface

from tabletop.content.imaging.sheet import Sheet
from tabletop.ui.paint import deadline
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.widgets.stage import Stage

TILE = 128  # Pixels.
REACH = 3  # How far round a pixel scaling looks, in those of the larger picture.


class Checks(Drawing, frozen=True):
    """The ground that shows where a picture is clear."""

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        sheet, side = Surface(size), max(1, round(32 * scale))
        sheet.fill("#e4f1f6")
        for x, y in product(range(0, size[0], side), range(0, size[1], side)):
            if (x + y) // side % 2:
                sheet.fill("#d2e5ee", (x, y, side, side))
        return sheet


def surface_of(image: Image.Image) -> Surface:
    if image.mode == "RGB":
        plain = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        return plain.convert(Surface((1, 1), 0, 32))
    return pygame.image.frombytes(image.convert("RGBA").tobytes("raw", "BGRA"), image.size, "BGRA")


def pixels_of(stage: Stage, box: Box) -> Rect:
    (left, top), scale = stage.to_pixel((box.x, box.y)), stage.scale
    size = max(1, round(box.w * scale)), max(1, round(box.h * scale))
    return Rect((round(left), round(top)), size)


def put_at(stage: Stage, surface: Surface, left: int, top: int) -> None:
    stage.put(surface, stage.to_stage((left + surface.width / 2, top + surface.height / 2)))


class Still:
    """A picture that doesn't change. It can be made on any thread."""

    def __init__(self, image: Image.Image) -> None:
        self.size = image.size
        self._whole = surface_of(image)
        self._shown: tuple[Rect, Surface] | None = None

    def part(self, area: Rect, size: tuple[int, int]) -> Surface:
        deadline.check()
        deadline.note_made()
        return pygame.transform.smoothscale(self._whole.subsurface(area), size)

    def draw(self, stage: Stage, box: Box, area: Rect | None = None) -> None:
        """That area of it, or else as much as fills the box."""
        place, whole = pixels_of(stage, box), Rect((0, 0), self.size)
        area = area or place.fit(whole).clip(whole) or whole
        if not self._shown or (self._shown[0], self._shown[1].size) != (area, place.size):
            self._shown = area, self.part(area, place.size)
        put_at(stage, self._shown[1], *place.topleft)


class SheetView:
    """A drawing, in tiles, so that a stroke remakes and repaints only those that it crosses."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._size = 0, 0
        self._tiles: dict[tuple[int, int], Surface] = {}

    def draw(self, stage: Stage, box: Box) -> None:
        place, sheet = pixels_of(stage, box), self.sheet
        if place.size != self._size:
            self._size, self._tiles = place.size, {}
        scale = place.w / sheet.size[0]
        reach = REACH * max(1, scale)
        while sheet.changed:
            left, top, right, bottom = (n * scale for n in sheet.changed.pop())
            across = range(int(left - reach) // TILE, int(right + reach) // TILE + 1)
            down = range(int(top - reach) // TILE, int(bottom + reach) // TILE + 1)
            for column, row in product(across, down):
                self._tiles.pop((column * TILE, row * TILE), None)
        for x, y in product(range(0, place.w, TILE), range(0, place.h, TILE)):
            if (x, y) not in self._tiles:
                deadline.check()
                self._tiles[x, y] = self._made(Rect(x, y, TILE, TILE).clip((0, 0), place.size))
                deadline.note_made()
            put_at(stage, self._tiles[x, y], place.x + x, place.y + y)

    def _made(self, tile: Rect) -> Surface:
        image, (wide, tall) = self.sheet.image, self._size
        left, right = (x * image.width / wide for x in (tile.left, tile.right))
        top, bottom = (y * image.height / tall for y in (tile.top, tile.bottom))
        return surface_of(
            image.resize(tile.size, Image.Resampling.BILINEAR, (left, top, right, bottom))
        )
