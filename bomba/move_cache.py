"""Ready-made moves. They are frozen, and finding one again is much faster than making it.

No rule lives here. Everything is keyed by ids alone, so nothing keeps a `Cards` alive.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bomba.memo import Memo
from bomba.moves import Choose, Fight, Fly, Move, Place, Play, Take, Target
from bomba.subsets import Pick
from bomba.targets import Aim

A = TypeVar("A")
B = TypeVar("B")


def _table(make: Callable[[A, B], Move], rows: int, columns: int) -> Memo[A, Callable[[B], Move]]:
    """`table[a](b)` is `make(a, b)`. A row is a function, so that `map` can run along it."""
    return Memo(lambda first: Memo(partial(make, first), columns).__getitem__, rows)


def _fight(weapons: Pick, aliens: Pick) -> Move:
    return Fight(aliens, weapons)


def _play(card: str, aim: Aim) -> Move:
    return Play(card, Target(*aim))


# Sized for the shipped cards. A larger set fills them, and is only slower.
FLY = _table(Fly, 16, 512)
PLACE = _table(Place, 16, 512)
FIGHT = _table(_fight, 64, 64)
PLAY = _table(_play, 24, 512)
TAKE: Memo[str, Move] = Memo(Take, 16)
CHOOSE: Memo[Aim, Move] = Memo(lambda aim: Choose(Target(*aim)), 512)
