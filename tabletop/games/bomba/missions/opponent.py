"""How a mission's opponent plays: in its manner, or in a puzzle by the reply that beats a try."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from bomba import Rules
from bomba.moves import Move
from bomba.solver import Solver, TooManyWaysError
from bomba.state import State
from bomba.tactics import normal
from bomba.tactics.easy import choose_easily
from bomba.tactics.manners import MANNERS
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.missions.model import Mission
from tabletop.play.players import Tactics

REPLY_TRIES = 60_000  # A few seconds.


def against(
    mission: Mission, rules: Rules, level: str, own: Tactics[View, Move]
) -> Tactics[View, Move]:
    """That level's tactics: `own` in the player's seat, and the mission's in the other."""
    theirs = own
    if mission.is_puzzle:
        theirs = partial(_best_reply, rules)
    elif choose := {"easy": choose_easily, "normal": normal.choose}.get(level):
        theirs = partial(choose, rules, manner=MANNERS[mission.opponent.manner])
    return partial(_by_seat, {mission.seat: own, 1 - mission.seat: theirs})


def _by_seat(
    tactics: dict[int, Tactics[View, Move]], view: View, moves: Sequence[Move], chance: Random
) -> Move | Sliced[Move]:
    return tactics[view.active](view, moves, chance)


def _best_reply(rules: Rules, view: View, moves: Sequence[Move], chance: Random) -> Sliced[Move]:
    """A sure reply before a gamble. If nothing beats the try, it defends as `normal` would."""
    best = normal.choose(rules, view, moves, chance)
    with suppress(TooManyWaysError):
        if view.turns == view.goal.last_turn:
            own = Solver(rules.cards, view.active, most_tries=REPLY_TRIES)
            if win := (yield from own.best_move(own.start(view))):
                return win[0]
        players = Solver(rules.cards, 1 - view.active, most_tries=REPLY_TRIES)
        state, best_odds = players.start(view), 0.0
        for move in (best, *players.moves(state)):
            odds = yield from _odds_of_beating(players, state, move)
            if odds > best_odds:
                best, best_odds = move, odds
            if odds == 1:
                break
    return best


def _odds_of_beating(players: Solver, state: State, move: Move) -> Sliced[float]:
    """The share of the ways in which chance can fall that leave the player no sure win."""
    beaten = []
    for after in players.outcomes(state, move):
        yield
        beaten.append(not (yield from players.wins(after)))
    return sum(beaten) / len(beaten)
