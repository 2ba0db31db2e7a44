"""Looks back on a duel: who was winning, and what a move cost."""

from collections.abc import Sequence
from random import Random

from bomba.cards import CAPTAIN, SULTAN
from bomba.moves import Move
from bomba.rules import Rules
from bomba.state import State
from bomba.tactics.effort import Effort
from bomba.tactics.hard import EFFORT, Sliced, best_line, roll_out, run_trials, thorough_search
from bomba.tactics.net import CERTAIN
from bomba.tactics.net_search import Line
from bomba.view import View

REGRET_TRIALS = 40
GUESS_EFFORT = 4000  # For each half of a guess.


def sultans_chance(rules: Rules, state: State, chance: Random) -> Sliced[float]:
    """One guess, from both real hands and decks shuffled anew. It asks each side in turn."""
    shuffled, total = _shuffled(state, chance), 0
    for ahead in (1, 2):
        yield
        last, effort = state.turns + ahead, Effort(GUESS_EFFORT)
        total += yield from roll_out(rules, shuffled, SULTAN, last, chance, effort)
    return total / 2 / CERTAIN


def sultans_chance_after(
    rules: Rules, views: Sequence[View], move: Move, chance: Random
) -> Sliced[float]:
    """One guess at what the move was worth before its luck fell. `views` has each seat's."""
    state = rules.imagine(views[SULTAN], chance)
    captains = rules.imagine(views[CAPTAIN], chance)
    state.hands[CAPTAIN], state.decks[CAPTAIN] = captains.hands[CAPTAIN], captains.decks[CAPTAIN]
    rules.play(state, move, chance)
    return sultans_chance(rules, state, chance)


def _shuffled(state: State, chance: Random) -> State:
    shuffled = state.copy()
    for pile in (*shuffled.decks, shuffled.planet_deck):
        pile.sort()
        chance.shuffle(pile)
    return shuffled


def advice(rules: Rules, view: View) -> Sliced[Line]:
    """It depends on the view alone, so a hint, a review and a second try all agree."""
    return best_line(rules, view, Random(view.turns))


def doubt(rules: Rules, view: View, move: Move) -> float:
    """How much worse than the best the move looks to the net, without trials."""
    search = thorough_search(rules, view)
    return (search.lines()[0].chance - search.line_from(move).chance) / CERTAIN


def regret(rules: Rules, view: View, move: Move, chance: Random) -> Sliced[tuple[float, Line]]:
    """The chance that a move gave away, by what its player could see, and the better line."""
    better = yield from advice(rules, view)
    if better.moves[0] == move:
        return 0, better
    made = thorough_search(rules, view).line_from(move)
    if better.chance == CERTAIN:
        return 1 - made.chance / CERTAIN, better
    # In new trials, or the better line would keep the luck that it was chosen for.
    lines = better, made
    totals, done = yield from run_trials(rules, view, lines, REGRET_TRIALS, chance, Effort(EFFORT))
    return (totals[0] - totals[1]) / max(1, done) / CERTAIN, better
