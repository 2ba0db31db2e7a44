"""Searches the rest of one turn, as far as the next unseen card, by the value net."""

from collections import Counter
from collections.abc import Hashable, Sequence
from operator import itemgetter
from typing import NamedTuple

from bomba.cards import Cards
from bomba.goal import Ending
from bomba.legal import few_moves
from bomba.moves import Fly, Move, Play
from bomba.state import WINNER, State
from bomba.tactics.effort import cost_of_a_try
from bomba.tactics.hand_value import UNSEEN
from bomba.tactics.heuristic_search import MOST_TRIES_FOR_A_WIN, HeuristicSearch, near_a_win
from bomba.tactics.masked_state import FixedChance, hidden_planets, masked_state, position_key
from bomba.tactics.narrow import narrow
from bomba.tactics.net import CERTAIN, ValueNet
from bomba.tactics.net_features import FeatureReader
from bomba.tactics.shortlist import LEAN, WIDE, shortlist
from bomba.tactics.target_value import target_chances
from bomba.tactics.waste import spends_for_nothing, waste
from bomba.turn import Turn
from bomba.view import View

MOST_MOVES = 120  # Of more, as a home-made deck may offer, only the shortlist is tried.
MOST_COSTLY_TRIES = 150  # Where a try costs more than usual.
SET_UP_COST = 6  # What beginning a search costs, in tries.
CARD_COST = 2000  # In millionths, for each card played, so that none is played for nothing.


class SearchLimits(NamedTuple):
    tries: int  # Once so many moves have been tried, no further card is followed up.
    targets: int  # How many of one card's targets are followed up.
    every_move: bool  # Or only the shortlist.


QUICK, THOROUGH = SearchLimits(40, 1, every_move=False), SearchLimits(500, 3, every_move=True)


class Line(NamedTuple):
    chance: int
    moves: tuple[Move, ...]


class _Plan(NamedTuple):
    """A line that wastes no card ranks above any that does."""

    thrifty: bool
    chance: int
    moves: tuple[Move, ...]


_rank = itemgetter(0, 1)


def outcome(ending: Ending, seat: int) -> int:
    return CERTAIN * (WINNER[ending] == seat) if ending in WINNER else CERTAIN // 2


class NetSearch:
    def __init__(
        self, cards: Cards, view: View, net: ValueNet, limits: SearchLimits = QUICK
    ) -> None:
        hidden = hidden_planets(cards, view)
        self.cards, self.view, self.net, self.limits = cards, view, net, limits
        self.reader = FeatureReader(cards, view, hidden)
        self.root = masked_state(view, hidden)
        self._try_cost = cost_of_a_try(cards, self.root, narrow(cards, self.root))
        if self._try_cost > 1:
            self.limits = limits._replace(tries=min(limits.tries, MOST_COSTLY_TRIES))
        self.spent = SET_UP_COST * self._try_cost  # In the unit of `Effort`.
        self._luck = FixedChance(0)
        self._tries = 0
        self._visited: set[Hashable] = set()

    def lines(self) -> list[Line]:
        """The best line from each first move that is worth trying, the best first."""
        if near_a_win(self.cards, self.root):
            search = HeuristicSearch(self.cards, self.view, self._luck)
            win = search.winning_line()
            # These tries ask no net, so they cost a third as much.
            self.spent += (MOST_TRIES_FOR_A_WIN - search.tries * search.try_cost) // 3
            if win:
                return [Line(CERTAIN, win)]
        self._tries, self._visited = self.limits.tries, set()
        plans = sorted(self._plans(self.root, self.limits.tries), key=_rank, reverse=True)
        return [Line(plan.chance, plan.moves) for plan in plans if plan.thrifty == plans[0].thrifty]

    def line_from(self, move: Move) -> Line:
        """Any legal move, even one with cards that were narrowed away."""
        self._tries, self._visited = self.limits.tries - 1, set()
        after = self.after(masked_state(self.view, hidden_planets(self.cards, self.view)), move)
        if not after.ending:
            narrow(self.cards, after)
        if self._is_open(after):
            return Line(*self._follow(move, after, self.limits.tries)[1:])
        return Line(self._rate(after), (move,))

    def after(self, state: State, move: Move) -> State:
        after = state.copy()
        self._luck.mattered = False
        Turn(self.cards, after, self._luck).make(move)
        return after

    def _try(self, state: State, move: Move) -> tuple[int, State]:
        self._tries -= 1
        self.spent += self._try_cost
        after = self.after(state, move)
        return self._rate(after), after

    def _rate(self, state: State) -> int:
        if state.ending:
            return outcome(state.ending, self.view.active)
        chance = self.net.chance(self.reader.runs(state))
        if self.cards.goal.has_target:  # The net was trained on duels with none.
            targets, seat = target_chances(self.cards, state), self.view.active
            own = chance + (CERTAIN - chance) * targets[seat]
            return min(CERTAIN - 1, round(own * (1 - targets[1 - seat])))
        return chance

    def _is_open(self, state: State) -> bool:
        """Whether the turn goes on after the move just tried, untouched by a draw or by luck."""
        seat = self.view.active
        if state.active != seat or state.ending or self._luck.mattered:
            return False
        return UNSEEN not in state.hands[seat]

    def _plans(self, state: State, tries: int) -> list[_Plan]:
        if self._try_cost > 1:
            moves = shortlist(self.cards, state, LEAN)
        else:
            listed = self.limits.every_move and few_moves(self.cards, state, MOST_MOVES)
            moves = [m for m in listed or () if not spends_for_nothing(self.cards, state, m)]
            moves = moves or shortlist(self.cards, state, WIDE)
        plans, unfinished = [], []
        for move in moves:
            if not isinstance(move, Fly):
                thrifty = not waste(self.cards, state, move)
                chance, after = self._try(state, move)
                if self._is_open(after):
                    unfinished.append((chance, move, after, thrifty))
                else:
                    plans.append(_Plan(thrifty, chance, (move,)))
        if flights := [move for move in moves if isinstance(move, Fly)]:
            thrifty = not waste(self.cards, state, flights[0])
            # Where it is wasteful, one is enough to fall back on, unless it must be made now.
            flights = flights if thrifty or state is self.root else flights[:1]
            plans += [_Plan(thrifty, *line) for line in self._flights(state, flights)]
        unfinished.sort(key=lambda trial: -trial[0])
        followed: Counter[str | None] = Counter()
        for chance, move, after, thrifty in unfinished:
            card = move.card if isinstance(move, Play) else None
            if (
                followed[card] >= self.limits.targets
                or (key := position_key(after)) in self._visited
            ):
                continue
            followed[card] += 1
            if tries > 0 and self._tries > 0:
                self._visited.add(key)
                # Half of what is left, so that the first card doesn't use up all the tries.
                plan = self._follow(move, after, min(tries, self._tries) // 2)
                plans.append(plan if thrifty else plan._replace(thrifty=False))
            elif state.pending:
                plans.append(_Plan(thrifty, chance, (move,)))
        return plans or [_Plan(True, unfinished[0][0], (unfinished[0][1],))]

    def _follow(self, move: Move, after: State, tries: int) -> _Plan:
        thrifty, chance, moves = max(self._plans(after, tries), key=_rank)
        cost = CARD_COST * 4 * chance * (CERTAIN - chance) // CERTAIN**2
        return _Plan(thrifty, chance - cost * isinstance(move, Play), (move, *moves))

    def _flights(self, state: State, flights: Sequence[Fly]) -> list[Line]:
        """What to discard hardly depends on where he flies, so the first planet settles it."""
        first = [flight for flight in flights if flight.planet == flights[0].planet]
        lines = [Line(self._try(state, flight)[0], (flight,)) for flight in first]
        order = sorted(range(len(first)), key=lambda index: -lines[index].chance)
        order = order[: self.limits.targets]
        kept = [first[index].discards for index in order]
        others = [flight for flight in flights[len(first) :] if flight.discards in kept]
        return [
            *(lines[index] for index in order),
            *(Line(self._try(state, flight)[0], (flight,)) for flight in others),
        ]
