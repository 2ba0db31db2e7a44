"""What can be clicked, and what the mouse is doing to it."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from tabletop.ui.input.cursor import Cursor, Tool
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box, Point

BURST_GAP = 0.5
BURST_LENGTH = 1.5
CALM_GAP = 0.8
DRAG_DISTANCE = 24


class Hotspot(NamedTuple):
    key: Hashable
    box: Box
    action: Callable[[], None] | None  # None only takes hover.
    primary: bool = False  # Space and Enter press it.
    once: bool = False  # A burst of clicks presses it only with the first.
    drop: Callable[[Hashable | None], None] | None = None  # Told what it was dragged on to.
    slide: Callable[[Point], None] | None = None  # Told where the pointer is, while it is held.
    says: str | Callable[[], str] | None = None  # Read aloud, in place of the words drawn on it.
    focusable: bool = True
    tool: Tool | None = None  # Of a drawing area.


class Pointer:
    def __init__(self) -> None:
        self.at: Point = (-1e6, -1e6)
        self.hotspots: list[Hotspot] = []
        self.scrolls: list[tuple[Box, Scroll]] = []
        self.hovered: Hashable | None = None
        self.hovered_for = 0.0
        self.held: Hotspot | None = None
        self.dragging = False
        self.cursor = Cursor()
        self.asleep = False  # It hovers over nothing until it next moves.
        self._held_at: Point = (0, 0)
        self._last_press: tuple[float, Point | None] = -math.inf, None
        self._burst_began = -math.inf
        self.calm = True  # The last press came well after the one before it.

    def under(self, but: Hashable | None = None) -> Hotspot | None:
        """The topmost hotspot at the pointer."""
        spots = reversed(self.hotspots)
        return next((spot for spot in spots if spot.box.holds(self.at) and spot.key != but), None)

    @property
    def primary(self) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.primary), None)

    def update(self, seconds: float, by_focus: bool, focused: Hotspot | None) -> None:
        """While the focus is shown, it hovers in the mouse's place."""
        spot = self.under(self.held.key if self.held and self.dragging else None)
        spot = focused if by_focus else None if self.asleep else spot
        key = spot.key if spot else None
        self.hovered_for = self.hovered_for + seconds if key == self.hovered else 0
        self.hovered = key

    def move(self, to: Point) -> None:
        self.asleep &= to == self.at
        self.at = to
        if self.held and self.held.drop and math.dist(to, self._held_at) > DRAG_DISTANCE:
            self.dragging = True
        if self.held and self.held.slide:
            self.held.slide(to)
        if self.held and self.held.tool:
            self.cursor.move(to)

    def hold(self) -> None:
        self.held, self._held_at, self.dragging = self.under(), self.at, False
        self.move(self.at)

    def release(self) -> None:
        self.cursor.leave()
        self.held, self.dragging = None, False

    def calm_down(self) -> None:
        self._last_press = -math.inf, None

    def repeats(self, now: float, at: Point | None) -> bool:
        """Note a press, and say whether it only continues a quick burst on one spot or key."""
        then, there = self._last_press
        self._last_press = now, at
        same = math.dist(at, there) < 60 if at and there else at == there
        self.calm = not same or now - then > CALM_GAP
        if same and now - then < BURST_GAP and now - self._burst_began < BURST_LENGTH:
            return True
        self._burst_began = now
        return False
