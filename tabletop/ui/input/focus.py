"""The item that the keyboard or a gamepad is on."""

import math
from collections.abc import Hashable, Sequence

from tabletop.ui.input.pointer import Hotspot
from tabletop.ui.paint.box import STAGE, Box, Point

ASKEW = 3  # How much more a step to the side counts than a step ahead.


class Focus:
    def __init__(self) -> None:
        self.shown = False  # Until the mouse is next used.
        self.key: Hashable = None
        self._box: Box | None = None

    def reset(self) -> None:
        self.key = self._box = None

    def spot(self, hotspots: Sequence[Hotspot], busy: bool) -> Hotspot | None:
        """An item that has gone hands the focus on, unless it may be back when the scene rests."""
        spots = reachable(hotspots)
        if not (self.shown and spots):
            return None
        found = next((spot for spot in spots if spot.key == self.key), None)
        found = found or next((spot for spot in reversed(spots) if spot.primary), None)
        if not (found or busy):
            near = self._box.centre if self._box else spots[0].box.centre
            found = min(spots, key=lambda spot: math.dist(spot.box.centre, near))
        if found and not busy:
            self._put(found)
        return found

    def step(self, hotspots: Sequence[Hotspot], by: int) -> None:
        """To the next item, in the order in which they are drawn."""
        if now := self._wake(hotspots):
            spots = reachable(hotspots)
            self._put(spots[(spots.index(now) + by) % len(spots)])

    def move(self, hotspots: Sequence[Hotspot], way: Point) -> None:
        if (now := self._wake(hotspots)) and (to := neighbour(reachable(hotspots), now, way)):
            self._put(to)

    def _wake(self, hotspots: Sequence[Hotspot]) -> Hotspot | None:
        """The first press only shows where the focus is."""
        was_shown, self.shown = self.shown, True
        now = self.spot(hotspots, busy=False)
        return now if was_shown else None

    def _put(self, spot: Hotspot) -> None:
        self.key, self._box = spot.key, spot.box


def reachable(hotspots: Sequence[Hotspot]) -> list[Hotspot]:
    return [spot for spot in hotspots if spot.focusable and (spot.action or spot.says)]


def neighbour(spots: Sequence[Hotspot], start: Hotspot, way: Point) -> Hotspot | None:
    def distance(spot: Hotspot) -> float:
        (x, y), (x0, y0) = spot.box.centre, start.box.centre
        ahead = (x - x0) * way[0] + (y - y0) * way[1]
        a, b = spot.box, start.box
        gaps = max(a.x - b.right, b.x - a.right, 0), max(a.y - b.bottom, b.y - a.bottom, 0)
        aside, off_centre = (gaps[1], abs(y - y0)) if way[0] else (gaps[0], abs(x - x0))
        far = ahead + ASKEW * aside + off_centre / 4
        far += STAGE.w / 2 * bool(way[0] and aside)  # Left and Right keep to their row if they can.
        # What lies more to the side than ahead is a last resort.
        return (
            math.inf if ahead < 12 else far + 2 * STAGE.w * (off_centre > 2 * ahead and aside > 0)
        )

    best = min(spots, key=distance)
    return best if distance(best) < math.inf else None
