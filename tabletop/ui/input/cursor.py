"""Drawing and dragging in an area. The mouse, the keys and a gamepad all work the same tools."""

import math
from collections.abc import Hashable, Sequence

from tabletop.ui.paint.box import Box, Point

STEP = 20  # For one press of an arrow.
GLIDE_AFTER = 0.2  # Seconds for which it is held.
SLOWEST, FASTEST, SPEEDING = 260, 760, 600  # Units a second, and what each second adds.


class Tool:
    """What a press in a drawing area does. Points are on the stage."""

    draws = False  # Enter holds it down until the next Enter. Otherwise Enter is a click.

    def press(self, at: Point) -> None:
        pass

    def move(self, at: Point) -> None:
        """While it is held down. The mouse may have left the area."""

    def lift(self, at: Point) -> None:
        pass

    def cancel(self) -> None:
        """In place of `lift`."""

    def stops(self) -> Sequence[tuple[Point, str]]:
        """The places that Tab jumps between, each with its spoken name."""
        return ()


class Cursor:
    def __init__(self) -> None:
        self.area: Hashable = None  # The one in which the arrows move it, if any.
        self.at: Point = (0, 0)
        self.pressed: Tool | None = None
        self.keyless = False  # A gamepad works it.
        self._last_area: Hashable = None
        self._held_for = 0.0

    def press(self, tool: Tool, at: Point) -> None:
        self.cancel()
        self.pressed, self.at = tool, at
        tool.press(at)

    def move(self, to: Point) -> None:
        moved, self.at = to != self.at, to
        if self.pressed and moved:
            self.pressed.move(to)

    def lift(self) -> None:
        tool, self.pressed = self.pressed, None
        if tool:
            tool.lift(self.at)

    def cancel(self) -> None:
        tool, self.pressed = self.pressed, None
        if tool:
            tool.cancel()

    def enter(self, area: Hashable, box: Box) -> None:
        """It goes on from where it last was there."""
        if area != self._last_area or not box.holds(self.at):
            self.at = box.centre
        self.area = self._last_area = area

    def leave(self) -> None:
        self.area = None
        self.cancel()

    def step(self, way: Point, box: Box, length: float = STEP) -> None:
        x, y = self.at[0] + way[0] * length, self.at[1] + way[1] * length
        self.move((max(box.x, min(box.right - 1, x)), max(box.y, min(box.bottom - 1, y))))

    def glide(self, way: Point, box: Box, seconds: float) -> None:
        """`way` is that of the arrows or the stick that are held."""
        length = math.hypot(*way)
        self._held_for = self._held_for + seconds if length else 0
        if self._held_for > GLIDE_AFTER:
            speed = min(FASTEST, SLOWEST + SPEEDING * (self._held_for - GLIDE_AFTER))
            self.step(way, box, speed * seconds / max(1, length))

    def jump(self, stops: Sequence[tuple[Point, str]], by: int) -> str:
        """To the nearest stop, or on from the one that it is at. Returns its name."""
        number = min(range(len(stops)), key=lambda n: math.dist(stops[n][0], self.at))
        if math.dist(stops[number][0], self.at) < STEP / 2:
            number = (number + by) % len(stops)
        self.move(stops[number][0])
        return stops[number][1]
