"""Tells the land at a spot by the ground's colour, as a saved board names no terrain."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from pygame import Color, Surface, transform

from tabletop.content.pictures import OWN
from tabletop.games.kingkobold.board.model import Board, Prop, Tile, TileLayer
from tabletop.games.kingkobold.ui.land import land_colour
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.easing import around

WATER = "bridge"  # A road over water runs on one.
# The shipped terrain's colours, and some that a home-made picture may use.
COLOURS = {
    "meadow": ("#9bd65f", "#83c455", "#50c030", "#ffffc0"),
    "field": ("#f2cf5b", "#e3b545", "#ffe000", "#a8744f"),
    "forest": ("#4fb277", "#35895f", "#1f6b2f"),
    "swamp": ("#7f9f5c", "#526f48"),
    "savannah": ("#d9d46a", "#c7c25a"),
    "desert": ("#f7c673", "#e9b261"),
    "beach": ("#fbe3a4",),
    WATER: ("#6fd3ea", "#54bde3", "#3aa7dc", "#2060d0"),
    "snow": ("#f5f9ff",),
    "ice": ("#b9ecf7",),
    "rock": ("#a6a8d8", "#999999"),
    "ash": ("#806184", "#6c5074", "#ff7a2b", "#d02020"),
    "cave": ("#5d5590", "#463e75", "#202020"),
    "magic": ("#c3a2e8", "#af8ed9", "#ff90d0", "#9040d0"),
}
# Water with such land about it is not crossed by a sunny bridge.
WATER_IN = {"cave": "cave", "ash": "ash", "snow": "ice", "ice": "ice", "swamp": "swamp"}
# The first land, with so great a share of the second about it, counts as the last.
AMID = (
    ("meadow", "field", 0.12, "field"),
    ("desert", WATER, 0.25, "beach"),
    ("rock", "snow", 0.2, "snow"),
    ("snow", "ice", 0.2, "ice"),
)
LEAST_OPACITY = 0.6  # Light and shade are fainter, and are looked through.
GROUND_GAPS = 6  # A user's picture that is so many squares wide is ground, and not scenery.


class Ground:
    """It decodes pictures, so it belongs on a worker's thread."""

    def __init__(self, board: Board, load: Callable[[str], Surface]) -> None:
        self.board, self._gap = board, board.gap
        self._load = cache(lambda name: _coarse(load(name)))
        # No bound method is kept: that cycle would keep the pictures until a collection.
        self._layers: list[tuple[TileLayer | Prop, Sequence[int]]] = []
        land = board.land
        for layer in reversed(land.layers):
            if isinstance(layer, TileLayer) and layer.opacity > LEAST_OPACITY:
                self._layers.append((layer, land.cells(layer)))
            elif isinstance(layer, Prop) and self.is_ground(layer):
                self._layers.append((layer, ()))

    def is_ground(self, prop: Prop) -> bool:
        own = self.board.land.tiles[prop.tile].picture.startswith(OWN)
        return own and max(prop.size) > GROUND_GAPS * self._gap and prop.opacity > LEAST_OPACITY

    def of_square(self, square: int) -> str:
        at = self.board.squares[square].at
        under = [at, *self._ring(at, 0.25), *self._ring(at, 0.5)]
        land = Counter(map(self.at, under)).most_common()[0][0]
        spots = [spot for gaps in (1.1, 2.05, 3) for spot in self._ring(at, gaps)]
        about = Counter(map(self.at, spots))
        if land == WATER or (land != "ash" and self._bridged(at)):
            bank = next((other for other, _ in about.most_common() if other != WATER), "")
            land = WATER_IN.get(bank, WATER)
        if self._is_underground():  # Moss there is no forest, and no land has a sky.
            return "lava-cave" if land == "ash" else "cave"
        for own, other, share, result in AMID:
            if land == own and about[other] >= share * len(spots):
                return result
        return land

    def at(self, spot: Point) -> str:
        colours = (
            self._in_prop(layer, spot)
            if isinstance(layer, Prop)
            else self._in_tiles(layer, cells, spot)
            for layer, cells in self._layers
        )
        colour = next(filter(None, colours), None)
        return _nearest(*(colour or Color(land_colour(self.board.land)))[:3])

    def _ring(self, at: Point, gaps: float) -> list[Point]:
        return [around(at, gaps * self._gap, step / 8 + gaps) for step in range(8)]

    def _is_underground(self) -> bool:
        squares = self.board.squares[:: 1 + len(self.board.squares) // 16]
        return sum(self.at(square.at) == "cave" for square in squares) > len(squares) / 3

    def _bridged(self, at: Point) -> bool:
        land = self.board.land
        return any(
            isinstance(layer, Prop)
            and "bridge" in land.tiles[layer.tile].picture
            and math.dist(at, layer.centre) < 0.42 * max(layer.size)
            for layer in land.layers
        )

    def _in_tiles(self, layer: TileLayer, cells: Sequence[int], spot: Point) -> Color | None:
        land = self.board.land
        (column, x), (row, y) = (
            divmod((spot[n] - layer.offset[n]) / land.cell[n], 1) for n in (0, 1)
        )
        if not (0 <= column < land.columns and 0 <= row < land.rows):
            return None
        cell = cells[int(row * land.columns + column)]
        return self._in_tile(land.tiles[cell - 1], x, y) if cell else None

    def _in_prop(self, prop: Prop, spot: Point) -> Color | None:
        box = Box.around(prop.centre, *prop.size)
        if not box.holds(spot):
            return None
        tile = self.board.land.tiles[prop.tile]
        return self._in_tile(tile, (spot[0] - box.x) / box.w, (spot[1] - box.y) / box.h)

    def _in_tile(self, tile: Tile, x: float, y: float) -> Color | None:
        """The spot is in shares of the tile, as it is shown."""
        x, y = 1 - x if "h" in tile.flips else x, 1 - y if "v" in tile.flips else y
        x, y = (y, x) if "d" in tile.flips else (x, y)
        picture, step = self._load(tile.picture)
        left, top, width, height = tile.area or (0, 0, picture.width * step, picture.height * step)
        pixel = (left + int(x * (width - 1))) // step, (top + int(y * (height - 1))) // step
        if not picture.get_rect().collidepoint(pixel):
            return None
        colour = picture.get_at(pixel)
        if colour.a < 255 * LEAST_OPACITY:
            return None
        # Shipped snow that is tinted for dusk is still snow.
        if tile.tint and tile.picture.startswith(OWN):
            return Color([a * b // 255 for a, b in zip(colour, Color(tile.tint), strict=True)])
        return colour


def _coarse(picture: Surface) -> tuple[Surface, int]:
    """Every fourth pixel of a large sheet, and that step: a board may use 40 MB of sheets."""
    step = 4 if picture.width * picture.height > 250_000 else 1
    return transform.scale(picture, (picture.width // step, picture.height // step)), step


@lru_cache(256)
def _nearest(*rgb: int) -> str:
    def distance(land: str) -> float:
        return min(math.dist(rgb, Color(colour)[:3]) for colour in COLOURS[land])

    return min(COLOURS, key=distance)
