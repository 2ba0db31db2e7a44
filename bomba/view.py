"""The one filter between the state and a seat, and the way back by guessing what is hidden."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from bomba.cards import CAPTAIN, SULTAN, Cards, Effect
from bomba.goal import Ending, Goal
from bomba.state import FaceUp, Marker, Site, State, Trap
from bomba.strength import landed_strength, planet_strength


@dataclass(frozen=True, slots=True)
class SiteView:
    planet: str
    slot: int
    aliens: tuple[str, ...]
    markers: tuple[Marker, ...]
    strength: int
    alien_strength: int
    can_be_taken: bool
    traps: tuple[Trap, ...] = ()


@dataclass(frozen=True, slots=True)
class View:
    """Everything but the other hand and the order of the decks. Seat None sees neither hand."""

    seat: int | None
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    deck_sizes: tuple[int, ...]
    discards: tuple[tuple[str, ...], ...]
    sites: tuple[SiteView, ...]
    planet_deck_size: int
    taken: tuple[str, ...]
    trophies: tuple[str, ...]
    played: tuple[str, ...]
    eagle: str | None
    active: int
    turns: int
    multi_fight: bool
    double: bool
    pending: tuple[Effect, ...]
    ending: Ending | None
    power: int
    shown: FaceUp  # The cards of each hand that lie face up.
    goal: Goal

    @property
    def species(self) -> tuple[str, ...]:
        """The different species among the trophies, in the order in which they fell."""
        return tuple(dict.fromkeys(self.trophies))

    def known(self, seat: int) -> tuple[str, ...]:
        """The cards of that hand that the viewer can see."""
        return self.hand if seat == self.seat else self.shown[seat]

    def site(self, planet: str) -> SiteView:
        return next(site for site in self.sites if site.planet == planet)


def view_of(cards: Cards, state: State, seat: int | None) -> View:
    sites = []
    for planet, site in state.sites.items():
        aliens, needed = tuple(site.aliens), planet_strength(cards, state, planet)
        landed = landed_strength(cards, planet, aliens) if aliens else 0
        full = landed >= needed and bool(aliens)
        sites.append(
            SiteView(planet, site.slot, aliens, site.markers, needed, landed, full, site.traps)
        )
    hands, decks, discards = state.hands, state.decks, state.discards
    return View(
        seat,
        () if seat is None else tuple(sorted(hands[seat])),
        (len(hands[SULTAN]), len(hands[CAPTAIN])),
        (len(decks[SULTAN]), len(decks[CAPTAIN])),
        (tuple(discards[SULTAN]), tuple(discards[CAPTAIN])),
        tuple(sites),
        len(state.planet_deck),
        tuple(state.taken),
        tuple(state.trophies),
        tuple(state.played),
        state.eagle,
        state.active,
        state.turns,
        state.multi_fight,
        state.double,
        tuple(state.pending),
        state.ending,
        state.power,
        state.shown,
        cards.goal,
    )


def public_cards(view: View, seat: int) -> Counter[str]:
    """The cards of one side's deck that lie on the table, and so in neither hand nor deck."""
    seen = Counter(view.discards[seat])
    if seat == view.active:
        seen.update(view.played)
    if seat == SULTAN:
        seen.update(view.trophies)
        seen.update(alien for site in view.sites for alien in site.aliens)
    return seen


def unseen_cards(cards: Cards, view: View, seat: int) -> Counter[str]:
    """Those of one side that may be in its deck, or face down in its hand."""
    return cards.copies[seat] - public_cards(view, seat) - Counter(view.known(seat))


def unseen_planets(cards: Cards, view: View) -> list[str]:
    seen = {*view.taken, *[site.planet for site in view.sites]}
    return [planet for planet in cards.planets if planet not in seen]


def imagine(cards: Cards, view: View, chance: Random) -> State:
    if view.goal != cards.goal:
        raise ValueError("the view is of a duel with another goal")
    hands, decks = [], []
    for seat in (SULTAN, CAPTAIN):
        unseen = list(unseen_cards(cards, view, seat).elements())
        chance.shuffle(unseen)
        decks.append(unseen[: view.deck_sizes[seat]])
        hands.append([*view.known(seat), *unseen[view.deck_sizes[seat] :]])
    sites = {s.planet: Site(s.slot, list(s.aliens), s.markers, s.traps) for s in view.sites}
    planet_deck = unseen_planets(cards, view)
    chance.shuffle(planet_deck)
    return State(
        hands,
        decks,
        [list(pile) for pile in view.discards],
        sites,
        planet_deck,
        list(view.taken),
        list(view.trophies),
        list(view.played),
        view.eagle,
        view.active,
        view.turns,
        view.multi_fight,
        view.double,
        list(view.pending),
        view.ending,
        view.power,
        view.shown,
    )
