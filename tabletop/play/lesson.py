"""A tutorial's lessons: small games with a set position and a script, played by the real rules."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Generic, NamedTuple

from tabletop.play.match import Match
from tabletop.play.protocols import Event, Kit, Move, Rules, State, View


class Cue(NamedTuple, Generic[Move]):
    move: Move
    words: str  # Not yet translated.
    pips: int = 1  # What the die must show.


class Lesson(NamedTuple, Generic[State, Move]):
    state: State
    cues: Sequence[Cue[Move]]  # For both sides.
    moral: str


class Tutorial(NamedTuple, Generic[Kit, State, Move]):
    pupil: int  # A seat.
    lessons: Callable[[Kit], Sequence[Lesson[State, Move]]]
    board: Path | None = None  # If it is not the usual one.


@dataclass
class _ScriptedPlayer(Generic[Move]):
    cues: Sequence[Cue[Move]]
    steps: Sized

    def choose(self, view: object, moves: Sequence[Move], chance: Random) -> Move | None:
        return self.cues[len(self.steps)].move if len(self.steps) < len(self.cues) else None


def lesson_match(
    rules: Rules[State, Move, Event, View], lesson: Lesson[State, Move], pupil: int
) -> Match[State, Move, Event, View]:
    dice = [cue.pips for cue in lesson.cues]
    match = Match(rules, 0, [], rules.copy(lesson.state), loaded_dice=dice)
    script = _ScriptedPlayer(lesson.cues, match.steps)
    match.players = [None if seat == pupil else script for seat in range(rules.seats)]
    return match
