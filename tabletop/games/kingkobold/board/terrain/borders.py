"""Follows a level's border through the grid, and picks the arcs that make it smoothest."""

import cmath
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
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
_RUN_UP = 5  # Cells.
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

    def steps(self) -> Iterator["_Route"]:
        """From the last back."""
        route: _Route | None = self
        while route:
            yield route
            route = route.before


def border_arcs(
    depths: Sequence[Sequence[float]], kept: Mapping[Place, Arc] = {}
) -> dict[Place, Arc]:
    """`depths` has rows of corners. No cell may have just two opposite corners above 0.

    The arcs that are `kept` stay, and the others join them. They must agree with their corners.
    """
    steps = dict(_steps(depths))
    from_the_rim = steps.keys() - {step.way_out for step in steps.values()}
    arcs: dict[Place, Arc] = {}
    for first in sorted(steps, key=lambda side: side not in from_the_rim):
        border, side = [], first
        while side in steps:
            border.append(steps.pop(side))
            side = border[-1].way_out
        if any(step.cell in kept for step in border):
            arcs.update(_mended(depths, first, border, kept))
        elif border:
            arcs.update(_smoothest(depths, first, border))
    return arcs


def crossed_cells(depths: Sequence[Sequence[float]]) -> Iterator[Place]:
    """Row by row, those with corners both within and outside."""
    # With a byte for each corner, a whole row is compared at once.
    rows = [int.from_bytes(bytes([depth > 0 for depth in row]), "little") for row in depths]
    cells = (1 << 8 * (len(depths[0]) - 1)) - 1
    for y, (top, bottom) in enumerate(pairwise(rows)):
        crossed = (top ^ bottom | top ^ top >> 8 | bottom ^ bottom >> 8) & cells
        while crossed:
            yield (crossed & -crossed).bit_length() // 8, y
            crossed &= crossed - 1


def _steps(depths: Sequence[Sequence[float]]) -> Iterator[tuple[Side, _Step]]:
    """For each side by which the border enters a cell."""
    for x, y in crossed_cells(depths):
        four = depths[y][x], depths[y][x + 1], depths[y + 1][x + 1], depths[y + 1][x]
        corners = list(zip(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)), four, strict=True))
        sides = list(pairwise([*corners, corners[0]]))
        way_in = next((a, b) for (a, here), (b, there) in sides if here > 0 >= there)
        way_out = next((b, a) for (a, here), (b, there) in sides if there > 0 >= here)
        yield way_in, _Step((x, y), way_out)


def _crossings(depths: Sequence[Sequence[float]], side: Side) -> dict[int, float]:
    """The places worth trying, each with the square of how far it strays."""
    within, without = (depths[y][x] for x, y in side)
    fall = within - without
    true, steepness = within / fall * SIDE, min(fall, CELL) / SIDE
    strays = ((abs(place - true) * steepness, place) for place in PLACES)
    return {place: stray**2 for stray, place in strays if stray <= _STRAY}


def _spot(cell: Place, side: Side, place: int) -> Spot:
    (ax, ay), (bx, by) = side
    return (ax - cell[0]) * SIDE + (bx - ax) * place, (ay - cell[1]) * SIDE + (by - ay) * place


def _place(cell: Place, side: Side, spot: Spot) -> int:
    x, y = _spot(cell, side, 0)
    return abs(spot[0] - x) + abs(spot[1] - y)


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
) -> dict[Place, Arc]:
    if border[-1].way_out == first:
        # A ring must end in the arc that it began after. A run up to its end shows a good one.
        run_up = [border[n % len(border)] for n in range(-_RUN_UP - 1, _RUN_UP)]
        side = run_up[0].way_out
        route = min(_extended(depths, _begun(depths, side), side, run_up[1:]), key=itemgetter(0))
        last = list(route.steps())[_RUN_UP]
        routes = _extended(depths, [last._replace(before=None)], first, border)
        routes = [route for route in routes if route.arc == last.arc]
    else:
        routes = _extended(depths, _begun(depths, first), first, border)
    return _cheapest(routes, border)


def _mended(
    depths: Sequence[Sequence[float]], first: Side, border: list[_Step], kept: Mapping[Place, Arc]
) -> dict[Place, Arc]:
    if border[-1].way_out == first:  # A ring is cut open at a kept arc, which is then both ends.
        cut = next(n for n, step in enumerate(border) if step.cell in kept)
        first, border = border[cut - 1].way_out, [*border[cut:], *border[: cut + 1]]
    routes, run = _begun(depths, first), list[_Step]()
    for step in border:
        if arc := kept.get(step.cell):
            way_in = run[-1].way_out if run else first
            routes = _extended(depths, routes, first, run, _place(step.cell, way_in, arc.start))
            joints = ((_joint(route, arc, arc.heading(0)), route) for route in routes)
            cost, before = min(joints, key=itemgetter(0))
            end = _place(step.cell, step.way_out, arc.end)
            routes, first, run = [_Route(cost, end, arc.heading(1), arc, before)], step.way_out, []
        else:
            run.append(step)
    return _cheapest(_extended(depths, routes, first, run), border)


def _begun(depths: Sequence[Sequence[float]], side: Side) -> list[_Route]:
    return [_Route(stray, place) for place, stray in _crossings(depths, side).items()]


def _cheapest(routes: Sequence[_Route], border: Sequence[_Step]) -> dict[Place, Arc]:
    steps = min(routes, key=itemgetter(0)).steps()
    return {cell: to.arc for (cell, _), to in zip(border[::-1], steps, strict=False) if to.arc}


def _extended(
    depths: Sequence[Sequence[float]],
    routes: list[_Route],
    way_in: Side,
    border: Sequence[_Step],
    last_place: int | None = None,
) -> list[_Route]:
    """Viterbi's algorithm, which keeps the cheapest route that ends in each arc."""
    for cell, way_out in border:
        ends, longer = _crossings(depths, way_out), []
        if last_place and way_out == border[-1].way_out:
            ends = {last_place: 0}
        for start in sorted({route.place for route in routes}):
            alike = [route for route in routes if route.place == start]
            for end, stray in ends.items():
                spots = _spot(cell, way_in, start), _spot(cell, way_out, end)
                for arc, leaving, arriving in _choices(*spots):
                    joints = ((_joint(route, arc, leaving), route) for route in alike)
                    cost, before = min(joints, key=itemgetter(0))
                    longer.append(_Route(cost + stray, end, arriving, arc, before))
        routes, way_in = longer, way_out
    return routes
