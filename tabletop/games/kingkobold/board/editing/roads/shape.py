"""A board's road as it is, with the measures by which a new one is laid."""

import math
from bisect import bisect_left
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple

from tabletop.base.geometry import Point, length_of, rounded
from tabletop.games.kingkobold.board.course import Course
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Bounds,
    Line,
    Oval,
    as_line,
    distances,
    nearest,
    resampled,
)
from tabletop.games.kingkobold.board.load import BoardDraft

STEPS = 3  # Points of the line from one square to the next.
# In gaps, the distance from one square to the next:
TILE = 0.94  # The side of a square's picture.
START, SHRINE, LIFT = 2.3 + 1.6j, 1.9 + 2.4j, 0.84  # As the game draws them if they have no tiles.
_ROOM = 0.45  # From the middle of the road to what stands beside it.
_EDGE = 0.65  # From the middle of the road to the edge of the map.
_HEADROOM = 1.2  # Above a square, for a kobold. With less, the whole board is shown smaller.

Grip = Literal["start", "ruby", "road"]


class Bend(NamedTuple):
    """A road whose middle is new. With nothing before or after that, START or the Ruby moves."""

    before: Line
    middle: Line
    after: Line

    @property
    def line(self) -> Line:
        return self.before + self.middle + self.after


class RoadShape:
    def __init__(
        self, course: Course, extent: tuple[float, float, float, float], gap: float | None = None
    ) -> None:
        """With a `gap`, all is measured for squares that far apart."""
        self.course = course
        self.squares = as_line(square.at for square in course.squares)
        left, top, right, bottom = self.map = Bounds(*course.reach(extent))
        self.side = math.sqrt((right - left) * (bottom - top))
        self.gap = gap or self._usual_gap()
        self.growth = self.gap / self._usual_gap()
        self.step = self.gap / STEPS
        self.line = self._shown_line()
        self.along = distances(self.line)
        self.places = self._squares_along()
        self._measure_ends()
        room = _EDGE * self.gap
        self.bounds = self.map.inset(room, max(room, _HEADROOM * min(self.gap, 100)), room)
        self.is_locked = any(each.locked and each.is_course for each in course.objects)

    @classmethod
    def of(cls, draft: BoardDraft) -> "RoadShape":
        return cls(draft.course, draft.board.land.extent)

    def _usual_gap(self) -> float:
        """Held near the squares' own size, so that it doesn't drift from edit to edit."""
        if sides := [max(each.prop.size) for each in self.course.steps if each.prop]:
            side, gap = median(sides), self.course.gap
            if len(self.squares) < 6 or gap < 1.5 * side:
                return max(1, min(max(gap, 0.96 * side), 1.17 * side))
        # Squares that lie in a heap say nothing of it.
        mean = length_of(self.course.line) / len(self.squares)
        gap = self.course.gap if self.course.gap > mean / 4 else mean
        return max(1, min(gap, self.side / 6), self.side / 400)

    def _shown_line(self) -> Line:
        corners = as_line(rounded(self.course.line, self.course.gap * 0.6))
        line = corners[:1]
        for a, b in pairwise(corners):
            if a != b:
                line += resampled([a, b], self.step)[1:]
        return line

    def _squares_along(self) -> list[float]:
        """The line was rounded, so each is looked for near where it lay on the path."""
        course, found = self.course, [0.0]
        ratio = self.along[-1] / distances(as_line(course.line))[-1]
        for spot, square in zip(self.squares, course.squares, strict=True):
            guess = bisect_left(self.along, course.track.nearest(square.at).along * ratio)
            first = max(0, min(guess, len(self.line) - 1) - 4 * STEPS)
            n = first + nearest(self.line[first : guess + 4 * STEPS], spot)
            way = self.line[min(n + 1, len(self.line) - 1)] - self.line[max(n - 1, 0)]
            ahead = ((spot - self.line[n]) * way.conjugate()).real / (abs(way) or 1)
            found.append(min(max(found[-1], self.along[n] + ahead), self.along[-1]))
        return found[1:]

    def _measure_ends(self) -> None:
        start, ruby = self.course.ordered[0], self.course.ordered[-1]
        self.start_size = (
            complex(*start.prop.size) * self.growth if start.prop else START * self.gap
        )
        self.shrine_size, self.lift = SHRINE * self.gap, LIFT * self.gap
        # Where the road would meet the Ruby if it were laid again.
        self.foot = complex(*ruby.centre)
        if ruby.prop:
            self.shrine_size = complex(*ruby.prop.size)
            height, lift = ruby.prop.size[1], self.squares[-1].imag - ruby.centre[1]
            is_tall = height > 1.6 * self.gap / self.growth
            self.lift = (lift if 0.28 < lift / (height or 1) < 0.45 else height / 3) * is_tall
            self.foot += 1j * self.lift

    def _oval(self, centre: complex, size: complex) -> Oval:
        return Oval(centre, size.real / 2 + _ROOM * self.gap, size.imag / 2 + _ROOM * self.gap)

    def around_start(self, at: complex) -> Oval:
        """No other stretch of the road may enter it."""
        return self._oval(at, self.start_size)

    def around_shrine(self, foot: complex) -> Oval:
        return self._oval(foot - 1j * self.lift, self.shrine_size)

    def start_inside(self, at: complex) -> complex:
        half = self.start_size / 2
        bounds = self.map.inset(half.real, half.imag, half.imag)
        return self.bounds.clamped(bounds.clamped([at]))[0]

    def foot_inside(self, at: complex) -> complex:
        half = self.shrine_size / 2
        bounds = self.map.inset(half.real, half.imag + self.lift, half.imag - self.lift)
        return self.bounds.clamped(bounds.clamped([at]))[0]

    def grip(self, at: Point) -> Grip | None:
        """What a press there takes hold of."""
        spot = complex(*at)
        n = nearest(self.line, spot)
        on_road = abs(self.line[n] - spot) < 0.6 * self.gap
        if on_road and self.places[0] + 1.1 * self.gap < self.along[n] < self.places[-1] - self.gap:
            return "road"
        if self.around_shrine(self.foot).holds(spot, 0.9):
            return "ruby"
        if self.around_start(self.squares[0]).holds(spot, 0.9):
            return "start"
        if on_road:
            return "start" if self.along[n] < (self.places[0] + self.places[-1]) / 2 else "ruby"
        return None
