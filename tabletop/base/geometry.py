"""Points and polylines."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import NamedTuple

Point = tuple[float, float]


def rotated(point: Point, pivot: Point, degrees: float) -> Point:
    """Turned clockwise on the screen, as Tiled turns objects."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    x, y = point[0] - pivot[0], point[1] - pivot[1]
    return pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def length_of(line: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(line))


class Nearest(NamedTuple):
    off: float  # How far from the line the point is.
    along: float
    spot: Point


class Track:
    """A line, in runs of a few segments, so that a search can pass over those that are far away."""

    def __init__(self, line: Sequence[Point]) -> None:
        self.line = list(line)
        starts = accumulate((math.dist(a, b) for a, b in pairwise(line)), initial=0.0)
        segments = [
            (a, b, start) for (a, b), start in zip(pairwise(line), starts, strict=False) if a != b
        ]
        size = math.isqrt(len(segments)) + 1
        self._runs = []
        for run in (segments[first : first + size] for first in range(0, len(segments), size)):
            centre = run[len(run) // 2][0]
            radius = max(math.dist(centre, end) for a, b, _ in run for end in (a, b))
            self._runs.append((centre, radius, run))

    def _near(self, point: Point, slack: float) -> list[Nearest]:
        """The nearest spot of each segment that is no more than `slack` further than the best."""
        found: list[Nearest] = []
        best = math.inf
        runs = ((math.dist(point, centre) - radius, run) for centre, radius, run in self._runs)
        for least, run in sorted(runs, key=itemgetter(0)):
            if least > best + slack:
                break
            for a, b, start in run:
                span = math.dist(a, b)
                reach = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
                along = max(0.0, min(span, reach / span))
                spot = between(a, b, along / span)
                if (off := math.dist(spot, point)) <= best + slack:
                    found.append(Nearest(off, start + along, spot))
                    best = min(best, off)
        return sorted(near for near in found if near.off <= best + slack)

    def nearest(self, point: Point) -> Nearest:
        return self._near(point, 0)[0]

    def is_torn(self, point: Point, slack: float, apart: float) -> bool:
        """Whether a distant stretch of the line is about as near as the nearest."""
        best, *others = self._near(point, slack)
        return any(abs(other.along - best.along) > apart for other in others)


def rounded(line: Sequence[Point], radius: float) -> list[Point]:
    """With the corners between long segments smoothed, so that a path needs few points."""
    smooth = [line[0]]
    for before, corner, after in zip(line, line[1:], line[2:], strict=False):
        spans = math.dist(before, corner), math.dist(corner, after)
        if (cut := min(radius, min(spans) / 2)) < radius / 2:
            smooth.append(corner)
        else:
            start, end = (
                between(corner, before, cut / spans[0]),
                between(corner, after, cut / spans[1]),
            )
            smooth += _bow(start, corner, end, 8)
    return [*smooth, line[-1]]


def _bow(start: Point, control: Point, end: Point, steps: int) -> list[Point]:
    shares = (step / steps for step in range(steps + 1))
    return [between(between(start, control, t), between(control, end, t), t) for t in shares]


def along(line: Sequence[Point], distance: float) -> Point:
    for a, b in pairwise(line):
        span = math.dist(a, b)
        if span and distance <= span:
            return between(a, b, max(0.0, distance) / span)
        distance -= span
    return line[-1]


def curve(start: Point, end: Point) -> list[Point]:
    """The gentle bow of a shortcut that has no trail of its own."""
    x, y = between(start, end, 0.5)
    control = x + 0.18 * (end[1] - start[1]), y - 0.18 * (end[0] - start[0])
    return _bow(start, control, end, 24)


def evenly(line: Sequence[Point], step: float) -> Iterator[tuple[Point, float]]:
    """Points at equal steps along the line, each with the line's heading there in degrees."""
    ahead = 0.0
    for a, b in pairwise(line):
        span = math.dist(a, b)
        heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        while ahead < span:
            yield between(a, b, ahead / span), heading
            ahead += step
        ahead -= span
