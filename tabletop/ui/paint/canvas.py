"""What scenes draw on. It only lists what goes where; the display then paints what has changed."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Surface

from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.render_cache import Art, Drawing, RenderCache
from tabletop.ui.paint.typesetting import LARGE, Align, Style, Text, measure

Stroke = tuple[Surface, int, int, int]  # A surface, its left, its top and its opacity.
OPAQUE = 255


class Canvas:
    def __init__(
        self, cache: RenderCache, pixels: tuple[int, int], stage: Point = STAGE.size
    ) -> None:
        self.cache = cache
        self.pixels = pixels
        self.scale = min(pixels[0] / stage[0], pixels[1] / stage[1])
        size = pixels[0] / self.scale, pixels[1] / self.scale
        # The whole window. Unless it has the stage's shape, it reaches beyond the stage.
        self.bleed = Box.around((stage[0] / 2, stage[1] / 2), *size)
        self._left, self._top = -self.bleed.x * self.scale, -self.bleed.y * self.scale
        self.strokes: list[Stroke] = []
        self.large = cache.large_text
        self.growth = LARGE if self.large else 1  # For a badge that must grow with its number.

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def to_pixel(self, point: Point) -> Point:
        return point[0] * self.scale + self._left, point[1] * self.scale + self._top

    @contextmanager
    def shifted(self, by: Point) -> Iterator[None]:
        """By whole pixels, so that what is drawn meanwhile doesn't tremble against its ground."""
        before = self._left, self._top
        self._left, self._top = (
            self._left + round(by[0] * self.scale),
            self._top + round(by[1] * self.scale),
        )
        try:
            yield
        finally:
            self._left, self._top = before

    def image(
        self,
        art: Art,
        at: Point,
        size: float | Point,
        zoom: float = 1,
        *,
        stretch: Point = (1, 1),
        angle: float = 0,
        alpha: float = 1,
        flip: bool = False,
    ) -> None:
        """Draw centred. `size` should hold still: animate by zoom, stretch and angle."""
        if alpha <= 0 or zoom <= 0:
            return
        w, h = size if isinstance(size, tuple) else (size, size)
        scale = self.scale
        surface = self.cache.picture(art, round(w * scale), round(h * scale), scale)
        if zoom != 1 or angle or flip or stretch != (1, 1):
            surface = self._posed(surface, zoom * stretch[0], zoom * stretch[1], angle, flip)
        self.put(surface, at, alpha)

    def fill(self, art: Art, box: Box, alpha: float = 1) -> None:
        self.image(art, box.centre, (box.w, box.h), alpha=alpha)

    def text(
        self,
        text: Text,
        style: Style,
        at: Point,
        width: float | None = None,
        align: Align = "centre",
        *,
        height: float | None = None,
        zoom: float = 1,
        alpha: float = 1,
    ) -> float:
        """Draw with `at` half-way up the text, and return how wide it is."""
        style = self.shown(style)
        surface = self.cache.text(text, style, self.scale, width, height, align)
        wide = surface.width / self.scale - 2 * style.margin
        if align != "centre":
            at = at[0] + (wide / 2 if align == "left" else -wide / 2), at[1]
        if alpha > 0 and zoom > 0:
            self.put(surface if zoom == 1 else self._posed(surface, zoom, zoom), at, alpha)
            self.written(text, at)
        return wide

    def written(self, text: Text, at: Point) -> None:
        """Told of each text as it is drawn."""

    def paragraph(self, text: Text, style: Style, box: Box, align: Align = "centre") -> None:
        x = box.x if align == "left" else box.right if align == "right" else box.x + box.w / 2
        self.text(text, style, (x, box.y + box.h / 2), box.w, align, height=box.h)

    def shown(self, style: Style) -> Style:
        """The style at the player's size of text."""
        return style.enlarged() if self.large else style

    def width_of(self, text: Text, style: Style) -> float:
        """On one line."""
        return measure(text, self.shown(style), self.scale)[0]

    def put(self, surface: Surface, at: Point, alpha: float = 1) -> None:
        x = round(at[0] * self.scale + self._left - surface.width / 2)
        y = round(at[1] * self.scale + self._top - surface.height / 2)
        self.strokes.append((surface, x, y, OPAQUE if alpha >= 1 else int(alpha * OPAQUE)))

    def flattened(self) -> Surface:
        sheet = Surface(self.pixels, pygame.SRCALPHA)
        paint(sheet, self.strokes)
        return sheet

    def _posed(
        self, still: Surface, wide: float, tall: float, angle: float = 0, flip: bool = False
    ) -> Surface:
        # Growing two pixels at a time keeps the centre still.
        width = still.width + 2 * round(still.width * (wide - 1) / 2)
        height = still.height + 2 * round(still.height * (tall - 1) / 2)
        return self.cache.posed(still, width, height, round(angle) % 360, flip)


def paint(target: Surface, strokes: list[Stroke]) -> None:
    for surface, x, y, opacity in strokes:
        if opacity == OPAQUE:
            target.blit(surface, (x, y))
        else:
            usual = surface.get_alpha()
            surface.set_alpha(opacity)
            target.blit(surface, (x, y))
            surface.set_alpha(usual if surface.get_masks()[3] else None)


class Collage(Drawing, frozen=True):
    """A picture made of others, such as a card."""

    @property
    def size(self) -> Point:
        raise NotImplementedError

    def compose(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        canvas = Canvas(cache, size, self.size)
        self.compose(canvas)
        return canvas.flattened()
