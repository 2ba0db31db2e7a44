"""Looks back on a duel: who was winning, and what a move cost."""

from collections.abc import Sequence
from random import Random

from bomba.cards import CAPTAIN, SULTAN
from bomba.moves import Move
from bomba.rules import Rules
from bomba.state import State
from bomba.tactics.effort import Effort
from bomba.tactics.hard import EFFORT, Sliced, ranked_lines, roll_out, thorough_search
from bomba.tactics.heuristic_search import near_a_win
from bomba.tactics.net import CERTAIN
from bomba.tactics.net_search import Line
from bomba.tactics.prospects import Prospect, prospects
from bomba.view import View

REGRET_TRIALS = 32
CHANGE_OF_PLAN = 40_000  # The least gain for which a hint leaves the turn that it began.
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


def advice(rules: Rules, view: View) -> Sliced[list[Line]]:
    """The best first. It depends on the view alone, so a hint, a review and a second try agree."""
    lines = yield from ranked_lines(rules, view, Random(view.turns))
    if view.played and len(lines) > 1:
        # The hint before this one planned the rest of the turn by the net. Noise must not undo it.
        yield
        planned = thorough_search(rules, view).lines()[0].moves
        line = next(line for line in lines if line.moves == planned)
        if lines[0].chance - line.chance < CHANGE_OF_PLAN:
            lines.sort(key=lambda each: each is not line)
    return lines


def weigh(rules: Rules, view: View, lines: Sequence[Line]) -> Sliced[list[Prospect] | None]:
    """In new trials, or the best line would keep the luck that it was chosen for."""
    moves, chance = [line.moves for line in lines], Random(f"weigh {view.turns}")
    return prospects(rules, view, moves, REGRET_TRIALS, chance, Effort(EFFORT // 2))


def doubt(rules: Rules, view: View, move: Move) -> float:
    """How much worse than the best the move looks to the net, without trials."""
    search = thorough_search(rules, view)
    return (search.lines()[0].chance - search.line_from(move).chance) / CERTAIN


def sure_win(rules: Rules, view: View) -> tuple[Move, ...]:
    """The moves that win this turn, if there are any."""
    search = thorough_search(rules, view)
    if not near_a_win(rules.cards, search.root):
        return ()
    best = search.lines()[0]
    return best.moves if best.chance == CERTAIN else ()


def regret(rules: Rules, view: View, move: Move) -> Sliced[tuple[float, Line]]:
    """The chance that a move gave away, by what its player could see, and the better line."""
    lines = yield from advice(rules, view)
    if lines[0].moves[0] == move:
        return 0, lines[0]
    # As a hint would have weighed it, so that what it calls about as good is not faulted.
    made = next((line for line in lines if line.moves[0] == move), None)
    made = made or thorough_search(rules, view).line_from(move)
    weighed = yield from weigh(rules, view, [lines[0], made])
    return (weighed[0].chance - weighed[1].chance if weighed else 0), lines[0]
