"""Searches the rest of one turn, star cards and all, on a masked state, by rules of thumb."""

from collections import deque
from collections.abc import Hashable
from random import Random

from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.moves import Choose, Fight, Fly, Move, Play, Take
from bomba.state import WINNER, State
from bomba.tactics.effort import cost_of_a_try
from bomba.tactics.heuristic_value import HeuristicValue
from bomba.tactics.manners import STEADY, Manner
from bomba.tactics.masked_state import FixedChance, hidden_planets, masked_state, position_key
from bomba.tactics.narrow import narrow
from bomba.tactics.shortlist import LEAN, WIDE, shortlist
from bomba.tactics.waste import effect_kinds, waste
from bomba.turn import Turn
from bomba.view import View

MOST_TRIES = 50  # Once so many moves have been tried, no further card is followed up.
MOST_TRIES_FOR_A_WIN = 600
LAST_TRIES_FOR_A_WIN = 600  # After those, for the actions that could end the lines already begun.
# The effects that can turn a position into a win within the turn, without luck.
_MOVING = {"eagle_to_planet", "move_alien", "recover", "send_back"}
DECISIVE = {
    SULTAN: _MOVING | {"eagle_to_space", "modify_planet", "deploy"},
    CAPTAIN: _MOVING | {"multi_fight", "double", "power", "eliminate"},
}
WASTE_COST = 1000.0  # For a star card that the action then makes no use of.


class HeuristicSearch:
    def __init__(self, cards: Cards, view: View, chance: Random, manner: Manner = STEADY) -> None:
        self.cards, self.chance, self.seat = cards, chance, view.active
        hidden = hidden_planets(cards, view)
        mean_planet = hidden.total_strength / max(1, hidden.number)
        self.heuristic = HeuristicValue(cards, self.seat, mean_planet, manner, view.eagle)
        self.root = masked_state(view, hidden)
        self.try_cost = cost_of_a_try(cards, self.root, narrow(cards, self.root))
        self.breadth = WIDE if self.try_cost == 1 else LEAN
        self.tries = 0
        self.luck = FixedChance(0)
        self.visited: set[Hashable] = set()

    def winning_line(self) -> tuple[Move, ...]:
        """The shortest sure way to win in this turn, if there is one."""
        self.tries, self.visited = MOST_TRIES_FOR_A_WIN // self.try_cost, set()
        if not near_a_win(self.cards, self.root):
            return ()
        queue: deque[tuple[State, tuple[Move, ...]]] = deque([(self.root, ())])
        while queue and self.tries * self.try_cost > -LAST_TRIES_FOR_A_WIN:
            state, line = queue.popleft()
            for move in shortlist(self.cards, state, self.breadth):
                # The action that wins is always tried, however long the search has been.
                if self._could_win(move) or (self.tries > 0 and self._is_decisive(move)):
                    self.luck.mattered = False
                    after = self._after(state, move)
                    if WINNER.get(after.ending) == self.seat:
                        return *line, move
                    if self._goes_on(after) and not self.luck.mattered and self._is_new(after):
                        queue.append((after, (*line, move)))
        return ()

    def best_move(self) -> Move:
        """The first move of the turn that leaves the table looking best."""
        self.tries, self.visited = MOST_TRIES, set()
        moves = shortlist(self.cards, self.root, self.breadth)
        self.chance.shuffle(moves)  # Of equal moves the first is kept, so vary which that is.
        return self._best(self.root, moves)[1]

    def rated_actions(self) -> list[tuple[float, Move]]:
        """The moves that are not cards to play, with how good the table looks after each."""
        moves = (
            move
            for move in shortlist(self.cards, self.root, self.breadth)
            if not isinstance(move, Play)
        )
        return [(self.heuristic.value(self._after(self.root, move)), move) for move in moves]

    def _best(self, state: State, moves: list[Move]) -> tuple[float, Move]:
        rated: list[tuple[float, Move]] = []
        unfinished = []
        for move in moves:
            cost = self._cost(state, move)
            if cost > 0 and rated and isinstance(move, Fly):
                continue  # One wasteful flight is enough to fall back on.
            after = self._after(state, move)
            score = self.heuristic.value(after) - cost
            if self._goes_on(after):
                unfinished.append((score, move, after))
            else:
                rated.append((score, move))
        unfinished.sort(key=lambda trial: -trial[0])
        followed: set[str | None] = set()  # Each card is followed up with its best target only.
        for _, move, after in unfinished:
            card = move.card if isinstance(move, Play) else None
            if self.tries > 0 and card not in followed and self._is_new(after):
                followed.add(card)
                score = self._best(after, shortlist(self.cards, after, self.breadth))[0]
                rated.append((score - self._cost(state, move), move))
        # Only a prompt can leave no way to end the turn at once.
        return max(rated or [unfinished[0][:2]], key=lambda trial: trial[0])

    def _after(self, state: State, move: Move) -> State:
        self.tries -= 1
        after = state.copy()
        Turn(self.cards, after, self.luck).make(move)
        return after

    def _goes_on(self, state: State) -> bool:
        return state.active == self.seat and not state.ending

    def _could_win(self, move: Move) -> bool:
        if isinstance(move, Fly):  # A planet may defeat an alien as the Eagle arrives.
            return any(a.when == "eagle" for a in self.cards.planets[move.planet].abilities)
        return isinstance(move, Take | Fight)

    def _is_decisive(self, move: Move) -> bool:
        if not isinstance(move, Play):
            return isinstance(move, Choose)
        kinds = effect_kinds(self.cards, [move.card])
        star = self.cards.tricks[move.card].star
        return "eliminate" in kinds or (star and not kinds.isdisjoint(DECISIVE[self.seat]))

    def _cost(self, state: State, move: Move) -> float:
        card = self.heuristic.manner.card_cost * isinstance(move, Play)
        return card + WASTE_COST * waste(self.cards, state, move)

    def _is_new(self, state: State) -> bool:
        key = position_key(state)
        new = key not in self.visited
        self.visited.add(key)
        return new


def near_a_win(cards: Cards, state: State) -> bool:
    if state.active == SULTAN:
        return len(state.taken) == cards.goal.planets - 1 or cards.goal.take in state.sites
    aliens = [alien for site in state.sites.values() for alien in site.aliens]
    to_slay = 1 if cards.goal.defeat in aliens else cards.goal.aliens - len(state.trophies)
    if len({*state.trophies, *aliens}) >= cards.goal.species:
        to_slay = min(to_slay, cards.goal.species - len(set(state.trophies)))
    kinds = effect_kinds(cards, state.hands[CAPTAIN] + state.played)
    several = cards.has_abilities or not kinds.isdisjoint({"multi_fight", "eliminate"})
    return to_slay <= (len(aliens) if several else min(1, len(aliens)))
