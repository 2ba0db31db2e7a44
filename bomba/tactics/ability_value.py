"""Rules of thumb for what an ability is worth to the Sultan, in points of alien Strength."""

from functools import lru_cache

from bomba.abilities import Ability, AbilityKind, Trigger
from bomba.cards import SULTAN

# For each card, to the side that it names.
_FOR_A_CARD: dict[AbilityKind, float] = {"draw": 1.2, "discard": -1.2, "reveal": -0.15}
_FOR_A_POINT: dict[AbilityKind, float] = {
    "armour": 0.5,
    "boost": 1.5,
    "modify_planet": -0.9,
    "summon": 0.7,
}
_FLAT: dict[AbilityKind, float] = {
    "guard": 1.0,
    "eagle_to_space": 2.0,
    "eliminate": -3.0,
    "send_back": 1.0,
}
RECOVERED = 1.7
MOST_AMOUNT = 5  # Beyond that, more makes little difference.


@lru_cache(maxsize=1024)
def worth(abilities: tuple[Ability, ...], *triggers: Trigger) -> float:
    """Of those with one of these triggers."""
    return sum([_worth(ability) for ability in abilities if ability.when in triggers])


def _worth(ability: Ability) -> float:
    kind, amount = ability.kind, max(-MOST_AMOUNT, min(MOST_AMOUNT, ability.amount))
    to_who = RECOVERED if kind == "recover" else _FOR_A_CARD.get(kind, 0) * amount
    if to_who:
        return to_who if ability.who == SULTAN else -to_who
    return _FOR_A_POINT.get(kind, 0) * amount + _FLAT.get(kind, 0)
