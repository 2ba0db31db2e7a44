"""Proves that a side wins before a goal's last turn is over, whatever the other does or holds.

It tries moves on a state whose hidden cards are `UNSEEN`. Chance, and each hidden card of the
opponent's, goes against the player. The opponent may have one turn at most: with more, the
player's choices could come to depend on cards that the proof had dealt and he had not seen.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import combinations
from random import Random
from typing import Any

from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.legal import few_moves
from bomba.moves import Choose, Exchange, Fight, Fly, Move, Place, Play, Take
from bomba.state import WINNER, State
from bomba.subsets import Subset
from bomba.tactics.hand_value import UNSEEN
from bomba.tactics.hard import Sliced
from bomba.tactics.masked_state import hidden_planets, masked_state, position_key
from bomba.turn import Turn
from bomba.view import View, public_cards, unseen_planets, view_of

MOST_TRIES, TRIES_IN_A_SLICE = 400_000, 32
MOST_MOVES, LONGEST_LINE = 2000, 40
MOST_CARDS = 300  # In a larger deck, each try costs too much.
TURNS_AHEAD = 2  # The opponent's, and one more of the player's.


class TooManyWaysError(Exception):
    """Nothing is proved either way."""


class Solver:
    """For one seat. It remembers what it has proved.

    Unless it is `thorough`, it counts on no card that the player has yet to draw. That is much
    quicker, and misses only the wins for which every possible draw happens to serve.
    """

    def __init__(
        self, cards: Cards, seat: int, thorough: bool = False, most_tries: int = MOST_TRIES
    ) -> None:
        self.cards, self.seat, self.thorough = cards, seat, thorough
        self.tries, self._most_tries = 0, most_tries
        # The fewest moves known to win from a position, and the most known not to.
        self._known: dict[Hashable, tuple[float | None, float]] = {}

    def start(self, view: View) -> State:
        if self.cards.size > MOST_CARDS or self.cards.goal.last_turn - view.turns > TURNS_AHEAD:
            raise TooManyWaysError
        state = masked_state(view, hidden_planets(self.cards, view))
        state.decks = [[UNSEEN] * size for size in view.deck_sizes]
        state.planet_deck = unseen_planets(self.cards, view)
        return state

    def best_move(self, state: State) -> Sliced[tuple[Move, int] | None]:
        """The first move of a shortest win, and how many moves the player needs at worst."""
        if (yield from self.wins(state)):
            for length in range(1, LONGEST_LINE + 1):
                for move in self.moves(state):
                    if (yield from self.wins_by(state, move, length)):
                        return move, length
        return None

    def wins(self, state: State, within: float = math.inf) -> Sliced[bool]:
        """`within` is a number of the player's moves."""
        if state.ending:
            return WINNER.get(state.ending) == self.seat
        if within <= 0 and state.active == self.seat:
            return False
        key = _key(state)
        enough, too_few = self._known.get(key, (None, -1))
        if enough is not None and within >= enough:
            return True
        if within <= too_few:
            return False
        won = yield from self._search(state, within)
        self._known[key] = (within, too_few) if won else (enough, within)
        return won

    def wins_by(self, state: State, move: Move, within: float = math.inf) -> Sliced[bool]:
        """Whether the player wins after that move, which may be the opponent's."""
        left = within - (state.active == self.seat)
        for after in self.outcomes(state, move):
            if self.tries % TRIES_IN_A_SLICE == 0:
                yield
            if not (yield from self.wins(after, left)):
                return False
        return True

    def _search(self, state: State, within: float) -> Sliced[bool]:
        if len(state.played) > LONGEST_LINE:
            raise TooManyWaysError
        mover = state.active
        hidden = UNSEEN in state.hands[mover]
        if UNSEEN in state.discards[SULTAN] or UNSEEN in state.discards[CAPTAIN]:
            side = int(UNSEEN not in state.discards[SULTAN])
            return (yield from self._wins_with_any(state, side, within, in_hand=False))
        if mover != self.seat:
            if hidden:
                return (yield from self._wins_with_any(state, mover, within))
            for move in self.moves(state):
                if not (yield from self.wins_by(state, move, within)):
                    return False
            return True
        for move in self.moves(state):
            if (yield from self.wins_by(state, move, within)):
                return True
        return hidden and self.thorough and (yield from self._wins_with_any(state, mover, within))

    def _wins_with_any(
        self, state: State, side: int, within: float, in_hand: bool = True
    ) -> Sliced[bool]:
        """Whichever cards the unseen ones of that hand, or discard pile, turn out to be."""
        pile = (state.hands if in_hand else state.discards)[side]
        known = [card for card in pile if card != UNSEEN]
        public = public_cards(view_of(self.cards, state, None), side)
        unseen = self.cards.copies[side] - public - Counter(state.hands[side])
        for dealt in _selections(sorted(unseen.items()), len(pile) - len(known)):
            self._spend()
            if self.tries % TRIES_IN_A_SLICE == 0:
                yield
            filled = state.copy()
            (filled.hands if in_hand else filled.discards)[side] = [*known, *dealt]
            if not (yield from self.wins(filled, within)):
                return False
        return True

    def outcomes(self, state: State, move: Move) -> Iterator[State]:
        """One for each way in which chance can fall."""
        goes_on = isinstance(move, Take) and state.turns < self.cards.goal.last_turn
        for planet in range(max(1, len(state.planet_deck))) if goes_on else (-1,):
            chance = _EveryChance()
            while chance.begin():
                self._spend()
                after = state.copy()
                if planet >= 0 and after.planet_deck:
                    after.planet_deck.append(after.planet_deck.pop(planet))
                Turn(self.cards, after, chance).make(move)
                yield after
                if after.ending and goes_on:
                    return

    def _spend(self) -> None:
        self.tries += 1
        if self.tries > self._most_tries:
            raise TooManyWaysError

    def moves(self, state: State) -> list[Move]:
        """The legal ones that can matter, with those that end the turn first."""
        if (moves := few_moves(self.cards, state, MOST_MOVES)) is None:
            raise TooManyWaysError
        goal, mover = self.cards.goal, state.active
        must_win = state.turns == goal.last_turn and WINNER.get(goal.out_of_time) != mover
        hand_matters = mover == self.seat and state.turns + 2 <= goal.last_turn
        every_way = hand_matters and self.thorough
        kept: list[Move] = []
        volleys: dict[Subset, list[Counter[str]]] = {}
        for move in moves:
            if isinstance(move, Fly):
                arrives = any(a.when == "eagle" for a in self.cards.planets[move.planet].abilities)
                if (move.discards and not every_way) or (must_win and not arrives):
                    continue
            elif isinstance(move, Place | Exchange):
                if must_win or (isinstance(move, Exchange) and UNSEEN in state.hands[mover]):
                    continue
            elif isinstance(move, Fight):
                volleys.setdefault(move.aliens, []).append(Counter(move.weapons))
                continue
            kept.append(move)
        fights: list[Move] = []
        for aliens, ways in volleys.items():
            lean = [way for way in ways if every_way or not any(other < way for other in ways)]
            fights += [Fight(aliens, tuple(way.elements())) for way in lean]
            del fights[len(fights) - (0 if hand_matters else len(lean) - 1) :]
        return fights + sorted(kept, key=lambda move: isinstance(move, Play | Choose))


def _key(state: State) -> Hashable:
    # Which planets are left, and what is in each pile, follow from the rest but for these.
    piles = (tuple(sorted(pile)) for pile in state.discards)
    return position_key(state), *piles, *state.sites, state.turns, *state.played[-1:]


def _selections(counts: list[tuple[str, int]], size: int) -> Iterator[Subset]:
    """Each different way to pick so many."""
    if not size:
        yield ()
        return
    for index, (card, copies) in enumerate(counts):
        rest = [(card, copies - 1)] * (copies > 1) + counts[index + 1 :]
        for others in _selections(rest, size - 1):
            yield card, *others


class _EveryChance(Random):
    """Each time that it begins, its random picks fall another way, until all have."""

    def __init__(self) -> None:  # Not seeded, which would cost more than a move.
        self._picks: list[int] = []
        self._choices: list[int] = []
        self._begun = False

    def begin(self) -> bool:
        if self._begun:
            while self._picks and self._picks[-1] + 1 == self._choices[len(self._picks) - 1]:
                self._picks.pop()
            if not self._picks:
                return False
            self._picks[-1] += 1
        self._begun, self._choices = True, []
        return True

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if math.comb(len(population), k) > MOST_MOVES:
            raise TooManyWaysError
        ways = list(dict.fromkeys(combinations(population, k)))
        if len(self._choices) == len(self._picks):
            self._picks.append(0)
        self._choices.append(len(ways))
        return list(ways[self._picks[len(self._choices) - 1]])

    def shuffle(self, x: Any) -> None:
        x[:] = [UNSEEN] * len(x)
