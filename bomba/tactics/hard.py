"""The hard player. It shortlists turns with the value net, and plays each on in trials.

A trial is played in a state from `Rules.imagine`, whose hidden cards are dealt at random. The
search runs for a count of trials, not for a time, so that a seed repeats on any machine. It is a
generator, which pauses after each simulated turn, so that a window can go on drawing.
"""

from collections.abc import Generator, Sequence
from random import Random
from typing import TypeVar

from bomba.cards import CAPTAIN
from bomba.moves import Move
from bomba.rules import Rules
from bomba.state import State
from bomba.tactics.net import CERTAIN, value_nets
from bomba.tactics.net_search import THOROUGH, Line, NetSearch, outcome, play_turn
from bomba.turn import Turn
from bomba.view import View

T = TypeVar("T")
Sliced = Generator[None, None, T]

TRIALS = 96  # For the Sultan. The Captain has twice as many, as his draws make trials noisier.
MOST_CANDIDATES = 6  # The most lines that are tried.
MARGIN = 70_000  # A line that the net rates this much below the best is not.
ROUNDS = 3  # After each, the worse half of the lines is dropped.
NET_WEIGHT = 10  # The net's own rating counts as so many trials.


def ponder(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Sliced[Move]:
    return (yield from best_line(rules, view, chance)).moves[0]


def best_line(rules: Rules, view: View, chance: Random) -> Sliced[Line]:
    lines = thorough_search(rules, view).lines()
    candidates = [
        line for line in lines[:MOST_CANDIDATES] if line.chance >= lines[0].chance - MARGIN
    ]
    totals = {line: NET_WEIGHT * line.chance for line in candidates}
    trials = NET_WEIGHT
    for _ in range(ROUNDS):
        if len(candidates) == 1 or lines[0].chance == CERTAIN:
            break
        more = TRIALS * (1 + (view.active == CAPTAIN)) // ROUNDS // len(candidates)
        sums = yield from run_trials(rules, view, candidates, more, chance)
        for line, total in zip(candidates, sums, strict=True):
            totals[line] += total
        trials += more
        candidates.sort(key=lambda line: -totals[line])
        del candidates[max(2, (len(candidates) + 1) // 2) :]
    return Line(totals[candidates[0]] // trials, candidates[0].moves)


def thorough_search(rules: Rules, view: View) -> NetSearch:
    return NetSearch(rules.cards, view, value_nets()[view.active], THOROUGH)


def run_trials(
    rules: Rules, view: View, lines: Sequence[Line], trials: int, chance: Random
) -> Sliced[list[int]]:
    """Each line's chances, added up. All meet the same deals, so that luck favours none."""
    totals = [0] * len(lines)
    for _ in range(trials):
        imagined, seed = rules.imagine(view, chance), chance.getrandbits(32)
        for index, line in enumerate(lines):
            state, same_chance = imagined.copy(), Random(seed)
            for move in line.moves:
                Turn(rules.cards, state, same_chance).make(move)
            totals[index] += yield from roll_out(
                rules, state, view.active, view.turns + 2, same_chance
            )
    return totals


def roll_out(rules: Rules, state: State, seat: int, last: int, chance: Random) -> Sliced[int]:
    """Play to the end of turn `last`, and return the seat's chance as that turn's player saw it."""
    rated = 0
    while not state.ending and state.turns <= last:
        mover = state.active
        rated = play_turn(rules.cards, state, value_nets(), chance)
        rated = rated if mover == seat else CERTAIN - rated
        yield
    return outcome(state.ending, seat) if state.ending else rated
