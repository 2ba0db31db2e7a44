"""How much work a board may be to paint.

A board is shown whole, so each limit is in multiples of its own longer side, or of that squared.
"""

import math
from collections import Counter
from collections.abc import Mapping

from tabletop.base.geometry import length_of
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import OWN
from tabletop.games.kingkobold.board.model import Board, Prop, TileLayer
from tabletop.i18n.translate import tr

LONGEST_ROADS = 1_000  # The path and all trails.
LONGEST_PIECE = 4
LONGEST_BACKDROP = 32  # In an old save, a user's own picture may hang far over the map's edge.
MOST_HELD = 64  # In pieces that differ, each of which the painter keeps.
MOST_PAINTED = 1_000
SKIPPED = 25  # The painter leaves out a backdrop of about that area, or more.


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
    land, longest, backdrop, painted = board.land, 0.0, 0.0, 0.0
    held: dict[object, float] = {}
    for number, layer in enumerate(land.layers):
        if isinstance(layer, TileLayer):
            painted += math.prod(land.size)
            for cell, count in Counter(filter(None, land.cells(layer))).items():
                tile = land.tiles[cell - 1]
                size = tile.size or tile.natural(sizes[tile.picture])
                longest, held[cell] = max(longest, *size), math.prod(size)
                painted += count * held[cell]
        elif isinstance(layer, Prop):
            size = (math.hypot(*layer.size),) * 2 if layer.angle else layer.size
            area = min(math.prod(size), SKIPPED * side**2)
            if layer.angle or not land.tiles[layer.tile].picture.startswith(OWN):
                longest = max(longest, *size)
            backdrop = max(backdrop, *size)
            held[layer.tile, layer.size, layer.angle and number] = area
            painted += area
    too_much = sum(held.values()) > MOST_HELD * side**2 or painted > MOST_PAINTED * side**2
    if too_much or longest > LONGEST_PIECE * side or backdrop > LONGEST_BACKDROP * side:
        raise ValueError(tr("its tiles and objects are too large, or too many, to be painted"))


def _longer_side(board: Board) -> float:
    """A map may be smaller than what lies on it."""
    left, top, right, bottom = board.land.extent
    xs, ys = zip(*(square.at for square in board.squares), strict=True)
    return max(max(right, *xs) - min(left, *xs), max(bottom, *ys) - min(top, *ys))
