"""A state to try moves on, in which every card that the player has not seen is `UNSEEN`."""

from collections.abc import Hashable

from bomba.cards import CAPTAIN, SULTAN, Cards, Planet
from bomba.state import Site, State
from bomba.tactics.hand_value import UNSEEN
from bomba.view import View


def hidden_planets(cards: Cards, view: View) -> list[Planet]:
    """Those still face down, the weakest first."""
    shown = {*view.taken, *(site.planet for site in view.sites)}
    hidden = [planet for planet in cards.planets.values() if planet.id not in shown]
    return sorted(hidden, key=lambda planet: planet.strength)


def masked_state(view: View, hidden: list[Planet]) -> State:
    seats = SULTAN, CAPTAIN
    return State(
        hands=[list(view.hand) if s == view.seat else [UNSEEN] * view.hand_sizes[s] for s in seats],
        # With room for the discards too, so that a draw does not turn up cards that are known.
        decks=[[UNSEEN] * (view.deck_sizes[s] + len(view.discards[s])) for s in seats],
        discards=[list(pile) for pile in view.discards],
        sites={s.planet: Site(s.slot, list(s.aliens), s.markers) for s in view.sites},
        # A planet that is taken gives way to a middling one.
        planet_deck=[planet.id for planet in hidden[: len(hidden) // 2 + 1]],
        taken=list(view.taken),
        trophies=list(view.trophies),
        played=list(view.played),
        eagle=view.eagle,
        active=view.active,
        turns=view.turns,
        multi_fight=view.multi_fight,
        double=view.double,
        pending=list(view.pending),
    )


def position_key(state: State) -> Hashable:
    """The same for the states that star cards lead to in whichever order they are played."""
    return (
        *(tuple(sorted(pile)) for pile in (*state.hands, state.trophies)),
        *((tuple(sorted(site.aliens)), site.markers) for site in state.sites.values()),
        (state.eagle, state.multi_fight, state.double, *state.pending),
    )
