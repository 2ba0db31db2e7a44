"""Lines of complex numbers, whose sums are quick enough to be done in each frame."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from operator import sub
from typing import NamedTuple

from tabletop.base.geometry import Point

Line = list[complex]


def as_line(points: Iterable[Point]) -> Line:
    return [complex(x, y) for x, y in points]


def as_point(spot: complex) -> Point:
    return spot.real, spot.imag


def as_points(line: Iterable[complex]) -> list[Point]:
    return [(spot.real, spot.imag) for spot in line]


def distances(line: Sequence[complex]) -> list[float]:
    """Of each point from the first, along the line."""
    return list(accumulate(map(abs, map(sub, line[1:], line)), initial=0.0))


def spot_at(line: Sequence[complex], along: Sequence[float], distance: float) -> complex:
    n = bisect_right(along, distance)
    if not 0 < n < len(line):
        return line[-1 if n else 0]
    share = (distance - along[n - 1]) / (along[n] - along[n - 1])
    return line[n - 1] + (line[n] - line[n - 1]) * share


def resampled(line: Sequence[complex], step: float) -> Line:
    """With the same ends, and equal steps of about that length."""
    along = distances(line)
    count = max(1, round(along[-1] / step))
    step = along[-1] / count
    return [line[0], *(spot_at(line, along, n * step) for n in range(1, count)), line[-1]]


def smoothed(line: Line, passes: int) -> Line:
    """With the same ends."""
    for _ in range(passes if len(line) > 2 else 0):
        inner = [(a + b + b + c) * 0.25 for a, b, c in zip(line, line[1:], line[2:], strict=False)]
        line = [line[0], *inner, line[-1]]
    return line


def nearest(line: Sequence[complex], spot: complex) -> int:
    away = [abs(each - spot) for each in line]
    return away.index(min(away))


def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def breadth(loop: Sequence[complex]) -> float:
    """Of a long, thin loop, on average. A circle's is its radius."""
    closed = [*loop, loop[0]]
    return abs(sum(cross(a, b) for a, b in pairwise(closed))) / max(distances(closed)[-1], 1e-9)


class Grid:
    """Finds the points that are within `reach` of a spot."""

    def __init__(self, reach: float, spots: Iterable[complex] = ()) -> None:
        self.reach, self.spots = reach, list[complex]()
        self._cells = defaultdict[tuple[int, int], list[int]](list)
        self.extend(spots)

    def _cell(self, spot: complex) -> tuple[int, int]:
        return math.floor(spot.real / self.reach), math.floor(spot.imag / self.reach)

    def add(self, spot: complex) -> None:
        self._cells[self._cell(spot)].append(len(self.spots))
        self.spots.append(spot)

    def extend(self, spots: Iterable[complex]) -> None:
        for spot in spots:
            self.add(spot)

    def pop(self) -> None:
        self._cells[self._cell(self.spots.pop())].pop()

    def near(self, spot: complex) -> list[int]:
        (x, y), cells, spots, reach = self._cell(spot), self._cells, self.spots, self.reach
        return [
            n
            for across in (x - 1, x, x + 1)
            for down in (y - 1, y, y + 1)
            for n in cells.get((across, down), ())
            if abs(spots[n] - spot) < reach
        ]


def crosses(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether the segment from a to b crosses that from c to d."""
    parted = (cross(b - a, c - a) > 0) != (cross(b - a, d - a) > 0)
    return parted and (cross(d - c, a - c) > 0) != (cross(d - c, b - c) > 0)


def crossings(line: Sequence[complex]) -> Iterator[tuple[int, int]]:
    """The first points of each two segments that cross, the earlier first."""
    grid = Grid(2 * max(1e-9, *map(abs, map(sub, line[1:], line))))
    for later, (c, d) in enumerate(pairwise(line)):
        for n in sorted(grid.near(c)):
            if n < later - 1 and crosses(line[n], line[n + 1], c, d):
                yield n, later
        grid.add(c)


class Oval(NamedTuple):
    centre: complex
    across: float  # Half its width.
    down: float

    def scaled(self, spot: complex) -> complex:
        """Where the spot would lie if this were the circle of radius 1 about nought."""
        off = spot - self.centre
        return complex(off.real / self.across, off.imag / self.down)

    def unscaled(self, spot: complex) -> complex:
        return self.centre + complex(spot.real * self.across, spot.imag * self.down)

    def holds(self, spot: complex, share: float = 1) -> bool:
        return abs(self.scaled(spot)) < share

    def leading(self, line: Iterable[complex], share: float = 1) -> int:
        """How many points lie in it, before the first that doesn't."""
        count = 0
        for spot in line:
            if not self.holds(spot, share):
                break
            count += 1
        return count


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def inset(self, sides: float, above: float, below: float) -> "Bounds":
        """No further than to its middle."""
        x, y = (self.left + self.right) / 2, (self.top + self.bottom) / 2
        left, right = min(x, self.left + sides), max(x, self.right - sides)
        return Bounds(left, min(y, self.top + above), right, max(y, self.bottom - below))

    def clamped(self, line: Iterable[complex]) -> Line:
        left, top, right, bottom = self
        return [
            spot
            if left <= spot.real <= right and top <= spot.imag <= bottom
            else complex(min(max(spot.real, left), right), min(max(spot.imag, top), bottom))
            for spot in line
        ]
