"""Real tries at a puzzle, with its real deal and against its real opponent."""

from collections.abc import Hashable, Iterator

from bomba import Rules
from bomba.moves import Fly, Move
from bomba.solver import Solver
from bomba.state import State
from bomba.tactics.masked_state import position_key
from bomba.view import View
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.play.chance import chance_for, chance_to_choose
from tabletop.play.match import Match
from tabletop.play.players import Bot
from tools.puzzles.draft import SEED
from tools.puzzles.judge import Line


def solved(kit: DuelKit, level: str, tries: int) -> int:
    """How many of so many tries that level wins, with the seeds that `simulate` would give them."""
    players, wins = GAME.make_players(kit, [level, level]), 0
    for number in range(tries):
        match = Match.begin(kit.rules, chance_for(1, "game", number).getrandbits(48), players)
        while match.advance():
            pass
        wins += match.winner == mission_of(kit).seat
    return wins


class RealDeal:
    """The one that a person plays."""

    def __init__(self, kit: DuelKit) -> None:
        self.rules: Rules = kit.rules
        self.seat = mission_of(kit).seat
        self.opening = self.rules.start(chance_for(SEED, "start"))
        self._opponent: Bot[Move, View] = Bot(GAME.tactics(kit, 2)["hard"])
        self._solver = Solver(self.rules.cards, self.seat)
        self._seen: set[Hashable] = set()

    def lucky_try(self) -> Line:
        """One that wins here though nothing proves it, by a draw, a discard or a poor reply."""
        self._seen.clear()
        masked = self._solver.start(self.rules.view(self.opening, self.seat))
        return next(self._lucky(self.opening, masked, ()), ())

    def with_reply(self, line: Line) -> Line:
        state = self.opening
        for number, move in enumerate(line):
            state = self._after(state, move, number)
        while not state.ending and state.active != self.seat:
            line += (self._reply(state, len(line)),)
            state = self._after(state, line[-1], len(line) - 1)
        return line

    def _lucky(self, state: State, masked: State | None, line: Line) -> Iterator[Line]:
        """`masked` is as the proof sees it, or None once the try has left the proof."""
        if state.ending or (masked and masked.turns != self.opening.turns):
            if not masked and self.rules.winner(state) == self.seat:
                yield line
            return
        key = position_key(state), state.turns, len(line), masked is None, *map(len, state.decks)
        if key in self._seen:
            return
        self._seen.add(key)
        for move in self._moves(state, len(line)):
            after, proved = self._after(state, move, len(line)), None
            is_legal = masked and self.rules.refusal(masked, move) is None
            if masked and is_legal and run_to_end(self._solver.wins_by(masked, move)):
                outcomes = list(self._solver.outcomes(masked, move))
                proved = next((o for o in outcomes if o.discards == after.discards), outcomes[0])
            yield from self._lucky(after, proved, (*line, move))

    def _moves(self, state: State, number: int) -> list[Move]:
        if state.active != self.seat:
            return [self._reply(state, number)]
        moves = self._solver.moves(state)
        if state.turns + 2 <= self.rules.cards.goal.last_turn:  # A flight may dig for cards.
            moves += [m for m in self.rules.moves(state) if isinstance(m, Fly) and m.discards]
        return moves

    def _reply(self, state: State, number: int) -> Move:
        view, moves = self.rules.view(state, state.active), self.rules.some_moves(state)
        move = self._opponent.choose(view, moves, chance_to_choose(SEED, number))
        assert move is not None
        return move

    def _after(self, state: State, move: Move, number: int) -> State:
        after = state.copy()
        self.rules.play(after, move, chance_for(SEED, "move", number))
        return after
