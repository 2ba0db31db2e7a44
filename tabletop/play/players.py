"""The computer as a player of any game."""

import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.play.protocols import Move, View

Tactics = Callable[[View, Sequence[Move], Random], Move | Sliced[Move]]


@dataclass
class Bot(Generic[Move, View]):
    tactics: Tactics[View, Move]
    patience: float = math.inf  # Seconds for which it may think each time that it is asked.
    thinking: SlicedTask[Move] | None = None

    def choose(self, view: View, moves: Sequence[Move], chance: Random) -> Move | None:
        answer = moves[0] if len(moves) == 1 else self.tactics(view, moves, chance)
        if not isinstance(answer, Generator):
            return answer
        self.thinking = SlicedTask(answer)
        return self.think_on()

    def think_on(self) -> Move | None:
        """Go on from where `choose` left off."""
        assert self.thinking is not None
        if (move := self.thinking.run(self.patience)) is not None:
            self.thinking = None
        return move


def at_random(view: object, moves: Sequence[Move], chance: Random) -> Move:
    return chance.choice(moves)
