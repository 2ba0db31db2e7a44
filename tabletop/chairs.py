"""Those who can fill a seat in any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop.contract import AnyRules

Tactics = Callable[[Any, Any, Sequence[Any], Random], Any]


@dataclass
class Person:
    """Passes on the move that the window has put here."""

    move: Any | None = None

    def choose(self, view: Any, moves: Sequence[Any], chance: Random) -> Any | None:
        move, self.move = self.move, None
        return move


@dataclass
class Bot:
    rules: AnyRules
    tactics: Tactics

    def choose(self, view: Any, moves: Sequence[Any], chance: Random) -> Any:
        return moves[0] if len(moves) == 1 else self.tactics(self.rules, view, moves, chance)


def at_random(rules: AnyRules, view: Any, moves: Sequence[Any], chance: Random) -> Any:
    return chance.choice(moves)
