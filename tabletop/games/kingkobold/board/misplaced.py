"""Finds the squares that lie where they were hardly meant to, and names them by their numbers."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product
from statistics import median

from tabletop.base.geometry import Track, along
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.model import Square
from tabletop.i18n.translate import tr

# In gaps, the usual distance from one square to the next:
STACKED = 0.4
OFF_THE_ROAD = 0.45
LONGEST_BARE = 3.5  # Of the road between two squares, if it doesn't run straight.


def misplaced(squares: Sequence[Square], track: Track | None) -> list[Remark]:
    gap = max(1, median(math.dist(a.at, b.at) for a, b in pairwise(squares)))
    stacked = dict(_stacked(squares, STACKED * gap))
    found = [
        Remark(_on_top(number, under, len(squares) - 1), squares[number].at)
        for number, under in stacked.items()
    ]
    return found + (list(_astray(squares, track, gap)) if track else [])


def _stacked(squares: Sequence[Square], reach: float) -> Iterator[tuple[int, int]]:
    """Each square that lies on an earlier one, with that one."""
    cells = defaultdict[tuple[float, float], list[int]](list)
    for number, square in enumerate(squares):
        x, y = square.at[0] // reach, square.at[1] // reach
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        near = (n for cell in around for n in cells.get(cell, ()))
        under = next((n for n in near if math.dist(squares[n].at, square.at) < reach), None)
        if under is not None:
            yield number, under
        cells[x, y].append(number)


def _on_top(number: int, under: int, ruby: int) -> str:
    if number == ruby and not under:
        return tr("the Ruby lies on top of START")
    if number == ruby:
        return tr("square {number} lies under the Ruby", number=under)
    if not under:
        return tr("square {number} lies on top of START", number=number)
    return tr("squares {one} and {other} lie on top of each other", one=under, other=number)


def _astray(squares: Sequence[Square], track: Track, gap: float) -> Iterator[Remark]:
    nearest = [track.nearest(square.at) for square in squares]
    numbers = range(1, len(squares) - 1)
    torn = {n for n in numbers if track.is_torn(squares[n].at, slack=gap / 4, apart=2 * gap)}
    off = {n for n in numbers if nearest[n].off > OFF_THE_ROAD * gap} - torn
    if nearest[0].off > 1.5 * gap:
        yield Remark(tr("START lies off the path"), squares[0].at)
    for n in sorted(torn):
        words = tr("square {number} lies between two stretches of the path", number=n)
        yield Remark(words, squares[n].at)
    for is_off, run in groupby(numbers, off.__contains__):
        first, *rest = run
        if is_off and rest:
            words = tr("squares {first} to {last} lie off the path", first=first, last=rest[-1])
            yield Remark(words, squares[(first + rest[-1]) // 2].at)
        elif is_off:
            yield Remark(tr("square {number} lies off the path", number=first), squares[first].at)
    for n in numbers[:-1]:
        a, b = nearest[n], nearest[n + 1]
        longest = max(LONGEST_BARE * gap, 2 * math.dist(squares[n].at, squares[n + 1].at))
        if b.along - a.along > longest and not {n, n + 1} & (off | torn):
            words = tr(
                "the path goes a long way round between squares {one} and {other}",
                one=n,
                other=n + 1,
            )
            yield Remark(words, along(track.line, (a.along + b.along) / 2))
