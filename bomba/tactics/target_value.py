"""How near each side is to a mission's target, of which the other values know nothing."""

from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.state import State
from bomba.strength import guards, landed_strength, planet_strength
from bomba.tactics.hand_value import captains_hand

FILLING = 0.4  # For a planet that is all but full.
FULL_IF_SULTAN_MOVES, FULL_IF_CAPTAIN_MOVES, SPARE_STRENGTH = 0.95, 0.6, 0.1
# For a target alien that the Captain's hand can defeat, by who moves next.
UNDER_EAGLE, ELSEWHERE = {CAPTAIN: 0.9, SULTAN: 0.6}, {CAPTAIN: 0.4, SULTAN: 0.25}
BEHIND_A_GUARD = 0.4
GATHERING = 0.35  # For the share of its Strength that his weapons make so far.


def target_chances(cards: Cards, state: State) -> tuple[float, float]:
    """Roughly, each seat's chance of winning soon by its target."""
    return _taking(cards, state), _defeating(cards, state)


def _taking(cards: Cards, state: State) -> float:
    if (planet := cards.goal.take) is None or planet not in state.sites:
        return 0.0
    landed = landed_strength(cards, planet, state.sites[planet].aliens)
    if (spare := landed - (needed := planet_strength(cards, state, planet))) < 0:
        return FILLING * landed / needed
    if state.active == SULTAN:
        return FULL_IF_SULTAN_MOVES
    return min(FULL_IF_SULTAN_MOVES, FULL_IF_CAPTAIN_MOVES + SPARE_STRENGTH * spare)


def _defeating(cards: Cards, state: State) -> float:
    best, alien = 0.0, cards.goal.defeat
    for planet, site in state.sites.items():
        if alien is not None and alien in site.aliens:
            hand = captains_hand(cards, tuple(sorted(state.hands[CAPTAIN])))
            needed = cards.toughness_on(planet)[alien]
            gathered = min(1.0, hand.firepowers[len(hand.firepowers) // 2] / max(1, needed))
            chance = (1 - GATHERING) * hand.odds(needed) + GATHERING * gathered
            chance *= (UNDER_EAGLE if planet == state.eagle else ELSEWHERE)[state.active]
            if alien not in cards.guards:
                chance *= BEHIND_A_GUARD ** len(guards(cards, site.aliens))
            best = max(best, chance)
    return best
