"""A tutorial's lessons: small games with a set position and a script, played by the real rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from tabletop.play.chance import LoadedDie
from tabletop.play.match import Match


class Cue(NamedTuple):
    move: Any
    words: str  # Not yet translated.
    pips: int = 1  # What the die must show.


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
        return LoadedDie(self.cues[number].pips)
