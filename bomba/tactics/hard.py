"""The hard player. It shortlists turns by instinct, and plays each on in worlds that it imagines.

It thinks for a count of trials, not for a time, so that a seed repeats on any machine. It thinks
as a generator, which pauses after each imagined turn, so that a window can go on drawing.
"""

from collections.abc import Generator, Sequence
from random import Random
from typing import TypeVar

from bomba.cards import CAPTAIN
from bomba.moves import Move
from bomba.rules import Rules
from bomba.state import State
from bomba.tactics.net import CERTAIN, instincts
from bomba.tactics.net_search import CAREFUL, Line, Lookahead, outcome, play_turn
from bomba.turn import Turn
from bomba.view import View

T = TypeVar("T")
Sliced = Generator[None, None, T]

TRIALS = 96  # For the Sultan. The Captain has twice as many, as his draws blur each trial more.
RIVALS = 6  # The most lines that are tried.
MARGIN = 70_000  # A line that instinct rates this much below the best is not.
ROUNDS = 3  # After each, the worse half of the lines is dropped.
TRUST = 10  # Instinct's own rating counts as so many trials.


def ponder(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Sliced[Move]:
    return (yield from best_line(rules, view, chance)).moves[0]


def best_line(rules: Rules, view: View, chance: Random) -> Sliced[Line]:
    lines = lookahead(rules, view).lines()
    rivals = [line for line in lines[:RIVALS] if line.chance >= lines[0].chance - MARGIN]
    totals = {line: TRUST * line.chance for line in rivals}
    worlds = TRUST
    for _ in range(ROUNDS):
        if len(rivals) == 1 or lines[0].chance == CERTAIN:
            break
        more = TRIALS * (1 + (view.active == CAPTAIN)) // ROUNDS // len(rivals)
        sums = yield from try_out(rules, view, rivals, more, chance)
        for line, total in zip(rivals, sums, strict=True):
            totals[line] += total
        worlds += more
        rivals.sort(key=lambda line: -totals[line])
        del rivals[max(2, (len(rivals) + 1) // 2) :]
    return Line(totals[rivals[0]] // worlds, rivals[0].moves)


def lookahead(rules: Rules, view: View) -> Lookahead:
    return Lookahead(rules.cards, view, instincts()[view.active], CAREFUL)


def try_out(
    rules: Rules, view: View, lines: Sequence[Line], worlds: int, chance: Random
) -> Sliced[list[int]]:
    """Each line's chances, added up. All meet the same worlds, so that luck favours none."""
    totals = [0] * len(lines)
    for _ in range(worlds):
        world, luck = rules.imagine(view, chance), chance.getrandbits(32)
        for index, line in enumerate(lines):
            state, dice = world.copy(), Random(luck)
            for move in line.moves:
                Turn(rules.cards, state, dice).make(move)
            totals[index] += yield from play_on(rules, state, view.active, view.turns + 2, dice)
    return totals


def play_on(rules: Rules, state: State, seat: int, last: int, chance: Random) -> Sliced[int]:
    """Play to the end of turn `last`, and return the seat's chance as that turn's player saw it."""
    rated = 0
    while not state.ending and state.turns <= last:
        mover = state.active
        rated = play_turn(rules.cards, state, instincts(), chance)
        rated = rated if mover == seat else CERTAIN - rated
        yield
    return outcome(state.ending, seat) if state.ending else rated
