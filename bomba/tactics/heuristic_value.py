"""Rules of thumb for how good the table looks to the side that has just had its turn."""

from dataclasses import dataclass
from functools import cache

from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.state import WINNER, State
from bomba.strength import eagle_bonus, guards, landed_strength, planet_strength
from bomba.tactics.ability_value import worth
from bomba.tactics.hand_value import captains_hand, sultans_hand_value
from bomba.tactics.manners import STEADY, Manner
from bomba.tactics.target_value import target_chances

WON = 1e6
ABOUT_TO_WIN = 30.0  # For being able to win with the next action.
TARGET = 60.0  # For being sure to reach a mission's target.
TROPHY = 5.0
KILLS_FOR_A_SPECIES = 1.3  # Some of the aliens that come within range are of an old one.
TAKE_ACTION = 6.0  # For the action that takes a planet, once the aliens are there.
# How much the Sultan counts on each planet, nearest to falling first, by planets still to take.
PLANET_WEIGHTS = {1: (0.8, 0.15, 0.05), 2: (1.0, 0.85, 0.3)}
EARLY_PLANET_WEIGHTS = (1.0, 0.9, 0.8)
# The chance that a planet falls next turn, by the aliens' Strength beyond the planet's. A star
# card may yet make up a small lack, and the Captain, if he moves first, may undo a small excess.
FALLS_IF_SULTAN_MOVES = {-3: 0.05, -2: 0.1, -1: 0.25, 0: 0.9}
FALLS_IF_CAPTAIN_MOVES = {-1: 0.05, 0: 0.6, 1: 0.65, 2: 0.8, 3: 0.95}
# How much the possible kills on a planet count. More for the Sultan, as the Captain moves next.
KILLS_AT_EAGLE = {SULTAN: 2.0, CAPTAIN: 0.45}
KILLS_ELSEWHERE = {SULTAN: 0.5, CAPTAIN: 0.15}
# Aliens go to the discard pile with the planet that they take, before he can fly there and fight.
KILLS_ABOUT_TO_LEAVE = {SULTAN: 0.5, CAPTAIN: 0.3}
# How much an alien of a species that he has counts, against one of a new species.
OLD_SPECIES = {SULTAN: 0.6, CAPTAIN: 1.0}
NEXT_KILL = 0.4  # He slays one alien a turn, so each counts for less than the one before.
KILL_IN_ONE_FIGHT = 0.7  # Where a planet lets him fight several at once.
TRAP = 5.0
FACE_UP = 0.2  # For knowing one of the other side's cards.
TAKEN_NOW = 15.0  # For a planet that is taken now, and not next turn.
# For an alien lost in his own turn, or a trap would look safer than the risk of a fight.
LOST_NOW = 9.0
# For a planet that the Eagle can't save, and again for each margin that a fight must overcome.
SECURE_PLANET, SECURE_MARGINS = 1.7, (0, 2, 4)
LANDED_ALIEN = 0.5  # It makes room in his hand.
STRONG_ALIEN_KEPT = 0.5
EXPOSURE = 0.3  # For each planet to defend, and each new species that he may have to land.
LESSER_PLANETS = 0.65  # He counts less on his second and third planets than the Captain fears.


@dataclass(frozen=True, slots=True)
class HeuristicValue:
    cards: Cards
    seat: int
    mean_planet: float  # The mean Strength of those still face down.
    manner: Manner = STEADY
    eagle: str | None = None  # Where it was as the search began.

    def value(self, state: State) -> float:
        if state.ending in WINNER:
            return WON if WINNER[state.ending] == self.seat else -WON
        cards = self.cards
        shortfalls = {
            planet: planet_strength(cards, state, planet)
            - landed_strength(cards, planet, site.aliens)
            for planet, site in state.sites.items()
        }
        values = [self._sultans_value(state, shortfalls), self._captains_value(state, shortfalls)]
        manner = self.manner
        if cards.goal.has_target:
            for seat, chance in enumerate(target_chances(cards, state)):
                values[seat] += TARGET * chance * (manner.target if seat == self.seat else 1)
        lead = manner.own * values[self.seat] - manner.rival * values[1 - self.seat]
        return lead + manner.roaming * self._roamed(state) if manner.roaming else lead

    def _roamed(self, state: State) -> int:
        if self.seat == CAPTAIN:
            return state.eagle != self.eagle
        # With those taken, or spreading out would keep him from ever taking one.
        return len(state.taken) + sum([bool(site.aliens) for site in state.sites.values()])

    def _sultans_value(self, state: State, shortfalls: dict[str, int]) -> float:
        """The Sultan's hand, less all that he has yet to do."""
        to_take = self.cards.goal.planets - len(state.taken)
        weights = PLANET_WEIGHTS.get(to_take, EARLY_PLANET_WEIGHTS)
        falls = FALLS_IF_SULTAN_MOVES if self.seat == CAPTAIN else FALLS_IF_CAPTAIN_MOVES
        surest = max(falls)
        # The Sultan reckons with the Eagle on every planet, as it can always fly there.
        for_sultan = self.seat == SULTAN
        guarded = sorted(
            [
                n + eagle_bonus(self.cards, at) if for_sultan and at != state.eagle else n
                for at, n in shortfalls.items()
            ]
        )
        value = sultans_hand_value(self.cards, state.hands[SULTAN]) - TAKE_ACTION * to_take
        if for_sultan:
            value += self._sultans_own_terms(state, guarded[0])
            weights = weights[0], LESSER_PLANETS * weights[1], LESSER_PLANETS * weights[2]
        value -= self.mean_planet * (to_take - sum(weights))
        reward = ABOUT_TO_WIN if to_take == 1 else TAKE_ACTION * 0.7
        for shortfall, share in zip(guarded, weights, strict=True):
            value += share * (reward * falls.get(min(-shortfall, surest), 0) - max(shortfall, 0))
        return value

    def _sultans_own_terms(self, state: State, shortfall: int) -> float:
        """What only the Sultan reckons with: he does best to fill one planet at a stroke."""
        aliens = self.cards.aliens
        held = [card for card in state.hands[SULTAN] if card in aliens]
        return (
            TAKEN_NOW * len(state.taken)
            - LOST_NOW * len(state.trophies)
            + SECURE_PLANET * sum([-shortfall >= margin for margin in SECURE_MARGINS])
            + LANDED_ALIEN * sum([len(site.aliens) for site in state.sites.values()])
            + STRONG_ALIEN_KEPT * sum([aliens[alien].strength >= 3 for alien in held])
            - EXPOSURE * len(set(held).difference(state.trophies))
            - EXPOSURE * sum([bool(site.aliens) for site in state.sites.values()])
        )

    def _captains_value(self, state: State, shortfalls: dict[str, int]) -> float:
        """The Captain's trophies and hand, and the aliens that he may slay next."""
        cards = self.cards
        hand = captains_hand(cards, tuple(sorted(state.hands[CAPTAIN])))
        species = set(state.trophies)
        to_slay = cards.goal.aliens - len(state.trophies)
        to_find = cards.goal.species - len(species)
        now = _progress(to_slay, to_find)
        gain_if_old = OLD_SPECIES[self.seat] * (_progress(to_slay - 1, to_find) - now)
        gain_if_new = _progress(to_slay - 1, to_find - 1) - now
        here = elsewhere = traps = 0.0
        for planet, site in state.sites.items():
            if site.traps and shortfalls[planet] > 0:
                traps += TRAP * (1 + NEXT_KILL * (len(site.traps) > 1))
            if not site.aliens:
                continue
            rewards, toughness = [], cards.toughness_on(planet)
            first = guards(cards, site.aliens)
            for alien in first or site.aliens:
                card = cards.aliens[alien]
                gain = (gain_if_old if alien in species else gain_if_new) + card.strength / 2
                if card.abilities:
                    gain -= worth(card.abilities, "defeated")
                rewards.append(hand.odds(toughness[alien]) * gain)
            kills = 0.0
            share = KILL_IN_ONE_FIGHT if cards.constants[planet].multi_fight else NEXT_KILL
            for reward in sorted(rewards):
                kills = reward + share * kills
            if shortfalls[planet] <= 0 and (self.seat == CAPTAIN or planet != state.eagle):
                kills *= KILLS_ABOUT_TO_LEAVE[self.seat]
            if planet == state.eagle:
                here = KILLS_AT_EAGLE[self.seat] * kills
            else:
                elsewhere = max(elsewhere, KILLS_ELSEWHERE[self.seat] * kills)
        # He can't both fight and fly, so the lesser prospect counts for little.
        prospects = max(here, elsewhere) + NEXT_KILL * min(here, elsewhere) + traps
        spied = FACE_UP * (len(state.shown[SULTAN]) - len(state.shown[CAPTAIN]))
        return now + hand.value + prospects + spied


@cache
def _progress(by_count: int, to_find: int) -> float:
    """Less the further the Captain is from a win. The shorter way counts most."""
    by_species = KILLS_FOR_A_SPECIES * to_find
    shorter, longer = (by_count, by_species) if by_count < by_species else (by_species, by_count)
    return ABOUT_TO_WIN if shorter <= 0 else -TROPHY * (0.75 * shorter + 0.25 * longer)
