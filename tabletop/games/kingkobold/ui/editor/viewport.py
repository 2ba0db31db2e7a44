"""Which part of the map is on show in the editor. Only the player moves it, and never an edit."""

from tabletop.games.kingkobold.board.model import Board
from tabletop.ui.paint.box import Box, Point

CLOSE_ENOUGH = 44  # Between two squares on the stage. Under that, there is one more zoom.
EDGE, EDGE_SPEED = 36, 620  # The strip in which the cursor pushes the view, and units a second.


def bounds_of(board: Board) -> Box:
    """The land, and any of the course that lies beyond it."""
    left, top, right, bottom = board.land.extent
    for x, y in (square.at for square in board.squares):
        if not (left <= x <= right and top <= y <= bottom):
            room = min(board.gap, 150)
            left, right = min(left, x - room), max(right, x + room)
            top, bottom = min(top, y - room), max(bottom, y + room)
    return Box(left, top, right - left, bottom - top)


class Viewport:
    def __init__(self, room: Box, board: Board) -> None:
        self.room, self.bounds, self._extent = room, bounds_of(board), board.land.extent
        self._whole = min(room.w / self.bounds.w, room.h / self.bounds.h)
        self.closest = 2 if 2 * self._whole * board.gap >= CLOSE_ENOUGH else 3
        self.closeness = 1
        self._centre = self.bounds.centre

    def suits(self, board: Board) -> bool:
        """Whether that one has the same edges, and all its course lies within them."""
        holds = self.bounds.grown(1).holds
        return board.land.extent == self._extent and all(holds(each.at) for each in board.squares)

    @property
    def zoom(self) -> float:
        """Units of the stage for each of the map's pixels."""
        return self._whole * self.closeness

    @property
    def box(self) -> Box:
        """The part of the room that the map fills."""
        width, height = self.bounds.w * self.zoom, self.bounds.h * self.zoom
        return Box.around(self.room.centre, min(self.room.w, width), min(self.room.h, height))

    def pixels(self, scale: float) -> tuple[int, int]:
        """Of the whole map, in a window of that scale."""
        width, height = (max(1, round(side * self.zoom * scale)) for side in self.bounds.size)
        return width, height

    def place(self, at: Point) -> Point:
        (x, y), (middle_x, middle_y), zoom = self.room.centre, self._centre, self.zoom
        return x + (at[0] - middle_x) * zoom, y + (at[1] - middle_y) * zoom

    def on_map(self, at: Point) -> Point:
        """The nearest point that is on show."""
        box, (middle_x, middle_y) = self.box, self._centre
        x, y = max(box.x, min(box.right, at[0])), max(box.y, min(box.bottom, at[1]))
        return middle_x + (x - box.centre[0]) / self.zoom, middle_y + (
            y - box.centre[1]
        ) / self.zoom

    def pan(self, across: float, down: float) -> bool:
        """By so much of the stage. Returns whether it moved."""
        before, bounds = self._centre, self.bounds
        half_w, half_h = (side / self.zoom / 2 for side in self.box.size)
        x, y = before[0] + across / self.zoom, before[1] + down / self.zoom
        self._centre = (
            max(bounds.x + half_w, min(bounds.right - half_w, x)),
            max(bounds.y + half_h, min(bounds.bottom - half_h, y)),
        )
        return self._centre != before

    def zoom_by(self, steps: int, towards: Point | None = None) -> None:
        """What is at `towards` on the stage stays there."""
        at = towards if towards and self.box.holds(towards) else self.room.centre
        held = self.on_map(at)
        self.closeness = max(1, min(self.closest, self.closeness + steps))
        x, y = self.place(held)
        self.pan(x - at[0], y - at[1])

    def push(self, at: Point, seconds: float) -> bool:
        """Pans towards the edge that `at` is near. Returns whether it moved."""
        inner, step = self.box.grown(-EDGE), EDGE_SPEED * seconds
        across = (at[0] > inner.right) - (at[0] < inner.x)
        down = (at[1] > inner.bottom) - (at[1] < inner.y)
        return self.closeness > 1 and self.pan(across * step, down * step)
