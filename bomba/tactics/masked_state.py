"""A state to try moves on, in which every card that the player has not seen is `UNSEEN`."""

from collections.abc import Hashable
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.state import Site, State
from bomba.tactics.hand_value import UNSEEN
from bomba.view import View


class HiddenPlanets(NamedTuple):
    """What is known of those still face down."""

    number: int
    total_strength: int
    least_strength: int
    middling: list[str]  # One, if there is any.


def hidden_planets(cards: Cards, view: View) -> HiddenPlanets:
    ranked, ranks, total = _ranked_planets(cards)
    shown = {*view.taken, *[site.planet for site in view.sites]}
    number = len(ranked) - len(shown)
    first, middle = 0, number // 2
    for rank in sorted([ranks[planet] for planet in shown]):
        total -= cards.planets[ranked[rank]].strength
        first += rank <= first
        middle += rank <= middle
    least = cards.planets[ranked[first]].strength if number else 0
    return HiddenPlanets(number, total, least, ranked[middle : middle + 1])


@lru_cache(maxsize=4)
def _ranked_planets(cards: Cards) -> tuple[list[str], dict[str, int], int]:
    """The weakest first, each one's place in that list, and their Strength together."""
    ranked = sorted(cards.planets, key=lambda planet: cards.planets[planet].strength)
    total = sum([planet.strength for planet in cards.planets.values()])
    return ranked, {planet: rank for rank, planet in enumerate(ranked)}, total


def masked_state(view: View, hidden: HiddenPlanets) -> State:
    seats = SULTAN, CAPTAIN
    return State(
        hands=[_masked_hand(view, SULTAN), _masked_hand(view, CAPTAIN)],
        # With room for the discards too, so that a draw does not turn up cards that are known.
        decks=[[UNSEEN] * (view.deck_sizes[s] + len(view.discards[s])) for s in seats],
        discards=[list(pile) for pile in view.discards],
        sites={s.planet: Site(s.slot, list(s.aliens), s.markers, s.traps) for s in view.sites},
        # A planet that is taken gives way to a middling one.
        planet_deck=hidden.middling[:],
        taken=list(view.taken),
        trophies=list(view.trophies),
        played=list(view.played),
        eagle=view.eagle,
        active=view.active,
        turns=view.turns,
        multi_fight=view.multi_fight,
        double=view.double,
        pending=list(view.pending),
        power=view.power,
        shown=view.shown,
    )


def _masked_hand(view: View, seat: int) -> list[str]:
    known = view.known(seat)
    return [*known, *[UNSEEN] * (view.hand_sizes[seat] - len(known))]


class FixedChance(Random):
    """For searches, in which chance only picks cards from a hand. It always picks alike."""

    mattered = False  # Whether another pick would have been another card.

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        """The hand is sorted, so its middle is neither its unseen cards nor one odd card."""
        self.mattered |= k < len(population) and population[0] != population[-1]
        start = (len(population) - k) // 2
        return list(population[start : start + k])

    def shuffle(self, x: Any) -> None:
        """A masked deck runs out only when a turn draws more cards than there are."""
        self.mattered = True


def position_key(state: State) -> Hashable:
    """The same for the states that star cards lead to in whichever order they are played."""
    return (
        *(tuple(sorted(pile)) for pile in (*state.hands, state.trophies)),
        *((tuple(sorted(site.aliens)), site.markers, site.traps) for site in state.sites.values()),
        (state.eagle, state.multi_fight, state.double, state.power, state.shown, *state.pending),
    )
