"""A cup is a few matches, called its races, whose points add up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

MOST_RACES = 9  # A race's id is its cup's, and one digit.


@dataclass(frozen=True)
class CupRace:
    """As the race's save and its result hold it."""

    id: str  # The cup's.
    number: int  # From 1.
    races: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= self.races <= MOST_RACES:
            raise ValueError("its cup has no such race")


class Outcome(NamedTuple):
    """Of one race."""

    places: Sequence[int]  # For each seat, from 1. Seats that tie have the better place.
    winner: int | None

    @property
    def points(self) -> list[int]:
        return [points_for(place, len(self.places)) for place in self.places]


def points_for(place: int, seats: int) -> int:
    """The last gets one, and each place before it one more."""
    return seats + 1 - place


def totals(outcomes: Iterable[Outcome | None], seats: int) -> list[int]:
    points = [outcome.points for outcome in outcomes if outcome]
    return [sum(race[seat] for race in points) for seat in range(seats)]


def places_by(points: Sequence[int]) -> list[int]:
    """In the cup. Seats with equal points share the better place, even the first."""
    return [1 + sum(other > own for other in points) for own in points]
