"""Takes out of a line the crossings that were hardly meant, and leaves a fair loop alone."""

from itertools import pairwise

from tabletop.games.kingkobold.board.editing.roads.lines import (
    Grid,
    Line,
    breadth,
    crosses,
    crossings,
)
from tabletop.games.kingkobold.board.editing.roads.shape import STEPS

SMALLEST_LOOP = 5 * STEPS  # Points.
MOST_CROSSINGS = 60  # A line with more is a scribble.
_THIN = 0.65  # Of a gap.


def without_loops(line: Line, step: float, longest: float, touch: float = 0) -> Line:
    """Of up to `longest` points. A loop is closed by a crossing, or by coming within `touch`."""
    grid = Grid(max(touch, 3 * step), line[:1])
    kept = grid.spots
    for spot in line[1:]:
        closing = [
            n
            for n in grid.near(spot)
            if 2 < (back := len(kept) - n) <= longest
            and (
                crosses(kept[n], kept[n + 1], kept[-1], spot)
                or abs(kept[n] - spot) < min(touch, back * step / 2)
            )
        ]
        for _ in range(len(kept) - min(closing, default=len(kept)) - 1):
            grid.pop()
        grid.add(spot)
    return kept


def side_by_side(line: Line, gap: float) -> Line:
    """Where two stretches only weave over each other, each is given its own side."""
    line = _kept_right(line, gap)
    for _ in range(MOST_CROSSINGS):
        found = list(crossings(line))
        if len(found) > MOST_CROSSINGS or not (better := _less_crossed(line, found, gap)):
            break
        line = better
    return line


def _kept_right(line: Line, gap: float) -> Line:
    """By a hair, so that a line that goes back exactly as it came has two sides."""
    inner = [
        b + 0.01j * gap * (c - a) / (abs(c - a) or 1)
        for a, b, c in zip(line, line[1:], line[2:], strict=False)
    ]
    return [line[0], *inner, line[-1]]


def _less_crossed(line: Line, found: list[tuple[int, int]], gap: float) -> Line | None:
    for (a, c), (b, d) in pairwise(sorted(found)):
        low, high = sorted((c, d))
        if b >= low or any(low < n < high for pair in found for n in pair):
            continue
        one, other = line[a + 1 : b + 1], line[low + 1 : high + 1]
        if c > d:  # They run opposite ways.
            one, other = one[::-1], other[::-1]
        ring = [line[a], *line[a + 1 : b + 1], *other[::-1]]
        if breadth(ring) < _THIN * gap:
            return line[: a + 1] + other + line[b + 1 : low + 1] + one + line[high + 1 :]
    for a, b in sorted(found, key=lambda pair: pair[1] - pair[0]):
        loop = line[a + 1 : b + 1]
        alone = not any(a < n < b for pair in found for n in pair)
        if alone and breadth(loop) < _THIN * gap:
            return line[: a + 1] + loop[::-1] + line[b + 1 :]
    return None
