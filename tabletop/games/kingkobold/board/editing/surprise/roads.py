"""Makes up a road that fills a frame, with room beside it, at its start and at its end."""

import math
from collections.abc import Callable, Sequence
from random import Random

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.roads.lines import (
    as_line,
    as_points,
    resampled,
    smoothed,
)
from tabletop.games.kingkobold.board.editing.surprise.growing import grown
from tabletop.games.kingkobold.board.editing.surprise.shapes import BOARD, Rect, waves
from tabletop.games.kingkobold.board.terrain.areas import curve_through

STEP = 48  # Pixels between a road's points.
_SHORTEST, _LONGEST = 8100, 10_400
_FULLNESS = 0.6, 0.72  # Of the frame, that the road and its room take up.
RUBY_ROOM = 520, 500
_TIGHTEST = 165  # A bend's radius.

Family = Callable[[Random], list[Point]]  # Points to pass, in shares of the frame.


def _hairpins(chance: Random, legs: int, stops: int, sway: float) -> list[Point]:
    """To and fro along the first axis. Each leg nears its neighbour away from their bend."""
    points: list[Point] = []
    gap, phase = 1 / (legs - 1), chance.uniform(0, math.tau)
    for leg in range(legs):
        first = chance.uniform(0, 0.12) if leg == 0 else chance.uniform(0.12, 0.2)
        last = chance.uniform(0.45, 0.9) if leg == legs - 1 else chance.uniform(0.76, 0.88)
        for stop in range(stops):
            share = first + (last - first) * stop / (stops - 1)
            x = 1 - share if leg % 2 else share
            swing = sway * math.sin(phase + x * 7 + leg * 0.9) + chance.uniform(-0.02, 0.02)
            points.append((x, 1 - leg * gap + swing))
        if leg < legs - 1:
            points.append((1 - last - 0.13 if leg % 2 else last + 0.13, 1 - (leg + 0.5) * gap))
    return points


def rows(chance: Random) -> list[Point]:
    legs = chance.choice((3, 3, 3, 4))
    return [(x, 0.1 + y * 0.9) for x, y in _hairpins(chance, legs, 4, chance.uniform(0.04, 0.11))]


def columns(chance: Random) -> list[Point]:
    legs, upward = chance.choice((4, 5)), chance.random() < 0.5
    points = _hairpins(chance, legs, 3, chance.uniform(0.02, 0.06))
    return [(1 - y, 1 - x if upward else x) for x, y in points]


def _round_the_middle(turn: float, radius: float) -> Point:
    """Between a circle and a square, so that it reaches into the frame's corners."""
    x, y = math.cos(turn), math.sin(turn)
    radius /= 2 * (abs(x) ** 3 + abs(y) ** 3) ** (1 / 3)
    return 0.5 + radius * x, 0.5 + radius * y


def spiral(chance: Random) -> list[Point]:
    first, sweep = chance.uniform(0, math.tau), chance.uniform(1.25, 1.6) * math.tau
    shares = [n / 15 for n in range(16)]
    fall, late = chance.uniform(0.55, 0.75), chance.uniform(1.6, 2.6)
    return [_round_the_middle(first + sweep * t, 1.04 - fall * t**late) for t in shares]


def ring(chance: Random) -> list[Point]:
    """In lobes round an open middle."""
    first, sweep = chance.uniform(0, math.tau), chance.uniform(0.82, 0.92) * math.tau
    lobes, depth = chance.choice((3, 4, 5)), chance.uniform(0.13, 0.22)
    turns = [sweep * n / 29 for n in range(30)]
    radii = [1.08 - depth * (1 - math.cos(lobes * turn)) for turn in turns]
    points = [_round_the_middle(first + t, r) for t, r in zip(turns, radii, strict=True)]
    return [*points, *([(0.5, 0.6)] if chance.random() < 0.5 else [])]


def wander(chance: Random) -> list[Point]:
    """A walk over a coarse grid, which never comes back on itself."""
    across, down = chance.choice(((5, 4), (5, 3), (4, 4), (6, 4), (4, 3)))
    walk: list[tuple[int, int]] = []
    wanted = round(across * down * chance.uniform(0.72, 0.9))
    while len(walk) < wanted:
        x, y = walk[-1] if walk else (0, 0)
        ways = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        free = [(a, b) for a, b in ways if 0 <= a < across and 0 <= b < down and (a, b) not in walk]
        walk = (
            [*walk, chance.choice(free)] if walk and free else [(0, chance.choice((0, down - 1)))]
        )
    return [
        (
            (x + chance.uniform(-0.2, 0.2)) / (across - 1),
            (y + chance.uniform(-0.2, 0.2)) / (down - 1),
        )
        for x, y in walk
    ]


FAMILIES: tuple[Family, ...] = rows, columns, spiral, ring, wander, wander


def make_road(chance: Random, family: Family, frame: Rect, apart: float) -> list[Point] | None:
    """No two stretches of it come much nearer than `apart`. None if this try came to nothing."""
    mirrored, across, down = chance.random() < 0.4, waves(chance, 1200, 40), waves(chance, 1000, 55)
    points = [frame.at(1 - x if mirrored else x, y) for x, y in family(chance)]
    rough = as_line(_fitted(curve_through(points, closed=False), frame))
    area = (frame.right - frame.left + apart) * (frame.bottom - frame.top + apart)
    length = min(max(_SHORTEST, area / apart * chance.uniform(*_FULLNESS)), _LONGEST)
    line = as_points(grown(rough, length, frame, apart))
    line = curve_through([(at[0] + across(at), at[1] + down(at)) for at in line], closed=False)
    line = as_points(smoothed(resampled(as_line(line), STEP), 4))
    return line if _is_good(line, 0.82 * apart) else None


def _fitted(line: Sequence[Point], frame: Rect) -> list[Point]:
    xs, ys = zip(*line, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return [frame.at((x - left) / width, (y - top) / height) for x, y in line]


def _ruby_room(end: Point) -> Rect:
    """The road ends at the foot of the Ruby's shrine."""
    return Rect.around((end[0], end[1] - 0.4 * RUBY_ROOM[1]), RUBY_ROOM)


def _is_good(line: Sequence[Point], apart: float) -> bool:
    shrine, start = _ruby_room(line[-1]), line[0]
    return (
        min(BOARD.depth(shrine.at(0, 0)), BOARD.depth(shrine.at(1, 1))) > 5
        and all(y > line[-1][1] - 70 for _, y in line[-7:])
        and all(shrine.depth(at) < -80 for at in line[:-11])
        and shrine.depth(start) < -260
        and all(math.dist(start, at) > 400 for at in line[12:])
        and all(bend(line, n, 2) < 2 * STEP / _TIGHTEST for n in range(2, len(line) - 2))
        and all(
            math.dist(line[n], other) > apart
            for n in range(0, len(line), 2)
            for other in line[n + round(2 * apart / STEP) :: 2]
        )
    )


def bend(line: Sequence[Point], n: int, reach: int) -> float:
    """In radians, between the way to that point and the way on, over so many points of each."""
    before, at, after = (complex(*line[m]) for m in (n - reach, n, n + reach))
    turn = (after - at) / (at - before)
    return abs(math.atan2(turn.imag, turn.real))
