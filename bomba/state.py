"""Where a duel stands. Lists of two are indexed by seat: the Sultan, then the Captain."""

from dataclasses import dataclass, field
from typing import Literal

from bomba.cards import CAPTAIN, SULTAN, Cards, Effect

Ending = Literal["planets", "aliens", "species", "draw"]


@dataclass(frozen=True, slots=True)
class Marker:
    card: str
    strength: int


@dataclass(slots=True)
class Site:
    """What lies on a planet. Its slot is its place on the table, from the left."""

    slot: int
    aliens: list[str] = field(default_factory=list)
    markers: tuple[Marker, ...] = ()


@dataclass(slots=True)
class State:
    hands: list[list[str]]
    decks: list[list[str]]  # The top card is last.
    discards: list[list[str]]
    sites: dict[str, Site]
    planet_deck: list[str]
    taken: list[str] = field(default_factory=list)
    trophies: list[str] = field(default_factory=list)
    played: list[str] = field(default_factory=list)  # On the table until the action is over.
    eagle: str | None = None  # None is space.
    active: int = SULTAN
    turns: int = 1
    multi_fight: bool = False
    double: bool = False
    pending: list[Effect] = field(default_factory=list)  # What is left of the last card played.
    ending: Ending | None = None

    def copy(self) -> "State":
        # With no comprehensions, as each is a call, and a search copies thousands of states.
        sites = {}
        for planet, site in self.sites.items():
            sites[planet] = Site(site.slot, site.aliens[:], site.markers)
        return State(
            [self.hands[SULTAN][:], self.hands[CAPTAIN][:]],
            [self.decks[SULTAN][:], self.decks[CAPTAIN][:]],
            [self.discards[SULTAN][:], self.discards[CAPTAIN][:]],
            sites,
            self.planet_deck[:],
            self.taken[:],
            self.trophies[:],
            self.played[:],
            self.eagle,
            self.active,
            self.turns,
            self.multi_fight,
            self.double,
            self.pending[:],
            self.ending,
        )


def planet_strength(cards: Cards, state: State, planet: str) -> int:
    marked = cards.planets[planet].strength
    for marker in state.sites[planet].markers:
        marked += marker.strength
    return (marked if marked > 1 else 1) + (state.eagle == planet)


def can_be_taken(cards: Cards, state: State, planet: str) -> bool:
    if not (aliens := state.sites[planet].aliens):
        return False
    return cards.alien_strength(aliens) >= planet_strength(cards, state, planet)
