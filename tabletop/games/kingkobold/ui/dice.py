"""A die that tumbles, and settles on what the engine rolled."""

import math

from tabletop.ui.paint.box import Point
from tabletop.ui.paint.easing import arch, out, span
from tabletop.ui.paint.shapes import Tinted
from tabletop.ui.widgets.stage import Stage

TUMBLE = 0.66  # The share of a roll in which the die moves. For the rest it lies still to be read.
SPIN, HOPS, FLIPS = 780, 4, 11  # Degrees, hops and faces in a second, until its number is known.
_FACES = (3, 6, 2, 4, 1, 5, 3, 2, 6, 4, 5, 1)


def draw_die(
    stage: Stage,
    at: Point,
    size: float,
    pips: int,
    share: float = 1,
    tint: str | None = None,
    lead: float = 0,
) -> None:
    """A guest's die tumbles for `lead` seconds before it has pips, and slows down from there."""
    rolling = span(share, 0, TUMBLE)
    if rolling < 0.8:
        pips = _FACES[int(out(rolling) * 9 + (lead * FLIPS or pips)) % len(_FACES)]
    angle = (1 - out(rolling)) * (540 - lead * SPIN % 360) // 6 * 6
    hop = abs(math.sin((lead * HOPS + rolling * 3) * math.pi)) * (1 - rolling)
    at = at[0], at[1] - size * 0.14 * hop
    zoom = 1 + 0.12 * arch(span(share, TUMBLE, TUMBLE + 0.16))
    face = f"kobold/die-{pips}"
    stage.image(Tinted(face, tint) if tint else face, at, (size, size * 1.05), zoom, angle=angle)


def draw_unrolled_die(stage: Stage, at: Point, size: float, tint: str | None) -> None:
    """It stands on a corner, so that no face is taken for the roll."""
    art = "kobold/die-unrolled"
    tilt = 6 + 4 * stage.wave(1.2)
    stage.image(Tinted(art, tint) if tint else art, at, (size, size * 1.05), angle=tilt)
