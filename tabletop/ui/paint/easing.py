"""Easing. Each function takes and gives a share of an animation, from 0 to 1."""

import math

from tabletop.ui.paint.box import Point


def span(share: float, start: float, end: float) -> float:
    """How far through its own part of an animation something is."""
    return max(0.0, min(1.0, (share - start) / (end - start)))


def out(share: float) -> float:
    return 1 - (1 - share) ** 3


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def pop(share: float) -> float:
    """Overshoots a little, and settles."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2 if share > 0 else 0


def arch(share: float) -> float:
    """Up from 0 to 1 and down again, as a thrown thing goes."""
    return 4 * share * (1 - share)


def bounce(share: float, times: int) -> float:
    return abs(math.sin(share * math.pi * times)) * (1 - share)


def mix(a: float, b: float, share: float) -> float:
    return a + (b - a) * share


def toss(a: Point, b: Point, share: float, height: float = 0) -> Point:
    return mix(a[0], b[0], share), mix(a[1], b[1], share) - height * arch(share)


def around(centre: Point, radius: float, turns: float) -> Point:
    angle = turns * math.tau
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def scatter(index: int, salt: int = 0) -> float:
    """An even but patternless share for each particle, the same in every frame."""
    return (math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1
