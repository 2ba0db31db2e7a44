"""What a match knows of the cup that it is a part of."""

from dataclasses import dataclass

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
