"""What the hard player notices about a table, as small whole numbers. None depends on a card's id.

The instinct's weights belong to these signs in this order: after a change here, train it again.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple, get_args

from bomba.cards import (
    ALIENS_TO_WIN,
    CAPTAIN,
    PLANETS_TO_WIN,
    SPECIES_TO_WIN,
    SULTAN,
    Cards,
    EffectKind,
    Planet,
)
from bomba.legal import MOST_PLACED
from bomba.state import State, planet_strength
from bomba.subsets import Pick
from bomba.tactics.hand_value import UNSEEN, arsenal
from bomba.view import View, public_cards

Signs = tuple[int, ...]
OUT_OF_REACH = 9  # The Strength that stands for an alien that isn't there.
_KINDS: tuple[EffectKind, ...] = get_args(EffectKind)


class Crowd(NamedTuple):
    """The aliens on one planet. A fresh one is of a species that the Captain still lacks."""

    strength: int
    size: int
    fresh: int
    weakest: int
    weakest_fresh: int
    weakest_pair: int
    weakest_fresh_pair: int


NOBODY = Crowd(0, 0, 0, OUT_OF_REACH, OUT_OF_REACH, OUT_OF_REACH, OUT_OF_REACH)


class Eye:
    """Reads the tables that can come of one view, for the seat that has it."""

    def __init__(self, cards: Cards, view: View, hidden: list[Planet]) -> None:
        self.cards, self.seat, self.taken = cards, view.active, len(view.taken)
        self.usual_planet = sum([planet.strength for planet in hidden]) // max(1, len(hidden))
        weakest = hidden[0].strength if hidden else 0
        self.to_come = self.usual_planet, weakest, *_to_come(cards, view)

    def signs(self, state: State) -> Signs:
        cards, seat = self.cards, self.seat
        species = frozenset(state.trophies)
        sites = []
        prey, guarded = NOBODY, 0
        for planet, site in state.sites.items():
            crowd = _crowd(cards, tuple(site.aliens), species)
            here = planet == state.eagle
            lack = planet_strength(cards, state, planet) - crowd.strength - here
            sites.append((lack, here, crowd.size, crowd.fresh, crowd.weakest, crowd.weakest_fresh))
            if here:
                prey, guarded = crowd, lack
        sites.sort()
        first, second, third = sites
        to_take = PLANETS_TO_WIN - len(state.taken)
        work = self.usual_planet * max(0, to_take - len(sites))
        for lack, *_ in sites[:to_take]:
            work += lack if lack > 0 else 0
        to_slay, to_find = ALIENS_TO_WIN - len(state.trophies), SPECIES_TO_WIN - len(species)
        hand = tuple(sorted(state.hands[seat]))
        if seat == SULTAN:
            held = _sultans_hand(cards, hand, species)
            reach = first[0] - held[0], second[0] - held[0], work - held[1]
        else:
            held, odds = _captains_hand(cards, hand, state.double)
            elsewhere = min([OUT_OF_REACH if site[1] else site[5] for site in sites])
            held += odds[prey.weakest], odds[prey.weakest_fresh], odds[prey.weakest_pair]
            reach = odds[prey.weakest_fresh_pair], odds[elsewhere], odds[first[4]]
        pending = state.pending[0] if state.pending else None
        return (
            state.active == seat,
            bool(pending),
            pending.amount if pending and pending.kind == "deploy" else 0,
            state.double,
            state.multi_fight,
            len(state.taken) - self.taken,
            len(state.hands[1 - seat]),
            to_take,
            work // 2,
            to_slay,
            to_find,
            min(to_slay, to_find),
            state.eagle is None,
            guarded,
            *prey[1:],
            *first,
            *second,
            *third,
            *held,
            *reach,
            *self.to_come,
        )


@lru_cache(maxsize=8192)
def _crowd(cards: Cards, aliens: Pick, species: frozenset[str]) -> Crowd:
    strengths = sorted([cards.aliens[alien].strength for alien in aliens])
    fresh = sorted([cards.aliens[alien].strength for alien in set(aliens) - species])
    weakest = (
        min(OUT_OF_REACH, sum(some[:count]) if len(some) >= count else OUT_OF_REACH)
        for count in (1, 2)
        for some in (strengths, fresh)
    )
    return Crowd(sum(strengths), len(aliens), len(fresh), *weakest)


def _effects(cards: Cards, pile: Counter[str]) -> Counter[EffectKind]:
    kinds: Counter[EffectKind] = Counter()
    for card, copies in pile.items():
        if trick := cards.tricks.get(card):
            for effect in trick.effects:
                kinds[effect.kind] += copies
    return kinds


def _tricks(cards: Cards, hand: Pick) -> Signs:
    kinds = _effects(cards, Counter(hand))
    return hand.count(UNSEEN), len(hand), *[kinds[kind] for kind in _KINDS]


@lru_cache(maxsize=8192)
def _sultans_hand(cards: Cards, hand: Pick, species: frozenset[str]) -> Signs:
    aliens = [card for card in hand if card in cards.aliens]
    strengths = sorted([cards.aliens[alien].strength for alien in aliens], reverse=True)
    return (
        sum(strengths[:MOST_PLACED]),
        sum(strengths),
        sum(strengths[:1]),
        len(aliens),
        len(set(aliens) - species),
        cards.alien_strength([alien for alien in aliens if alien in species]),
        *_tricks(cards, hand),
    )


@lru_cache(maxsize=8192)
def _captains_hand(cards: Cards, hand: Pick, doubled: bool) -> tuple[Signs, Signs]:
    """Its signs, and in eighths the chance that it beats each Strength."""
    held = arsenal(cards, hand)
    odds = (*[round(8 * held.odds(strength)) for strength in range(OUT_OF_REACH)], 0)
    weapons = [card for card in hand if card in cards.weapons]
    signs = (
        cards.firepower(weapons, doubled),
        cards.firepower(weapons, True),
        3 * sum(held.firepowers) // len(held.firepowers),
        len(weapons),
        len(set(weapons)),
        sum([cards.weapons[weapon].strength(1) for weapon in weapons]),
        odds[2],
        odds[3],
        odds[5],
    )
    return (*signs, *_tricks(cards, hand)), odds


def _to_come(cards: Cards, view: View) -> Signs:
    """What counting the cards tells of those still unseen."""
    unseen = [copies - public_cards(view, seat) for seat, copies in enumerate(cards.copies)]
    unseen[view.active] -= Counter(view.hand)
    invaders, patrol = unseen
    many, few = max(1, invaders.total()), max(1, patrol.total())
    aliens = [card for card in invaders.elements() if card in cards.aliens]
    fresh = [alien for alien in aliens if alien not in view.trophies]
    his, ours = _effects(cards, invaders), _effects(cards, patrol)
    lost = [cards.aliens[card].strength for card in view.discards[SULTAN] if card in cards.aliens]
    return (
        view.deck_sizes[SULTAN] // 6,
        view.deck_sizes[CAPTAIN] // 8,
        4 * cards.alien_strength(aliens) // many,
        len(set(fresh)),
        10 * len(fresh) // many,
        max(lost, default=0),
        *[20 * his[kind] // many for kind in ("eagle_to_space", "move_alien", "deploy")],
        *[20 * ours[kind] // few for kind in ("multi_fight", "eagle_to_planet", "modify_planet")],
        min(1, ours["eliminate"]),
        min(1, his["modify_planet"]),
    )
