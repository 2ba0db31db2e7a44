"""What each effect can act on just now. An effect with no target can't happen."""

from bomba.cards import SULTAN, Cards, Effect, Trick
from bomba.moves import NOTHING, Target
from bomba.state import State


def targets(cards: Cards, state: State, effect: Effect) -> list[Target]:
    seat, sites = state.active, state.sites
    match effect.kind:
        case "multi_fight":
            return [] if state.multi_fight else [NOTHING]
        case "double":
            return [] if state.double else [NOTHING]
        case "eagle_to_space":
            return [] if state.eagle is None else [NOTHING]
        case "draw":
            return [NOTHING] if state.decks[seat] or state.discards[seat] else []
        case "discard":
            return [NOTHING] if state.hands[1 - seat] else []
        case "eagle_to_planet":
            return [Target(planet=planet) for planet in sites if planet != state.eagle]
        case "modify_planet":
            return [Target(planet=planet) for planet in sites]
        case "recover":
            wanted = cards.aliens if seat == SULTAN else cards.weapons
            return [Target(card) for card in sorted(set(state.discards[seat])) if card in wanted]
        case "move_alien":
            return [
                Target(alien, planet, to)
                for planet, site in sites.items()
                for alien in sorted(set(site.aliens))
                for to in sites
                if to != planet
            ]
        case "eliminate":
            return [
                Target(alien, planet)
                for planet, site in sites.items()
                for alien in sorted(set(site.aliens))
                if cards.aliens[alien].strength <= effect.amount
            ]
        case "deploy":
            # The prompt stays even with no alien to send: skipping it would betray the hand.
            aliens = [card for card in sorted(set(state.hands[seat])) if card in cards.aliens]
            return [*(Target(alien, planet) for alien in aliens for planet in sites), NOTHING]


def first_targets(cards: Cards, state: State, trick: Trick) -> list[Target]:
    """The targets with which a card can be played. There are none unless its first effect can."""
    first = trick.effects[0]
    found = targets(cards, state, first)
    return [] if first.kind == "deploy" and found == [NOTHING] else found
