"""What can be painted. An area tells how deep within it each corner of a grid lies."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.terrain.kinds import CELL

FAR = 5 * CELL  # No depth is measured further.


class Area(Protocol):
    def depths(self, columns: int, rows: int) -> list[float]:
        """Row by row, in pixels from its border: above 0 within it, and below 0 outside."""


class Stroke(NamedTuple):
    """What a round brush covers along a line, or at one point."""

    line: Sequence[Point]
    width: float

    def depths(self, columns: int, rows: int) -> list[float]:
        radius = self.width / 2
        line = [self.line[0], *self.line]
        return [radius - off for off in distances(pairwise(line), columns, rows, radius + FAR)]


class Polygon(NamedTuple):
    points: Sequence[Point]

    def depths(self, columns: int, rows: int) -> list[float]:
        ring = [*self.points, self.points[0]]
        depths = distances(pairwise(ring), columns, rows, FAR)
        for row in range(rows + 1):
            y = row * CELL
            crossings = sorted(
                ax + (bx - ax) * (y - ay) / (by - ay)
                for (ax, ay), (bx, by) in pairwise(ring)
                if (ay > y) != (by > y)
            )
            for column in range(columns + 1):
                if bisect(crossings, column * CELL) % 2 == 0:
                    depths[row * (columns + 1) + column] *= -1
        return depths


class Outside(NamedTuple):
    area: Area

    def depths(self, columns: int, rows: int) -> list[float]:
        return [-depth for depth in self.area.depths(columns, rows)]


class Measured(NamedTuple):
    """An area whose depths are already known, for one grid."""

    known: list[float]

    def depths(self, columns: int, rows: int) -> list[float]:
        return self.known


def distances(
    legs: Iterable[tuple[Point, Point]], columns: int, rows: int, most: float
) -> list[float]:
    """Of each corner from the nearest leg."""

    def near(a: float, b: float, cells: int) -> range:
        first, last = math.ceil((min(a, b) - most) / CELL), math.floor((max(a, b) + most) / CELL)
        return range(max(0, first), min(cells, last) + 1)

    found = [most] * ((columns + 1) * (rows + 1))
    for (ax, ay), (bx, by) in legs:
        dx, dy = bx - ax, by - ay
        square = dx * dx + dy * dy or 1
        across = [(column, column * CELL - ax) for column in near(ax, bx, columns)]
        for row in near(ay, by, rows):
            y, first = row * CELL - ay, row * (columns + 1)
            for column, x in across:
                share = (x * dx + y * dy) / square
                share = 0 if share < 0 else 1 if share > 1 else share
                if (off := math.hypot(x - share * dx, y - share * dy)) < found[first + column]:
                    found[first + column] = off
    return found


def curve_through(points: Sequence[Point], closed: bool) -> list[Point]:
    """A line with no corners that passes each of the points."""
    ends = (points[-1:], points[:2]) if closed else (points[:1], points[-1:])
    knots = [complex(*point) for point in (*ends[0], *points, *ends[1])]
    line = [points[0]]
    for before, a, b, after in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        span = abs(b - a)
        leaving, arriving = _heading(before, a, b) * span, _heading(a, b, after) * span
        steps = math.ceil(span / (CELL / 2))
        for t in (step / steps for step in range(1, steps + 1)):
            bend = t * (1 - t) * ((1 - t) * leaving - t * arriving)
            spot = a + (b - a) * t * t * (3 - 2 * t) + bend
            line.append((spot.real, spot.imag))
    return line


def _heading(before: complex, at: complex, after: complex) -> complex:
    """Half way between the two legs' directions, so that a short leg makes no loop."""
    both = sum(leg / abs(leg) for leg in (at - before, after - at) if leg)
    return both / abs(both) if both else 0
