"""Eases apart stretches of road that touch, opens tight bends, and makes room at both ends."""

import math

from tabletop.games.kingkobold.board.editing.roads.gestures import with_ends
from tabletop.games.kingkobold.board.editing.roads.knots import without_loops
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Grid,
    Line,
    Oval,
    crossings,
    distances,
    resampled,
    smoothed,
)
from tabletop.games.kingkobold.board.editing.roads.shape import STEPS, Bend, RoadShape

APART = 1.3  # Gaps between two stretches, and across the tightest bend.
_CROSSING = 1.5  # Gaps each way from a crossing, within which the stretches may be closer.
_ROUNDS, _NUDGES = 14, 5
_SETTLED = 0.08  # Of a gap.


def eased(road: RoadShape, bend: Bend) -> Bend:
    """Only the middle moves."""
    for _ in range(_ROUNDS):
        middle = without_loops(resampled(bend.middle, road.step), road.step, 3 * STEPS)
        bend = with_ends(road, bend._replace(middle=_blunted(resampled(middle, road.step))))
        line, low = bend.line, len(bend.before)
        moving = range(low, low + len(bend.middle))
        pairs = _neighbours(road, line, moving)
        for nudge in range(_NUDGES):
            pushes = _pushes(road, line, moving, pairs)
            if not nudge and max(map(abs, pushes)) < _SETTLED * road.gap:
                return bend
            line[low : moving.stop] = _pushed(road, bend, line[low : moving.stop], pushes)
        bend = bend._replace(middle=line[low : moving.stop])
    return with_ends(road, bend._replace(middle=smoothed(resampled(bend.middle, road.step), 1)))


def _blunted(line: Line) -> Line:
    """Without the tips of its sharpest turns, which pushing would only make longer."""
    inner = [
        b if ((b - a) * (c - b).conjugate()).real > 0 else (a + c) / 2
        for a, b, c in zip(line, line[1:], line[2:], strict=False)
    ]
    return [line[0], *inner, line[-1]]


def _neighbours(road: RoadShape, line: Line, moving: range) -> list[tuple[int, int, float]]:
    """Points that may come too close, with how far apart they should be."""
    apart, along, reach = APART * road.gap, distances(line), _CROSSING * road.gap
    crossed = [(along[a], along[b]) for a, b in crossings(line)]
    grid, pairs = Grid(1.25 * apart, line), []
    for n in moving:
        here = along[n]
        over = [b for pair in crossed for a, b in (pair, pair[::-1]) if abs(a - here) < reach]
        for other in grid.near(line[n]):
            way = abs(along[other] - here)
            if way > 1.5 * road.step and not any(abs(along[other] - b) < reach for b in over):
                # As on the circle whose width is `apart`.
                pairs.append((n, other, apart * math.sin(min(way / apart, math.pi / 2))))
    return pairs


def _pushes(
    road: RoadShape, line: Line, moving: range, pairs: list[tuple[int, int, float]]
) -> Line:
    pushes, most = [0j] * len(line), [0.0] * len(line)
    for n, other, wanted in pairs:
        off = line[n] - line[other]
        if 0 < (away := abs(off)) < wanted:
            pushes[n] += off * ((wanted - away) / away)
            most[n] = max(most[n], wanted - away)
    # However many push a point, it need go no further than the nearest asks.
    pushes = [
        push * (limit / abs(push)) if abs(push) > limit else push
        for push, limit in zip(pushes, most, strict=True)
    ]
    ends = (road.around_start(line[0]), 1), (road.around_shrine(_foot(road, line)), -1)
    for oval, way in ends:
        numbers = range(len(line))[::way]
        for n in numbers[oval.leading(line[::way], 1.1) :]:
            if oval.holds(line[n]):
                push = _out_of(oval, line[n])
                pushes[n] += push
                if n not in moving:
                    pushes[numbers[0]] -= push / 3
    return pushes[moving.start : moving.stop]


def _foot(road: RoadShape, line: Line) -> complex:
    """The shrine stays where it is, unless the road's end has moved."""
    return road.foot if line[-1] == road.line[-1] else line[-1]


def _out_of(oval: Oval, spot: complex) -> complex:
    inside = oval.scaled(spot) or 1j
    return oval.unscaled(inside / abs(inside)) - spot


def _pushed(road: RoadShape, bend: Bend, middle: Line, pushes: Line) -> Line:
    """Each push is shared with the points beside it, so that the line stays smooth."""
    first, last = 0j if bend.before else pushes[0], 0j if bend.after else pushes[-1]
    pushes = smoothed([first, *pushes[1:-1], last], 3)
    most, softer = 0.5 * road.step, smoothed(middle, 1)
    moved = [
        spot + (soft - spot) * min(1, 4 * abs(push) / most) + push * min(0.6, most / abs(push))
        if push
        else spot
        for spot, soft, push in zip(middle, softer, pushes, strict=True)
    ]
    return road.bounds.clamped(moved)
