"""Whether a state could have come of playing. Each check raises ValueError."""

from collections import Counter

from bomba.cards import CAPTAIN, PLANETS_ON_TABLE, SULTAN, Cards, Effect
from bomba.state import OWN_ABILITY, Marker, State, victory
from bomba.targets import raw_targets
from bomba.view import public_cards, view_of

_COUNTS = range(1_000_000_000)


def verify(cards: Cards, state: State) -> None:
    if not len(state.hands) == len(state.decks) == len(state.discards) == len(cards.copies):
        raise ValueError("it does not have two sides")
    if state.active not in (SULTAN, CAPTAIN):
        raise ValueError("it names a seat that nobody has")
    _verify_planets(cards, state)
    _verify_cards(cards, state)
    if state.active == SULTAN and (state.double or state.multi_fight or state.power):
        raise ValueError("a card of the Captain's waits in the Sultan's turn")
    won = victory(cards.goal, state.taken, state.trophies)
    if won != state.ending and (won or state.ending != cards.goal.out_of_time):
        raise ValueError("its ending does not match its planets and trophies")
    if state.pending:
        _verify_pending(cards, state)
    if not _as_printed(cards, state) or state.turns not in _COUNTS or state.power not in _COUNTS:
        raise ValueError("it holds an impossible number")


def _verify_planets(cards: Cards, state: State) -> None:
    if sorted([*state.sites, *state.planet_deck, *state.taken]) != sorted(cards.planets):
        raise ValueError("its planets are not those of its deck")
    slots = sorted(site.slot for site in state.sites.values())
    full = list(range(PLANETS_ON_TABLE))
    if not set(slots) <= set(full) or state.eagle not in (None, *state.sites):
        raise ValueError("something lies off the table")
    if not state.ending and (slots != full or len(state.taken) >= cards.goal.planets):
        raise ValueError("it has the wrong number of planets")


def _verify_cards(cards: Cards, state: State) -> None:
    sites = state.sites.values()
    aliens = {*state.trophies, *(alien for site in sites for alien in site.aliens)}
    markers = {marker.card for site in sites for marker in site.markers} - {OWN_ABILITY}
    left = (markers - cards.aliens.keys()) | {trap.card for site in sites for trap in site.traps}
    if not (aliens <= cards.aliens.keys() and left <= cards.tricks.keys()):
        raise ValueError("a card lies where it can't")
    view = view_of(cards, state, None)
    for seat, copies in enumerate(cards.copies):
        if public_cards(view, seat) + Counter(state.hands[seat] + state.decks[seat]) != copies:
            raise ValueError("its cards are not those of its deck")
        if not Counter(state.shown[seat]) <= Counter(state.hands[seat]):
            raise ValueError("a card lies where it can't")


def _verify_pending(cards: Cards, state: State) -> None:
    trick = cards.tricks.get(state.played[-1]) if state.played else None
    printed = trick.effects if trick else ()
    on_card = {effect.kind for effect in state.pending} <= {effect.kind for effect in printed}
    if state.ending or not (on_card and raw_targets(cards, state, state.pending[0])):
        raise ValueError("it waits for a choice that can't be made")
    most = max([effect.amount for effect in printed if effect.kind == "deploy"], default=0)
    for effect in state.pending:
        counting_down = effect.kind == "deploy" and 0 < effect.amount < most
        if not (counting_down or effect in printed):
            raise ValueError("it waits for an effect that the last card lacks")


def _as_printed(cards: Cards, state: State) -> bool:
    return all(
        all(_is_printed(cards, planet, marker) for marker in site.markers)
        and all(Effect("trap", t.strength) in cards.tricks[t.card].effects for t in site.traps)
        for planet, site in state.sites.items()
    )


def _is_printed(cards: Cards, planet: str, marker: Marker) -> bool:
    if trick := cards.tricks.get(marker.card):
        return Effect("modify_planet", marker.strength) in trick.effects
    owner = cards.aliens.get(marker.card) or cards.planets[planet]
    return any(a.kind == "modify_planet" and a.amount == marker.strength for a in owner.abilities)
