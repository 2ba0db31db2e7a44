"""A tutorial's lessons: small games with a set position and a script, played by the real rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any, NamedTuple

from tabletop.match import Match


class Cue(NamedTuple):
    move: Any
    words: str  # Not yet translated.
    pips: int | None = None  # What the die must show.


class Lesson(NamedTuple):
    state: Any
    cues: Sequence[Cue]  # For both sides.
    moral: str


@dataclass
class Scripted(Match):
    """It is also the chair of the side that the pupil doesn't play."""

    cues: Sequence[Cue] = ()

    @property
    def cue(self) -> Cue | None:
        return self.cues[len(self.steps)] if len(self.steps) < len(self.cues) else None

    def choose(self, view: Any, moves: Sequence[Any], chance: Random) -> Any | None:
        return self.cue.move if self.cue else None

    def chance_to_play(self, number: int) -> Random:
        pips = self.cues[number].pips
        return Random(next(seed for seed in count() if pips in (None, Random(seed).randint(1, 6))))
