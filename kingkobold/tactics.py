"""Which of two dice or cards the computer takes, under the house rules that give it a choice."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kingkobold.model import START, Effect, Keep, Move, Pick
from kingkobold.rules import Rules
from kingkobold.state import Phase, View, state_from

SWEEPS = 24
MEAN_ROLL = 3.5
_TURNS_TO_GO: WeakKeyDictionary[Rules, list[float]] = WeakKeyDictionary()
MOST_OUTCOMES = 16  # Of a draw, that the computer tells apart.


class _Draws(NamedTuple):
    """What a deck's cards do, worked out once, as it may have thousands."""

    mean_squares: float
    outcomes: list[tuple[float, int, float]]  # A share of the cards, their squares and their delay.


_DRAWS: WeakKeyDictionary[Rules, _Draws] = WeakKeyDictionary()


def choose_the_larger(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Move:
    if view.phase is Phase.KEEP:
        return max(moves, key=lambda move: _face_value(rules, move))
    return _best(moves, lambda pips: pips)


def choose_the_further(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Move:
    """It sees shortcuts and Stars, and shuns a fight."""
    if view.phase is Phase.KEEP:
        return max(moves, key=lambda move: _lead_after(rules, view, move, chance))
    board, here = rules.board, view.positions[view.active]
    mean_card = _draws(rules).mean_squares

    def reach(pips: int) -> float:
        square = _after(rules, here, pips)
        end = board.arrows.get(square, square)
        fight = square != here and end in view.positions
        return end + mean_card * (square in board.stars and square != here) - MEAN_ROLL / 4 * fight

    return _best(moves, reach)


def ponder(
    rules: Rules, view: View, moves: Sequence[Move], chance: Random
) -> Generator[None, None, Move]:
    """It knows how many turns the Ruby is from every square, so it also lines up its next roll."""
    if view.phase is Phase.KEEP:
        return choose_the_further(rules, view, moves, chance)
    if rules not in _TURNS_TO_GO:
        _TURNS_TO_GO[rules] = yield from _turns_to_go(rules)
    turns, here = _TURNS_TO_GO[rules], view.positions[view.active]
    return _best(moves, lambda pips: -_cost(rules, turns, here, pips))


def _best(moves: Sequence[Move], value: Callable[[int], float]) -> Move:
    return max(moves, key=lambda move: round(value(move.pips), 9) if isinstance(move, Pick) else 0)


def _face_value(rules: Rules, move: Move) -> float:
    """In squares, without a look at the board."""
    squares, delay = _outcome(rules.cards[move.card].effects if isinstance(move, Keep) else ())
    return squares - MEAN_ROLL * delay


def _lead_after(rules: Rules, view: View, move: Move, chance: Random) -> float:
    """Over the rivals' mean, in squares, once the card has been followed."""
    state, me = state_from(view, []), view.active
    rules.play(state, move, chance)
    effects = rules.cards[move.card].effects if isinstance(move, Keep) else ()
    turns = sum((effect.kind == "roll_again") - (effect.kind == "miss_turn") for effect in effects)
    if (mine := state.positions[me]) == rules.board.ruby:
        return math.inf
    return mine - (sum(state.positions) - mine) / (rules.seats - 1) + MEAN_ROLL * turns


def _draws(rules: Rules) -> _Draws:
    if (draws := _DRAWS.get(rules)) is None:
        alike: Counter[tuple[Effect, ...]] = Counter()
        for card in rules.cards.values():
            alike[card.effects] += card.copies
        copies: Counter[tuple[int, float]] = Counter()
        for effects, count in alike.items():
            copies[_outcome(effects)] += count
        mean = sum(squares * count for (squares, _), count in copies.items()) / copies.total()
        if len(copies) > MOST_OUTCOMES:  # The middle card of each equal part stands for it.
            ranked = sorted(copies.elements())
            parts = range(1, 2 * MOST_OUTCOMES, 2)
            copies = Counter(ranked[len(ranked) * part // (2 * MOST_OUTCOMES)] for part in parts)
        outcomes = [(count / copies.total(), *outcome) for outcome, count in copies.items()]
        draws = _DRAWS[rules] = _Draws(mean, outcomes)
    return draws


def _outcome(effects: Sequence[Effect]) -> tuple[int, float]:
    """The squares that a card moves a kobold, and the turns that it costs."""
    kinds = [effect.kind for effect in effects]
    delay = kinds.count("miss_turn") - kinds.count("roll_again") - kinds.count("next_star") / 2
    return sum(effect.squares for effect in effects if effect.kind == "move"), delay


def _after(rules: Rules, square: int, squares: int) -> int:
    if rules.exact_finish and square + squares > rules.board.ruby:
        return square
    return max(START, min(square + squares, rules.board.ruby))


def _cost(rules: Rules, turns: list[float], here: int, pips: int) -> float:
    """The turns that are left after this roll, for a kobold who runs alone."""
    square = _after(rules, here, pips)
    if square == here or square not in rules.board.stars:
        return turns[rules.board.arrows.get(square, square) if square != here else here]
    total = 0.0
    for share, squares, delay in _draws(rules).outcomes:
        end = _after(rules, square, squares)
        total += share * (turns[rules.board.arrows.get(end, end)] + delay)
    return total


def _turns_to_go(rules: Rules) -> Generator[None, None, list[float]]:
    ruby = rules.board.ruby
    turns = [(ruby - square) / 4.5 for square in range(ruby + 1)]
    for _ in range(SWEEPS):
        for square in reversed(range(ruby)):
            costs = [_cost(rules, turns, square, pips) for pips in range(1, 7)]
            turns[square] = 1 + sum(map(min, product(costs, repeat=2))) / 36
            yield
    return turns
