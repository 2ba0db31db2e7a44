"""Rules of thumb."""

from collections.abc import Sequence
from random import Random

from bomba.moves import Fight, Move, Place, Take
from bomba.rules import Rules
from bomba.view import View


def choose(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Move:
    for kind in (Take, Fight, Place):
        if found := [move for move in moves if isinstance(move, kind)]:
            return chance.choice(found)
    return chance.choice(moves)
