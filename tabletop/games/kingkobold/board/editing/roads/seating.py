"""Says which of the old squares go in the new places, and which are Stars."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tabletop.games.kingkobold.board.editing.roads.spacing import Spacing, Stretch
from tabletop.games.kingkobold.board.model import SquareKind

USUAL_SHARE = 0.27  # Of Stars among the squares, as on Indaria.


@dataclass
class Seat:
    at: complex
    kind: SquareKind
    old: int | None = None  # The number that it had.
    to: int | None = None  # Of an Arrow.
    moved: bool = True


def seated(spacing: Spacing, redrawn: bool, noted: Collection[int] = ()) -> list[Seat]:
    """From START to the Ruby. The squares whose numbers are `noted` are the last to go.

    A stretch that is `redrawn` keeps its share of Stars, and one that is bent keeps its Stars.
    """
    road, bend, squares = spacing.road, spacing.bend, spacing.road.course.squares
    leads = {n: square.shortcut.to for n, square in enumerate(squares) if square.shortcut}
    dear = {*noted, *leads, *leads.values()}
    kinds = [square.kind for square in squares]
    share = kinds.count("star") / max(1, len(kinds) - 2)
    if redrawn and not share and not bend.before:
        share = USUAL_SHARE
    seats = [Seat(at, kinds[n], n, moved=False) for n, at in enumerate(road.squares)]
    for stretch in reversed(spacing.stretches):
        new = _reseated(stretch, kinds, dear, 0 if redrawn else 0.5)
        free = [s.kind == "square" and s.old not in dear and (redrawn or not s.old) for s in new]
        stars = sum(kinds[n] == "star" for n in stretch.old)
        _sprinkle(new, free, round(stars + share * (len(new) - len(stretch.old))))
        seats[stretch.old.start : stretch.old.stop] = new
    for end, kept in ((0, bend.before), (-1, bend.after)):
        if not kept:
            seats[end].at, seats[end].moved = spacing.line[end], True
    numbers = {seat.old: n for n, seat in enumerate(seats)}
    for seat in seats:
        if seat.old in leads:
            seat.to = numbers.get(leads[seat.old])
            seat.kind = "arrow" if seat.to else "square"
    return seats


def _reseated(
    stretch: Stretch, kinds: Sequence[SquareKind], dear: Collection[int], most_stars: float
) -> list[Seat]:
    old, count = list(stretch.old), len(stretch.places)
    share = max(most_stars, sum(kinds[n] == "star" for n in old) / max(1, len(old)))
    while len(old) > count:
        del old[_least_missed([kinds[n] == "star" for n in old], [n in dear for n in old], share)]
    seats = [Seat(at, "square") for at in stretch.places]
    for rank, n in enumerate(old):
        seat = seats[(2 * rank + 1) * count // (2 * len(old))]
        seat.kind, seat.old = kinds[n], n
    return seats


def _least_missed(stars: Sequence[bool], dear: Sequence[bool], share: float) -> int:
    """A plain square far from a Star, or if there are too many Stars, one that is near another."""
    marks = [-1, *(n for n, star in enumerate(stars) if star), len(stars)]
    take_star = len(marks) - 2 > round(share * (len(stars) - 1))
    worth = {n: (take_star, a - b) for a, b in pairwise(marks) for n in range(a + 1, b)}
    for a, n, b in zip(marks, marks[1:], marks[2:], strict=False):
        worth[n] = not take_star, b - a
    # Of equals, they are taken from all along the stretch, so that the rest don't slide far.
    return min(worth, key=lambda n: (dear[n], worth[n], (n * 0.618 + len(stars) * 0.382) % 1))


def _sprinkle(seats: Sequence[Seat], free: list[bool], wanted: int) -> None:
    """Stars go evenly into the longest runs that have none."""
    marks = [-1, *(n for n, seat in enumerate(seats) if seat.kind == "star"), len(seats)]
    runs = dict.fromkeys(pairwise(marks), 1)
    for _ in range(wanted - (len(marks) - 2)):
        runs[max(runs, key=lambda run: (run[1] - run[0]) / runs[run])] += 1
    for (a, b), parts in runs.items():
        for part in range(1, parts):
            best = a + (b - a) * part / parts
            near = [n for n in range(max(a + 1, int(best) - 1), min(b, int(best) + 3)) if free[n]]
            if near:
                n = min(near, key=lambda n: abs(n - best))
                seats[n].kind, free[n] = "star", False
