"""The icons of abilities and their triggers, and of the markers and traps on a planet."""

from bomba.abilities import Ability, Trigger
from bomba.cards import Effect

TRAP = "bomba/ability_trap"
_WHEN_NEGATIVE = {"armour": "fragile", "modify_planet": "weaken"}
_OTHERWISE = {"modify_planet": "fortify"}


def ability_icon(ability: Ability | Effect) -> str:
    names = _WHEN_NEGATIVE if ability.amount < 0 else _OTHERWISE
    return f"bomba/ability_{names.get(ability.kind, ability.kind)}"


def trigger_icon(when: Trigger) -> str:
    return f"bomba/when_{when}"


def marker_icon(strength: int) -> str:
    return f"bomba/marker_{'plus' if strength >= 0 else 'minus'}"
