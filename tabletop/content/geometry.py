"""Points and polylines."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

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


def nearest_on(line: Sequence[Point], point: Point) -> tuple[float, Point]:
    """The spot on the line that is nearest to the point, and how far along the line it lies."""
    best = math.inf, 0.0, line[0]
    travelled = 0.0
    for a, b in pairwise(line):
        if span := math.dist(a, b):
            reach = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
            along = max(0.0, min(span, reach / span))
            spot = between(a, b, along / span)
            best = min(best, (math.dist(spot, point), travelled + along, spot))
            travelled += span
    return best[1], best[2]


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
    shares = (step / 24 for step in range(25))
    return [between(between(start, control, t), between(control, end, t), t) for t in shares]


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
