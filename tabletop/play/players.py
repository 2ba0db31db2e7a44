"""Those who can fill a seat in any game."""

import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop.base.sliced import SlicedTask
from tabletop.play.protocols import AnyRules

Tactics = Callable[[Any, Any, Sequence[Any], Random], Any]  # Gives a move, or a Thought of one.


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
    patience: float = math.inf  # Seconds for which it may think each time that it is asked.
    thinking: SlicedTask[Any] | None = None

    def choose(self, view: Any, moves: Sequence[Any], chance: Random) -> Any | None:
        if self.thinking is None:
            move = moves[0] if len(moves) == 1 else self.tactics(self.rules, view, moves, chance)
            if not isinstance(move, Generator):
                return move
            self.thinking = SlicedTask(move)
        if (move := self.thinking.run(self.patience)) is not None:
            self.thinking = None
        return move


def at_random(rules: AnyRules, view: Any, moves: Sequence[Any], chance: Random) -> Any:
    return chance.choice(moves)
