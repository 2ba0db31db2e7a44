"""What an alien or a planet can do besides having a Strength: a trigger, and an effect."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Trigger = Literal["landing", "there", "defeated", "taken", "eagle"]
AbilityKind = Literal[
    "armour",
    "guard",
    "boost",
    "landing_limit",
    "eagle_bonus",
    "multi_fight",
    "draw",
    "discard",
    "reveal",
    "recover",
    "modify_planet",
    "eagle_to_space",
    "eliminate",
    "summon",
    "send_back",
]


@dataclass(frozen=True, slots=True)
class Ability:
    """None asks for a choice, so that one can fire in either side's turn."""

    when: Trigger
    kind: AbilityKind
    amount: int = 0  # Cards, aliens or Strength, as the kind requires.
    who: int = 0  # The seat that draws, discards, shows or takes back.


_CONSTANT: tuple[Trigger, ...] = ("there",)
_OF_ALIENS: tuple[Trigger, ...] = "landing", "defeated"
_OF_PLANETS: tuple[Trigger, ...] = *_OF_ALIENS, "eagle"
_ON_A_HAND = (*_OF_ALIENS, "taken"), (*_OF_PLANETS, "taken")
_ON_THE_PLANET = _OF_ALIENS, _OF_PLANETS  # Not "taken", as the planet then leaves the table.
# The triggers that each kind can have: on an alien, and on a planet.
TRIGGERS: dict[AbilityKind, tuple[tuple[Trigger, ...], tuple[Trigger, ...]]] = {
    "armour": (_CONSTANT, _CONSTANT),
    "guard": (_CONSTANT, ()),
    "boost": (_CONSTANT, _CONSTANT),
    "landing_limit": ((), _CONSTANT),
    "eagle_bonus": ((), _CONSTANT),
    "multi_fight": ((), _CONSTANT),
    "draw": _ON_A_HAND,
    "discard": _ON_A_HAND,
    "reveal": _ON_A_HAND,
    "recover": _ON_A_HAND,
    "modify_planet": _ON_THE_PLANET,
    "eagle_to_space": _ON_THE_PLANET,
    "eliminate": _ON_THE_PLANET,
    "summon": _ON_THE_PLANET,
    "send_back": (("taken",), _ON_A_HAND[1]),
}
_AT_LEAST_ONE = "boost", "landing_limit", "draw", "discard", "reveal"


class Constants(NamedTuple):
    """A card's constant abilities, added up."""

    armour: int = 0
    boost: int = 0
    eagle_bonus: int = 0
    landing_limit: int | None = None
    multi_fight: bool = False


def constants_of(abilities: Iterable[Ability]) -> Constants:
    amounts: dict[str, list[int]] = {kind: [] for kind in Constants._fields}
    for ability in abilities:
        amounts.get(ability.kind, []).append(ability.amount)
    return Constants(
        sum(amounts["armour"]),
        sum(amounts["boost"]),
        sum(amounts["eagle_bonus"]),
        min(amounts["landing_limit"], default=None),
        bool(amounts["multi_fight"]),
    )


def refuse_unusable(name: str, abilities: Iterable[Ability], on_planet: bool) -> None:
    for ability in abilities:
        if ability.when not in TRIGGERS[ability.kind][on_planet]:
            raise ValueError(f'"{name}" can\'t have "{ability.kind}" when "{ability.when}"')
        if ability.kind in _AT_LEAST_ONE and ability.amount < 1:
            raise ValueError(f'"{name}": "{ability.kind}" needs an amount of 1 or more')
        if ability.who not in (0, 1):
            raise ValueError(f'"{name}": "{ability.kind}" names a seat that nobody has')
