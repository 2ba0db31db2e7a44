"""The pictures that say what will happen. On a board, their arrows point along its road."""

from kingkobold import Effect
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas

FORWARD, BACK, LEADER_BACK = "kobold/picto-forward", "kobold/picto-back", "kobold/picto-leader-back"


def pictogram(effect: Effect) -> str:
    if effect.kind == "move":
        return FORWARD if effect.squares >= 0 else BACK
    return f"kobold/picto-{effect.kind.replace('_', '-')}"


def draw_pictogram(
    canvas: Canvas, name: str, at: Point, size: float, heading: int | None, zoom: float = 1
) -> None:
    """`heading` is in degrees from the right, anticlockwise. With none, forward is to the right."""
    if heading is None or name not in (FORWARD, BACK, LEADER_BACK):
        canvas.image(name, at, size, zoom)
    elif name == LEADER_BACK:
        canvas.image("kobold/leader-flag", (at[0], at[1] - size * 0.25), size * 0.54, zoom)
        draw_pictogram(canvas, BACK, (at[0], at[1] + size * 0.22), size * 0.64, heading, zoom)
    else:  # It is flipped rather than turned over, so that its light stays on top.
        leftward = 90 < heading < 270
        flip = leftward != (name == BACK)
        canvas.image(name, at, size, zoom, angle=heading - 180 * leftward, flip=flip)
