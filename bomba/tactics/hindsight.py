"""Looks back on a duel: who was winning, and what a move cost."""

from random import Random

from bomba.cards import SULTAN
from bomba.moves import Move
from bomba.rules import Rules
from bomba.state import State
from bomba.tactics.hard import Sliced, best_line, lookahead, play_on, try_out
from bomba.tactics.net import CERTAIN
from bomba.tactics.net_search import Line
from bomba.view import View

WORLDS = 40


def sultans_chance(rules: Rules, state: State, chance: Random) -> Sliced[float]:
    """One guess, from both real hands and decks shuffled anew. It asks each side in turn."""
    world = state.copy()
    for pile in (*world.decks, world.planet_deck):
        pile.sort()
        chance.shuffle(pile)
    total = 0
    for ahead in (1, 2):
        total += yield from play_on(rules, world, SULTAN, state.turns + ahead, chance)
    return total / 2 / CERTAIN


def doubt(rules: Rules, view: View, move: Move) -> float:
    """How much worse than the best the move looks at a glance."""
    ahead = lookahead(rules, view)
    return (ahead.lines()[0].chance - ahead.line_from(move).chance) / CERTAIN


def regret(rules: Rules, view: View, move: Move, chance: Random) -> Sliced[tuple[float, Line]]:
    """The chance that a move gave away, by what its player could see, and the better line."""
    better = yield from best_line(rules, view, chance)
    if better.moves[0] == move:
        return 0, better
    made = lookahead(rules, view).line_from(move)
    if better.chance == CERTAIN:
        return 1 - made.chance / CERTAIN, better
    # In new worlds, or the better line would keep the luck that it was chosen for.
    totals = yield from try_out(rules, view, (better, made), WORLDS, chance)
    return (totals[0] - totals[1]) / WORLDS / CERTAIN, better
