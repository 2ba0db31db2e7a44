"""The hard player. It shortlists turns with the value net, and plays each on in trials.

A trial is played in a state from `Rules.imagine`, whose hidden cards are dealt at random. The
search runs for a count of trials, not for a time, so that a seed repeats on any machine. It is a
generator, which pauses after each search of a turn, so that a window can go on drawing.
"""

from collections.abc import Generator, Sequence
from random import Random
from typing import TypeVar

from bomba.cards import CAPTAIN
from bomba.moves import Move
from bomba.rules import Rules
from bomba.state import State
from bomba.tactics.effort import Effort
from bomba.tactics.narrow import narrow
from bomba.tactics.net import CERTAIN, value_nets
from bomba.tactics.net_search import THOROUGH, Line, NetSearch, outcome
from bomba.turn import Turn
from bomba.view import View, view_of

T = TypeVar("T")
Sliced = Generator[None, None, T]

TRIALS = 96  # For the Sultan. The Captain has twice as many, as his draws make trials noisier.
MOST_CANDIDATES = 6  # The most lines that are tried.
MARGIN = 70_000  # A line that the net rates this much below the best is not.
ROUNDS = 3  # After each, the worse half of the lines is dropped.
NET_WEIGHT = 10  # The net's own rating counts as so many trials.
# The limits that only home-made decks meet.
EFFORT = 120_000  # For all the trials of one move.
LONG_TURN, MANY_CHOICES = 9, 3  # Cards played, and choices to come, beyond which a turn is long.
LONG_TURNS_SHARE = 8  # Each move of a long turn gets that part of the effort.
CARDS_FOR_A_TRY = 16  # Dealing so many cards costs as much as a try.
MOST_SEARCHES = 10  # For one simulated turn, which is planned anew after each draw.


def ponder(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Sliced[Move]:
    return (yield from best_line(rules, view, chance)).moves[0]


def best_line(rules: Rules, view: View, chance: Random) -> Sliced[Line]:
    return (yield from ranked_lines(rules, view, chance))[0]


def ranked_lines(rules: Rules, view: View, chance: Random) -> Sliced[list[Line]]:
    """A line for each first move that is worth trying, the best first.

    Those that lasted longer in the trials come first, and the untried keep the net's rating.
    """
    lines = thorough_search(rules, view).lines()
    candidates = [
        line for line in lines[:MOST_CANDIDATES] if line.chance >= lines[0].chance - MARGIN
    ]
    dropped = lines[len(candidates) :]
    totals = {line: NET_WEIGHT * line.chance for line in candidates}
    trials, effort = (
        NET_WEIGHT,
        Effort(EFFORT // LONG_TURNS_SHARE if _is_long_turn(view) else EFFORT),
    )

    def rated(some: list[Line]) -> list[Line]:
        return [Line(totals[line] // trials, line.moves) for line in some]

    yield
    for _ in range(ROUNDS):
        if len(candidates) == 1 or lines[0].chance == CERTAIN:
            break
        more = TRIALS * (1 + (view.active == CAPTAIN)) // ROUNDS // len(candidates)
        sums, done = yield from run_trials(rules, view, candidates, more, chance, effort)
        for line, total in zip(candidates, sums, strict=True):
            totals[line] += total
        trials += done
        candidates.sort(key=lambda line: -totals[line])
        kept = max(2, (len(candidates) + 1) // 2)
        candidates, dropped = candidates[:kept], rated(candidates[kept:]) + dropped
    return rated(candidates) + dropped


def _is_long_turn(view: View) -> bool:
    choices = sum([effect.amount if effect.kind == "deploy" else 1 for effect in view.pending])
    return len(view.played) > LONG_TURN or choices > MANY_CHOICES


def thorough_search(rules: Rules, view: View) -> NetSearch:
    return NetSearch(rules.cards, view, value_nets()[view.active], THOROUGH)


def run_trials(
    rules: Rules, view: View, lines: Sequence[Line], trials: int, chance: Random, effort: Effort
) -> Sliced[tuple[list[int], int]]:
    """Each line's chances added up, and the trials for which the effort sufficed.

    All lines meet the same deals, so that luck favours none.
    """
    totals = [0] * len(lines)
    for done in range(trials):
        if effort.left <= 0:
            return totals, done
        imagined, seed = rules.imagine(view, chance), chance.getrandbits(32)
        dealing = (len(rules.cards.planets) + rules.cards.size) // CARDS_FOR_A_TRY
        chances = []
        for line in lines:
            yield
            effort.left -= dealing
            state, same_chance = imagined.copy(), Random(seed)
            _follow(rules, state, line.moves, same_chance)
            rated = yield from roll_out(
                rules, state, view.active, view.turns + 2, same_chance, effort
            )
            if effort.left <= 0:
                return totals, done
            chances.append(rated)
        totals = [total + rated for total, rated in zip(totals, chances, strict=True)]
    return totals, trials


def roll_out(
    rules: Rules, state: State, seat: int, last: int, chance: Random, effort: Effort
) -> Sliced[int]:
    """Play to the end of turn `last`, and return the seat's chance as that turn's player saw it.

    It stops at the last plan made if the effort runs out, or if a turn goes on and on.
    """
    rated, searches, cards = 0, 0, rules.cards
    while not state.ending and state.turns <= last:
        mover = state.active
        narrow(cards, state)
        search = NetSearch(cards, view_of(cards, state, mover), value_nets()[mover])
        own, moves = search.lines()[0]
        rated = own if mover == seat else CERTAIN - own
        # A sure win may lead through a draw, after which the game may ask something else.
        _follow(rules, state, moves[:1] if own == CERTAIN else moves, chance)
        effort.left -= search.spent
        searches = searches + 1 if state.active == mover else 0
        yield
        if effort.left <= 0 or searches >= MOST_SEARCHES:
            break
    return outcome(state.ending, seat) if state.ending else rated


def _follow(rules: Rules, state: State, moves: Sequence[Move], chance: Random) -> None:
    """A line was planned on a narrowed position, so the whole one may ask something else."""
    turn = Turn(rules.cards, state, chance)
    turn.make(moves[0])
    for move in moves[1:]:
        if rules.refusal(state, move):
            return
        turn.make(move)
