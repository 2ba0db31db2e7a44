"""One kobold, in any pose."""

from typing import NamedTuple

from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Point
from tabletop.ui.widgets.stage import Stage

COLOURS = {"red": "#f4573f", "blue": "#45a5f5", "yellow": "#ffcf3d", "green": "#62c94f"}
DARK_COLOURS = {"red": "#c22f20", "blue": "#1a68b5", "yellow": "#8a5e00", "green": "#277823"}
FEET = 260 / 280  # How far down its sprite a kobold's feet are.


class Pose(NamedTuple):
    feet: Point
    size: float
    mood: str = "idle"
    lift: float = 0
    squash: float = 0
    leftward: bool = False
    zoom: float = 1
    angle: float = 0  # Degrees anticlockwise, about its middle. Its shadow stays at `feet`.


def draw_kobold(stage: Stage, seat: Seat, pose: Pose) -> None:
    (x, y), size = pose.feet, pose.size
    shrink = pose.zoom * (1 - min(0.4, pose.lift / size))
    stage.image("kobold/shadow", (x, y - size * 0.02), (size * 0.56, size * 0.2), shrink)
    tall = 1 - pose.squash
    at = x, y - pose.lift - size * pose.zoom * tall * (FEET - 0.5)
    stretch = 1 + pose.squash, tall
    name = f"kobold/kobold-{seat.figure}-{pose.mood}"
    stage.image(name, at, size, pose.zoom, stretch=stretch, angle=pose.angle, flip=pose.leftward)
