"""What aliens and planets count for, with their constant abilities."""

from collections.abc import Iterable, Sequence

from bomba.cards import MOST_PLACED, Cards
from bomba.state import State


def toughness(cards: Cards, planet: str, aliens: Iterable[str]) -> int:
    """The firepower that it takes to defeat those aliens there."""
    total, each = 0, cards.toughness_on(planet)
    for alien in aliens:
        total += each[alien]
    return total


def landed_strength(cards: Cards, planet: str, aliens: Sequence[str]) -> int:
    """What those aliens count towards taking it."""
    total, species = 0, cards.aliens
    for alien in aliens:  # For so few, a loop takes half the time of `sum`.
        total += species[alien].strength
    if cards.has_abilities:
        total += cards.constants[planet].boost * len(aliens)
        for alien in aliens:
            total += cards.boosters.get(alien, 0) * (len(aliens) - 1)
    return total


def eagle_bonus(cards: Cards, planet: str) -> int:
    """What the Eagle adds to its Strength, while it is there."""
    return 1 + cards.constants[planet].eagle_bonus


def most_landing(cards: Cards, planet: str) -> int:
    """In one action."""
    limit = cards.constants[planet].landing_limit
    return limit if limit and limit < MOST_PLACED else MOST_PLACED


def guards(cards: Cards, aliens: Iterable[str]) -> list[str]:
    """Those of them that must fall before the others, or in the same fight."""
    return [alien for alien in aliens if alien in cards.guards] if cards.guards else []


def fights_several(cards: Cards, state: State) -> bool:
    """Whether the Captain's next fight may be with more than one alien."""
    if state.multi_fight or state.eagle is None:
        return state.multi_fight
    return cards.constants[state.eagle].multi_fight


def planet_strength(cards: Cards, state: State, planet: str) -> int:
    marked = cards.planets[planet].strength
    for marker in state.sites[planet].markers:
        marked += marker.strength
    if marked < 1:
        marked = 1
    return marked + eagle_bonus(cards, planet) if state.eagle == planet else marked


def can_be_taken(cards: Cards, state: State, planet: str) -> bool:
    if not (aliens := state.sites[planet].aliens):
        return False
    return landed_strength(cards, planet, aliens) >= planet_strength(cards, state, planet)
