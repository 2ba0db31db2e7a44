"""A mission's stars: harder goals, judged from the events of a duel that was won."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bomba import events

Count = Literal[
    "rounds",
    "planets",
    "aliens",
    "species",
    "plays",
    "flights",
    "trapped",
    "under_eagle",
    "biggest_fight",
    "firepower",
    "biggest_take",
]
_GREATEST = "biggest_fight", "firepower", "biggest_take"  # The others are added up.
# Those that can be of one card or planet only.
OF_ONE: dict[Count, Literal["planet", "alien", "card"]] = {
    "planets": "planet",
    "aliens": "alien",
    "plays": "card",
}


@dataclass(frozen=True, slots=True)
class Star:
    count: Count
    number: int
    at_most: bool  # Or at least.
    of: str | None = None

    def is_met_by(self, counted: int) -> bool:
        return counted <= self.number if self.at_most else counted >= self.number


def counted(star: Star, told: Iterable[events.Event], first_turn: int) -> int:
    """So far. What the opening position holds is not counted."""
    found = [each for event in told for each in _counts(star.count, event)]
    if star.count == "rounds":
        return (first_turn + len(found) + 1) // 2
    if star.count == "species":
        return len({name for name, _ in found})
    numbers = [number for name, number in found if star.of in (None, name)]
    return max(numbers, default=0) if star.count in _GREATEST else sum(numbers)


def _counts(count: Count, event: events.Event) -> Iterator[tuple[str, int]]:
    """What the event adds, each with the card or planet that it concerns."""
    match count, event:
        case ("rounds", events.TurnBegan()) | ("trapped", events.TrapSprung()):
            yield "", 1
        case ("planets", events.Took(planet)) | ("under_eagle", events.Took(planet, _, True)):
            yield planet, 1
        case "flights", events.EagleMoved(seat=1):
            yield "", 1
        case "aliens" | "species", events.Fought(aliens=cards):
            yield from ((card, 1) for card in cards)
        case "plays", events.Fought(weapons=cards) | events.Placed(aliens=cards):
            yield from ((card, 1) for card in cards)
        case ("aliens" | "species", events.Eliminated(alien=card)) | (
            "plays",
            events.Played(card=card),
        ):
            yield card, 1
        case ("biggest_fight", events.Fought(aliens=cards)) | (
            "biggest_take",
            events.Took(aliens=cards),
        ):
            yield "", len(cards)
        case "firepower", events.Fought(strength=strength):
            yield "", strength
