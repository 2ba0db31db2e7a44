"""The icons of abilities, of their triggers, and of the cards' effects that do the same."""

from typing import Protocol

_WHEN_NEGATIVE = {"armour": "fragile", "modify_planet": "weaken"}
_OTHERWISE = {"modify_planet": "fortify", "deploy": "summon"}
_NO_ICON = ("double", "eagle_to_planet", "move_alien")


class KindAndAmount(Protocol):
    """An ability or an effect."""

    @property
    def kind(self) -> str: ...
    @property
    def amount(self) -> int: ...


def ability_icon(ability: KindAndAmount) -> str:
    names = _WHEN_NEGATIVE if ability.amount < 0 else _OTHERWISE
    return f"bomba/ability_{names.get(ability.kind, ability.kind)}"


def effect_icon(effect: KindAndAmount) -> str | None:
    return None if effect.kind in _NO_ICON else ability_icon(effect)


def trigger_icon(when: str) -> str:
    return f"bomba/when_{when}"
