"""The course of a new board, as the land and the scenery must respect it."""

import math
from collections.abc import Sequence
from functools import reduce
from operator import or_
from random import Random
from typing import NamedTuple

from tabletop.base.geometry import Point, curve, evenly
from tabletop.games.kingkobold.board.editing.surprise.shapes import BOARD, Rect, Shape

HALF_ROAD, HALF_TRAIL = 74, 36
REACH = 480  # Room is measured no further than this.
_TRAIL_LENGTHS = 300, 860
_MOST_SKIPPED = 0.62  # Of the squares, by all shortcuts together.


class Route(NamedTuple):
    line: Sequence[Point]  # In even steps.
    squares: Sequence[Point]  # Between START and the Ruby.
    start: Rect
    ruby: Rect
    shortcuts: Sequence[tuple[int, int]] = ()  # Places in `squares`.

    def trails(self) -> list[list[Point]]:
        return [curve(self.squares[a], self.squares[b]) for a, b in self.shortcuts]

    def byways(self) -> Shape:
        """The trails, START and the Ruby: all of the course that no bridge may carry."""
        trails = (Shape.along(trail[::4], HALF_TRAIL, REACH) for trail in self.trails())
        return reduce(or_, trails, self.ends())

    def yard(self) -> Rect:
        """Room beside START for the racers' home."""
        (x, y), size = self.start.centre, (420, 330)
        yards = [
            Rect.around((x + a, y + b), size)
            for a, b in ((0, -280), (-380, -90), (380, -90), (0, 290))
        ]

        def room(yard: Rect) -> float:
            clear = min(-yard.depth(at) - 60 for at in (*self.line, self.ruby.centre))
            return min(20, clear, BOARD.depth(yard.at(0, 0)) - 40, BOARD.depth(yard.at(1, 1)) - 40)

        return max(yards, key=room)

    def road(self) -> Shape:
        return Shape.along([*self.line[::2], self.line[-1]], HALF_ROAD, REACH)

    def ends(self) -> Shape:
        return Shape.of(self.start.depth) | Shape.of(self.ruby.depth)


def pick_shortcuts(
    chance: Random, route: Route, avoided: Shape, wanted: int, longest: int
) -> list[tuple[int, int]]:
    """Pairs of places in `squares`. No trail meets the road, another trail or what is avoided."""
    squares, road = route.squares, route.road()
    choices = []
    for first in range(2, len(squares)):
        for last in range(first + 6, min(first + longest, len(squares) - 2)):
            span = math.dist(squares[first], squares[last])
            saved = (last - first) * math.dist(*squares[1:3]) - span
            if _TRAIL_LENGTHS[0] < span < _TRAIL_LENGTHS[1] and saved > 0.7 * span:
                choices.append((span + chance.uniform(0, 450), first, last))
    picked: list[tuple[int, int]] = []
    laid: list[Point] = []
    for _, first, last in sorted(choices):
        ends = squares[first], squares[last]
        trail = [at for at, _ in evenly(curve(*ends), 40)]
        if (
            len(picked) < wanted
            and sum(b - a for a, b in (*picked, (first, last))) < _MOST_SKIPPED * len(squares)
            and all(abs(a - b) > 2 for pair in picked for a in pair for b in (first, last))
            and all(avoided.at(at) < -2 * HALF_TRAIL for at in (*trail, ends[1]))
            and all(_leaves_the_road(road, at, ends) for at in trail)
            and all(math.dist(a, b) > 420 for a in trail[::2] for b in laid)
        ):
            picked.append((first, last))
            laid += trail[::2]
    return sorted(picked)


def _leaves_the_road(road: Shape, at: Point, ends: tuple[Point, Point]) -> bool:
    gone = min(math.dist(at, end) for end in ends)
    return HALF_ROAD - road.at(at) >= min(0.7 * gone - 25, 140)


def pick_stars(chance: Random, squares: int, taken: Sequence[int]) -> list[int]:
    """About one square in four, with no long wait for one."""
    stars, at = [], chance.randint(1, 3)
    while at < squares - 1:
        if at in taken:
            at += 1
        else:
            stars.append(at)
            at += chance.choice((3, 3, 4, 4, 5))
    return stars
