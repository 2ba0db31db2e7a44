"""Reads a layer's tiles back as painted land, with the borders of Tiled's brush smoothed out."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product

from tabletop.games.kingkobold.board.terrain.areas import FAR
from tabletop.games.kingkobold.board.terrain.borders import Place
from tabletop.games.kingkobold.board.terrain.ground import BAND, Sheet
from tabletop.games.kingkobold.board.terrain.kinds import CELL, Kind
from tabletop.games.kingkobold.board.terrain.pieces import (
    BLOCK,
    SIDE,
    Piece,
    arc_of,
    height_at,
    is_rough,
)

_REACH = 3  # Cells from a border within which depths are measured.
_LOOSE = 3  # Cells along a border, each way from a rough tile, that are smoothed with it.
_ROUNDS, _PULL, _PUSH = 40, 0.55, -0.57  # Taubin's smoothing, which shrinks nothing.
_CORNERS = (0, 0), (SIDE, 0), (0, SIDE), (SIDE, SIDE)
_AROUND = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)


def traced(kind: Kind, columns: int, rows: int, pieces: Mapping[Place, Piece]) -> Sheet:
    corners = [(x, y) for y in range(rows + 1) for x in range(columns + 1)]
    heights, levels = _heights(pieces), []
    for level in range(len(kind.levels)):
        within = {corner: heights.get(corner, 0) > level for corner in corners}
        measured = _measured([_smoothed(*border) for border in _borders(pieces, level)])
        _move_corners(within, measured)
        gaps = (max(1, abs(measured.get(corner, FAR))) for corner in corners)
        levels.append([gap if within[c] else -gap for c, gap in zip(corners, gaps, strict=True)])
    # The brush leaves bands one cell wide, which is too narrow for a curve that runs aslant.
    for level in range(kind.outlined, 0, -1):
        inner = (depth + BAND if depth > -FAR else depth for depth in levels[level])
        levels[level - 1] = list(map(max, levels[level - 1], inner))
    for level in range(kind.outlined + 1, len(levels)):
        levels[level] = list(map(min, levels[level], (d - BAND for d in levels[level - 1])))
        _drop_slivers(levels[level], columns + 1)
    return Sheet(kind, columns, rows, levels)


def exact_depths(
    kind: Kind, columns: int, rows: int, pieces: Mapping[Place, Piece]
) -> list[list[float]]:
    """As a `Sheet` holds them, with no border smoothed or moved."""
    step, levels = columns + 1, []
    heights = [0] * (step * (rows + 1))
    fours = {piece: [height_at(piece, at) for at in _CORNERS] for piece in set(pieces.values())}
    for (x, y), piece in pieces.items():
        n = y * step + x
        heights[n], heights[n + 1], heights[n + step], heights[n + step + 1] = fours[piece]
    crossed = {cell: piece for cell, piece in pieces.items() if len(set(fours[piece])) > 1}
    for level in range(len(kind.levels)):
        depths: list[float] = [FAR if height > level else -FAR for height in heights]
        for (x, y), gap in _measured([line for line, _ in _borders(crossed, level)]).items():
            if 0 <= x <= columns and 0 <= y <= rows:
                depths[y * step + x] = math.copysign(max(1, abs(gap)), depths[y * step + x])
        levels.append(depths)
    return levels


def _drop_slivers(depths: list[float], step: int) -> None:
    before = depths[:]
    for n in (n for n, depth in enumerate(before) if depth > 0):
        around = (n + dy * step + dx for dx, dy in (*_AROUND, (0, 0)))
        if all(before[near] < CELL / 2 for near in around if 0 <= near < len(before)):
            depths[n] = -1


def _heights(pieces: Mapping[Place, Piece]) -> dict[Place, int]:
    """Tiles that were stamped by hand may disagree, and then the most of them decide."""
    votes: dict[Place, Counter[int]] = defaultdict(Counter)
    for ((x, y), piece), dx, dy in product(pieces.items(), (0, 1), (0, 1)):
        votes[x + dx, y + dy][height_at(piece, (dx * SIDE, dy * SIDE))] += 1
    return {corner: count.most_common(1)[0][0] for corner, count in votes.items()}


def _borders(
    pieces: Mapping[Place, Piece], level: int
) -> Iterator[tuple[list[complex], list[bool]]]:
    """Each one's crossings, and whether a rough tile follows each. A ring ends where it began."""
    legs = {}
    for (x, y), piece in pieces.items():
        if piece.number // BLOCK == level and (arc := arc_of(piece)):
            start, end = (complex(x * SIDE + a, y * SIDE + b) for a, b in (arc.start, arc.end))
            legs[start] = end, is_rough(piece)
    ends = {end for end, _ in legs.values()}
    for first in sorted(legs, key=ends.__contains__):
        line, rough = [first], []
        while line[-1] in legs:
            end, is_so = legs.pop(line[-1])
            line.append(end)
            rough.append(is_so)
        if rough:
            yield [spot * CELL / SIDE for spot in line], rough


def _smoothed(line: list[complex], rough: Sequence[bool]) -> list[complex]:
    is_ring = line[0] == line[-1]
    spots = line[:-1] if is_ring else line[:]
    count = len(spots)
    near = {n + step for n, is_so in enumerate(rough) if is_so for step in range(-_LOOSE, _LOOSE)}
    loose = {(n + 1) % count for n in near if is_ring or 0 <= n < count - 2}
    # A small ring has no steps to lose, and would only dwindle.
    for share in (_PULL, _PUSH) * min(_ROUNDS, count * count // 40):
        before = spots[:]
        for n in loose:
            spots[n] += share * ((before[n - 1] + before[(n + 1) % count]) / 2 - before[n])
    return [*spots, spots[0]] if is_ring else spots


def _measured(lines: Sequence[Sequence[complex]]) -> dict[Place, float]:
    """How deep each corner near the lines lies, to their right."""
    depths: dict[Place, float] = {}
    for a, b in (leg for line in lines for leg in pairwise(line) if leg[0] != leg[1]):
        column, row = round(a.real / CELL), round(a.imag / CELL)
        for dx, dy in product(range(-_REACH, _REACH + 1), repeat=2):
            corner = column + dx, row + dy
            local = (complex(*corner) * CELL - a) / (b - a)
            gap = abs((local - max(0, min(local.real, 1))) * (b - a))
            if gap < abs(depths.get(corner, _REACH * CELL)):
                depths[corner] = gap if local.imag > 0 else -gap
    return depths


def _move_corners(within: dict[Place, bool], depths: Mapping[Place, float]) -> None:
    """To the side of the border on which they now lie, unless that cuts a brook or joins two."""
    moved = [
        corner
        for corner, depth in depths.items()
        if corner in within and abs(depth) < CELL and within[corner] != (depth > 0)
    ]
    for x, y in moved * 2:  # One may have to wait for its neighbour.
        around = [within.get((x + dx, y + dy), within[x, y]) for dx, dy in _AROUND]
        if sum(a != b for a, b in pairwise(around)) == 2:
            within[x, y] = depths[x, y] > 0
