"""The few legal moves that are worth trying, out of the many that differ only in detail."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from bomba import move_cache
from bomba.cards import ALIENS_TO_WIN, CAPTAIN, SULTAN, Cards, Trick
from bomba.fights import Group, beatable_groups, best_sets, strongest_volley
from bomba.legal import LARGE_HAND, MOST_JETTISONED, MOST_PLACED, has_many_volleys
from bomba.moves import Exchange, Fight, Fly, Move, Place, Take
from bomba.state import State, can_be_taken, planet_strength
from bomba.subsets import Subset, subsets
from bomba.tactics.hand_value import UNSEEN, captains_hand
from bomba.targets import RawTarget, first_raw_targets, raw_targets
from bomba.turn import DRAW_AFTER_ACTION, FULL_HAND


class Breadth(NamedTuple):
    targets: int  # Of all the cards in hand together. With more, each card tries only a few.
    groups: int  # Of aliens to fight. With more, only the most promising are fought.


WIDE, LEAN = Breadth(72, 96), Breadth(18, 6)
FEW_TARGETS = 6


def shortlist(cards: Cards, state: State, breadth: Breadth) -> list[Move]:
    if state.pending:
        found = raw_targets(cards, state, state.pending[0])
        found = _few(found) if len(found) > breadth.targets else found
        return [move_cache.CHOOSE[raw] for raw in found]
    hand = tuple(sorted(state.hands[state.active]))
    moves = list(
        _sultan(cards, state, hand)
        if state.active == SULTAN
        else _captain(cards, state, hand, breadth.groups)
    )
    targets = {}
    for card in dict.fromkeys(hand):
        if (trick := cards.tricks.get(card)) and not _is_idle(trick, state):
            targets[card] = first_raw_targets(cards, state, trick)
    too_many = sum(map(len, targets.values())) > breadth.targets
    for card, found in targets.items():
        moves += map(move_cache.PLAY[card], _few(found) if too_many else found)
    return moves


def _few(found: list[RawTarget]) -> list[RawTarget]:
    return found if len(found) <= FEW_TARGETS else [found[i] for i in _few_places(len(found))]


@lru_cache(maxsize=256)
def _few_places(length: int) -> list[int]:
    """Not at even steps, which could keep to one of the three planets."""
    return sorted(Random(0).sample(range(length), FEW_TARGETS))


def _is_idle(trick: Trick, state: State) -> bool:
    """Whether a card is plainly of no use just now. It may be of use later in the turn."""
    kinds = {effect.kind for effect in trick.effects}
    if kinds == {"multi_fight"}:
        return state.eagle is None or len(state.sites[state.eagle].aliens) < 2
    if kinds == {"eagle_to_planet"}:
        return state.double or not any(site.aliens for site in state.sites.values())
    return False


def _sultan(cards: Cards, state: State, hand: tuple[str, ...]) -> Iterator[Move]:
    """Take a planet, or send it the strongest aliens, or just enough to outweigh the Eagle too."""
    aliens = tuple(card for card in hand if card in cards.aliens)[:LARGE_HAND]
    # Of two equal groups, the one that offers the Captain fewer new species is preferred.
    groups = sorted(
        subsets(aliens, MOST_PLACED)[1:], key=lambda p: len(set(p).difference(state.trophies))
    )
    strengths = {group: cards.alien_strength(group) for group in groups}
    by_size = ([group for group in groups if len(group) == size + 1] for size in range(MOST_PLACED))
    strongest = [max(alike, key=strengths.__getitem__) for alike in by_size if alike]
    groups.sort(key=strengths.__getitem__)
    # Or only aliens that would bring the Captain no nearer to his eight species.
    old_species = [group for group in groups if set(group) <= set(state.trophies)][-1:]
    for planet, site in state.sites.items():
        if can_be_taken(cards, state, planet):
            yield Take(planet)
        guarded = planet_strength(cards, state, planet) + (planet != state.eagle)
        shortfall = guarded - cards.alien_strength(site.aliens)
        enough = [group for group in groups if strengths[group] >= shortfall][:1]
        for group in dict.fromkeys([*strongest, *enough, *old_species]):
            yield Place(planet, group)
    if not aliens:
        yield Exchange()


def _captain(cards: Cards, state: State, hand: tuple[str, ...], most_groups: int) -> Iterator[Move]:
    """Fly and drop what is useless, or fight with the weapons that will be missed least."""
    for planet in state.sites:
        if planet != state.eagle:
            yield Fly(planet, _useless(cards, hand))
    if state.eagle is None or not (aliens := state.sites[state.eagle].aliens):
        return
    find_sets = _growing_sets if has_many_volleys(cards, hand) else _weapon_sets
    if not (weapon_sets := find_sets(cards, hand, state.double)):
        return
    most = max(weapon_sets)[0]
    groups = beatable_groups(cards, aliens, most, state.multi_fight, most_groups)
    for foes, strength in _promising(cards, state, aliens, most) if groups is None else groups:
        for firepower, weapons in weapon_sets:
            if firepower >= strength:
                yield Fight(foes, weapons)
                break


def _promising(cards: Cards, state: State, aliens: Sequence[str], firepower: int) -> list[Group]:
    """As many as can be slain of the weakest, of new species, and of the strongest."""
    weakest = sorted(aliens, key=lambda alien: cards.aliens[alien].strength)
    new = [alien for alien in dict.fromkeys(weakest) if alien not in state.trophies]
    groups = {}
    for order in (weakest, new, weakest[::-1]):
        group: list[str] = []
        strength = 0
        for alien in order:
            if strength + cards.aliens[alien].strength <= firepower:
                group.append(alien)
                strength += cards.aliens[alien].strength
                if len(group) == (ALIENS_TO_WIN if state.multi_fight else 1):
                    break
        if group:
            groups[tuple(sorted(group))] = strength
    return list(groups.items())


def _growing_sets(cards: Cards, hand: Subset, doubled: bool) -> list[tuple[int, Subset]]:
    """For a hand with too many sets to list: a few, each larger than the last."""
    weapons = tuple(card for card in hand if card in cards.weapons)
    sets = best_sets(cards, weapons)
    kinds = sorted(sets, key=lambda kind: -cards.weapons[kind].strength(sets[kind]) / sets[kind])
    ranked = [kind for kind in kinds for _ in range(sets[kind])]
    # 1, 2, 3, 4, 6, 8, 11 and so on.
    sizes = accumulate(range(len(ranked)), lambda size, _: size + 1 + size // 4, initial=1)
    volleys = [tuple(sorted(ranked[:size])) for size in sizes if size < len(ranked)]
    volleys += [strongest_volley(cards, weapons, doubled)] if weapons else []
    return [(cards.firepower(laid, doubled), laid) for laid in volleys]


@lru_cache(maxsize=4096)
def _useless(cards: Cards, hand: tuple[str, ...]) -> tuple[str, ...]:
    if len(hand) >= FULL_HAND + MOST_JETTISONED:
        return ()  # He would draw nothing in their place.
    seen = tuple(card for card in hand if card != UNSEEN)
    return max(subsets(seen, MOST_JETTISONED), key=lambda gone: _value_after(cards, hand, gone))


@lru_cache(maxsize=4096)
def _weapon_sets(
    cards: Cards, hand: tuple[str, ...], doubled: bool
) -> list[tuple[int, tuple[str, ...]]]:
    """Each set of weapons with its firepower, the cheapest first."""
    weapons = tuple(card for card in hand if card in cards.weapons)
    sets = sorted(subsets(weapons, len(weapons))[1:], key=lambda s: -_value_after(cards, hand, s))
    return [(cards.firepower(laid, doubled), laid) for laid in sets]


def _value_after(cards: Cards, hand: tuple[str, ...], gone: tuple[str, ...]) -> float:
    """What the Captain's hand is worth once he has parted with some cards and drawn."""
    kept = list(hand)
    for card in gone:
        kept.remove(card)
    drawn = min(DRAW_AFTER_ACTION[CAPTAIN], FULL_HAND - len(kept))
    return captains_hand(cards, (*[UNSEEN] * drawn, *kept)).value
