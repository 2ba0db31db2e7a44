"""One kobold, in any pose."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tabletop.games.kingkobold.hats import HATS
from tabletop.games.kingkobold.ui.headgear import BODY, DRESSED, HEADS, Dressed, turned
from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas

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


def draw_kobold(stage: Canvas, seat: Seat, pose: Pose) -> None:
    (x, y), size = pose.feet, pose.size
    shrink = pose.zoom * (1 - min(0.4, pose.lift / size))
    stage.image("kobold/shadow", (x, y - size * 0.02), (size * 0.56, size * 0.2), shrink)
    draw_in_the_air(stage, seat, pose)


def draw_in_the_air(stage: Canvas, seat: Seat, pose: Pose) -> None:
    """With no shadow."""
    (x, y), size, tall = pose.feet, pose.size, 1 - pose.squash
    y -= pose.lift + size * pose.zoom * tall * (FEET - 0.5)
    art, height = _look(seat, pose.mood), size
    if isinstance(art, Dressed):  # It has more room at the top.
        height = size * DRESSED.h / BODY.h
        dx, dy = turned((0, (size - height) / 2 * pose.zoom * tall), -pose.angle)
        x, y = x + dx, y + dy
    stretch, angle, flip = (1 + pose.squash, tall), pose.angle, pose.leftward
    stage.image(art, (x, y), (size, height), pose.zoom, stretch=stretch, angle=angle, flip=flip)


def kobold_pictures(seats: Sequence[Seat], moods: Iterable[str] = HEADS) -> list[str]:
    """The sprites that drawing them needs, to be decoded ahead."""
    looks = [_look(seat, mood) for mood in moods for seat in seats]
    return [n for look in looks for n in (look.sprites if isinstance(look, Dressed) else [look])]


def _look(seat: Seat, mood: str) -> Dressed | str:
    hat = seat.hat if seat.hat in HATS else ""  # A later release may have more.
    if hat or seat.crowned:
        return Dressed(seat.figure, mood, hat, seat.crowned)
    return f"kobold/kobold-{seat.figure}-{mood}"
