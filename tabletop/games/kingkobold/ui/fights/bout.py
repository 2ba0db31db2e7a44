"""Two kobolds in the arena, as its routines and tricks see them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.games.kingkobold.ui.figure import Pose, draw_kobold
from tabletop.games.kingkobold.ui.scenery.gag import Bits, draw_bits
from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.easing import around, pop, span
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.stage import Stage

KOBOLD = 240
APART = 200  # From the middle to where each stands.


class Fighter(NamedTuple):
    """Places are measured from the middle: `out` towards its own side, and `up` from the floor."""

    stage: Stage
    seat: Seat
    middle: Point
    side: int  # -1 for the left, and 1 for the right.

    def at(self, out: float, up: float) -> Point:
        return self.middle[0] + self.side * out, self.middle[1] - up

    def draw(
        self,
        mood: str = "idle",
        out: float = APART,
        up: float = 0,
        lean: float = 0,
        squash: float = 0,
        zoom: float = 1,
    ) -> None:
        """It leans by degrees towards the other."""
        angle = self.side * lean // 2 * 2
        pose = Pose(self.at(out, 0), KOBOLD, mood, up, squash, self.side > 0, zoom, angle)
        draw_kobold(self.stage, self.seat, pose)

    def prop(
        self,
        art: Art,
        out: float,
        up: float,
        size: float | Point,
        zoom: float = 1,
        lean: float = 0,
        squash: float = 0,
    ) -> None:
        angle, stretch = self.side * lean // 2 * 2, (1 + squash, 1 - squash)
        at = self.at(out, up)
        self.stage.image(art, at, size, zoom, stretch=stretch, angle=angle, flip=self.side > 0)

    def throw(self, bits: Bits, out: float, up: float, share: float) -> None:
        draw_bits(self.stage, bits, Box(*self.at(out, up), 0, 0), self.side < 0, share, 1)

    def bump(self, out: float, up: float, share: float) -> None:
        if 0 < share < 1:
            self.prop("fights/bump", out, up, 140, pop(span(share, 0, 0.5)) * (1 - share**4))

    def see_stars(self, out: float, up: float, share: float) -> None:
        for star in range(3 if 0 < share < 1 else 0):
            x, y = around((0, 0), 70, share * 1.5 + star / 3)
            self.prop("fights/star", out + x, up + y * 0.3, 44)


class Act(NamedTuple):
    """It draws both kobolds, and leaves them where they began."""

    draw: Callable[[Fighter, Fighter, float], None]
    sounds: Sequence[tuple[float, str]]
    best: float  # The moment that is shown as a still, with reduced motion.
