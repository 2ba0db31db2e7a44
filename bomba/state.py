"""Where a duel stands. Lists of two are indexed by seat: the Sultan, then the Captain."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bomba.cards import CAPTAIN, SULTAN, Effect
from bomba.goal import Ending, Goal

WINNER: dict[Ending | None, int] = {
    "planets": SULTAN,
    "target_planet": SULTAN,
    "sultan_held_out": SULTAN,
    "aliens": CAPTAIN,
    "species": CAPTAIN,
    "target_alien": CAPTAIN,
    "captain_held_out": CAPTAIN,
}
OWN_ABILITY = ""  # As a marker's card: the planet put it there itself.
FaceUp = tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Marker:
    card: str
    strength: int


@dataclass(frozen=True, slots=True)
class Trap:
    card: str
    strength: int  # The most that it can catch.


@dataclass(slots=True)
class Site:
    """What lies on a planet. Its slot is its place on the table, from the left."""

    slot: int
    aliens: list[str] = field(default_factory=list)
    markers: tuple[Marker, ...] = ()
    traps: tuple[Trap, ...] = ()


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
    power: int = 0  # Added to the firepower of this turn's fight.
    # The cards of each hand that lie face up. They are not compared, since saves of versions 1
    # and 2 lack them, and those moves must still unfold as they were recorded.
    shown: FaceUp = field(default=((), ()), compare=False)

    def show(self, seat: int, cards: tuple[str, ...]) -> None:
        sultans, captains = self.shown
        self.shown = (cards, captains) if seat == SULTAN else (sultans, cards)

    def copy(self) -> "State":
        # With no comprehensions, as each is a call, and a search copies thousands of states.
        sites = {}
        for planet, site in self.sites.items():
            sites[planet] = Site(site.slot, site.aliens[:], site.markers, site.traps)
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
            self.power,
            self.shown,
        )


def victory(goal: Goal, taken: Sequence[str], trophies: Sequence[str]) -> Ending | None:
    """The goal that one side has reached with those, if any."""
    if goal.take in taken:
        return "target_planet"
    if len(taken) >= goal.planets:
        return "planets"
    if goal.defeat in trophies:
        return "target_alien"
    if len(set(trophies)) >= goal.species:
        return "species"
    return "aliens" if len(trophies) >= goal.aliens else None
