"""Parts of a new board, each held as how deep within it every corner of the grid lies."""

import cmath
import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.terrain.areas import FAR, distances
from tabletop.games.kingkobold.board.terrain.contour import true_depths
from tabletop.games.kingkobold.board.terrain.kinds import CELL

COLUMNS, ROWS = 64, 45
WIDTH, HEIGHT = COLUMNS * CELL, ROWS * CELL
_STEP = COLUMNS + 1
CORNERS: list[Point] = [(x * CELL, y * CELL) for y in range(ROWS + 1) for x in range(_STEP)]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, size: Point) -> "Rect":
        (x, y), (width, height) = centre, size
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        width, height = self.right - self.left, self.bottom - self.top
        return self.left + across * width, self.top + down * height

    def depth(self, point: Point) -> float:
        x = max(self.left - point[0], point[0] - self.right)
        y = max(self.top - point[1], point[1] - self.bottom)
        return -math.hypot(x, y) if x > 0 < y else -max(x, y)


BOARD = Rect(0, 0, WIDTH, HEIGHT)


class Shape:
    """`|`, `&` and `~` are union, intersection and all that is outside."""

    def __init__(self, values: list[float]) -> None:
        self.values = values

    @classmethod
    def of(cls, depth: Callable[[Point], float]) -> "Shape":
        return cls(list(map(depth, CORNERS)))

    @classmethod
    def along(cls, line: Sequence[Point], radius: float, reach: float = FAR) -> "Shape":
        found = distances(pairwise([line[0], *line]), COLUMNS, ROWS, radius + reach)
        return cls([radius - off for off in found])

    def depths(self, columns: int, rows: int) -> list[float]:
        return self.values

    def __or__(self, other: "Shape") -> "Shape":
        return Shape([a if a > b else b for a, b in zip(self.values, other.values, strict=True)])

    def __and__(self, other: "Shape") -> "Shape":
        return Shape([a if a < b else b for a, b in zip(self.values, other.values, strict=True)])

    def __invert__(self) -> "Shape":
        return Shape([-depth for depth in self.values])

    def grown(self, by: float) -> "Shape":
        return Shape([depth + by for depth in self.values])

    def swollen(self, by: Callable[[Point], float]) -> "Shape":
        return Shape([depth + by(at) for depth, at in zip(self.values, CORNERS, strict=True)])

    def at(self, point: Point) -> float:
        x, y = min(max(point[0], 0), WIDTH - 1) / CELL, min(max(point[1], 0), HEIGHT - 1) / CELL
        n, across, down, values = int(y) * _STEP + int(x), x % 1, y % 1, self.values
        top = values[n] + (values[n + 1] - values[n]) * across
        bottom = values[n + _STEP] + (values[n + _STEP + 1] - values[n + _STEP]) * across
        return top + (bottom - top) * down

    def corners_within(self, depth: float = 0) -> list[Point]:
        return [at for at, value in zip(CORNERS, self.values, strict=True) if value > depth]

    def rounded(self, times: int = 2) -> "Shape":
        """With its notches and points smoothed away, and its depths measured afresh."""
        rows = _rows([max(-FAR, min(depth, FAR)) for depth in self.values])
        for _ in range(2 * times):
            rows = [_blurred(line) for line in zip(*rows, strict=True)]
        return Shape(true_depths(rows))


EVERYWHERE = Shape([2.0 * WIDTH] * len(CORNERS))
NOWHERE = ~EVERYWHERE


def _rows(values: list[float]) -> list[list[float]]:
    return [values[first : first + _STEP] for first in range(0, len(values), _STEP)]


def _blurred(line: Sequence[float]) -> list[float]:
    threes = zip((line[0], *line), line, (*line[1:], line[-1]), strict=False)
    return [(a + b + b + c) / 4 for a, b, c in threes]


def waves(chance: Random, length: float, height: float) -> Callable[[Point], float]:
    """A swell of about that wavelength, which seldom passes that height."""
    first = chance.uniform(0, math.tau)
    a, b, c = (
        cmath.rect(math.tau / length * chance.uniform(0.7, 1.3), first + n * 1.1) for n in range(3)
    )
    p, q, r = (chance.uniform(0, math.tau) for _ in range(3))

    def swell(point: Point) -> float:
        x, y = point
        both = math.sin(a.real * x + a.imag * y + p) + math.sin(b.real * x + b.imag * y + q)
        return height / 2 * (both + math.sin(c.real * x + c.imag * y + r))

    return swell


def blob(chance: Random, centre: Point, across: float, down: float) -> Shape:
    """An uneven oval with those radii."""
    (x, y), least = centre, min(across, down)
    oval = Shape([least * (1 - math.hypot((a - x) / across, (b - y) / down)) for a, b in CORNERS])
    return oval.swollen(waves(chance, 300 + 1.2 * least, 0.14 * least))
