"""Moves and resizes the frame over a photo."""

import math
from collections.abc import Callable, Sequence

from tabletop.content.imaging.crop import Crop
from tabletop.content.imaging.photo import Framing
from tabletop.i18n.translate import tr
from tabletop.ui.input.cursor import Tool
from tabletop.ui.paint.box import STAGE, Box, Point

GRIP = 56  # How near to a corner a press takes hold of it.


class FrameTool(Tool):
    """A corner resizes the frame, and its inside moves it. A press elsewhere fetches it."""

    draws = True

    def __init__(self, framing: Framing, sound: Callable[[str], None]) -> None:
        self.framing, self.sound = framing, sound
        self.box = STAGE  # Where the photo is.
        self.held = False
        self._before = framing.crop
        self._corner: int | None = None
        self._offset: Point = 0, 0  # From the pointer to what it holds.

    @property
    def crop(self) -> Crop:
        return self.framing.crop

    @crop.setter
    def crop(self, crop: Crop) -> None:
        self.framing = self.framing._replace(crop=crop)

    def on_stage(self, point: Point) -> Point:
        scale = self.box.w / self.crop.photo[0]
        return self.box.at(point[0] * scale, point[1] * scale)

    @property
    def frame(self) -> Box:
        (left, top), _, (right, bottom), _ = map(self.on_stage, self.crop.corners)
        return Box(left, top, right - left, bottom - top)

    def corner_at(self, at: Point) -> int | None:
        distances = [math.dist(at, self.on_stage(corner)) for corner in self.crop.corners]
        grip = min(GRIP, math.hypot(*self.frame.size) / 3)  # A small frame keeps a middle.
        return distances.index(min(distances)) if min(distances) < grip else None

    def press(self, at: Point) -> None:
        self.held, self._before, self._corner = True, self.crop, self.corner_at(at)
        if self._corner is not None:
            x, y = self.on_stage(self.crop.corners[self._corner])
        else:
            x, y = self.frame.centre if self.frame.holds(at) else at
        self._offset = x - at[0], y - at[1]
        self.sound("select")
        self.move(at)

    def move(self, at: Point) -> None:
        scale = self.crop.photo[0] / self.box.w
        x, y = ((at[n] + self._offset[n] - self.box[n]) * scale for n in (0, 1))
        if self._corner is None:
            self.crop = self.crop.moved_to((x, y))
        else:
            self.crop = self.crop.with_corner(self._corner, (x, y), bool(self.framing.shape))

    def lift(self, at: Point) -> None:
        self.held = False

    def cancel(self) -> None:
        self.held = False
        if self._before.photo == self.crop.photo:  # Or it has been turned meanwhile.
            self.crop = self._before

    def stops(self) -> Sequence[tuple[Point, str]]:
        corners = [(self.on_stage(corner), tr("A corner")) for corner in self.crop.corners]
        return [(self.frame.centre, tr("The middle of the frame")), *corners]
