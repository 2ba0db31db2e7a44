"""Which moves can be made, and why the others can't.

A search spends most of its time here. Hence the plain loops: in Python 3.11 a comprehension is a
call, which costs more than it saves on three planets or five cards.
"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from operator import itemgetter

from bomba import move_cache
from bomba.cards import CAPTAIN, MOST_JETTISONED, MOST_PLACED, SULTAN, Cards, EffectKind
from bomba.fights import beatable_groups
from bomba.memo import Memo
from bomba.moves import Choose, Exchange, Fight, Fly, Move, Play, Take
from bomba.state import State
from bomba.strength import can_be_taken, fights_several, guards, most_landing, toughness
from bomba.subsets import Subset, count_subsets, subsets
from bomba.targets import first_raw_targets, is_among, raw_targets

# Beyond any of these, moves are too many or too slow to list. The shipped cards stay within them.
LARGE_HAND, LARGE_PILE, MANY_ALIENS, MANY_VOLLEYS = 9, 64, 32, 64


class Refusal(StrEnum):
    OVER = "The duel is over."
    OTHER_SIDE = "Only the other side can do that."
    CHOOSE_FIRST = "Finish the card that you played first."
    NOTHING_TO_CHOOSE = "No card is waiting for a choice."
    NO_SUCH_PLANET = "That planet is not on the table."
    NOT_IN_HAND = "You don't hold those cards."
    NO_ALIEN_PICKED = "Pick an alien from your hand."
    TOO_MANY_ALIENS = "No more than three aliens can land at once."
    LANDING_LIMIT = "That planet has no room for so many aliens at once."
    ALIENS_TOO_WEAK = "The aliens there are weaker than the planet."
    HAS_ALIENS = "You can exchange only a hand with no aliens."
    ALREADY_THERE = "The Eagle is already there."
    TOO_MANY_DISCARDS = "You can discard at most three cards in flight."
    IN_SPACE = "The Eagle is in space. Fly to a planet first."
    NOT_AT_EAGLE = "You can fight only where the Eagle is."
    NOBODY_TO_FIGHT = "There is no alien under the Eagle. Fly to a planet that has some."
    NO_FOE_PICKED = "Pick an alien to fight."
    ONE_AT_A_TIME = "You can fight only one alien at a time."
    GUARD_FIRST = "A guard stands in the way. Defeat it first."
    NO_WEAPON_PICKED = "Pick weapons from your hand."
    NOT_A_WEAPON = "Only weapons count in a fight."
    WEAPONS_TOO_WEAK = "Those weapons are too weak."
    NOT_A_TRICK = "That card can't be played by itself."
    BAD_TARGET = "The card can't act on that."
    ALREADY_WAITING = "A card like that is already waiting."
    EAGLE_IN_SPACE = "The Eagle is already in space."
    NOTHING_TO_DRAW = "There is no card left to draw."
    EMPTY_HAND = "Your opponent has no cards."
    NOTHING_HIDDEN = "Your opponent has no hidden cards."
    NOTHING_TO_RECOVER = "The discard pile has nothing to take back."
    NO_ALIENS = "There is no alien on any planet."
    NO_WEAK_ALIEN = "No alien on the table is weak enough."


_WHY_NO_TARGET: dict[EffectKind, Refusal] = {
    "multi_fight": Refusal.ALREADY_WAITING,
    "double": Refusal.ALREADY_WAITING,
    "eagle_to_space": Refusal.EAGLE_IN_SPACE,
    "draw": Refusal.NOTHING_TO_DRAW,
    "discard": Refusal.EMPTY_HAND,
    "recover": Refusal.NOTHING_TO_RECOVER,
    "move_alien": Refusal.NO_ALIENS,
    "eliminate": Refusal.NO_WEAK_ALIEN,
    "deploy": Refusal.NO_ALIEN_PICKED,
    "reveal": Refusal.NOTHING_HIDDEN,
    "send_back": Refusal.NO_ALIENS,
}


_CAPTAINS_ACTIONS = Fly, Fight


class _TooManyError(Exception):
    pass


def _size(hand: Subset, found: tuple[Subset, ...]) -> int:
    return len(hand) + len(found)


# What each hand can part with. There is room for the hands that the shipped cards often make.
_PLACEMENTS = Memo(lambda hand: subsets(hand, MOST_PLACED)[1:], 60_000, _size)
_FLIGHT_DISCARDS = Memo(lambda hand: subsets(hand, MOST_JETTISONED), 70_000, _size)


def few_moves(cards: Cards, state: State, most: int) -> list[Move] | None:
    """All the legal moves, or None if there are more than `most` or the position is too large."""
    hand, aliens = state.hands[state.active], 0
    for site in state.sites.values():
        aliens += len(site.aliens)
    if aliens > MANY_ALIENS or len(state.discards[state.active]) > LARGE_PILE:
        return None
    if has_many_volleys(cards, hand):
        return None
    try:
        moves = legal_moves(cards, state, most)
    except _TooManyError:
        return None
    return moves if len(moves) <= most else None


def has_many_volleys(cards: Cards, hand: Sequence[str]) -> bool:
    if 1 << len(hand) <= MANY_VOLLEYS:
        return False
    if len(hand) > LARGE_HAND:
        return True
    return count_subsets([card for card in hand if card in cards.weapons]) > MANY_VOLLEYS


def legal_moves(cards: Cards, state: State, most_fights: float = math.inf) -> list[Move]:
    """With a home-made deck they may be billions. `few_moves` is safe with any."""
    if state.ending:
        return []
    if state.pending:
        return [move_cache.CHOOSE[raw] for raw in raw_targets(cards, state, state.pending[0])]
    seat = state.active
    hand = sorted(state.hands[seat])
    own = cards.aliens if seat == SULTAN else cards.weapons
    aliens_or_weapons, tricks = [], []
    for card in hand:
        if card in own:
            aliens_or_weapons.append(card)
        elif card in cards.tricks and card not in tricks:
            tricks.append(card)
    if seat == SULTAN:
        moves = _sultan_actions(cards, state, tuple(aliens_or_weapons))
    else:
        moves = _flights(state, tuple(hand))
        if aliens_or_weapons and state.eagle is not None and state.sites[state.eagle].aliens:
            moves += _fights(cards, state, tuple(aliens_or_weapons), most_fights)
    for card in tricks:
        if found := first_raw_targets(cards, state, cards.tricks[card]):
            moves += map(move_cache.PLAY[card], found)
    return moves


def _sultan_actions(cards: Cards, state: State, aliens: Subset) -> list[Move]:
    moves: list[Move] = []
    for planet, site in state.sites.items():
        if site.aliens and can_be_taken(cards, state, planet):
            moves.append(move_cache.TAKE[planet])
    if not aliens:
        return [*moves, Exchange()]
    placements = _PLACEMENTS[aliens]
    for planet in state.sites:
        allowed = placements
        if cards.has_abilities and (most := most_landing(cards, planet)) < MOST_PLACED:
            allowed = subsets(aliens, most)[1:]
        moves += map(move_cache.PLACE[planet], allowed)
    return moves


def _flights(state: State, hand: Subset) -> list[Move]:
    moves: list[Move] = []
    discards = _FLIGHT_DISCARDS[hand]
    for planet in state.sites:
        if planet != state.eagle:
            moves += map(move_cache.FLY[planet], discards)
    return moves


def _fights(cards: Cards, state: State, weapons: Subset, most: float) -> list[Move]:
    volleys = cards.volleys[weapons, state.double]
    if state.power:
        volleys = [(laid, firepower + state.power) for laid, firepower in volleys]
    strongest = max(volleys, key=itemgetter(1))[1]
    if (groups := beatable_groups(cards, state, strongest, most)) is None:
        raise _TooManyError
    if not groups:
        return []
    if len(volleys) * len(groups) > most:
        strengths = sorted([strength for _, strength in groups])
        if sum([bisect_right(strengths, firepower) for _, firepower in volleys]) > most:
            raise _TooManyError
    return [
        move_cache.FIGHT[laid](group)
        for laid, firepower in volleys
        for group, strength in groups
        if firepower >= strength
    ]


def refusal(cards: Cards, state: State, move: Move) -> Refusal | None:
    if state.ending:
        return Refusal.OVER
    if isinstance(move, Choose):
        if not state.pending:
            return Refusal.NOTHING_TO_CHOOSE
        fits = is_among(move.target, raw_targets(cards, state, state.pending[0]))
        return None if fits else Refusal.BAD_TARGET
    if state.pending:
        return Refusal.CHOOSE_FIRST
    if isinstance(move, Play):
        return _refuse_play(cards, state, move)
    if isinstance(move, _CAPTAINS_ACTIONS) != (state.active == CAPTAIN):
        return Refusal.OTHER_SIDE
    if isinstance(move, Fight):
        return _refuse_fight(cards, state, move)
    hand = state.hands[state.active]
    if isinstance(move, Exchange):
        return Refusal.HAS_ALIENS if any(card in cards.aliens for card in hand) else None
    if move.planet not in state.sites:
        return Refusal.NO_SUCH_PLANET
    if isinstance(move, Take):
        return None if can_be_taken(cards, state, move.planet) else Refusal.ALIENS_TOO_WEAK
    if isinstance(move, Fly):
        if move.planet == state.eagle:
            return Refusal.ALREADY_THERE
        if len(move.discards) > MOST_JETTISONED:
            return Refusal.TOO_MANY_DISCARDS
        return None if _among(move.discards, hand) else Refusal.NOT_IN_HAND
    for card in move.aliens or ("",):  # No card has that id.
        if card not in cards.aliens:
            return Refusal.NO_ALIEN_PICKED
    if len(move.aliens) > MOST_PLACED:
        return Refusal.TOO_MANY_ALIENS
    if cards.has_abilities and len(move.aliens) > most_landing(cards, move.planet):
        return Refusal.LANDING_LIMIT
    return None if _among(move.aliens, hand) else Refusal.NOT_IN_HAND


def _refuse_play(cards: Cards, state: State, move: Play) -> Refusal | None:
    if move.card not in state.hands[state.active]:
        return Refusal.NOT_IN_HAND
    if not (trick := cards.tricks.get(move.card)):
        return Refusal.NOT_A_TRICK
    if not (found := first_raw_targets(cards, state, trick)):
        return _WHY_NO_TARGET[trick.effects[0].kind]
    return None if is_among(move.target, found) else Refusal.BAD_TARGET


def _refuse_fight(cards: Cards, state: State, move: Fight) -> Refusal | None:
    if state.eagle is None:
        return Refusal.IN_SPACE
    if not _among(move.aliens, here := state.sites[state.eagle].aliens):
        return Refusal.NOT_AT_EAGLE
    if len(move.aliens) > 1 and not fights_several(cards, state):
        return Refusal.ONE_AT_A_TIME
    behind = cards.guards and not cards.guards.issuperset(move.aliens)
    if behind and not _among(guards(cards, here), move.aliens):
        return Refusal.GUARD_FIRST
    if not cards.weapons.keys() >= set(move.weapons):
        return Refusal.NOT_A_WEAPON
    if not _among(move.weapons, state.hands[CAPTAIN]):
        return Refusal.NOT_IN_HAND
    if not move.aliens:
        return Refusal.NO_FOE_PICKED if here else Refusal.NOBODY_TO_FIGHT
    if not move.weapons:
        return Refusal.NO_WEAPON_PICKED
    firepower = cards.firepower(move.weapons, state.double) + state.power
    wins = firepower >= toughness(cards, state.eagle, move.aliens)
    return None if wins else Refusal.WEAPONS_TOO_WEAK


def _among(some: Sequence[str], pile: Sequence[str]) -> bool:
    if len(some) == 1:
        return some[0] in pile
    if len(some) > LARGE_HAND:
        return Counter(some) <= Counter(pile)
    for card in some:  # noqa: SIM110 (`all` takes twice as long)
        if some.count(card) > pile.count(card):
            return False
    return True
