"""Where a board's squares and trails fall on the stage, or on a larger world that scrolls."""

import math
from collections.abc import Sequence

from tabletop.base.geometry import rounded
from tabletop.games.kingkobold.board.model import Board, Prop
from tabletop.ui.paint.box import Box, Point

AREA = Box(0, 0, 1536, 1080)
USUAL_SPACING = 67  # Between Indaria's squares. Pieces are sized to suit.
LARGEST_UNIT = 1.3
MOST_TRIMMED = 0.075  # Of a map's height, so that it fills a table of another shape.
KOBOLD_SIZES = (132, 120, 104, 92)


class BoardLayout:
    def __init__(self, board: Board, closeness: float = 1, area: Box = AREA) -> None:
        self.board = board
        # A map may be smaller than what lies on it, when it has no tiles to mark its edge.
        places = [square.at for square in board.squares]
        (left, top, right, bottom), gap = board.land.extent, board.gap
        xs, ys = zip(*places, strict=True)
        room = min(gap, 100) * 0.6
        left, top = min(left, min(xs) - room), min(top, min(ys) - 2 * room)
        width, height = max(right, max(xs) + room) - left, max(bottom, max(ys) + room) - top
        spare = min(ys) - 2 * room - top, top + height - max(ys) - room
        if area != AREA and closeness == 1 and sum(spare) > 0:
            trimmed = max(
                0, min(height - width * area.h / area.w, MOST_TRIMMED * height, sum(spare))
            )
            above = min(spare[0], max(trimmed / 2, trimmed - spare[1]))
            top, height = top + above, height - trimmed
        self.zoom = closeness * min(area.w / width, area.h / height)
        size = width * self.zoom, height * self.zoom
        self.world = Box(0, 0, round(max(area.w, size[0])), round(max(area.h, size[1])))
        self.cover = size[0] * size[1] / (area.w * area.h)  # In screens.
        self.land = fitted = Box.around(self.world.centre, *size)
        self.spacing = gap * self.zoom / USUAL_SPACING
        self._corner = fitted.at(-left * self.zoom, -top * self.zoom)
        self.squares = [self.place(at) for at in places]
        self.path = [self.place(at) for at in rounded(board.path, gap * 0.6)]
        self.trails = {
            number: [self.place(at) for at in square.shortcut.trail]
            for number, square in enumerate(board.squares)
            if square.shortcut
        }
        self.unit = max(0.3, min(LARGEST_UNIT * area.w / AREA.w, round(self.spacing * 20) / 20))
        self._sizes: dict[int, float] = {}

    def place(self, at: Point) -> Point:
        return self._corner[0] + at[0] * self.zoom, self._corner[1] + at[1] * self.zoom

    def on_map(self, at: Point) -> Point:
        return (at[0] - self._corner[0]) / self.zoom, (at[1] - self._corner[1]) / self.zoom

    def box_of(self, prop: Prop) -> Box:
        centre = self.place(prop.centre)
        return Box.around(centre, prop.size[0] * self.zoom, prop.size[1] * self.zoom)

    def heading(self, start: int, end: int) -> int:
        """From one square to another, in degrees from the right, anticlockwise."""
        (x, y), (to_x, to_y) = self.squares[start], self.squares[max(0, end)]
        return round(math.degrees(math.atan2(y - to_y, to_x - x)) / 15) * 15 % 360

    def heading_of(self, way: Sequence[int]) -> int | None:
        """Of its first step."""
        return self.heading(way[0], way[1]) if len(way) > 1 else None

    def feet(self, square: int, seat: int, seats: int) -> Point:
        """START has room for all, side by side."""
        x, y = self.squares[square]
        if square == 0:
            return x + (seat - (seats - 1) / 2) * 56 * self.unit, y - 8 * self.unit
        return x, y + 14 * self.unit

    def kobold_size(self, square: int) -> float:
        """As large as a kobold can be here without hiding the middle of another square."""
        if square not in self._sizes:
            x, y = self.feet(square, 0, 1)
            others = [at for number, at in enumerate(self.squares) if number != square]

            def fits(size: float) -> bool:
                body = Box(x - size * 0.34, y - size * 0.82, size * 0.68, size * 0.6)
                return not any(body.holds(at) for at in others)

            sizes = [size * max(self.unit, 0.55) for size in KOBOLD_SIZES]
            self._sizes[square] = next(filter(fits, sizes), sizes[-1]) if square else sizes[2]
        return self._sizes[square]
