"""The few legal moves that are worth trying, out of the many that differ only in detail."""

from collections.abc import Iterator
from functools import lru_cache

from bomba.cards import CAPTAIN, SULTAN, Cards, Trick
from bomba.legal import MOST_JETTISONED, MOST_PLACED, legal_moves
from bomba.moves import Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.state import State, can_be_taken, planet_strength
from bomba.subsets import subsets
from bomba.tactics.hand_value import UNSEEN, captains_hand
from bomba.targets import first_raw_targets
from bomba.turn import DRAW_AFTER_ACTION, FULL_HAND


def shortlist(cards: Cards, state: State) -> list[Move]:
    if state.pending:
        return legal_moves(cards, state)
    hand = tuple(sorted(state.hands[state.active]))
    moves = list((_sultan if state.active == SULTAN else _captain)(cards, state, hand))
    for card in dict.fromkeys(hand):
        if (trick := cards.tricks.get(card)) and not _is_idle(trick, state):
            moves += [Play(card, Target(*raw)) for raw in first_raw_targets(cards, state, trick)]
    return moves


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
    aliens = tuple(card for card in hand if card in cards.aliens)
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


def _captain(cards: Cards, state: State, hand: tuple[str, ...]) -> Iterator[Move]:
    """Fly and drop what is useless, or fight with the weapons that will be missed least."""
    for planet in state.sites:
        if planet != state.eagle:
            yield Fly(planet, _useless(cards, hand))
    if state.eagle is None:
        return
    aliens = tuple(sorted(state.sites[state.eagle].aliens))
    weapon_sets = _weapon_sets(cards, hand, state.double)
    for foes in subsets(aliens, len(aliens) if state.multi_fight else 1)[1:]:
        strength = cards.alien_strength(foes)
        for firepower, weapons in weapon_sets:
            if firepower >= strength:
                yield Fight(foes, weapons)
                break


@lru_cache(maxsize=4096)
def _useless(cards: Cards, hand: tuple[str, ...]) -> tuple[str, ...]:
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
