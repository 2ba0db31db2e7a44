"""What stands on a page of the book, and how it moves."""

from typing import Literal, NamedTuple

from tabletop.ui.paint.easing import pop
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.widgets.stage import Stage

Motion = Literal["still", "breathe", "sway", "float", "hop", "twinkle"]


class Prop(NamedTuple):
    art: str
    x: float  # Of its middle, on the stage.
    y: float
    size: float  # Its longer side.
    motion: Motion = "still"
    flip: bool = False
    line: int | None = None  # It jumps for joy while this line of the page is read.


def draw_prop(stage: Stage, prop: Prop, risen: float, line: int | None) -> None:
    """It pops up from its foot, as `risen` goes from 0 to 1."""
    art, x, y, size, motion = prop[:5]
    phase, zoom = x / 377, pop(risen) if risen < 1 else 1
    lift = angle = squash = 0.0
    if line is not None and line == prop.line:
        art, motion = art.replace("-idle", "-cheer"), "hop"
    match motion:
        case "breathe":
            squash = 0.018 * stage.wave(2.6, phase)
        case "sway":
            angle, lift = 4 * stage.wave(3.2, phase), 4 * stage.wave(2.1, phase)
        case "float":
            lift = 9 * stage.wave(2.8, phase)
        case "hop":
            lift = 0.12 * size * abs(stage.wave(1.1, phase))
        case "twinkle":
            zoom *= 1 + 0.25 * stage.wave(1.5, phase)
    if art.startswith("kobold/kobold"):
        stage.image("kobold/shadow", (x, y + size * 0.41), (size * 0.56, size * 0.2), zoom)
    sunk = size * 0.4 * (squash + (0 if motion == "twinkle" else 1 - zoom))
    at, stretch = (x, y - lift + sunk), (1 + squash, 1 - squash)
    stage.image(Fitted(art), at, size, zoom, stretch=stretch, angle=angle, flip=prop.flip)
