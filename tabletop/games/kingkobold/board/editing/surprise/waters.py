"""A new board's coast, lake and river, and the bridges that take the road over them."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby, pairwise
from operator import or_
from random import Random

from tabletop.base.geometry import Point, Track, between
from tabletop.games.kingkobold.board.editing.spans import BANK
from tabletop.games.kingkobold.board.editing.surprise.roads import STEP, bend
from tabletop.games.kingkobold.board.editing.surprise.route import HALF_ROAD, Route
from tabletop.games.kingkobold.board.editing.surprise.shapes import (
    BOARD,
    CORNERS,
    NOWHERE,
    Rect,
    Shape,
    blob,
    waves,
)

_HALF_RIVER = 60
_STRAIGHT = 0.24  # Radians by which the road may bend on a bridge.


def island(chance: Random, route: Route, yard: Rect) -> Shape:
    """It follows the road, with capes between, and leaves room at sea for a ship or two."""
    near = route.road().grown(165) | route.ends().grown(100) | Shape.of(yard.depth).grown(90)
    corner = BOARD.at(chance.choice((0.12, 0.88)), chance.choice((0.15, 0.85)))
    middle = blob(chance, BOARD.centre, 1400, 980) | blob(chance, corner, 620, 480)
    coast = near.swollen(waves(chance, 800, 30)) | middle.swollen(waves(chance, 900, 110))
    within = Shape.of(BOARD.depth).grown(-80).swollen(waves(chance, 700, 28))
    return (coast & within).rounded(4)


def islets(chance: Random, route: Route, yard: Rect) -> Shape:
    """A chain of them, parted where the road runs straight."""
    line, ends = route.line, route.ends() | Shape.of(yard.depth)
    track = Track(line)
    # A shortcut stays on its islet.
    spans = [
        [track.nearest(route.squares[n]).along / STEP for n in pair] for pair in route.shortcuts
    ]
    cuts: list[int] = []
    for n in sorted(range(12, len(line) - 14), key=lambda n: bend(line, n, 4)):
        free = ends.at(line[n]) < -240 and all(abs(n - cut) > 21 for cut in cuts)
        free = free and not any(first - 5 < n < last + 5 for first, last in spans)
        cuts += [n] * (free and bend(line, n, 4) < 1.8 * _STRAIGHT)
    stretches = [line[a + 1 : b] for a, b in pairwise([-1, *sorted(cuts), len(line)])]
    cores = [Shape.along([*each[::3], each[-1]], 0, 620) for each in stretches]
    cores[0] |= (Shape.of(route.start.depth) | Shape.of(yard.depth)).grown(-90)
    cores[-1] |= Shape.of(route.ruby._replace(top=route.ruby.centre[1]).depth).grown(-70)
    land, byways = NOWHERE, route.byways().grown(130)
    for core, stretch in zip(cores, stretches, strict=True):
        others = reduce(or_, (each for each in cores if each is not core), NOWHERE)
        own = Shape([(a - b) / 2 - 66 for a, b in zip(core.values, others.values, strict=True)])
        bay = between(between(stretch[0], stretch[-1], 0.5), stretch[len(stretch) // 2], 0.35)
        bay = bay[0] + chance.uniform(-90, 90), bay[1] - chance.uniform(0, 120)
        # Its shores draw back from the bridges, so that it is round.
        inner = stretch[4:-4]
        body = Shape.along([*inner[::3], inner[-1]], 195) | blob(chance, bay, 450, 370)
        body |= core.grown(170) & ends.grown(130)
        land |= ((body | byways & core.grown(330)) & own.grown(8)).rounded(5) & own
    return land.rounded(1)


def lake(chance: Random, room: Shape) -> tuple[Shape, Point] | None:
    """In one of the widest bays."""
    inland = room & Shape.of(BOARD.depth).grown(-60)
    spots = zip(inland.values, CORNERS, strict=True)
    depth, centre = max((min(depth, 330) + chance.uniform(0, 50), at) for depth, at in spots)
    if (depth := inland.at(centre)) < 150:
        return None
    shore = inland.grown(-50).swollen(waves(chance, 620, 30))
    return (blob(chance, centre, min(500, depth * 1.9), min(290, depth)) & shore).rounded(6), centre


def river(chance: Random, route: Route, source: Point, avoided: Shape, land: Shape) -> list[Point]:
    """From a lake to the edge or the sea. It crosses the road squarely, where that is straight."""
    line, road = route.line, route.road()
    straight = [n for n in range(6, len(line) - 6) if bend(line, n, 4) < _STRAIGHT]
    gates = [(complex(*line[n]), complex(*line[n + 2]) - complex(*line[n - 2])) for n in straight]
    best: tuple[float, list[Point]] = 0, []
    for _ in range(110):
        course = list(_flow(chance, source, gates, land))
        wet = [road.at(at) > -_HALF_RIVER - 14 for at in course]
        runs = [len(list(run)) for is_wet, run in groupby(wet) if is_wet]
        crossed = [complex(*at) for at in course if road.at(at) > HALF_ROAD - 30]
        if (
            1 <= len(runs) <= 2
            and len(course) > 20
            and all(6 <= run <= 8 for run in runs)
            and all(avoided.at(at) < -_HALF_RIVER - 50 for at in course)
            and all(any(abs(at - gate) < 50 for gate, _ in gates) for at in crossed)
        ):
            best = max(best, (0.3 * len(runs) + chance.random(), course))
    return best[1]


def _flow(
    chance: Random, source: Point, gates: Sequence[tuple[complex, complex]], land: Shape
) -> Iterator[Point]:
    """It meanders, but turns square to the road as it nears it."""
    at, aim = complex(*source), cmath.rect(1, chance.uniform(0, math.tau))
    heading, phase = aim, chance.uniform(0, math.tau)
    for step in range(70):
        yield (point := (at.real, at.imag))
        if BOARD.depth(point) < -100 or land.at(point) < 0:
            return
        wanted = aim * cmath.rect(1, 0.95 * math.sin(phase + step * 0.42))
        gate, along = min(gates, key=lambda gate: abs(gate[0] - at), default=(at + 999, 1))
        if abs(gate - at) < 230:
            wanted = along / abs(along) * 1j
            wanted *= math.copysign(1, (wanted / heading).real)
        heading += 0.45 * wanted
        heading /= abs(heading)
        at += 40 * heading


def river_bed(chance: Random, course: Sequence[Point]) -> Shape:
    return Shape.along(course, _HALF_RIVER).swollen(waves(chance, 600, 8))


def crossings(route: Route, water: Shape) -> Iterator[list[Point]]:
    line = [between(a, b, k / 4) for a, b in pairwise(route.line) for k in range(4)]
    for is_wet, run in groupby(line, lambda at: water.at(at) > -BANK):
        if is_wet and len(over := list(run)) > 1:
            yield over
