"""The value net's inputs: a state as small whole numbers. None depends on a card's id.

The net's weights belong to these features in this order: after a change here, train it again.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache, partial
from operator import itemgetter
from typing import NamedTuple, get_args

from bomba.cards import (
    CAPTAIN,
    MOST_PLACED,
    SULTAN,
    Cards,
    EffectKind,
)
from bomba.memo import Memo
from bomba.state import State
from bomba.strength import eagle_bonus, guards, landed_strength, most_landing, planet_strength
from bomba.subsets import Subset
from bomba.tactics.ability_value import worth
from bomba.tactics.hand_value import UNSEEN, captains_hand
from bomba.tactics.masked_state import HiddenPlanets
from bomba.view import View, public_cards

Features = tuple[int, ...]
# In runs that often stay the same from one state to the next, so that the net can remember each.
Runs = tuple[Features, ...]
ABSENT = 12  # The Strength that stands for an alien that isn't there.
_KINDS: tuple[EffectKind, ...] = get_args(EffectKind)


# The aliens on one planet: their Strength, their number, how many are new (of a species that the
# Captain lacks), the firepower needed for the weakest, the weakest new one and the same two as
# pairs, and what their abilities are still worth.
# A plain tuple, which the garbage collector soon ignores, as a horde makes thousands in a second.
AlienGroup = tuple[int, ...]
NO_ALIENS: AlienGroup = 0, 0, 0, ABSENT, ABSENT, ABSENT, ABSENT, 0


class FeatureReader:
    """Reads the states that can come of one view, for the seat that has it."""

    def __init__(self, cards: Cards, view: View, hidden: HiddenPlanets) -> None:
        self.cards, self.seat, self.taken = cards, view.active, len(view.taken)
        self.mean_planet = hidden.total_strength // max(1, hidden.number)
        unseen = _unseen_features(cards, view)
        self.unseen_features = self.mean_planet, hidden.least_strength, *unseen, cards.has_abilities
        self.traits = _traits(cards)

    def runs(self, state: State) -> Runs:
        cards, seat = self.cards, self.seat
        species = frozenset(state.trophies)
        groups, sultans_hands = _tables(cards, species)
        sites = []
        at_eagle, eagle_shortfall, several = NO_ALIENS, 0, False
        for planet, site in state.sites.items():
            group, traits = NO_ALIENS, self.traits[planet]
            if site.aliens:
                group = groups[planet, *site.aliens]
            strength, size, new, easiest, easiest_new, _, _, abilities = group
            here = planet == state.eagle
            shortfall = planet_strength(cards, state, planet) - strength - here * traits[0]
            trap = site.traps[0].strength + len(site.traps) if site.traps else 0
            sites.append(
                (shortfall, here, size, new, easiest, easiest_new, abilities, trap, *traits)
            )
            if here:
                at_eagle, eagle_shortfall = group, shortfall
                several = cards.constants[planet].multi_fight
        sites.sort()
        first, second, third = sites
        to_take = cards.goal.planets - len(state.taken)
        strength_needed = self.mean_planet * max(0, to_take - len(sites))
        for each in sites[:to_take]:
            strength_needed += each[0] if each[0] > 0 else 0
        to_slay, to_find = (
            cards.goal.aliens - len(state.trophies),
            cards.goal.species - len(species),
        )
        hand, spied = tuple(sorted(state.hands[seat])), state.shown[1 - seat]
        if seat == SULTAN:
            held = sultans_hands[hand]
            reach: Features = first[0] - held[0], second[0] - held[0], strength_needed - held[1]
        else:
            held, odds = _captains_features(cards, hand, state.double, state.power)
            elsewhere = min([ABSENT if site[1] else site[5] for site in sites])
            weakest = at_eagle[3], at_eagle[4], at_eagle[5], at_eagle[6], elsewhere, first[4]
            reach = itemgetter(*weakest)(odds)
        pending = state.pending[0] if state.pending else None
        return (
            (
                state.active == seat,
                bool(pending),
                pending.amount if pending and pending.kind == "deploy" else 0,
                state.double,
                state.multi_fight,
                len(state.taken) - self.taken,
                len(state.hands[1 - seat]),
            ),
            (to_take, strength_needed // 2, to_slay, to_find, min(to_slay, to_find)),
            (state.eagle is None, eagle_shortfall, *at_eagle[1:]),
            first,
            second,
            third,
            held,
            reach,
            self.unseen_features,
            (
                several,
                state.power,
                len(state.shown[seat]),
                len(spied),
                *(_face_up_features(cards, spied) if spied else (0, 0)),
            ),
        )


@lru_cache(maxsize=8)
def _traits(cards: Cards) -> Memo[str, Features]:
    """For each planet: the Eagle's bonus, and what it offers to the Sultan and to the Captain."""

    def of(planet: str) -> Features:
        abilities = cards.planets[planet].abilities
        cramped = MOST_PLACED - most_landing(cards, planet)
        sultans = worth(abilities, "landing", "taken", "there") - 2 * cramped
        captains = 2 * cards.constants[planet].multi_fight - worth(abilities, "eagle", "defeated")
        return eagle_bonus(cards, planet), round(sultans), round(captains)

    return Memo(of, 256)


@lru_cache(maxsize=1024)
def _face_up_features(cards: Cards, shown: Subset) -> Features:
    """The Strength of the other hand's known cards, and how many of them move the Eagle."""
    strength = cards.alien_strength(filter(cards.aliens.__contains__, shown))
    strength += cards.firepower([card for card in shown if card in cards.weapons])
    kinds = _effects(cards, Counter(shown))
    return strength, kinds["eagle_to_planet"] + kinds["eagle_to_space"]


@lru_cache(maxsize=128)
def _tables(
    cards: Cards, species: frozenset[str]
) -> tuple[Memo[Subset, AlienGroup], Memo[Subset, Features]]:
    """For the aliens on a planet, and for the Sultan's hand, while those species are defeated."""
    return (
        Memo(partial(_alien_group, cards, species), 4096, lambda aliens, _: 4 + len(aliens)),
        Memo(partial(_sultans_features, cards, species), 8192, lambda hand, _: 4 + len(hand)),
    )


def _alien_group(cards: Cards, species: frozenset[str], site: Subset) -> AlienGroup:
    """`site` is the planet, and then its aliens."""
    planet, aliens = site[0], site[1:]
    toughness = cards.toughness_on(planet)
    in_front = sorted([toughness[alien] for alien in guards(cards, aliens)])
    every = in_front + sorted([toughness[alien] for alien in aliens if alien not in cards.guards])
    behind = sum(in_front)
    new = sorted([toughness[a] + behind * (a not in cards.guards) for a in set(aliens) - species])
    abilities = 0.0
    if cards.has_abilities:
        abilities = sum([worth(cards.aliens[a].abilities, "defeated", "taken") for a in aliens])
    return (
        landed_strength(cards, planet, aliens),
        len(aliens),
        len(new),
        min(ABSENT, every[0]),
        min(ABSENT, new[0]) if new else ABSENT,
        min(ABSENT, every[0] + every[1]) if len(every) > 1 else ABSENT,
        min(ABSENT, new[0] + new[1]) if len(new) > 1 else ABSENT,
        round(abilities / 2),
    )


def _effects(cards: Cards, pile: Mapping[str, int]) -> Counter[EffectKind]:
    kinds: Counter[EffectKind] = Counter()
    for card, copies in pile.items():
        if trick := cards.tricks.get(card):
            for effect in trick.effects:
                kinds[effect.kind] += copies
    return kinds


def _tricks(cards: Cards, hand: Subset) -> Features:
    counts = [0] * len(_KINDS)
    for card in hand:
        if card in cards.tricks:
            for effect in cards.tricks[card].effects:
                counts[_KINDS.index(effect.kind)] += 1
    return hand.count(UNSEEN), len(hand), *counts


def _sultans_features(cards: Cards, species: frozenset[str], hand: Subset) -> Features:
    aliens = [card for card in hand if card in cards.aliens]
    strengths = sorted([cards.aliens[alien].strength for alien in aliens], reverse=True)
    return (
        sum(strengths[:MOST_PLACED]),
        sum(strengths),
        sum(strengths[:1]),
        len(aliens),
        len(set(aliens) - species),
        cards.alien_strength([alien for alien in aliens if alien in species]),
        round(sum([worth(cards.aliens[alien].abilities, "landing") for alien in aliens])),
        round(sum([worth(cards.aliens[alien].abilities, "there", "taken") for alien in aliens])),
        *_tricks(cards, hand),
    )


@lru_cache(maxsize=8192)
def _captains_features(
    cards: Cards, hand: Subset, doubled: bool, power: int
) -> tuple[Features, Features]:
    """Its features, and in eighths the chance that it beats each Strength."""
    held = captains_hand(cards, hand)
    odds = (*[round(8 * held.odds(strength - power)) for strength in range(ABSENT)], 0)
    weapons = [card for card in hand if card in cards.weapons]
    features = (
        cards.firepower(weapons, doubled) + power,
        cards.firepower(weapons, True),
        3 * sum(held.firepowers) // len(held.firepowers),
        len(weapons),
        len(set(weapons)),
        sum([cards.weapons[weapon].strength(1) for weapon in weapons]),
        odds[2],
        odds[3],
        odds[5],
    )
    return (*features, *_tricks(cards, hand)), odds


class _Census(NamedTuple):
    cards: int
    aliens: int
    alien_strength: int
    effects: Counter[EffectKind]


def _census(cards: Cards, pile: Mapping[str, int]) -> _Census:
    aliens = strength = 0
    for card, copies in pile.items():
        if alien := cards.aliens.get(card):
            aliens += copies
            strength += copies * alien.strength
    return _Census(sum(pile.values()), aliens, strength, _effects(cards, pile))


@lru_cache(maxsize=8)
def _whole_deck(cards: Cards, seat: int) -> _Census:
    return _census(cards, cards.copies[seat])


def _unseen(cards: Cards, seat: int, seen: Counter[str]) -> _Census:
    """By subtraction, as a deck may hold thousands of kinds."""
    whole, gone = _whole_deck(cards, seat), _census(cards, seen)
    return _Census(
        max(1, whole.cards - gone.cards),
        whole.aliens - gone.aliens,
        whole.alien_strength - gone.alien_strength,
        whole.effects - gone.effects,
    )


def _unseen_features(cards: Cards, view: View) -> Features:
    """What counting the cards tells of those still unseen."""
    seen = [public_cards(view, seat) for seat in (SULTAN, CAPTAIN)]
    seen[view.active].update(view.hand)
    sultans_count, aliens, strength, sultans_effects = _unseen(cards, SULTAN, seen[SULTAN])
    captains_count, _, _, captains_effects = _unseen(cards, CAPTAIN, seen[CAPTAIN])
    copies, species = cards.copies[SULTAN], set(view.trophies)
    new = aliens - sum([copies[alien] - seen[SULTAN][alien] for alien in species])
    all_seen = {card for card, count in seen[SULTAN].items() if count >= copies[card]}
    lost = [cards.aliens[card].strength for card in view.discards[SULTAN] if card in cards.aliens]
    return (
        view.deck_sizes[SULTAN] // 6,
        view.deck_sizes[CAPTAIN] // 8,
        4 * strength // sultans_count,
        len(cards.aliens) - len(species | (cards.aliens.keys() & all_seen)),
        10 * new // sultans_count,
        max(lost, default=0),
        *[
            20 * sultans_effects[kind] // sultans_count
            for kind in ("eagle_to_space", "move_alien", "deploy")
        ],
        *[
            20 * captains_effects[kind] // captains_count
            for kind in ("multi_fight", "eagle_to_planet", "modify_planet")
        ],
        min(1, captains_effects["eliminate"]),
        min(1, sultans_effects["modify_planet"]),
    )
