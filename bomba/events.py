"""What happens in a duel. Each event is told just after the state has changed to match it."""

from dataclasses import dataclass
from typing import Literal

from bomba.abilities import Ability
from bomba.goal import Ending

Reason = Literal["exchange", "flight", "forced"]


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True, slots=True)
class Drew:
    """The only event with a secret: other seats get it without `cards`."""

    seat: int
    count: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Reshuffled:
    seat: int


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    cards: tuple[str, ...]
    reason: Reason


@dataclass(frozen=True, slots=True)
class Cleared:
    """The cards played this turn have gone from the table to the discard pile."""

    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Placed:
    planet: str
    aliens: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Took:
    planet: str
    aliens: tuple[str, ...]
    eagle: bool = False  # Whether the Eagle was there, and has fled into space.


@dataclass(frozen=True, slots=True)
class PlanetRevealed:
    planet: str


@dataclass(frozen=True, slots=True)
class EagleMoved:
    seat: int
    start: str | None
    end: str | None


@dataclass(frozen=True, slots=True)
class Fought:
    planet: str
    aliens: tuple[str, ...]
    weapons: tuple[str, ...]
    strength: int


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: str
    doubled: bool


@dataclass(frozen=True, slots=True)
class Recovered:
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class AlienMoved:
    seat: int
    alien: str
    start: str
    end: str


@dataclass(frozen=True, slots=True)
class Eliminated:
    planet: str
    alien: str


@dataclass(frozen=True, slots=True)
class Marked:
    seat: int
    planet: str
    strength: int


@dataclass(frozen=True, slots=True)
class Triggered:
    """An ability fires: the alien's, or else the planet's. The next events tell what it does."""

    planet: str
    alien: str | None
    ability: Ability


@dataclass(frozen=True, slots=True)
class Revealed:
    """Cards of that seat's hand are turned face up."""

    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Summoned:
    """An alien has come from the discard pile."""

    planet: str
    alien: str


@dataclass(frozen=True, slots=True)
class SentBack:
    """An alien has gone back to the Sultan's hand."""

    seat: int
    planet: str
    alien: str


@dataclass(frozen=True, slots=True)
class TrapSet:
    planet: str
    card: str
    strength: int


@dataclass(frozen=True, slots=True)
class TrapSprung:
    """The trap is used up. The alien's `Eliminated` follows."""

    planet: str
    card: str
    alien: str


@dataclass(frozen=True, slots=True)
class Ended:
    winner: int | None
    ending: Ending


Event = (
    TurnBegan
    | Drew
    | Reshuffled
    | Discarded
    | Cleared
    | Placed
    | Took
    | PlanetRevealed
    | EagleMoved
    | Fought
    | Played
    | Recovered
    | AlienMoved
    | Eliminated
    | Marked
    | Triggered
    | Revealed
    | Summoned
    | SentBack
    | TrapSet
    | TrapSprung
    | Ended
)
