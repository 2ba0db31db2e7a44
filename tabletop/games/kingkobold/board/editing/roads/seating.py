"""Says which of the old squares go in the new places, and which are Stars."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeVar

from tabletop.games.kingkobold.board.editing.roads.spacing import Spacing, Stretch
from tabletop.games.kingkobold.board.model import SquareKind

T = TypeVar("T")
How = Literal["drawn", "bent", "respaced"]

USUAL_SHARE = 0.27  # Of Stars among the squares, as on Indaria.


@dataclass
class Seat:
    at: complex
    kind: SquareKind
    old: int | None = None  # The number that it had.
    to: int | None = None  # Of an Arrow.
    moved: bool = True
    noted: bool = False  # Its maker gave it properties, or named it in one.
    stands_for: int | None = None  # The old Arrow whose shortcut was laid again from here.


def seated(spacing: Spacing, how: How, noted: Collection[int] = ()) -> list[Seat]:
    """From START to the Ruby. The squares whose numbers are `noted` are the last to go.

    A stretch that was only bent keeps its Stars, and any other its share of them.
    """
    road, bend, squares = spacing.road, spacing.bend, spacing.road.course.squares
    leads = {n: square.shortcut.to for n, square in enumerate(squares) if square.shortcut}
    dear = {*noted, *leads, *leads.values()}
    kinds = [square.kind for square in squares]
    share = kinds.count("star") / max(1, len(kinds) - 2)
    had_none, anew = how == "drawn" and not share, how != "bent"
    seats = [Seat(at, kinds[n], n, moved=False) for n, at in enumerate(road.squares)]
    for stretch in reversed(spacing.stretches):
        new = _reseated(stretch, kinds, dear, 0 if anew else 0.5)
        free = [s.kind == "square" and s.old not in dear and (anew or not s.old) for s in new]
        stars = sum(kinds[n] == "star" for n in stretch.old) + share * (len(new) - len(stretch.old))
        _sprinkle(new, free, round(USUAL_SHARE * len(new) if had_none else stars))
        seats[stretch.old.start : stretch.old.stop] = new
    for end, kept in ((0, bend.before), (-1, bend.after)):
        if not kept:
            seats[end].at, seats[end].moved = spacing.line[end], True
    numbers = {seat.old: n for n, seat in enumerate(seats)}
    for seat in seats:
        seat.noted = seat.old in noted
        if seat.old in leads:
            seat.to = numbers.get(leads[seat.old])
            seat.kind = "arrow" if seat.to else "square"
    return seats


def _reseated(
    stretch: Stretch, kinds: Sequence[SquareKind], dear: Collection[int], most_stars: float
) -> list[Seat]:
    old, count = list(stretch.old), len(stretch.places)
    if len(old) > count:
        share = max(most_stars, sum(kinds[n] == "star" for n in old) / len(old))
        kept = _some([n for n in old if n in dear], count)
        stars, plain = (
            [n for n in old if kinds[n] == k and n not in dear] for k in ("star", "square")
        )
        room = count - len(kept)
        wanted = round(share * count) - sum(kinds[n] == "star" for n in kept)
        kept += _some(stars, min(room, max(wanted, room - len(plain))))
        old = sorted(kept + _some(plain, count - len(kept)))
    seats = [Seat(at, "square") for at in stretch.places]
    for seat, n in zip(_some(seats, len(old)), old, strict=True):
        seat.kind, seat.old = kinds[n], n
    return seats


def _some(items: list[T], most: int) -> list[T]:
    """Picked evenly."""
    count = min(most, len(items))
    return [items[(2 * n + 1) * len(items) // (2 * count)] for n in range(count)]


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
