"""What each tile of a terrain tileset shows. Saves name tiles by place, so none may ever move.

Each level of a kind has a block of tiles, laid out alike. A border crosses a cell's side at one of
seven places, and runs through the cell as an arc. A block holds each arc once, and a map flips it.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from tabletop.games.kingkobold.board.terrain.kinds import CELL

Spot = tuple[int, int]  # In a cell, whose side is SIDE.

SIDE = 14
PLACES = range(1, SIDE, 2)
BRUSH_PLACES = 5, 7, 9
COLUMNS, BLOCK = 16, 448
FLIPS = ["".join(letters) for letters in product(("", "d"), ("", "h"), ("", "v"))]
WIDEST_STRIPE = 9  # Pixels from a border to where the last of its stripes ends.
_BEND = 1 / 190  # Of a gently bent arc: one over its radius, in pixels.
_SHORTEST_BENT = 22  # Pixels.


class Piece(NamedTuple):
    number: int
    flips: str = ""  # As a `Tile` has them.


class Arc(NamedTuple):
    """The level lies to its right."""

    start: Spot
    end: Spot
    bend: int = 0  # Above 0 if the level bulges, and below if it is hollow.

    @property
    def chord(self) -> complex:
        return pixels(self.end) - pixels(self.start)

    @property
    def turn(self) -> float:
        """From its first heading to its chord's, in radians, and as much again to its last."""
        return self.bend * _BEND * abs(self.chord) / 2

    def heading(self, share: float) -> complex:
        return cmath.rect(1, cmath.phase(self.chord) + self.turn * (2 * share - 1))

    def at(self, share: float) -> complex:
        """In pixels. A share outside 0 to 1 carries the arc on, past its cell."""
        return pixels(self.start) + self.chord * share * (1 - 1j * self.turn * (1 - share))

    def holds(self, corner: Spot) -> bool:
        return ((pixels(corner) - pixels(self.start)) / self.chord).imag > 0

    def flipped(self, flips: str) -> "Arc":
        start, end = flipped(self.start, flips), flipped(self.end, flips)
        return Arc(end, start, self.bend) if len(flips) % 2 else Arc(start, end, self.bend)


class Spill(NamedTuple):
    """The part of a border's stripes that reaches into a cell which the border only passes by."""

    within: bool  # The cell lies within the level.
    gap: float  # Pixels from the cell's top left corner to the border.
    slope: int  # Degrees by which the border rises from the top side, going right.


def pixels(spot: Spot) -> complex:
    return complex(*spot) * CELL / SIDE


def flipped(spot: Spot, flips: str) -> Spot:
    x, y = spot[::-1] if "d" in flips else spot
    return SIDE - x if "h" in flips else x, SIDE - y if "v" in flips else y


def _shapes(places: Sequence[int]) -> list[list[Arc]]:
    """Capes, bays and shores: borders with one, three and two of the cell's corners within."""
    pairs = list(combinations_with_replacement(places, 2))
    return [
        [Arc((a, 0), (0, b)) for a, b in pairs],
        [Arc((0, b), (a, 0)) for a, b in pairs],
        [Arc((SIDE, b), (0, a)) for a, b in pairs],
    ]


def _arcs() -> list[Arc]:
    bends = (0, 1, -1, 3), (0, 1, -1, -3), (0, 1, -1)
    return [
        arc._replace(bend=bend)
        for shape, its_bends in zip(_shapes(PLACES), bends, strict=True)
        for bend, arc in product(its_bends, shape)
        if not bend or abs(arc.chord) >= _SHORTEST_BENT
    ]


def _rough() -> list[Arc]:
    capes, bays, shores = _shapes(BRUSH_PLACES)
    gentle = [arc for arc in shores if arc.start[1] - arc.end[1] <= 2]
    return sorted({arc.flipped(flips) for arc in (*capes, *bays, *gentle) for flips in FLIPS})


# A block, in order.
PLAIN, DETAILED, CLEAR = 0, range(1, 15), 15
GAPS, SLOPES = (2, 3.4, 5.5, 8), (0, 4, 8, 15, 26, 42)
SPILLS = {Spill(*spill): n for n, spill in enumerate(product((False, True), GAPS, SLOPES), 16)}
ARCS = {arc: number for number, arc in enumerate(_arcs(), 16 + len(SPILLS))}
# Tiled's brush can't see where a border goes next, so its tiles wander between an arc's ends.
# They are there in every turn, or Tiled would sooner flip an arc that has the same ends.
ROUGH = {arc: number for number, arc in enumerate(_rough(), max(ARCS.values()) + 1)}


@cache
def arcs_by_ends() -> dict[tuple[Spot, Spot], dict[Arc, Piece]]:
    found: dict[tuple[Spot, Spot], dict[Arc, Piece]] = defaultdict(dict)
    for flips, (arc, number) in product(FLIPS, ARCS.items()):
        turned = arc.flipped(flips)
        found[turned.start, turned.end].setdefault(turned, Piece(number, flips))
    return found


def spill_piece(within: bool, gaps: Mapping[Spot, float]) -> Piece:
    """For a cell whose corners lie so far from a border."""
    x, y = corner = min(gaps, key=gaps.__getitem__)
    across, down = gaps[SIDE - x, y], gaps[x, SIDE - y]
    flips = "d" * (across > down) + "h" * bool(x) + "v" * bool(y)
    degrees = math.degrees(math.asin(min(1, (min(across, down) - gaps[corner]) / CELL)))
    gap = min(GAPS, key=lambda gap: abs(gap - gaps[corner]))
    slope = min(SLOPES, key=lambda slope: abs(slope - degrees))
    return Piece(SPILLS[Spill(within, gap, slope)], flips)


_SPILL_OF = {number: spill for spill, number in SPILLS.items()}
_ARC_OF = {number: arc for arc, number in (*ARCS.items(), *ROUGH.items())}
_ROUGH_NUMBERS = frozenset(ROUGH.values())


def is_rough(piece: Piece) -> bool:
    return piece.number % BLOCK in _ROUGH_NUMBERS


def arc_of(piece: Piece) -> Arc | None:
    arc = _ARC_OF.get(piece.number % BLOCK)
    return arc.flipped(piece.flips) if arc else None


@cache
def height_at(piece: Piece, corner: Spot) -> int:
    """How many of its kind's levels that corner lies within."""
    level, number = divmod(piece.number, BLOCK)
    if arc := arc_of(piece):
        return level + arc.holds(corner)
    return level + (_SPILL_OF[number].within if number in _SPILL_OF else number < CLEAR)
