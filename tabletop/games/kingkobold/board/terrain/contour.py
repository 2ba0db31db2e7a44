"""Makes true depths of any values that are above 0 within an area, and below 0 outside it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tabletop.base.geometry import Point, between
from tabletop.games.kingkobold.board.terrain.areas import FAR, distances
from tabletop.games.kingkobold.board.terrain.borders import crossed_cells
from tabletop.games.kingkobold.board.terrain.kinds import CELL


def true_depths(rows: Sequence[Sequence[float]]) -> list[float]:
    found = distances(_border(rows), len(rows[0]) - 1, len(rows) - 1, FAR)
    return list(map(math.copysign, found, (value for row in rows for value in row)))


def _border(rows: Sequence[Sequence[float]]) -> Iterator[tuple[Point, Point]]:
    for x, y in crossed_cells(rows):
        ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        corners = [((a * CELL, b * CELL), rows[b][a]) for a, b in ring]
        crossings = [
            between(a, b, here / (here - there))
            for (a, here), (b, there) in pairwise(corners)
            if (here > 0) != (there > 0)
        ]
        yield from zip(crossings[::2], crossings[1::2], strict=True)
