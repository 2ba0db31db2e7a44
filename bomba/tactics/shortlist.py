"""The few legal moves that are worth trying, out of the many that differ only in detail."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from bomba import move_cache
from bomba.cards import CAPTAIN, MOST_JETTISONED, SULTAN, Cards, Trick
from bomba.fights import Group, beatable_groups, best_sets, strongest_volley
from bomba.legal import LARGE_HAND, has_many_volleys
from bomba.moves import Exchange, Fight, Fly, Move, Take
from bomba.state import State
from bomba.strength import (
    can_be_taken,
    eagle_bonus,
    fights_several,
    guards,
    landed_strength,
    most_landing,
    planet_strength,
)
from bomba.subsets import Subset, subsets
from bomba.tactics.ability_value import worth
from bomba.tactics.hand_value import UNSEEN, captains_hand
from bomba.targets import RawTarget, first_raw_targets, raw_targets
from bomba.turn import DRAW_AFTER_ACTION, FULL_HAND


class Breadth(NamedTuple):
    targets: int  # Of all the cards in hand together. With more, each card tries only a few.
    groups: int  # Of aliens to fight. With more, only the most promising are fought.


WIDE, LEAN = Breadth(72, 96), Breadth(18, 6)
FEW_TARGETS = 6
MOST_KINDS_TRIMMED = 64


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
    if kinds == {"power"}:
        return state.eagle is None or not state.sites[state.eagle].aliens
    if kinds == {"eagle_to_planet"} and state.active == CAPTAIN:
        return state.double or not any(site.aliens for site in state.sites.values())
    return False


def _sultan(cards: Cards, state: State, hand: tuple[str, ...]) -> Iterator[Move]:
    """Take a planet, or send it the strongest aliens, or just enough to outweigh the Eagle too."""
    aliens = tuple(card for card in hand if card in cards.aliens)[:LARGE_HAND]
    by_limit: dict[int, _Landings] = {}
    for planet, site in state.sites.items():
        if can_be_taken(cards, state, planet):
            yield Take(planet)
        if (most := most_landing(cards, planet)) not in by_limit:
            by_limit[most] = _landings(cards, state, aliens, most)
        weakest_first, notable = by_limit[most]
        guarded = planet_strength(cards, state, planet)
        guarded += 0 if planet == state.eagle else eagle_bonus(cards, planet)
        enough = (
            group
            for group in weakest_first
            if landed_strength(cards, planet, [*site.aliens, *group]) >= guarded
        )
        for group in dict.fromkeys([*notable, *islice(enough, 1)]):
            yield move_cache.PLACE[planet](group)
    if not aliens:
        yield Exchange()


class _Landings(NamedTuple):
    weakest_first: list[Subset]
    notable: list[Subset]  # Worth trying on any planet.


def _landings(cards: Cards, state: State, aliens: Subset, most: int) -> _Landings:
    # Of two equal groups, the one that offers the Captain fewer new species is preferred.
    groups = sorted(subsets(aliens, most)[1:], key=lambda g: len(set(g).difference(state.trophies)))
    strengths = {group: cards.alien_strength(group) for group in groups}
    by_size = [[group for group in groups if len(group) == size + 1] for size in range(most)]
    notable = [max(alike, key=strengths.__getitem__) for alike in by_size if alike]
    if cards.has_abilities:
        force = {
            alien: worth(cards.aliens[alien].abilities, "landing", "there") for alien in aliens
        }
        notable += [
            max(alike, key=lambda group: strengths[group] + sum(map(force.__getitem__, group)))
            for alike in by_size
            if alike
        ]
    groups.sort(key=strengths.__getitem__)
    # Or only aliens that would bring the Captain no nearer to his eight species.
    notable += [group for group in groups if set(group) <= set(state.trophies)][-1:]
    return _Landings(groups, notable)


def _captain(cards: Cards, state: State, hand: tuple[str, ...], most_groups: int) -> Iterator[Move]:
    """Fly and drop what is useless, or fight with the weapons that will be missed least."""
    for planet in state.sites:
        if planet != state.eagle:
            yield Fly(planet, _useless(cards, hand))
    if state.eagle is None or not state.sites[state.eagle].aliens:
        return
    if not (weapon_sets := _cheapest_first(cards, hand, state.double)):
        return
    most = max(weapon_sets)[0] + state.power
    groups = beatable_groups(cards, state, most, most_groups)
    for foes, needed in _promising(cards, state, state.eagle, most) if groups is None else groups:
        for firepower, weapons in weapon_sets:
            if firepower + state.power >= needed:
                yield Fight(foes, weapons)
                break


def _promising(cards: Cards, state: State, planet: str, firepower: int) -> list[Group]:
    """As many as can be slain of the weakest, of new species, and of the strongest."""
    aliens, toughness = state.sites[planet].aliens, cards.toughness_on(planet)
    weakest = sorted(guards(cards, aliens) or aliens, key=toughness.__getitem__)
    new = [alien for alien in dict.fromkeys(weakest) if alien not in state.trophies]
    most, groups = cards.goal.aliens if fights_several(cards, state) else 1, {}
    for order in (weakest, new, weakest[::-1]):
        group: list[str] = []
        needed = 0
        for alien in order:
            if needed + toughness[alien] <= firepower:
                group.append(alien)
                needed += toughness[alien]
                if len(group) == most:
                    break
        if group:
            groups[tuple(sorted(group))] = needed
    return list(groups.items())


def cheapest_weapons(
    cards: Cards, hand: Sequence[str], needed: int, doubled: bool
) -> Subset | None:
    """Those that will be missed least and make so much firepower, with none to spare."""
    ranked = _cheapest_first(cards, tuple(sorted(hand)), doubled)
    if (laid := next((laid for firepower, laid in ranked if firepower >= needed), None)) is None:
        return None
    counts = Counter(laid)
    spare = True
    while spare:  # Again, as leaving one out may change which is doubled.
        spare = False
        for kind in list(counts)[:MOST_KINDS_TRIMMED]:
            while counts[kind] and counts.total() > 1:
                counts[kind] -= 1
                if cards.firepower(list(counts.elements()), doubled) < needed:
                    counts[kind] += 1
                    break
                spare = True
    return tuple(counts.elements())


def _cheapest_first(cards: Cards, hand: Subset, doubled: bool) -> list[tuple[int, Subset]]:
    return (_growing_sets if has_many_volleys(cards, hand) else _weapon_sets)(cards, hand, doubled)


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
