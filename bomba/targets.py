"""What each effect or ability can act on just now. One with no target can't happen."""

from bomba.abilities import Ability
from bomba.cards import SULTAN, Cards, Effect, Trick
from bomba.moves import Target
from bomba.state import State

# The fields of a `Target` as a plain tuple, which is many times faster to make and to compare.
RawTarget = tuple[str | None, str | None, str | None]
NO_TARGET: RawTarget = None, None, None


def raw_targets(cards: Cards, state: State, effect: Effect) -> list[RawTarget]:
    """With plain loops, since a comprehension is a call, and this is the innermost of searches."""
    seat, sites = state.active, state.sites
    found: list[RawTarget] = []
    match effect.kind:
        case "eagle_to_planet":
            for planet in sites:
                if planet != state.eagle:
                    found.append((None, planet, None))
        case "modify_planet" | "trap":
            for planet in sites:
                found.append((None, planet, None))
        case "move_alien":
            for planet, site in sites.items():
                for alien in sorted(set(site.aliens)) if site.aliens else ():
                    for to in sites:
                        if to != planet:
                            found.append((alien, planet, to))
        case "recover":
            wanted = cards.aliens if seat == SULTAN else cards.weapons
            for card in sorted(wanted.keys() & state.discards[seat]):
                found.append((card, None, None))
        case "deploy":
            # The prompt stays even with no alien to send: skipping it would betray the hand.
            for alien in sorted(cards.aliens.keys() & state.hands[seat]):
                for planet in sites:
                    found.append((alien, planet, None))
            found.append(NO_TARGET)
        case "eliminate" | "send_back":
            for planet, site in sites.items():
                for alien in sorted(set(site.aliens)) if site.aliens else ():
                    if effect.kind == "send_back" or cards.aliens[alien].strength <= effect.amount:
                        found.append((alien, planet, None))
        case "multi_fight":
            return [] if state.multi_fight else [NO_TARGET]
        case "double":
            return [] if state.double else [NO_TARGET]
        case "eagle_to_space":
            return [] if state.eagle is None else [NO_TARGET]
        case "draw":
            return [NO_TARGET] if state.decks[seat] or state.discards[seat] else []
        case "discard":
            return [NO_TARGET] if state.hands[1 - seat] else []
        case "reveal":
            return [NO_TARGET] if len(state.hands[1 - seat]) > len(state.shown[1 - seat]) else []
        case "power":
            return [NO_TARGET]
    return found


def ability_target(
    cards: Cards, state: State, ability: Ability, planet: str, alien: str | None
) -> str | None:
    """The card that it would act on, "" if it needs none, or None if it can't happen."""
    who, here = ability.who, state.sites[planet].aliens
    match ability.kind:
        case "draw":
            return "" if state.decks[who] or state.discards[who] else None
        case "discard":
            return "" if state.hands[who] else None
        case "reveal":
            return "" if len(state.hands[who]) > len(state.shown[who]) else None
        case "eagle_to_space":
            return "" if state.eagle == planet else None
        case "recover" if who == SULTAN:
            return cards.strongest(state.discards[SULTAN])
        case "recover":
            weapons = sorted(cards.weapons.keys() & state.discards[who])
            return max(weapons, key=lambda card: cards.weapons[card].strength(1), default=None)
        case "eliminate":
            return cards.strongest(here, ability.amount)
        case "summon":
            return cards.strongest(state.discards[SULTAN], ability.amount)
        case "send_back" if alien:
            return alien if alien in here else None
        case "send_back":
            return cards.strongest(here)
    return ""


def first_raw_targets(cards: Cards, state: State, trick: Trick) -> list[RawTarget]:
    """The targets with which a card can be played: none unless its first effect can happen."""
    first = trick.effects[0]
    found = raw_targets(cards, state, first)
    return [] if first.kind == "deploy" and found == [NO_TARGET] else found


def is_among(target: Target, found: list[RawTarget]) -> bool:
    return isinstance(target, Target) and (target.card, target.planet, target.to) in found
