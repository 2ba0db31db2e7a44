"""The bridge, or the chain of them, that carries a stretch of road over water."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.objects import Placed
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Line,
    as_line,
    as_point,
    cross,
    distances,
)

PLANKS, STONE, TROLLS = "cove-bridge", "cave-bridge", "troll-bridge"
# Lengths are in pixels, where squares are 136 wide.
BANK = 40  # Of dry road at each end, that counts as a part of the crossing.
LONGEST = 420  # Of a crossing that has just one bridge.
_OVERHANG = 45  # Past each end of the crossing.
_SHORTEST = 340
_LINK, _SHORTEST_LINK = 320, 130  # Of a chain.
_LAP = 14  # So that two links share their posts.
_BOW, _LINK_BOW = 50, 26  # How far the road may bend away from a straight line.


class Style(NamedTuple):
    breadth: int
    steepest: int = 90  # Degrees. Less, if its railings show which way is up.
    deck: float = 0  # How far below its middle the road runs, as a share of its breadth.


STYLES = {
    PLANKS: Style(220),
    STONE: Style(220),
    TROLLS: Style(330, 12, -0.16),
    "meadow-bridge": Style(260, 28, 0.06),
    "wild-bridge": Style(270, 28, 0.06),
}


class Span(NamedTuple):
    name: str
    centre: Point
    size: Point
    angle: float

    def _turned(self, along: float, across: float) -> complex:
        own = complex(along * self.size[0], (across + STYLES[self.name].deck) * self.size[1])
        return complex(*self.centre) + own * cmath.rect(1, math.radians(self.angle))

    def deck(self) -> list[Point]:
        """Spots all over it."""
        shares = (-0.4, -0.2, 0, 0.2, 0.4)
        return [as_point(self._turned(x, y)) for x in shares for y in (-0.25, 0, 0.25)]

    def carries(self, spot: complex) -> bool:
        own = (spot - self._turned(0, 0)) * cmath.rect(1, -math.radians(self.angle))
        return abs(own.real) <= self.size[0] / 2 and abs(own.imag) <= 0.3 * self.size[1]


def span_of(bridge: Placed) -> Span:
    return Span(bridge.name, bridge.centre, bridge.size, bridge.angle)


def spans_over(crossing: Sequence[Point], name: str, scale: float = 1) -> list[Span]:
    """Its points are close and even. What is too long, bent or steep for that style gets planks."""
    line = as_line(crossing)
    length, flat = distances(line)[-1] / scale, name if STYLES[name].steepest == 90 else PLANKS
    if length <= LONGEST and _bow(line) <= _BOW * scale:
        name = name if abs(_heading(line)) <= STYLES[name].steepest else flat
        ends = max(_OVERHANG * scale, (_SHORTEST * scale - abs(line[-1] - line[0])) / 2)
        return [_span(line, name, scale, ends, ends)]
    links = _links(line, scale)
    turns = (abs(cmath.phase(_way(b) / _way(a))) for a, b in pairwise(links))
    # At a bend each reaches further, or water would show at the outer side.
    laps = [_LAP + 0.4 * STYLES[flat].breadth * math.tan(min(turn, 1.5) / 2) for turn in turns]
    extras = pairwise(scale * each for each in (_OVERHANG, *laps, _OVERHANG))
    return [_span(link, flat, scale, *ends) for link, ends in zip(links, extras, strict=True)]


def _links(line: Line, scale: float) -> list[Line]:
    """Of equal lengths, but halved at a sharp bend."""
    length = distances(line)[-1] / scale
    if length > _LINK:
        count = math.ceil(length / _LINK)
    elif length > 2 * _SHORTEST_LINK and _bow(line) > _LINK_BOW * scale:
        count = 2
    else:
        return [line]
    cuts = sorted({round(n * (len(line) - 1) / count) for n in range(count + 1)})
    if len(cuts) < 3:
        return [line]
    return [link for a, b in pairwise(cuts) for link in _links(line[a : b + 1], scale)]


def _way(line: Line) -> complex:
    return cmath.rect(1, cmath.phase(line[-1] - line[0]))


def _heading(line: Line) -> float:
    """From -90 to 90 degrees, so that no bridge is upside down."""
    return (math.degrees(cmath.phase(_way(line))) + 90) % 180 - 90


def _bow(line: Line) -> float:
    way = _way(line)
    return max(abs(cross(way, spot - line[0])) for spot in line)


def _span(line: Line, name: str, scale: float, before: float, after: float) -> Span:
    way, style, angle = _way(line), STYLES[name], round(_heading(line))
    offs = [((spot - line[0]) / way).imag for spot in line]
    length, breadth = abs(line[-1] - line[0]) + before + after, style.breadth * scale
    middle = line[0] + way * complex(length / 2 - before, (min(offs) + max(offs)) / 2)
    centre = middle - cmath.rect(style.deck * breadth, math.radians(angle + 90))
    return Span(name, as_point(centre), (length, breadth), angle)
