"""What a piece of scenery does when it is poked, as data, and how that is drawn."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.easing import arch, bounce, mix, out, pop, scatter, smooth, span
from tabletop.ui.paint.shapes import Tinted
from tabletop.ui.widgets.stage import Stage

FOOT = 0.38  # How far below a picture's middle it stands, as a share of its height.
SHOWN_SIDE = 170  # What is smaller grows towards this while it acts, so that the joke can be seen.


class Move(NamedTuple):
    """Distances are in heights of the picture. Forward is to the left, as most scenery faces."""

    forward: float = 0
    up: float = 0
    lean: float = 0  # Degrees forward, about its foot.
    spin: float = 0  # Degrees forward, about its middle.
    squash: float = 0


Motion = Callable[[float], Move]


def _sway(share: float, times: float) -> float:
    return math.sin(share * math.tau * times)


def wobble(share: float) -> Move:
    return Move(lean=7 * _sway(share, 3) * (1 - share), squash=0.05 * _sway(share, 5) * (1 - share))


def jelly(share: float) -> Move:
    return Move(squash=0.2 * _sway(share, 4) * (1 - share) ** 2)


def rock(share: float) -> Move:
    return Move(lean=16 * _sway(share, 3) * arch(share), up=0.04 * bounce(share, 6))


def shiver(share: float) -> Move:
    return Move(lean=5 * _sway(share, 9) * arch(share), squash=0.06 * _sway(share, 7) * arch(share))


def hop(share: float) -> Move:
    height = bounce(span(share, 0.08, 0.9), 3)
    crouch = arch(span(share, 0, 0.1))
    return Move(up=0.22 * height, lean=6 * _sway(share, 1.5), squash=0.16 * crouch - 0.08 * height)


def startle(share: float) -> Move:
    """It trembles, jumps at three tenths, and settles."""
    before, jump, after = span(share, 0, 0.3), span(share, 0.3, 0.48), span(share, 0.48, 1)
    squash = 0.16 * before * (before < 1) - 0.14 * arch(jump) + jelly(after).squash * 0.6
    return Move(up=0.16 * arch(jump), lean=5 * _sway(before, 4), squash=squash)


def sneeze(share: float) -> Move:
    """It leans back twice, and lets fly at three tenths."""
    breath, blast = span(share, 0, 0.3), span(share, 0.3, 0.62)
    if breath < 1:
        return Move(lean=-12 * breath - 3 * _sway(breath, 2), squash=-0.1 * breath)
    recoil = arch(out(blast))
    return Move(-0.12 * recoil, 0.05 * recoil, 9 * (1 - blast), 0, jelly(blast).squash)


def somersault(share: float) -> Move:
    flight = span(share, 0.14, 0.66)
    squash = 0.22 * (arch(span(share, 0, 0.14)) + arch(span(share, 0.66, 0.8)))
    return Move(up=0.6 * arch(flight), spin=-360 * smooth(flight), squash=squash)


def balloon(share: float) -> Move:
    """It floats up, and then whizzes down as the air goes out."""
    rise, fall = smooth(span(share, 0.05, 0.55)), span(share, 0.58, 0.9)
    return Move(
        0.06 * _sway(share, 2) * rise * (1 - fall) + 0.5 * _sway(fall, 2) * (1 - fall),
        0.9 * rise * (1 - fall),
        spin=720 * fall,
        squash=0.25 * arch(span(share, 0.9, 1)),
    )


def lift_off(share: float) -> Move:
    flight = arch(smooth(span(share, 0.2, 0.85)))
    shaking = 0.006 * _sway(share, 22) * (share < 0.85)
    return Move(
        shaking, 0.2 * flight, 3 * _sway(share, 2) * flight, 0, 0.12 * arch(span(share, 0.85, 1))
    )


def dive(share: float) -> Move:
    """It ducks out of sight, and comes up again at three tenths."""
    down = smooth(span(share, 0, 0.14)) - pop(span(share, 0.3, 0.45))
    return Move(lean=7 * _sway(span(share, 0.45, 1), 2), squash=down)


class Bits(NamedTuple):
    """Small things that fly out. Lengths are on a stage with squares of the usual size."""

    art: str
    at: Point = (0.5, 0.4)  # As shares of the picture.
    when: tuple[float, float] = (0.05, 0.95)
    many: int = 6
    size: float = 30
    aim: float = 0  # Degrees forward of straight up.
    fan: float = 120  # Degrees between the outermost two.
    reach: float = 110
    drop: float = 0  # How far they have fallen by the end.
    spin: float = 0  # Degrees, one way or the other.
    stream: float = 0.3  # The share of their time over which they set out.
    tint: str | None = None
    behind: bool = False  # So that they don't hide a face.


class Gag(NamedTuple):
    says: str
    motion: Motion
    sounds: Sequence[tuple[float, str]]
    # From each share on, the picture in `poked/` that is shown in place of the usual one.
    faces: Sequence[tuple[float, str]] = ()
    bits: Sequence[Bits] = ()
    seconds: float = 2.4
    best: float = 0.55  # The moment that is shown as a still, with reduced motion.

    def face(self, share: float) -> str | None:
        name = next((name for start, name in reversed(self.faces) if start <= share), "")
        return f"poked/{name}" if name and share < 0.95 else None

    @property
    def pictures(self) -> list[str]:
        return [*(f"poked/{name}" for _, name in self.faces), *(bits.art for bits in self.bits)]


def growth(box: Box, unit: float) -> float:
    return max(1.1, min(2.3, SHOWN_SIDE * unit / max(box.size)))


def draw_moved(
    stage: Stage, art: str, box: Box, flipped: bool, move: Move, zoom: float = 1, most: float = 1
) -> None:
    """Its foot stays where it stood. It is scaled from `most` times its size, to stay sharp."""
    way, height, tall = 1 if flipped else -1, box.h * zoom, 1 - move.squash
    lean, arm = math.radians(move.lean), FOOT * height * tall
    x = box.centre[0] + way * (move.forward * height + arm * math.sin(lean))
    y = box.centre[1] + FOOT * box.h - move.up * height - arm * math.cos(lean)
    if tall > 0.05:
        stage.image(
            art,
            (x, y),
            (box.w * most, box.h * most),
            zoom / most,
            stretch=(1 + min(0.25, move.squash), tall),
            angle=-way * (move.lean + move.spin),
            flip=flipped,
        )


def draw_bits(stage: Stage, bits: Bits, box: Box, flipped: bool, share: float, unit: float) -> None:
    way, through = 1 if flipped else -1, span(share, *bits.when)
    x, y = box.at(box.w * (1 - bits.at[0] if flipped else bits.at[0]), box.h * bits.at[1])
    for index in range(bits.many):
        start = bits.stream * index / bits.many
        age = span(through, start, start + 1 - bits.stream * (bits.many - 1) / bits.many)
        if not 0 < age < 1:
            continue
        # The golden ratio spreads any number of them evenly, in no visible order.
        side = (0.5 + 0.618 * index) % 1 - 0.5
        angle = math.radians(bits.aim + bits.fan * side)
        far = bits.reach * mix(1, 0.65, scatter(index)) * (age if bits.drop else out(age))
        across, down = way * far * math.sin(angle), bits.drop * age**2 - far * math.cos(angle)
        stage.image(
            Tinted(bits.art, bits.tint) if bits.tint else bits.art,
            (x + across * unit, y + down * unit),
            bits.size * unit,
            pop(span(age, 0, 0.2)) * (1 - span(age, 0.85, 1)),
            angle=math.copysign(bits.spin, side) * age // 6 * 6,
            flip=flipped,
        )
