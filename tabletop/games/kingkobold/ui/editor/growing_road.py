"""The road under the pencil. What has been drawn lies still, so a frame does only the new part."""

import math

from tabletop.base.geometry import Point, between, rounded
from tabletop.games.kingkobold.board.editing.sketch import RoadShape
from tabletop.games.kingkobold.ui.editor.shown import ShownBoard, ShownSquare

# In gaps, from one square to the next:
STEP = 1 / 3  # Between the points of its line.
CLEAR_OF_START, CLEAR_OF_RUBY = 1.5, 1.2


class GrowingRoad:
    def __init__(self, board: ShownBoard, road: RoadShape, first: Point, joins: bool) -> None:
        """If it `joins` the road that is there, it goes on from that point."""
        self._board, self._gap, self._points = board, road.gap, [first]
        self.line, self.squares = [first], [board.new_square("start", first)]
        self._to_next = CLEAR_OF_START * road.gap
        self._waiting: list[Point] = []  # Places for squares, which the Ruby has yet to leave.
        if joins:
            self._go_on_from(road, first)

    def _go_on_from(self, road: RoadShape, first: Point) -> None:
        board, line = self._board, [(spot.real, spot.imag) for spot in road.line]
        end = min(range(len(line)), key=lambda n: math.dist(line[n], first))
        count = max(1, sum(along <= road.along[end] for along in road.places[:-1]))
        self.line, self._points = line[: end + 1], [line[end]]
        self._to_next = max(0, road.gap - road.along[end] + road.places[count - 1])
        self.squares = [
            board.new_square("square", each.at)
            if each.shortcut and each.shortcut.to >= count
            else each
            for each in board.squares[:count]
        ]

    def grow(self, to: Point) -> list[ShownSquare]:
        """Returns the squares that have just come."""
        gap, points, count = self._gap, self._points, len(self.squares)
        if math.dist(points[-1], to) >= STEP * gap:
            points.append(to)
            for point in rounded(points[-3:], 0.6 * gap)[1:-1]:
                if math.dist(self.line[-1], point) > 0.8 * STEP * gap:
                    self._extend(point)
        while self._waiting and (
            len(self._waiting) > 2 or math.dist(self._waiting[0], to) > CLEAR_OF_RUBY * gap
        ):
            self.squares.append(self._board.new_square("square", self._waiting.pop(0)))
        return self.squares[count:]

    def _extend(self, to: Point) -> None:
        start, length = self.line[-1], math.dist(self.line[-1], to)
        while self._to_next < length:
            self._waiting.append(between(start, to, self._to_next / length))
            self._to_next += self._gap
        self._to_next -= length
        self.line.append(to)

    def on(self, board: ShownBoard, end: Point) -> ShownBoard:
        """In place of that board's own road, with the Ruby at the end."""
        line = [*self.line, self._points[-1], end]
        return board._replace(line=line, squares=[*self.squares, board.new_square("ruby", end)])
