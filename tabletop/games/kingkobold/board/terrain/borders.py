"""Follows a level's border through the grid, and picks the arcs that make it smoothest."""

import cmath
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from operator import itemgetter
from typing import NamedTuple

from tabletop.games.kingkobold.board.terrain.kinds import CELL
from tabletop.games.kingkobold.board.terrain.pieces import (
    PLACES,
    SIDE,
    Arc,
    Spot,
    arcs_by_ends,
)

Place = tuple[int, int]  # The column and row of a cell, or of its top left corner.
Side = tuple[Place, Place]  # A side that the border crosses: its corner within, and the other.

_STRAY = 8  # Pixels by which a crossing may miss the true border, if that is smoother.
_KINK = 2500  # A kink of a tenth of a radian is as bad as straying by five pixels.
_SWERVE = 2  # What a change of bend costs, or a gentle curve would shiver.


class _Step(NamedTuple):
    cell: Place
    way_out: Side


class _Route(NamedTuple):
    cost: float
    place: int  # Where it ends, along the last side that it crossed.
    heading: complex | None = None
    arc: Arc | None = None
    before: "_Route | None" = None


def border_arcs(depths: Sequence[Sequence[float]]) -> dict[Place, Arc]:
    """`depths` has rows of corners. No cell may have just two opposite corners above 0."""
    steps = dict(_steps(depths))
    from_the_rim = steps.keys() - {step.way_out for step in steps.values()}
    arcs: dict[Place, Arc] = {}
    # A ring is begun where it runs squarely across a side, as its ends then meet with least kink.
    for first in sorted(steps, key=lambda side: (side not in from_the_rim, -_fall(depths, side))):
        border, side = [], first
        while side in steps:
            border.append(steps.pop(side))
            side = border[-1].way_out
        if border:
            arcs.update(_smoothest(depths, first, border))
    return arcs


def _steps(depths: Sequence[Sequence[float]]) -> Iterator[tuple[Side, _Step]]:
    """For each side by which the border enters a cell."""
    for y, x in product(range(len(depths) - 1), range(len(depths[0]) - 1)):
        four = depths[y][x], depths[y][x + 1], depths[y + 1][x + 1], depths[y + 1][x]
        if min(four) <= 0 < max(four):
            corners = list(zip(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)), four, strict=True))
            sides = list(pairwise([*corners, corners[0]]))
            way_in = next((a, b) for (a, here), (b, there) in sides if here > 0 >= there)
            way_out = next((b, a) for (a, here), (b, there) in sides if there > 0 >= here)
            yield way_in, _Step((x, y), way_out)


def _fall(depths: Sequence[Sequence[float]], side: Side) -> float:
    (ax, ay), (bx, by) = side
    return depths[ay][ax] - depths[by][bx]


def _crossings(depths: Sequence[Sequence[float]], side: Side) -> dict[int, float]:
    """The places worth trying, nearest first, each with the square of how far it strays."""
    (x, y), fall = side[0], _fall(depths, side)
    true, steepness = depths[y][x] / fall * SIDE, min(fall, CELL) / SIDE
    strays = sorted((abs(place - true) * steepness, place) for place in PLACES)
    return {place: stray**2 for stray, place in strays if stray <= _STRAY}


def _spot(cell: Place, side: Side, place: int) -> Spot:
    (ax, ay), (bx, by) = side
    return (ax - cell[0]) * SIDE + (bx - ax) * place, (ay - cell[1]) * SIDE + (by - ay) * place


@cache
def _choices(start: Spot, end: Spot) -> list[tuple[Arc, complex, complex]]:
    return [(arc, arc.heading(0), arc.heading(1)) for arc in arcs_by_ends()[start, end]]


def _joint(route: _Route, arc: Arc, heading: complex) -> float:
    if route.arc is None or route.heading is None:
        return route.cost
    kink = cmath.phase(heading / route.heading)
    return route.cost + _KINK * kink**2 + _SWERVE * (arc.bend - route.arc.bend) ** 2


def _smoothest(
    depths: Sequence[Sequence[float]], first: Side, border: Sequence[_Step]
) -> Iterator[tuple[Place, Arc]]:
    """Viterbi's algorithm, which keeps the cheapest route that ends in each arc."""
    begun, way_in = next(iter(_crossings(depths, first))), first
    routes = {begun: [_Route(0, begun)]}
    for cell, way_out in border:
        ends = {begun: 0.0} if way_out == first else _crossings(depths, way_out)
        longer: dict[int, list[_Route]] = {end: [] for end in ends}
        for start, end in product(routes, ends):
            spots = _spot(cell, way_in, start), _spot(cell, way_out, end)
            for arc, leaving, arriving in _choices(*spots):
                joints = ((_joint(route, arc, leaving), route) for route in routes[start])
                cost, before = min(joints, key=itemgetter(0))
                longer[end].append(_Route(cost + ends[end], end, arriving, arc, before))
        routes, way_in = longer, way_out
    best = min((route for alike in routes.values() for route in alike), key=itemgetter(0))
    for cell, _ in reversed(border):
        assert best.arc
        assert best.before
        yield cell, best.arc
        best = best.before
