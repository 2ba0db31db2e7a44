"""What happens in a race. Each event is told just after the state has changed to match it."""

from dataclasses import dataclass
from typing import Literal

from kingkobold.state import Phase

Cause = Literal["die", "card", "fall_back", "shortcut"]


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    pips: int
    phase: Phase


@dataclass(frozen=True, slots=True)
class RolledTwo:
    seat: int
    pips: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Overshot:
    """The move would pass the Ruby, which must be reached exactly, so the kobold stays."""

    seat: int


@dataclass(frozen=True, slots=True)
class Tied:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WentFirst:
    seat: int


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True, slots=True)
class TurnMissed:
    seat: int


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    start: int
    end: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class FightBegan:
    challenger: int
    holder: int


@dataclass(frozen=True, slots=True)
class FightWon:
    winner: int
    loser: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    pass


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class DrewTwo:
    """The one that is kept is then told as `Drew`."""

    seat: int
    cards: tuple[str, str]


@dataclass(frozen=True, slots=True)
class FellAsleep:
    """The kobold has one more turn to miss."""

    seat: int


@dataclass(frozen=True, slots=True)
class RollsAgain:
    seat: int


@dataclass(frozen=True, slots=True)
class Fizzled:
    """An effect found nobody, or no Star, to act on."""

    seat: int


@dataclass(frozen=True, slots=True)
class Crowned:
    seat: int


@dataclass(frozen=True, slots=True)
class Finished:
    """A kobold has reached the Ruby after the winner, whose place is 1."""

    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class CalledOff:
    """The race has gone on for too long. If nobody has won, it is a draw."""


Event = (
    Rolled
    | RolledTwo
    | Overshot
    | Tied
    | WentFirst
    | TurnBegan
    | TurnMissed
    | Moved
    | Swapped
    | FightBegan
    | FightWon
    | Reshuffled
    | Drew
    | DrewTwo
    | FellAsleep
    | RollsAgain
    | Fizzled
    | Crowned
    | Finished
    | CalledOff
)
