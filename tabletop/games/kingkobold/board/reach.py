"""How far a map's layers reach past its grid, which Tiled lets them do."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from tabletop.base.geometry import Point
from tabletop.content.picture_bytes import Size
from tabletop.games.kingkobold.board.model import FARTHEST, Land, Prop, Road, TileLayer
from tabletop.games.kingkobold.board.tmx import Placing
from tabletop.i18n.translate import tr

MOST_REPEATS = 10_000  # Of one image layer.


class ImageLayer(NamedTuple):
    tile: int
    size: Size
    placing: Placing
    repeats: tuple[bool, bool]  # Across, and down.


class Reach:
    def __init__(self, land: Land, sizes: Mapping[str, Size]) -> None:
        self._land, self._sizes = land, sizes
        self._low: list[float] = [0, 0]
        self._high: list[float] = [*land.size]

    def lay(self, drawn: Sequence[TileLayer | Prop | ImageLayer | Road]) -> None:
        """Give the land these layers, and room for them."""
        land = self._land
        for layer in drawn:
            if isinstance(layer, TileLayer):
                self._take_tiles(layer)
            elif isinstance(layer, ImageLayer):
                axes = [axis for axis in (0, 1) if not layer.repeats[axis]]
                self._take(layer.placing.offset, layer.size, axes)
            # Scenery may hang over the edge, or be put by beyond it. A backdrop is larger.
            elif isinstance(layer, Prop) and any(layer.size[n] > land.size[n] for n in (0, 1)):
                self._take_prop(layer)
        over = [-low for low in self._low] + [self._high[n] - land.size[n] for n in (0, 1)]
        if any(over):
            left, up, right, down = (min(FARTHEST, abs(side)) for side in over)
            land.beyond = left, up, right, down
        land.layers = [
            each
            for layer in drawn
            for each in (self._repeated(layer) if isinstance(layer, ImageLayer) else [layer])
        ]

    def _take(self, corner: Point, size: Point, axes: Sequence[int] = (0, 1)) -> None:
        for axis in axes:
            self._low[axis] = min(self._low[axis], corner[axis])
            self._high[axis] = max(self._high[axis], corner[axis] + size[axis])

    def _take_prop(self, prop: Prop) -> None:
        (x, y), (w, h), angle = prop.centre, prop.size, math.radians(prop.angle)
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        width, height = w * cos + h * sin, w * sin + h * cos
        self._take((x - width / 2, y - height / 2), (width, height))

    def _take_tiles(self, layer: TileLayer) -> None:
        land, cells = self._land, self._land.cells(layer)
        strays = {}
        for cell in set(cells) - {0}:
            tile = land.tiles[cell - 1]
            size = tile.size or tile.natural(self._sizes[tile.picture])
            x, y = (layer.offset[n] + tile.offset[n] for n in (0, 1))
            if x or y or size[0] > land.cell[0] or size[1] > land.cell[1]:
                strays[cell] = x, y + land.cell[1] - size[1], size
        for row in range(land.rows) if strays else ():
            line = cells[row * land.columns : (row + 1) * land.columns]
            # Only the first and the last of each tile in a row can reach furthest.
            lasts = {cell: column for column, cell in enumerate(line) if cell in strays}
            for cell, last in lasts.items():
                x, y, size = strays[cell]
                for column in (line.index(cell), last):
                    self._take((x + column * land.cell[0], y + row * land.cell[1]), size)

    def _repeated(self, layer: ImageLayer) -> list[Prop]:
        """Over all the land, or if that takes too many, over the grid."""
        size, start = layer.size, layer.placing.offset
        for bounds in (self._land.extent, (0, 0, *self._land.size)):
            across, down = (
                range(
                    math.floor((bounds[n] - start[n]) / size[n]),
                    math.ceil((bounds[n + 2] - start[n]) / size[n]),
                )
                if layer.repeats[n]
                else range(1)
                for n in (0, 1)
            )
            if len(across) * len(down) <= MOST_REPEATS:
                centres = (
                    (start[0] + size[0] * (x + 0.5), start[1] + size[1] * (y + 0.5))
                    for x, y in product(across, down)
                )
                return [Prop(layer.tile, at, size, 0, layer.placing.opacity) for at in centres]
        raise ValueError(
            tr("an image layer repeats more than {limit} times", limit=f"{MOST_REPEATS:,}")
        )
