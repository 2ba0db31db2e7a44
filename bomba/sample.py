"""Moves for a computer to choose among, where there may be too many to list."""

from dataclasses import replace
from itertools import islice
from random import Random

from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.fights import strongest_volley
from bomba.legal import few_moves, legal_moves
from bomba.moves import Fight, Move, Play, Take
from bomba.state import Site, State
from bomba.strength import can_be_taken, guards, toughness

MOST_LISTED = 256
CARDS_SAMPLED, ALIENS_SAMPLED = 4, 2  # Of a hand or a discard pile, and on each planet.
WEAPONS_SAMPLED = 100  # For one fight more, in case four cards can defeat nobody.
# A deck may allow a turn of thousands of cards. The computer plays none after so many effects.
MOST_EFFECTS = 24


def effects_played(cards: Cards, state: State) -> int:
    """In this turn. The count may stop short once it has reached `MOST_EFFECTS`."""
    total = 0
    for card in state.played[:MOST_EFFECTS]:
        if card in cards.tricks:
            total += len(cards.tricks[card].effects)
    return total


def some_moves(cards: Cards, state: State) -> list[Move]:
    moves = few_moves(cards, state, MOST_LISTED)
    if moves is None:
        moves = _sampled_moves(cards, state)
    if state.played and effects_played(cards, state) >= MOST_EFFECTS:
        return [move for move in moves if not isinstance(move, Play)]
    return moves


def _sampled_moves(cards: Cards, state: State) -> list[Move]:
    """Those of a few cards and aliens. The sample depends only on what the mover can see."""
    chance, seat = Random(state.turns + 1000 * len(state.played)), state.active
    own = cards.aliens if seat == SULTAN else cards.weapons

    def sample(pile: list[str]) -> list[str]:
        """It has an alien or a weapon if the pile has, since an exchange or a prompt needs that."""
        few = chance.sample(pile, min(len(pile), CARDS_SAMPLED))
        return few + list(islice(filter(own.__contains__, pile), own.keys().isdisjoint(few)))

    def foes(aliens: list[str]) -> list[str]:
        if state.pending and state.pending[0].kind == "eliminate":  # One must be weak enough.
            return sorted(aliens, key=lambda alien: cards.aliens[alien].strength)[:ALIENS_SAMPLED]
        aliens = guards(cards, aliens) or aliens  # Or it would offer the aliens behind them.
        return chance.sample(aliens, min(len(aliens), ALIENS_SAMPLED))

    small = replace(
        state,
        hands=state.hands[:],
        discards=state.discards[:],
        sites={at: Site(s.slot, foes(s.aliens), s.markers) for at, s in state.sites.items()},
    )
    small.hands[seat], small.discards[seat] = (
        sample(state.hands[seat]),
        sample(state.discards[seat]),
    )
    moves = legal_moves(cards, small)
    if state.pending:
        return moves
    if seat == SULTAN:
        moves += [Take(planet) for planet in state.sites if can_be_taken(cards, state, planet)]
    elif state.eagle is not None and (foe := tuple(small.sites[state.eagle].aliens[:1])):
        weapons = tuple(islice(filter(own.__contains__, state.hands[CAPTAIN]), WEAPONS_SAMPLED))
        laid = strongest_volley(cards, weapons, state.double)
        needed = toughness(cards, state.eagle, foe) - state.power
        if laid and cards.firepower(laid, state.double) >= needed:
            moves.append(Fight(foe, laid))
    return list(dict.fromkeys(moves))
