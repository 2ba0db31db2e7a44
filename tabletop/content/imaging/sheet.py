"""A drawing in the making. It changes, and is undone, a square tile at a time."""

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageOps

from tabletop.base.files import MEGABYTE
from tabletop.base.geometry import Point, between
from tabletop.base.sliced import Sliced
from tabletop.content.imaging import bucket
from tabletop.content.imaging.brush import Paint, coat, curve, line_mask
from tabletop.content.imaging.finish import PAPER, Wanted, on_paper, shrunk
from tabletop.content.picture_bytes import Area, Size

TILE = 96
LARGEST = 1536, 1080  # A board's size in a 1080p window. A hand's line shows no finer detail.
FREE_SHAPE = 4, 3
NO_PAPER = "#00000000"
MOST_STEPS, MOST_BYTES = 200, 24 * MEGABYTE  # That can be undone.
LEAST_MOVE = 2

Step = dict[Area, bytes]  # The tiles that it changed, compressed, as they were on its other side.


def sheet_size(wanted: Wanted) -> Size:
    wide, tall = wanted.shape or FREE_SHAPE
    scale = min(wanted.scale_for((wide, tall)), LARGEST[0] / wide, LARGEST[1] / tall)
    return max(1, round(wide * scale)), max(1, round(tall * scale))


@dataclass
class _Stroke:
    paint: Paint
    width: float
    beneath: Image.Image
    covered: Image.Image  # So that a soft edge stays soft however often the line passes it.
    drawn_to: Point
    last: Point


class Sheet:
    """What returns `Sliced` must be run to its end before anything else is asked."""

    def __init__(self, wanted: Wanted, begin_from: Image.Image | None = None) -> None:
        self.size = sheet_size(wanted)
        self.paper: Paint = NO_PAPER if wanted.clear else PAPER
        # With its colours multiplied by their alpha, a clear sheet mixes paints as paper does.
        self.image = coat(self.paper, "RGBa" if wanted.clear else "RGB", (0, 0, *self.size))
        self.changed: list[Area] = []  # For whoever shows it, to take.
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self._step: Step = {}
        self._stroke: _Stroke | None = None
        if begin_from and wanted.clear:
            begin_from = shrunk(begin_from, Wanted(largest=self.size))
            corner = (self.size[0] - begin_from.width) // 2, (self.size[1] - begin_from.height) // 2
            self.image.paste(begin_from.convert("RGBA").convert("RGBa"), corner)
        elif begin_from:
            self.image = ImageOps.fit(on_paper(begin_from), self.size)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def blank(self) -> bool:
        if self.paper == NO_PAPER:
            return self.image.getbbox() is None
        return self.image.getcolors(1) == [(self.size[0] * self.size[1], (255, 255, 255))]

    def picture(self) -> Image.Image:
        """A copy, in RGB or RGBA."""
        return self.image.convert(self.image.mode.upper())

    def begin_stroke(self, at: Point, paint: Paint, width: float) -> None:
        self.end_stroke()
        self._stroke = _Stroke(paint, width, self.image.copy(), Image.new("L", self.size), at, at)
        self._draw(self._stroke, [at, at])

    def stroke_to(self, at: Point) -> None:
        """It curves through the middles of the hand's moves, and so has no corners."""
        if (stroke := self._stroke) and math.dist(at, stroke.last) >= LEAST_MOVE:
            middle = between(stroke.last, at, 0.5)
            self._draw(stroke, curve(stroke.drawn_to, stroke.last, middle))
            stroke.drawn_to, stroke.last = middle, at

    def end_stroke(self) -> None:
        if stroke := self._stroke:
            self._draw(stroke, curve(stroke.drawn_to, stroke.last, stroke.last))
            self._stroke = None
            self._end_step()

    def cancel_stroke(self) -> None:
        if stroke := self._stroke:
            self.image, self._stroke = stroke.beneath, None
            self.changed += self._step
            self._step = {}

    def _draw(self, stroke: _Stroke, line: list[Point]) -> None:
        # In short pieces, as the box round a long slanting one is mostly empty.
        for first in range(0, len(line) - 1, 8):
            area, mask = line_mask(line[first : first + 9], stroke.width)
            mask = ImageChops.lighter(mask, stroke.covered.crop(area))
            stroke.covered.paste(mask, area)
            paint = coat(stroke.paint, self.image.mode, area)
            self._put(Image.composite(paint, stroke.beneath.crop(area), mask), area)

    def fill(self, at: Point, paint: Paint) -> Sliced[None]:
        x, y = (max(0, min(int(n), side - 1)) for n, side in zip(at, self.size, strict=True))
        mode, colour, reach = self.image.mode, self.image.getpixel((x, y)), bucket.REACH
        area = yield from bucket.area_at(self.image, x, y)
        before = self.image.copy()
        for tile in sorted(self._tiles(), key=lambda tile: math.dist(tile[:2], at)):
            wider = tile[0] - reach, tile[1] - reach, tile[2] + reach, tile[3] + reach
            if area.crop(tile).getextrema() == (255, 255):
                self._put(coat(paint, mode, tile), tile)
            elif (mask := area.crop(wider)).getbbox():
                old, new = Image.new(mode, mask.size, colour), coat(paint, mode, wider)
                filled = bucket.poured(before.crop(wider), mask, old, new)
                self._put(ImageOps.crop(filled, reach), tile)
            yield
        self._end_step()

    def wipe(self) -> Sliced[None]:
        for tile in self._tiles():
            self._put(coat(self.paper, self.image.mode, tile), tile)
            yield
        self._end_step()

    def undo(self) -> Sliced[None]:
        return self._swap(self._done, self._undone)

    def redo(self) -> Sliced[None]:
        return self._swap(self._undone, self._done)

    def _swap(self, source: list[Step], other: list[Step]) -> Sliced[None]:
        if source:
            for tile, packed in source.pop().items():
                size = tile[2] - tile[0], tile[3] - tile[1]
                self._put(Image.frombytes(self.image.mode, size, zlib.decompress(packed)), tile)
                yield
            other.append(self._step)
            self._step = {}

    def _tiles(self, area: Area | None = None) -> Iterator[Area]:
        (wide, tall), (left, top, right, bottom) = self.size, area or (0, 0, *self.size)
        for y in range(max(0, top - top % TILE), min(tall, bottom), TILE):
            for x in range(max(0, left - left % TILE), min(wide, right), TILE):
                yield x, y, min(wide, x + TILE), min(tall, y + TILE)

    def _put(self, pixels: Image.Image, area: Area) -> None:
        if pixels.tobytes() == self.image.crop(area).tobytes():
            return  # So that Undo never seems to do nothing.
        for tile in self._tiles(area):
            if tile not in self._step:
                self._step[tile] = zlib.compress(self.image.crop(tile).tobytes(), 1)
        self.image.paste(pixels, area)
        self.changed.append(area)

    def _end_step(self) -> None:
        if self._step:
            self._done, self._undone = [*self._done, self._step][-MOST_STEPS:], []
            self._step = {}
            sizes = [sum(map(len, step.values())) for step in self._done]
            while sum(sizes) > MOST_BYTES:
                del sizes[0], self._done[0]
