"""Proves that a side wins before a goal's last turn is over, whatever the other does or holds.

It tries moves on a state whose hidden cards are `UNSEEN`. Chance, and each hidden card of the
opponent's, goes against the player. The opponent may have one turn at most: with more, the
player's choices could come to depend on cards that the proof had dealt and he had not seen.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator

from bomba.cards import SULTAN, Cards
from bomba.every_chance import EveryChance, MaskedTurn, TooManyWaysError, dealt, selections, unseen
from bomba.legal import few_moves
from bomba.moves import Exchange, Fight, Fly, Move, Place, Play, Take
from bomba.state import WINNER, State
from bomba.subsets import Subset
from bomba.tactics.hand_value import UNSEEN
from bomba.tactics.hard import Sliced
from bomba.tactics.masked_state import hidden_planets, masked_state, position_key
from bomba.view import View, unseen_planets

__all__ = ["MOST_TRIES", "Solver", "TooManyWaysError"]

MOST_TRIES, TRIES_IN_A_SLICE = 400_000, 32
MOST_MOVES, LONGEST_LINE = 2000, 40
MOST_CARDS = 300  # In a larger deck, each try costs too much.
TURNS_AHEAD = 2  # The opponent's, and one more of the player's.
_DEFEATING = "eliminate", "eagle_to_planet"  # A planet may defeat an alien as the Eagle arrives.


class Solver:
    """For one seat. It remembers what it has proved.

    Unless it is `thorough`, it counts on no card that the player has yet to draw. That is much
    quicker, and misses only the wins for which every possible draw happens to serve.
    """

    def __init__(
        self, cards: Cards, seat: int, thorough: bool = False, most_tries: int = MOST_TRIES
    ) -> None:
        self.cards, self.seat, self.thorough = cards, seat, thorough
        self.tries, self._most_tries, self._depth = 0, most_tries, 0
        # The fewest moves known to win from a position, and the most known not to.
        self._known: dict[Hashable, tuple[float | None, float]] = {}
        # The move that last settled a position at each stage. It often settles the next as well.
        self._decisive: dict[tuple[int, int], Move] = {}

    def start(self, view: View) -> State:
        ahead = self.cards.goal.last_turn - view.turns + (view.active != self.seat)
        if self.cards.size > MOST_CARDS or ahead > TURNS_AHEAD:
            raise TooManyWaysError
        state = masked_state(view, hidden_planets(self.cards, view))
        state.decks = [[UNSEEN] * size for size in view.deck_sizes]
        state.planet_deck = unseen_planets(self.cards, view)
        state.ending = view.ending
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
        if self._depth >= LONGEST_LINE:
            raise TooManyWaysError
        self._depth += 1
        try:
            won = yield from self._search(state, within)
        finally:
            self._depth -= 1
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
        mover = state.active
        hidden = UNSEEN in state.hands[mover]
        is_players = mover == self.seat
        if is_players or not hidden:
            moves, stage = self.moves(state), (state.turns, len(state.played))
            if (last := self._decisive.get(stage)) and last in moves:
                moves.insert(0, moves.pop(moves.index(last)))
            for move in moves:
                if (yield from self.wins_by(state, move, within)) == is_players:
                    self._decisive[stage] = move
                    return is_players
        if hidden and (self.thorough or not is_players):
            return (yield from self._wins_with_any(state, within))
        return not is_players

    def _wins_with_any(self, state: State, within: float) -> Sliced[bool]:
        """Whichever cards the unseen ones of the mover's hand turn out to be."""
        mover = state.active
        for cards in selections(unseen(self.cards, state, mover), state.hands[mover].count(UNSEEN)):
            self._spend()
            if self.tries % TRIES_IN_A_SLICE == 0:
                yield
            if not (yield from self.wins(dealt(state, mover, cards), within)):
                return False
        return True

    def might_win(self, state: State) -> Sliced[bool]:
        """In the player's last turn, with the best of luck. Any draw is taken to serve."""
        if state.ending:
            return WINNER.get(state.ending) == self.seat
        if UNSEEN in state.hands[self.seat] or len(state.played) > LONGEST_LINE:
            return True
        for move in self.moves(state):
            for after in self.outcomes(state, move):
                if self.tries % TRIES_IN_A_SLICE == 0:
                    yield
                if (yield from self.might_win(after)):
                    return True
        return False

    def outcomes(self, state: State, move: Move) -> Iterator[State]:
        """One for each way in which chance can fall."""
        chance = EveryChance()
        # After the last turn, it is all one which planet turns up.
        turns_up = isinstance(move, Take) and state.turns < self.cards.goal.last_turn
        while chance.begin():
            self._spend()
            after = state.copy()
            if turns_up and (planets := after.planet_deck):
                planets.append(planets.pop(chance.pick(len(planets))))
            MaskedTurn(self.cards, after, chance).make(move)
            yield after

    def _spend(self) -> None:
        self.tries += 1
        if self.tries > self._most_tries:
            raise TooManyWaysError

    def moves(self, state: State) -> list[Move]:
        """The legal ones that can matter, with fights first and cards last."""
        if (moves := few_moves(self.cards, state, MOST_MOVES)) is None:
            raise TooManyWaysError
        goal, mover = self.cards.goal, state.active
        # Then a move that can't lead to a win is lost anyway. A draw is no loss for the opponent.
        must_win = state.turns == goal.last_turn and (
            WINNER.get(goal.out_of_time) != mover
            if mover == self.seat
            else WINNER.get(goal.out_of_time) == self.seat
        )
        hand_matters = mover == self.seat and state.turns + 2 <= goal.last_turn
        every_way = hand_matters and self.thorough
        kept: list[Move] = []
        volleys: dict[Subset, list[Subset]] = {}
        for move in moves:
            if isinstance(move, Fly) and move.discards and not every_way:
                continue
            if isinstance(move, Fight):
                volleys.setdefault(move.aliens, []).append(move.weapons)
            elif isinstance(move, Exchange) and UNSEEN in state.hands[mover]:
                continue  # One of those may be an alien.
            elif not must_win or self._may_win(mover, move):
                kept.append(move)
        fights: list[Move] = []
        for aliens, ways in volleys.items():
            if not every_way:
                ways = _without_overkill(ways) if hand_matters else [min(ways, key=len)]
            fights += [Fight(aliens, way) for way in ways]
        return fights + kept

    def _may_win(self, mover: int, move: Move) -> bool:
        """Whether the mover could still win in this turn by it, or after it."""
        if isinstance(move, Place):
            return False
        if isinstance(move, Fly):
            return any(a.when == "eagle" for a in self.cards.planets[move.planet].abilities)
        if isinstance(move, Play) and not (trick := self.cards.tricks[move.card]).star:
            return mover != SULTAN and any(e.kind in _DEFEATING for e in trick.effects)
        return not isinstance(move, Exchange)


def _without_overkill(volleys: list[Subset]) -> list[Subset]:
    counted = [Counter(volley) for volley in volleys]
    return [tuple(way.elements()) for way in counted if not any(other < way for other in counted)]


def _key(state: State) -> Hashable:
    # Which planets are left, and what is in each deck, follow from the rest.
    piles = (tuple(sorted(pile)) for pile in (*state.discards, state.played))
    waiting = state.played[-1] if state.pending else None
    return position_key(state), *piles, *state.sites, state.turns, waiting
