"""What wins a duel. The printed rules' goal is `Goal()`, and a mission may set another."""

from dataclasses import dataclass
from typing import Literal

PLANETS_TO_WIN = 5
ALIENS_TO_WIN = 11
SPECIES_TO_WIN = 8
MOST_TURNS = 200  # Without a limit, a home-made deck could keep a duel going for ever.

OutOfTime = Literal["draw", "sultan_held_out", "captain_held_out"]
Ending = Literal["planets", "aliens", "species", "target_planet", "target_alien", OutOfTime]


@dataclass(frozen=True, slots=True)
class Goal:
    """The first of these that is reached ends the duel."""

    planets: int = PLANETS_TO_WIN
    aliens: int = ALIENS_TO_WIN
    species: int = SPECIES_TO_WIN
    take: str | None = None  # The Sultan wins by taking this planet.
    defeat: str | None = None  # The Captain wins by defeating one of this species.
    last_turn: int = MOST_TURNS
    out_of_time: OutOfTime = "draw"

    def __post_init__(self) -> None:
        limits = PLANETS_TO_WIN, ALIENS_TO_WIN, SPECIES_TO_WIN, MOST_TURNS
        numbers = self.planets, self.aliens, self.species, self.last_turn
        if not all(1 <= number <= most for number, most in zip(numbers, limits, strict=True)):
            raise ValueError("its goal holds an impossible number")

    @property
    def has_target(self) -> bool:
        return self.take is not None or self.defeat is not None

    @property
    def has_deadline(self) -> bool:
        return self.out_of_time != "draw"


USUAL_GOAL = Goal()
