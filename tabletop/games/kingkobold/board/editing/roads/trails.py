"""Finds a redrawn road's shortcuts places where they cut across open land."""

from collections.abc import Iterator

from tabletop.base.geometry import curve
from tabletop.games.kingkobold.board.editing.roads.lines import Grid, Line, as_line, as_point
from tabletop.games.kingkobold.board.editing.roads.seating import Seat
from tabletop.games.kingkobold.board.editing.roads.shape import RoadShape
from tabletop.games.kingkobold.board.editing.roads.spacing import Spacing

# In gaps:
_SHORTEST, _LONGEST = 2.2, 6.5
_CLEAR = 0.7  # From the road, and from other trails.
_MOST_SLID = 1.5  # By an end of a shortcut that is left as it is.
_LEAST_SAVED = 2


def relay_shortcuts(spacing: Spacing, seats: list[Seat]) -> None:
    """One whose squares have moved far goes as near to them as it can, or else is dropped."""
    squares, road = spacing.road.course.squares, spacing.road
    numbers = {seat.old: n for n, seat in enumerate(seats)}
    obstacles, loose = Grid(_CLEAR * road.gap, spacing.line), []
    for old, shortcut in ((n, each.shortcut) for n, each in enumerate(squares) if each.shortcut):
        n, to = numbers.get(old), numbers.get(shortcut.to)
        if n and to and max(_slid(road, seats[n]), _slid(road, seats[to])) < _MOST_SLID:
            obstacles.extend(_trail(seats, n, to))
            continue
        if n:
            seats[n].kind, seats[n].to = "square", None
        ratio = len(seats) / len(squares)
        loose.append((old, n or old * ratio, to or shortcut.to * ratio))
    for old, near, near_to in loose:
        pairs = _near_pairs(seats, road.gap, near_to - near)
        for _, a, b in sorted((abs(a - near) + abs(b - near_to), a, b) for a, b in pairs):
            if _is_open(spacing, obstacles, trail := _trail(seats, a, b)):
                obstacles.extend(trail)
                _make_arrow(seats, a, b, old)
                break


def _is_open(spacing: Spacing, obstacles: Grid, trail: Line) -> bool:
    road, line = spacing.road, spacing.line
    ends = road.around_start(line[0]), road.around_shrine(line[-1])
    away = (s for s in trail if min(abs(s - trail[0]), abs(s - trail[-1])) > 0.9 * road.gap)
    return not any(obstacles.near(s) or any(end.holds(s, 0.9) for end in ends) for s in away)


def _make_arrow(seats: list[Seat], number: int, to: int, old: int) -> None:
    """The old Arrow's own object comes here, with whatever else its maker gave it."""
    seat = seats[number]
    was = next((each for each in seats if each.old == old and not each.to), None)
    if was and not seat.noted:
        seat.old, seat.noted, was.old, was.noted = was.old, was.noted, seat.old, False
        seat.moved = was.moved = True
    seat.kind, seat.to, seat.stands_for = "arrow", to, old


def _slid(road: RoadShape, seat: Seat) -> float:
    return abs(seat.at - road.squares[seat.old or 0]) / road.gap


def _trail(seats: list[Seat], a: int, b: int) -> Line:
    return as_line(curve(as_point(seats[a].at), as_point(seats[b].at)))


def _near_pairs(seats: list[Seat], gap: float, gain: float) -> Iterator[tuple[int, int]]:
    """Pairs of plain squares that are much closer across the land than along the road."""
    busy = {m + by for n, s in enumerate(seats) if s.to for m in (n, s.to) for by in (-1, 0, 1)}
    plain = [n for n, seat in enumerate(seats) if seat.kind == "square" and n not in busy]
    most = max(gain, len(seats) / 3)
    for a in plain:
        for b in plain:
            if 0 < b - a <= most:
                far = abs(seats[a].at - seats[b].at) / gap
                if _SHORTEST < far < min(_LONGEST, b - a - _LEAST_SAVED):
                    yield a, b
