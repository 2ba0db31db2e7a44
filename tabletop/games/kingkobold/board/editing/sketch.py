"""The road as it will be, while it is still being drawn or dragged. It is quick, and so it doesn't
yet ease apart what touches, or leave a gap at a crossing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.roads.gestures import dragged, stroked
from tabletop.games.kingkobold.board.editing.roads.lines import as_points
from tabletop.games.kingkobold.board.editing.roads.seating import How, seated
from tabletop.games.kingkobold.board.editing.roads.shape import Bend, RoadShape
from tabletop.games.kingkobold.board.editing.roads.spacing import Spacing
from tabletop.games.kingkobold.board.model import SquareKind

__all__ = ["RoadShape", "Sketch", "sketch_drag", "sketch_stroke"]


class Sketch(NamedTuple):
    line: list[Point]
    places: list[Point]  # START, the squares, and where the road meets the Ruby.
    kinds: list[SquareKind]
    old: list[int | None]  # The number that each has now, unless it is new.
    shortcuts: dict[int, int]  # From one new number to another.


def sketch_stroke(road: RoadShape, stroke: Sequence[Point]) -> Sketch:
    """It has none of the shortcuts that must find new places."""
    return _sketch(road, stroked(road, stroke), "drawn")


def sketch_drag(road: RoadShape, grabbed: Point, to: Point) -> Sketch:
    return _sketch(road, dragged(road, grabbed, to), "bent")


def _sketch(road: RoadShape, bend: Bend, how: How) -> Sketch:
    seats = seated(spacing := Spacing(road, bend, careful=False), how)
    for seat in seats:
        if how == "drawn" and seat.to and (seat.moved or seats[seat.to].moved):
            seat.kind, seat.to = "square", None
    return Sketch(
        as_points(spacing.line),
        as_points(seat.at for seat in seats),
        [seat.kind for seat in seats],
        [seat.old for seat in seats],
        {n: seat.to for n, seat in enumerate(seats) if seat.to},
    )
