"""Rules of thumb for how good the table looks to the side that has just had its turn."""

from dataclasses import dataclass
from functools import cache

from bomba.cards import ALIENS_TO_WIN, CAPTAIN, PLANETS_TO_WIN, SPECIES_TO_WIN, SULTAN, Cards
from bomba.state import State, planet_strength
from bomba.tactics.hand_value import arsenal, sultan_hand
from bomba.turn import WINNER

WON = 1e6
MATCH_POINT = 30.0  # For being able to win with the next action.
TROPHY = 5.0
KILLS_FOR_A_SPECIES = 1.3  # Some of the aliens that come within range are of an old one.
CONQUEST = 6.0  # For the action that takes a planet, once the aliens are there.
# How much the Sultan counts on each planet, nearest to falling first, by planets still to take.
RELIANCE = {1: (0.8, 0.15, 0.05), 2: (1.0, 0.85, 0.3)}
EARLY_RELIANCE = (1.0, 0.9, 0.8)
# The chance that a planet falls next turn, by the aliens' Strength beyond the planet's. A star
# card may yet make up a small lack, and the Captain, if he moves first, may undo a small excess.
FALLS_IF_SULTAN_MOVES = {-3: 0.05, -2: 0.1, -1: 0.25, 0: 0.9}
FALLS_IF_CAPTAIN_MOVES = {-1: 0.05, 0: 0.6, 1: 0.65, 2: 0.8, 3: 0.95}
# How much of the prey on a planet counts. It is more for the Sultan, since the Captain moves next.
PREY_AT_EAGLE = {SULTAN: 2.3, CAPTAIN: 0.45}
PREY_ELSEWHERE = {SULTAN: 0.5, CAPTAIN: 0.15}
# Aliens go to the discard pile with the planet that they take, before he can fly there and fight.
PREY_ABOUT_TO_LEAVE = {SULTAN: 0.1, CAPTAIN: 0.3}
# How much an alien of a species that he has counts, against one of a new species.
OLD_SPECIES = {SULTAN: 0.4, CAPTAIN: 1.0}
NEXT_PREY = 0.4  # He slays one alien a turn, so each counts for less than the one before.
HASTE = 4.0  # For a planet that is taken now, and not next turn.
FULL = 1.3  # For a planet that the Eagle can't save, and again for one that a fight hardly can.
HEAVY = 0.5  # For a strong alien that is kept back.
EXPOSURE = 0.6  # For each planet to defend, and each new species that he may have to land.
SIDELINE = 0.85  # He counts less on his second and third planets than the Captain fears.


@dataclass(frozen=True, slots=True)
class Judge:
    cards: Cards
    seat: int
    usual_planet: float  # The mean Strength of those still face down.

    def standing(self, state: State) -> float:
        if state.ending in WINNER:
            return WON if WINNER[state.ending] == self.seat else -WON
        cards = self.cards
        lacks = {
            planet: planet_strength(cards, state, planet) - cards.alien_strength(site.aliens)
            for planet, site in state.sites.items()
        }
        lead = self._hunt(state, lacks) - self._invasion(state, lacks)
        return lead if self.seat == CAPTAIN else -lead

    def _invasion(self, state: State, lacks: dict[str, int]) -> float:
        """The Sultan's hand, less all that he has yet to do."""
        to_take = PLANETS_TO_WIN - len(state.taken)
        reliance = RELIANCE.get(to_take, EARLY_RELIANCE)
        falls = FALLS_IF_SULTAN_MOVES if self.seat == CAPTAIN else FALLS_IF_CAPTAIN_MOVES
        surest = max(falls)
        # The Sultan reckons with the Eagle on every planet, as it can always fly there.
        wary = self.seat == SULTAN
        guarded = sorted([lack + (wary and name != state.eagle) for name, lack in lacks.items()])
        worth = sultan_hand(self.cards, state.hands[SULTAN]) - CONQUEST * to_take
        if wary:
            worth += self._cunning(state, guarded[0])
            reliance = reliance[0], SIDELINE * reliance[1], SIDELINE * reliance[2]
        worth -= self.usual_planet * (to_take - sum(reliance))
        prize = MATCH_POINT if to_take == 1 else CONQUEST * 0.7
        for lack, share in zip(guarded, reliance, strict=True):
            worth += share * (prize * falls.get(min(-lack, surest), 0) - max(lack, 0))
        return worth

    def _cunning(self, state: State, lack: int) -> float:
        """What only the Sultan reckons with: he does best to fill one planet at a stroke."""
        aliens = self.cards.aliens
        held = [card for card in state.hands[SULTAN] if card in aliens]
        return (
            HASTE * len(state.taken)
            + FULL * ((lack <= 0) + (lack <= -2))
            + HEAVY * sum([aliens[alien].strength >= 3 for alien in held])
            - EXPOSURE * len(set(held).difference(state.trophies))
            - EXPOSURE * sum([bool(site.aliens) for site in state.sites.values()])
        )

    def _hunt(self, state: State, lacks: dict[str, int]) -> float:
        """The Captain's trophies and hand, and the aliens that he may slay next."""
        hand = arsenal(self.cards, tuple(sorted(state.hands[CAPTAIN])))
        slain, species = len(state.trophies), set(state.trophies)
        now = _progress(slain, len(species))
        gain_if_old = OLD_SPECIES[self.seat] * (_progress(slain + 1, len(species)) - now)
        gain_if_new = _progress(slain + 1, len(species) + 1) - now
        here = elsewhere = 0.0
        for planet, site in state.sites.items():
            if not site.aliens:
                continue
            prizes = []
            for alien in site.aliens:
                strength = self.cards.aliens[alien].strength
                gain = gain_if_old if alien in species else gain_if_new
                prizes.append(hand.odds(strength) * (gain + strength / 2))
            prey = 0.0
            for prize in sorted(prizes):
                prey = prize + NEXT_PREY * prey
            if lacks[planet] <= 0 and (self.seat == CAPTAIN or planet != state.eagle):
                prey *= PREY_ABOUT_TO_LEAVE[self.seat]
            if planet == state.eagle:
                here = PREY_AT_EAGLE[self.seat] * prey
            else:
                elsewhere = max(elsewhere, PREY_ELSEWHERE[self.seat] * prey)
        # He can't both fight and fly, so the lesser prospect counts for little.
        return now + hand.worth + max(here, elsewhere) + NEXT_PREY * min(here, elsewhere)


@cache
def _progress(slain: int, species: int) -> float:
    """Less the further the Captain is from a win. The shorter way counts most."""
    by_count = ALIENS_TO_WIN - slain
    by_species = KILLS_FOR_A_SPECIES * (SPECIES_TO_WIN - species)
    shorter, longer = (by_count, by_species) if by_count < by_species else (by_species, by_count)
    return MATCH_POINT if shorter <= 0 else -TROPHY * (0.75 * shorter + 0.25 * longer)
