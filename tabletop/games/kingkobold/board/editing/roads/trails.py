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


def relay_shortcuts(spacing: Spacing, seats: list[Seat]) -> dict[int, int]:
    """Returns, by each Arrow's new number, the number of the Arrow that it stands for.

    One whose square has moved far goes as near to where it was as it can, or is dropped.
    """
    squares, road = spacing.road.course.squares, spacing.road
    numbers = {seat.old: n for n, seat in enumerate(seats)}
    obstacles, found, loose = Grid(_CLEAR * road.gap, spacing.line), {}, []
    for old, square in enumerate(squares):
        if not square.shortcut:
            continue
        n, to = numbers.get(old), numbers.get(square.shortcut.to)
        if n and to and max(_slid(road, seats[n]), _slid(road, seats[to])) < _MOST_SLID:
            found[n] = old
            for spot in _trail(seats, n, to):
                obstacles.add(spot)
            continue
        if n:
            seats[n].kind, seats[n].to = "square", None
        ratio = len(seats) / len(squares)
        loose.append((old, n or old * ratio, to or square.shortcut.to * ratio))
    ends = road.around_start(seats[0].at), road.around_shrine(spacing.line[-1])
    for old, near, near_to in loose:
        pairs = sorted(
            _crossings(seats, road.gap, near_to - near),
            key=lambda pair: abs(pair[0] - near) + abs(pair[1] - near_to),
        )
        for a, b in pairs:
            trail = _trail(seats, a, b)
            away = (s for s in trail if min(abs(s - trail[0]), abs(s - trail[-1])) > 0.9 * road.gap)
            if not any(obstacles.near(s) or any(end.holds(s, 0.9) for end in ends) for s in away):
                seats[a].kind, seats[a].to, found[a] = "arrow", b, old
                for spot in trail:
                    obstacles.add(spot)
                break
    return found


def _slid(road: RoadShape, seat: Seat) -> float:
    return abs(seat.at - road.squares[seat.old or 0]) / road.gap


def _trail(seats: list[Seat], a: int, b: int) -> Line:
    return as_line(curve(as_point(seats[a].at), as_point(seats[b].at)))


def _crossings(seats: list[Seat], gap: float, gain: float) -> Iterator[tuple[int, int]]:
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
