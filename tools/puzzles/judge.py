"""What the solver says of a draft: its solutions, its idea, and the move that tempts."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from bomba.moves import Choose, Fight, Fly, Move, Place, Play
from bomba.solver import Solver
from bomba.state import State
from bomba.tactics import normal
from bomba.tactics.heuristic_search import HeuristicSearch
from tabletop.base.sliced import run_to_end
from tabletop.play.chance import chance_for
from tools.puzzles.draft import SEED, Draft, cards_of

Line = tuple[Move, ...]
MOST_TRIES = 20_000  # To find a shortest solution, so that a hint comes within a second.
MOST_FIRST_MOVES = 4


@dataclass(frozen=True)
class Turns:
    """The ways to win from some point of the player's first turn."""

    lines: list[Line]
    by_guessing: float  # The chance of one who guesses, but never overlooks a win in one move.
    at_random: float  # At most.


class Judge:
    """Any of its answers may raise TooManyWaysError."""

    def __init__(self, draft: Draft, most_tries: int, without: str | None = None) -> None:
        self.draft, self.rules = draft, draft.rules(without)
        self.view = self.rules.view(draft.opening(self.rules), draft.seat)
        self.solver = Solver(self.rules.cards, draft.seat, most_tries=most_tries)
        self.root = self.solver.start(self.view)
        self._turns: dict[Hashable, Turns] = {}

    def is_proved(self) -> bool:
        return run_to_end(self.solver.wins(self.root))

    def wins_by(self, state: State, move: Move) -> bool:
        return self.rules.refusal(state, move) is None and run_to_end(
            self.solver.wins_by(state, move)
        )

    def after(self, state: State, move: Move) -> State:
        return next(self.solver.outcomes(state, move))

    def in_first_turn(self, state: State) -> bool:
        return not state.ending and state.turns == self.root.turns

    def end_of(self, line: Line) -> State | None:
        """None unless each of its moves wins."""
        state = self.root
        for move in line:
            if not self.wins_by(state, move):
                return None
            state = self.after(state, move)
        return state

    def turns(self, state: State | None = None, made: Line = ()) -> Turns:
        state = state or self.root
        if not self.in_first_turn(state):
            return Turns([()], 1, 1)
        key = frozenset(Counter(made).items()), state.eagle, state.double, *state.pending
        if key not in self._turns:
            moves = self.solver.moves(state)
            good = {
                move: self.turns(self.after(state, move), (*made, move))
                for move in moves
                if self.wins_by(state, move)
            }
            lines = [(move, *line) for move, rest in good.items() for line in rest.lines]
            actions = [move for move in moves if self._is_action(move)]
            won = [move for move in actions if move in good]
            if self.draft.kind != "now" and made and len(won) > len(actions) / 2:
                lines = [line for line in lines if line[0] not in won[1:]]  # Almost any will do.
            guessed = sum(rest.by_guessing for rest in good.values()) / max(1, len(moves))
            if self.draft.kind == "now" and any(len(line) == 1 for line in lines):
                guessed = 1
            odds = {plain(move): rest.at_random for move, rest in good.items()}
            legal = self.rules.moves(state)
            chance = sum(odds.get(plain(move), 0) for move in legal) / len(legal)
            self._turns[key] = Turns(_needful(lines), guessed, chance)
        return self._turns[key]

    def _is_action(self, move: Move) -> bool:
        if isinstance(move, Play):
            return not self.rules.cards.tricks[move.card].star
        return not isinstance(move, Choose)

    def solutions(self) -> list[Line]:
        """The shortest first. None is another in a new order, or with needless moves added."""
        return self.turns().lines

    def first_moves(self) -> list[Move]:
        return [move for move in self.solver.moves(self.root) if self.wins_by(self.root, move)]

    def obvious_move(self) -> Move:
        """The action that looks best without a ★ card, which is `easy`'s when it doesn't plan."""
        rated = HeuristicSearch(self.rules.cards, self.view, Random(0)).rated_actions()
        move = max(rated, key=lambda trial: trial[0])[1]
        return Fly(move.planet) if isinstance(move, Fly) else move

    def normals_mistake(self, seed: int = 0) -> Line:
        """Its first turn, if that is no solution."""
        state, chance, line = self.draft.opening(self.rules), Random(seed), []
        while self.in_first_turn(state):
            view = self.rules.view(state, state.active)
            line.append(normal.choose(self.rules, view, self.rules.moves(state), chance))
            self.rules.play(state, line[-1], chance_for(SEED, "move", len(line) - 1))
        return () if self.end_of(tuple(line)) else tuple(line)

    @cached_property
    def tempting(self) -> Line:
        """A try that looks right and fails, or none.

        It is `normal`'s; or else the quickest way to some planet or alien that is not enough; or
        else the obvious action, unless that is a flight with no time left for a fight.
        """
        if line := self.normals_mistake() or self.wrong_prize():
            return line
        move = self.obvious_move()
        is_idle = isinstance(move, Fly) and self.draft.kind == "now"
        return () if is_idle or self.wins_by(self.root, move) else (move,)

    def wrong_prize(self) -> Line:
        """A short losing line that takes a planet or defeats an alien."""
        prizes = len(self.root.taken) + len(self.root.trophies)
        reached: list[tuple[State, Line]] = [(self.root, ())]
        for state, line in reached:
            for move in self.solver.moves(state):
                after = self.after(state, move)
                if not self.in_first_turn(after):
                    gains = len(after.taken) + len(after.trophies) > prizes
                    if gains and not self.end_of((*line, move)):
                        return *line, move
                elif len(line) + 1 < min(3, len(self.solutions()[0])):
                    reached.append((after, (*line, move)))
        return ()

    def idea(self) -> tuple[str, ...]:
        """The shortest solution's cards and action, and the other cards that make it so.

        With `+`, the solution needs it. With `-`, it is why an easier try fails.
        """
        line, draft = self.solutions()[0], self.draft
        idea = [
            move.card if isinstance(move, Play) else type(move).__name__.lower()
            for move in line
            if not isinstance(move, Choose)
        ]
        others = {name: Judge(draft, MOST_TRIES, name) for name in able(draft)}
        for seat, hand in enumerate(draft.position.hands):
            if draft.kind == "two" or seat != draft.seat:
                for card in sorted((self.rules.cards.tricks.keys() & hand) - {*idea}):
                    rest = [other for other in hand if other != card]
                    others[card] = Judge(draft.with_hand(seat, rest), MOST_TRIES)
        for name, other in others.items():
            if not other.end_of(line):
                idea.append(f"+{name}")
            elif (self.tempting and other.end_of(self.tempting)) or (
                draft.kind == "now" and run_to_end(other.solver.wins(other.root, len(line) - 1))
            ):
                idea.append(f"-{name}")
            self.solver.tries += other.solver.tries
        return tuple(idea)


def able(draft: Draft) -> list[str]:
    """The aliens and planets in sight whose abilities do more than draw or show cards."""
    cards, position = cards_of(draft.set), draft.position
    names = {*position.named_cards(), *(each.planet for each in position.planets)}
    names -= {*position.trophies} - {a for each in position.planets for a in each.aliens}
    owners = (cards.aliens.get(name) or cards.planets.get(name) for name in sorted(names))
    return [
        owner.id
        for owner in owners
        if owner and any(ability.kind not in ("draw", "reveal") for ability in owner.abilities)
    ]


def plain(move: Move) -> Move:
    """Without the cards that a fight or a flight spends."""
    if isinstance(move, Fight):
        return Fight(move.aliens, ())
    return Fly(move.planet) if isinstance(move, Fly) else move


def _needful(lines: list[Line]) -> list[Line]:
    kept: list[tuple[Counter[Move], Line]] = []
    for parts, line in sorted(((_parts(line), line) for line in lines), key=lambda p: p[0].total()):
        if not any(other <= parts for other, _ in kept):
            kept.append((parts, line))
    return [line for _, line in kept]


def _parts(line: Line) -> Counter[Move]:
    """Such that an alien to spare, or the same targets in another order, is no new solution."""
    parts: Counter[Move] = Counter()
    for move in line:
        if isinstance(move, Place):
            parts.update(Place(move.planet, (alien,)) for alien in move.aliens)
        elif isinstance(move, Play):
            parts.update((Play(move.card), Choose(move.target)))
        else:
            parts[plain(move)] += 1
    return parts
