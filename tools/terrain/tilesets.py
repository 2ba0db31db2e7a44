"""Writes a kind's tileset, with the terrain set that Tiled's brush paints from.

A corner's colour is its level. A side's colour is the place at which a border crosses it, so that
the brush joins on to any border exactly.
"""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path

from tabletop.games.kingkobold.board.terrain.kinds import CELL, Kind, busyness
from tabletop.games.kingkobold.board.terrain.pieces import (
    ARCS,
    BLOCK,
    BRUSH_PLACES,
    CLEAR,
    COLUMNS,
    DETAILED,
    PLACES,
    PLAIN,
    ROUGH,
    SIDE,
    SPILLS,
    Arc,
    Spot,
)
from tools.terrain.looks import LOOKS

CORNERS = (SIDE, 0), (SIDE, SIDE), (0, SIDE), (0, 0)  # In Tiled's order, each after a side.


def _place(arc: Arc, a: Spot, b: Spot) -> int | None:
    """Where it crosses the side between two corners, counted from the one within."""
    if arc.holds(a) == arc.holds(b):
        return None
    x, y = a if arc.holds(a) else b
    axis = int(a[1] == b[1])
    across, down = arc.start if arc.start[axis] == a[axis] else arc.end
    return abs(across - x) + abs(down - y)


class _Colours:
    """A terrain set's, counted from 1. A height is 0 outside a kind, and 1 in its first level.

    Every side has a colour, even one that no border crosses. Otherwise the brush, which changes
    as few colours as it can, would sooner flood a cell than draw a border through it.
    """

    def __init__(self, kind: Kind) -> None:
        self.lines: list[str] = []
        self._corners = {
            n + 1: self._add(name, LOOKS[name].fill[:7], n * BLOCK + DETAILED[0])
            for n, name in reversed(list(enumerate(kind.levels)))
        }
        self._corners[0] = self._add("land", LOOKS["grass"].fill) if kind.fills_its_layer else 0
        self._sides = {height: colour and self._add() for height, colour in self._corners.items()}
        self._crossings = {
            (level, place): self._add(probability=1 if place in BRUSH_PLACES else 1e-4)
            for level, place in product(range(len(kind.levels)), PLACES)
        }

    def _add(
        self, name: str = "·", colour: str = "#cccccc", tile: int = -1, probability: float = 1
    ) -> int:
        self.lines.append(
            f'<wangcolor name="{name}" color="{colour}" tile="{tile}" probability="{probability}"/>'
        )
        return len(self.lines)

    def flat(self, height: int) -> list[int]:
        return [self._sides[height], self._corners[height]] * 4

    def crossed(self, arc: Arc, level: int) -> list[int]:
        colours = []
        for before, corner in pairwise((CORNERS[-1], *CORNERS)):
            height, place = level + arc.holds(corner), _place(arc, before, corner)
            side = self._crossings[level, place] if place else self._sides[height]
            colours += [side, self._corners[height]]
        return colours


def _likelihood(arc: Arc) -> float:
    """Small capes and small bays wear down the steps of the grid."""
    within = sum(map(arc.holds, CORNERS))
    places = filter(None, (_place(arc, a, b) for a, b in pairwise((CORNERS[-1], *CORNERS))))
    return math.pow(1.5, (within - 2) * (sum(places) - SIDE) / 2)


def _tiles(kind: Kind, colours: _Colours) -> Iterator[tuple[int, list[int], float]]:
    """Each one's number, colours and probability."""
    if kind.fills_its_layer:
        yield CLEAR, colours.flat(0), 1
    for level, name in enumerate(kind.levels):
        first, busy = level * BLOCK, busyness(name)
        yield first + PLAIN, colours.flat(level + 1), 1 - busy
        for number in DETAILED:
            yield first + number, colours.flat(level + 1), busy / len(DETAILED)
        for spill, number in SPILLS.items():
            if any(flat := colours.flat(level + spill.within)):
                yield first + number, flat, 0
        for arc, number in ARCS.items():
            yield first + number, colours.crossed(arc, level), arc._replace(bend=0) not in ROUGH
        for arc, number in ROUGH.items():
            yield first + number, colours.crossed(arc, level), _likelihood(arc)


def write_tileset(kind: Kind, file: Path) -> None:
    count, colours = BLOCK * len(kind.levels), _Colours(kind)
    tiles = list(_tiles(kind, colours))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="{kind.name}" tilewidth="{CELL}" tileheight="{CELL}" '
        f'tilecount="{count}" columns="{COLUMNS}">',
        ' <transformations hflip="1" vflip="1" rotate="1" preferuntransformed="1"/>',
        f' <image source="../images/terrain-{kind.name}.png" width="{COLUMNS * CELL}" '
        f'height="{count // COLUMNS * CELL}"/>',
        *(f' <tile id="{n}" probability="{chance:.2g}"/>' for n, _, chance in tiles if chance != 1),
        " <wangsets>",
        f'  <wangset name="{kind.name}" type="mixed" tile="{count - BLOCK + 1}">',
        *(f"   {line}" for line in colours.lines),
        *(f'   <wangtile tileid="{n}" wangid="{",".join(map(str, of))}"/>' for n, of, _ in tiles),
        "  </wangset>",
        " </wangsets>",
        "</tileset>",
    ]
    file.write_text("\n".join(lines) + "\n", "utf-8")
