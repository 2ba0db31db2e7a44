"""How much work a board may be to paint.

A board is shown whole, so each limit is in multiples of its own longer side, or of that squared.
"""

import math
from collections import Counter
from collections.abc import Mapping

from tabletop.base.geometry import length_of
from tabletop.content.picture_bytes import Size
from tabletop.games.kingkobold.board.model import Board, Prop, TileLayer
from tabletop.i18n.translate import tr

LONGEST_ROADS = 1_000  # The path and all trails.
MOST_HELD = 64  # In pieces that differ, each of which the painter keeps.
MOST_PAINTED = 1_000
SKIPPED = 25  # The painter leaves out a piece of about that area, or more.


def limit_painting(board: Board, sizes: Mapping[str, Size]) -> None:
    """`sizes` has each of its pictures'. Raises ValueError."""
    side = _longer_side(board)
    trails = (square.shortcut.trail for square in board.squares if square.shortcut)
    if sum(map(length_of, (board.path, *trails))) > LONGEST_ROADS * side:
        raise ValueError(
            tr(
                "the path and the trails may be at most {limit} times as long as the map",
                limit=f"{LONGEST_ROADS:,}",
            )
        )
    land, painted = board.land, 0.0
    held: dict[object, float] = {}
    for number, layer in enumerate(land.layers):
        if isinstance(layer, TileLayer):
            painted += math.prod(land.size)
            for cell, count in Counter(filter(None, land.cells(layer))).items():
                tile = land.tiles[cell - 1]
                size = tile.size or tile.natural(sizes[tile.picture])
                held[cell] = math.prod(size)
                painted += count * held[cell]
        elif isinstance(layer, Prop):
            size = (math.hypot(*layer.size),) * 2 if layer.angle else layer.size
            area = min(math.prod(size), SKIPPED * side**2)
            held[layer.tile, layer.size, layer.angle and number] = area
            painted += area
    if sum(held.values()) > MOST_HELD * side**2 or painted > MOST_PAINTED * side**2:
        raise ValueError(tr("its tiles and objects are too large, or too many, to be painted"))


def _longer_side(board: Board) -> float:
    """A map may be smaller than what lies on it."""
    left, top, right, bottom = board.land.extent
    xs, ys = zip(*(square.at for square in board.squares), strict=True)
    return max(max(right, *xs) - min(left, *xs), max(bottom, *ys) - min(top, *ys))
