"""Paints a board's land, road and squares into one picture."""

import hashlib
import math
from collections.abc import Collection, Hashable, Sequence
from itertools import groupby, product
from weakref import WeakKeyDictionary

import msgspec
import pygame
from pygame import Surface, transform

from tabletop.base.geometry import evenly, rotated
from tabletop.content.pictures import shipped_picture
from tabletop.games.kingkobold.board.model import Land, Prop, Road, Tile, TileLayer
from tabletop.games.kingkobold.board.terrain.kinds import CELL
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.ui.paint import deadline
from tabletop.ui.paint.bands import blank, fill, paint_in_bands
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, paint
from tabletop.ui.paint.render_cache import Painting, RenderCache
from tabletop.ui.paint.shapes import Ring, Tinted
from tabletop.ui.widgets.skin import INK

PLAIN_GROUND = "#9bd864"
ROAD = ((INK, 46), ("#c98f52", 40), ("#e3b273", 28))
FINE = 3  # Parts of a pixel to which the road is placed.
STAMPS_AT_ONCE = 100
LARGEST_KEPT = 200_000  # Pixels. Scenery up to that size is decoded once for all its sizes.
MOST_PIXELS = 20_000_000  # A larger land is laid out at the size at which it is shown.
LONGEST_PIECE = 30_000  # Pixels. SDL crashes on a much longer one.
BARE_SQUARES = {
    "square": ("map/square-plain", (68, 68), 0),
    "star": ("map/square-star", (68, 68), 0),
    "start": ("map/square-start", (156, 108), 0),
    "ruby": ("map/ruby-shrine", (127, 161), -56),
}


_digests: WeakKeyDictionary[BoardLayout, bytes] = WeakKeyDictionary()


def _digest(layout: BoardLayout) -> bytes:
    """The same for two readings of one board, as its own pictures are named by their content."""
    if layout not in _digests:
        _digests[layout] = hashlib.blake2b(msgspec.json.encode(layout.board)).digest()
    return _digests[layout]


def land_colour(land: Land) -> str:
    return land.colour or PLAIN_GROUND


class LandPicture(Painting, frozen=True):
    layout: BoardLayout
    without: frozenset[int] = frozenset()  # The layers that are drawn apart, because they move.

    @property
    def content(self) -> Hashable:
        layout = self.layout
        return _digest(layout), layout.world, layout.land, layout.unit, self.without

    def same_board(self, other: "LandPicture") -> bool:
        return _digest(self.layout) == _digest(other.layout)

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        return _Painter(self.layout, cache, size).paint(self.without)


def flipped(picture: Surface, flips: str) -> Surface:
    if "d" in flips:
        picture = transform.flip(transform.rotate(picture, 90), False, True)
    return transform.flip(picture, "h" in flips, "v" in flips) if flips else picture


def _is_vast(width: float, height: float) -> bool:
    """Such a piece is many times the window's size, and is left out."""
    return width * height > 2 * MOST_PIXELS or max(width, height) > LONGEST_PIECE


class _Painter:
    def __init__(self, layout: BoardLayout, cache: RenderCache, size: tuple[int, int]) -> None:
        self.layout = layout
        self.land: Land = layout.board.land
        self.canvas = Canvas(cache, size, layout.world.size)
        self.sheet = blank(size, clear=False)
        self.scale = self.canvas.scale * layout.zoom  # Pixels for each of the map's own.
        self._pieces: dict[tuple[int, float], tuple[Surface, float, float]] = {}
        self._props: dict[tuple[int, tuple[int, int]], Surface] = {}
        self._sheets: dict[tuple[str, bool], Surface] = {}

    def paint(self, without: Collection[int]) -> Surface:
        fill(self.sheet, land_colour(self.land))
        layers = [layer for number, layer in enumerate(self.land.layers) if number not in without]
        for index, (_, run) in enumerate(groupby(layers, type)):
            alike = list(run)
            if tiles := [layer for layer in alike if isinstance(layer, TileLayer)]:
                self._tile_layers(tiles, is_ground=index == 0)
            for layer in alike:
                if isinstance(layer, Prop):
                    self._prop(layer)
                elif isinstance(layer, Road):
                    self._road()
            paint_in_bands(self.sheet, self.canvas.strokes)
            self.canvas.strokes.clear()
        self.sheet.set_alpha(None)
        return self.sheet

    def _cut(self, tile: Tile, sharp: bool = False) -> tuple[Surface, int]:
        """The tile's picture, and how many pixels that has for each of the map's."""
        sharp = sharp and tile.area is not None and bool(shipped_picture(f"{tile.picture}@2x"))
        key, density = (tile.picture, sharp), 2 if sharp else 1
        picture = self._sheets.get(key) or self.canvas.cache.images.whole(*key)
        if tile.area or picture.width * picture.height <= LARGEST_KEPT:
            self._sheets[key] = picture
        if tile.area:
            area = picture.get_rect().clip([density * number for number in tile.area])
            picture = picture.subsurface(area) if area else Surface((1, 1), pygame.SRCALPHA)
        if tile.tint:
            picture = picture.copy()
            picture.fill(tile.tint, special_flags=pygame.BLEND_RGB_MULT)
        return flipped(picture, tile.flips), density

    def _density(self, area: float) -> float:
        """The grid's pixels for each of the map's. Cells of a broken size would show seams."""
        cell = self.land.cell
        density: float = 2 if self.scale > 1.05 else 1
        while cell == (CELL, CELL) and density > 1 / 8 and self.scale <= density * 0.525:
            density /= 2  # The game's own terrain looks the same when each tile is shrunk alone.
        if area * density**2 <= MOST_PIXELS:
            return density
        step = math.gcd(*cell)
        return round(step * self.scale) / step if step * self.scale >= 4 else self.scale

    def _tile_layers(self, layers: Sequence[TileLayer], is_ground: bool) -> None:
        """Laid out on a whole grid and then scaled as one, or seams would show."""
        west, north, east, south = self.land.extent
        width, height = east - west, south - north
        density = self._density(width * height)
        size = math.ceil(width * density), math.ceil(height * density)
        grid = blank(size, clear=not is_ground)
        if is_ground:
            fill(grid, land_colour(self.land))
        for layer in layers:
            self._lay(grid, layer, density)
        self._pieces.clear()
        self._sheets.clear()
        shown = round(width * self.scale), round(height * self.scale)
        has_alpha = bool(grid.get_masks()[3])
        fills = is_ground and math.dist(shown, self.sheet.size) < 2  # But for rounding.
        if fills and has_alpha == bool(self.sheet.get_masks()[3]):
            transform.smoothscale(grid, self.sheet.size, self.sheet)  # It saves a third copy.
            return
        if shown != size:
            grid = transform.smoothscale(grid, shown, blank(shown, clear=has_alpha))
        if is_ground:
            grid.set_alpha(None)
        self.canvas.put(grid, self.layout.place((west + width / 2, north + height / 2)))

    def _lay(self, grid: Surface, layer: TileLayer, density: float) -> None:
        land, floor = self.land, math.floor
        cells, (west, north, _, _) = land.cells(layer), land.extent
        pieces = {}
        for cell in set(cells) - {0}:
            deadline.check()
            if (cell, density) not in self._pieces:
                self._pieces[cell, density] = self._piece(land.tiles[cell - 1], density)
            picture, dx, dy = self._pieces[cell, density]
            if layer.opacity < 1:
                picture = picture.copy()
                picture.set_alpha(round(layer.opacity * 255))
            pieces[cell] = picture, dx, dy
        across, down = land.cell[0] * density, land.cell[1] * density
        left, top = (layer.offset[0] - west) * density, (layer.offset[1] - north) * density
        xs = [left + column * across for column in range(land.columns)]
        for row in range(land.rows)[:: -1 if "up" in land.order else 1]:
            deadline.check()
            y, line = top + (row + 1) * down, cells[row * land.columns : (row + 1) * land.columns]
            found = zip(map(pieces.get, line), xs, strict=True)
            blits = [(p[0], (floor(x + p[1]), floor(y + p[2]))) for p, x in found if p]
            grid.fblits(blits[::-1] if "left" in land.order else blits)

    def _piece(self, tile: Tile, density: float) -> tuple[Surface, float, float]:
        """A tile, and where its corner lies from the bottom left of its cell."""
        picture, own = self._cut(tile, density > 1)
        width, height = picture.width * density / own, picture.height * density / own
        if tile.size:
            width, height = tile.size[0] * density, tile.size[1] * density
        if _is_vast(width, height):
            picture = Surface((1, 1), pygame.SRCALPHA)
        elif (width, height) != picture.size:
            picture = transform.smoothscale(picture, (math.ceil(width), math.ceil(height)))
        return picture, tile.offset[0] * density, tile.offset[1] * density - height

    def _prop(self, prop: Prop) -> None:
        deadline.check()
        box = self.layout.box_of(prop)
        size = round(box.w * self.canvas.scale), round(box.h * self.canvas.scale)
        turned = [rotated((size[0], way * size[1]), (0, 0), prop.angle) for way in (1, -1)]
        if min(size) < 1 or _is_vast(*(max(abs(each[n]) for each in turned) for n in (0, 1))):
            return
        if (prop.tile, size) not in self._props:
            whole = self._cut(self.land.tiles[prop.tile])[0]
            self._props[prop.tile, size] = transform.smoothscale(whole, size)
        picture = self._props[prop.tile, size]
        if prop.angle:
            clear = Surface(size, pygame.SRCALPHA)
            clear.blit(picture)
            picture = transform.rotozoom(clear, -prop.angle, 1)
        self.canvas.put(picture, box.centre, prop.opacity)

    def _road(self) -> None:
        layout, canvas, unit = self.layout, self.canvas, self.layout.unit
        shortcuts = [(n, s.shortcut) for n, s in enumerate(layout.board.squares) if s.shortcut]
        shadow = blank(self.sheet.size, clear=True)
        for line, width in ((layout.path, 46), *((trail, 26) for trail in layout.trails.values())):
            self._stroke(shadow, line, ((INK, width),))
        x, y = round(2 * unit * canvas.scale), round(5 * unit * canvas.scale)
        paint_in_bands(self.sheet, [(shadow, x, y, 56)])
        for number, shortcut in shortcuts:
            trail = layout.trails[number]
            self._stroke(self.sheet, trail, ((INK, 26), (shortcut.colour, 20)))
            for at, heading in evenly(trail, 26 * unit):
                canvas.image("kobold/chevron", at, 18 * unit, angle=-heading)
        paint(self.sheet, canvas.strokes)
        canvas.strokes.clear()
        self._stroke(self.sheet, layout.path, ROAD)
        for _, shortcut in shortcuts:
            ring = Ring(shortcut.colour, INK, 6 * unit)
            canvas.image(ring, layout.squares[shortcut.to], (78 * unit, 76 * unit))
        for number, square in enumerate(layout.board.squares):
            x_, y_ = at = layout.squares[number]
            if square.bare and square.shortcut:
                canvas.image(Tinted("kobold/square-blank", square.shortcut.colour), at, 68 * unit)
                heading = next(evenly(layout.trails[number], 1), (at, 0))[1]
                canvas.image("kobold/arrow-glyph", (x_, y_ - 3 * unit), 42 * unit, angle=-heading)
            elif square.bare:
                name, (w, h), lift = BARE_SQUARES.get(square.kind, BARE_SQUARES["square"])
                canvas.image(name, (x_, y_ + lift * unit), (w * unit, h * unit))

    def _stroke(
        self, target: Surface, line: Sequence[Point], coats: Sequence[tuple[str, int]]
    ) -> None:
        """A smooth round line, made by stamping a disc along it."""
        canvas, unit = self.canvas, self.layout.unit
        places = (canvas.to_pixel(at) for at, _ in evenly(line, 3 * unit))
        points = [(divmod(round(x * FINE), FINE), divmod(round(y * FINE), FINE)) for x, y in places]
        for colour, width in coats:
            radius = width * unit * canvas.scale / 2
            reach = math.ceil(radius) + 1
            discs = {
                offset: disc(colour, radius, reach, offset)
                for offset in product(range(FINE), repeat=2)
            }
            stamps = [(discs[dx, dy], (x - reach, y - reach)) for (x, dx), (y, dy) in points]
            for first in range(0, len(stamps), STAMPS_AT_ONCE):
                deadline.check()
                target.fblits(stamps[first : first + STAMPS_AT_ONCE])


def disc(colour: str, radius: float, reach: int, offset: Sequence[int]) -> Surface:
    """Off centre by a fraction of a pixel. Stamped at whole pixels only, a line would wobble."""
    big = Surface((2 * reach * FINE, 2 * reach * FINE), pygame.SRCALPHA)
    big.fill(f"{colour}00")
    pygame.draw.circle(big, colour, [reach * FINE + part for part in offset], radius * FINE)
    return transform.smoothscale(big, (2 * reach, 2 * reach))
