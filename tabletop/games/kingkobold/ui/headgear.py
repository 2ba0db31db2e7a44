"""A kobold in a hat or the crown, as one picture, so that both turn and squash together.

Lengths are in the units of a kobold's SVG file, in which its feet are at (0, 0).
"""

import math

from pygame import BLEND_RGBA_SUB, SRCALPHA, Surface

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage, paint
from tabletop.ui.paint.render_cache import RenderCache

BODY = Box(-140, -260, 280, 280)
DRESSED = Box(-140, -300, 280, 320)
HAT = Box(-100, -136, 200, 150)  # From the middle of the head.
CROWN = "crown"
# The middle of the head in each mood, and how many degrees it leans clockwise.
HEADS = {
    "idle": ((0, -118), 0),
    "hop": ((2.4, -125.1), 4),
    "cheer": ((0, -118), -5),
    "sulk": ((0, -94), 9),
}
# These have sprites to go under a hat: without their own, or with the antlers spread.
HAVE_BARE_SPRITES = "blue", "yellow", "green"
SMALL_CROWN = 0.68
# Where the crown's foot stands on each hat, and how it leans.
PERCHES = {
    "party": ((0, -72), -8),
    "flowers": ((0, -60), 0),
    "propeller": ((0, -100), -8),
    "knight": ((-8, -76), -14),
    "jester": ((0, -66), 0),
    "nightcap": ((0, -84), -6),
    "pirate": ((0, -88), 0),
    "explorer": ((0, -76), 0),
    "top": ((0, -99), -4),
    "winged": ((0, -74), 0),
    "cowboy": ((0, -84), 0),
    "chef": ((0, -104), -4),
    "fire": ((0, -80), 0),
    "frog": ((0, -90), 0),
    "ice-cream": ((4, -74), 10),
    "dragon": ((0, -82), 0),
}
CROWN_FOOT = 28  # Above the middle of the head, when it is worn alone.


def turned(point: Point, degrees: float) -> Point:
    """Clockwise, about (0, 0)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def _beyond(start: Point, step: Point, degrees: float) -> Point:
    x, y = turned(step, degrees)
    return start[0] + x, start[1] + y


class RimmedCollage(Collage, frozen=True):
    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        """Scaling mixes in the colour of clear pixels, and black ones would grey a white edge."""
        canvas, sheet = Canvas(cache, size, self.size), Surface(size, SRCALPHA)
        self.compose(canvas)
        sheet.fill((255, 255, 255, 1))  # A blit onto wholly clear pixels would copy its own black.
        paint(sheet, canvas.strokes)
        sheet.fill((0, 0, 0, 1), special_flags=BLEND_RGBA_SUB)
        return sheet


class Dressed(RimmedCollage, frozen=True):
    figure: str
    mood: str
    hat: str  # One of `PERCHES`, or none.
    crowned: bool

    @property
    def size(self) -> Point:
        return DRESSED.size

    @property
    def body(self) -> str:
        usual = f"kobold/kobold-{self.figure}-{self.mood}"
        return f"{usual}-bare" if self.figure in HAVE_BARE_SPRITES else usual

    @property
    def sprites(self) -> list[str]:
        return [self.body, *(f"hats/{name}{e}" for name, *_ in self.worn for e in ("", "-rim"))]

    @property
    def worn(self) -> list[tuple[str, Point, float, float]]:
        """The name, centre, lean and scale of each, from the lowest."""
        head, lean = HEADS[self.mood]
        worn = [(self.hat or CROWN, _beyond(head, HAT.centre, lean), float(lean), 1.0)]
        if self.hat and self.crowned:
            perch, tilt = PERCHES[self.hat]
            rise = 0, (HAT.centre[1] + CROWN_FOOT) * SMALL_CROWN
            centre = _beyond(_beyond(head, perch, lean), rise, lean + tilt)
            worn.append((CROWN, centre, lean + tilt, SMALL_CROWN))
        return worn

    def compose(self, canvas: Canvas) -> None:
        def put_on(part: str) -> None:
            for name, (x, y), lean, scale in self.worn:
                at, size = (x - DRESSED.x, y - DRESSED.y), (HAT.w * scale, HAT.h * scale)
                canvas.image(f"hats/{name}{part}", at, size, angle=-lean)

        put_on("-rim")  # Behind the kobold, or it would be a white line across its brow.
        canvas.fill(self.body, BODY._replace(x=0, y=BODY.y - DRESSED.y))
        put_on("")


class HatPicture(RimmedCollage, frozen=True):
    """By itself, with its rim."""

    name: str

    @property
    def size(self) -> Point:
        return HAT.size

    def compose(self, canvas: Canvas) -> None:
        for part in ("-rim", ""):
            canvas.fill(f"hats/{self.name}{part}", Box(0, 0, *HAT.size))
