"""Tries out the rest of one turn, as far as the next unseen card, and judges it by instinct."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from bomba.cards import Cards
from bomba.legal import legal_moves
from bomba.moves import Fly, Move, Play
from bomba.state import Ending, State
from bomba.tactics.hand_value import UNSEEN
from bomba.tactics.heuristic_search import Planner, near_a_win
from bomba.tactics.masked_state import blank_table, gist, hidden_planets
from bomba.tactics.net import CERTAIN, Instinct
from bomba.tactics.net_features import Eye
from bomba.tactics.shortlist import shortlist
from bomba.turn import WINNER, Turn
from bomba.view import View, view_of

MOST_MOVES = 120  # Of more, as a home-made deck may offer, only the shortlist is tried.
FUSS = 2000  # In millionths, for each card played, so that none is played for nothing.


class Care(NamedTuple):
    tries: int  # Once so many moves have been tried, no further card is followed up.
    targets: int  # How many of one card's targets are followed up.


HASTY, CAREFUL = Care(70, 1), Care(500, 3)


class Line(NamedTuple):
    chance: int
    moves: tuple[Move, ...]


def outcome(ending: Ending, seat: int) -> int:
    return CERTAIN * (WINNER[ending] == seat) if ending in WINNER else CERTAIN // 2


class Lookahead:
    _blind = Random(0)  # All that is left to chance on a blank table is which blank card goes.

    def __init__(self, cards: Cards, view: View, instinct: Instinct, care: Care = HASTY) -> None:
        hidden = hidden_planets(cards, view)
        self.cards, self.view, self.instinct, self.care = cards, view, instinct, care
        self.eye = Eye(cards, view, hidden)
        self.table = blank_table(view, hidden)
        self._tries = 0
        self._visited: set[Hashable] = set()

    def lines(self) -> list[Line]:
        """The best line from each first move that is worth a thought, the best first."""
        if near_a_win(self.cards, self.view) and (
            win := Planner(self.cards, self.view, self._blind).winning_line()
        ):
            return [Line(CERTAIN, win)]
        self._tries, self._visited = self.care.tries, set()
        return sorted(self._lines(self.table, self.care.tries), key=lambda line: -line.chance)

    def line_from(self, move: Move) -> Line:
        self._tries, self._visited = self.care.tries, set()
        chance, after = self._try(self.table, move)
        if self._is_open(after):
            return self._follow(move, after, self.care.tries)
        return Line(chance, (move,))

    def after(self, state: State, move: Move) -> State:
        after = state.copy()
        Turn(self.cards, after, self._blind).make(move)
        return after

    def _try(self, state: State, move: Move) -> tuple[int, State]:
        self._tries -= 1
        after = self.after(state, move)
        if after.ending:
            return outcome(after.ending, self.view.active), after
        return self.instinct.chance(self.eye.signs(after)), after

    def _is_open(self, state: State) -> bool:
        """Whether the turn goes on, and the player has drawn nothing that would change the plan."""
        seat = self.view.active
        return state.active == seat and not state.ending and UNSEEN not in state.hands[seat]

    def _lines(self, state: State, tries: int) -> list[Line]:
        moves = legal_moves(self.cards, state)
        if len(moves) > MOST_MOVES:
            moves = shortlist(self.cards, state)
        lines = self._flights(state, [move for move in moves if isinstance(move, Fly)])
        unfinished = []
        for move in moves:
            if not isinstance(move, Fly):
                chance, after = self._try(state, move)
                if self._is_open(after):
                    unfinished.append((chance, move, after))
                else:
                    lines.append(Line(chance, (move,)))
        unfinished.sort(key=lambda trial: -trial[0])
        followed: Counter[str | None] = Counter()
        for chance, move, after in unfinished:
            card = move.card if isinstance(move, Play) else None
            if followed[card] >= self.care.targets or (table := gist(after)) in self._visited:
                continue
            followed[card] += 1
            if tries > 0 and self._tries > 0:
                self._visited.add(table)
                # Half of what is left, so that the first card doesn't use up all the thought.
                lines.append(self._follow(move, after, min(tries, self._tries) // 2))
            elif state.pending:
                lines.append(Line(chance, (move,)))
        return lines or [Line(unfinished[0][0], (unfinished[0][1],))]

    def _follow(self, move: Move, after: State, tries: int) -> Line:
        best = max(self._lines(after, tries), key=lambda line: line.chance)
        fuss = FUSS * 4 * best.chance * (CERTAIN - best.chance) // CERTAIN**2
        return Line(best.chance - fuss * isinstance(move, Play), (move, *best.moves))

    def _flights(self, state: State, flights: Sequence[Fly]) -> list[Line]:
        """What to discard hardly depends on where he flies, so it is settled on the first way."""
        if not flights:
            return []
        first = [flight for flight in flights if flight.planet == flights[0].planet]
        lines = [Line(self._try(state, flight)[0], (flight,)) for flight in first]
        order = sorted(range(len(first)), key=lambda index: -lines[index].chance)
        order = order[: self.care.targets]
        kept = [first[index].discards for index in order]
        others = [flight for flight in flights[len(first) :] if flight.discards in kept]
        return [
            *(lines[index] for index in order),
            *(Line(self._try(state, flight)[0], (flight,)) for flight in others),
        ]


def play_turn(cards: Cards, state: State, instincts: Sequence[Instinct], chance: Random) -> int:
    """Finish the turn in haste, by the mover's own view. Returns how he then rates his chance."""
    seat, turn, rated = state.active, Turn(cards, state, chance), 0
    while state.active == seat and not state.ending:
        rated, moves = Lookahead(cards, view_of(cards, state, seat), instincts[seat]).lines()[0]
        # A sure win may lead through a draw, after which the game may ask something else.
        for move in moves[:1] if rated == CERTAIN else moves:
            turn.make(move)
    return outcome(state.ending, seat) if state.ending else rated
