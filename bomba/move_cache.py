"""Ready-made moves. They are frozen, and finding one again is much faster than making it.

No rule lives here. Everything is keyed by ids alone, so nothing keeps a `Cards` alive.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bomba.memo import Memo
from bomba.moves import Choose, Fight, Fly, Move, Place, Play, Take, Target
from bomba.subsets import Subset
from bomba.targets import RawTarget

A = TypeVar("A")
B = TypeVar("B")


def _table(make: Callable[[A, B], Move], rows: int, columns: int) -> Memo[A, Callable[[B], Move]]:
    """`table[a](b)` is `make(a, b)`. A row is a function, so that `map` can run along it."""
    return Memo(lambda first: Memo(partial(make, first), columns).__getitem__, rows)


def _fight(weapons: Subset, aliens: Subset) -> Move:
    return Fight(aliens, weapons)


def _play(card: str, raw: RawTarget) -> Move:
    return Play(card, Target(*raw))


# Sized for the shipped cards. A larger set fills them, and is only slower.
FLY = _table(Fly, 16, 512)
PLACE = _table(Place, 16, 512)
FIGHT = _table(_fight, 64, 64)
PLAY = _table(_play, 24, 512)
TAKE: Memo[str, Move] = Memo(Take, 16)
CHOOSE: Memo[RawTarget, Move] = Memo(lambda raw: Choose(Target(*raw)), 512)
