"""What tends to follow a line: the opponent's reply and the next turn, over many imagined deals."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.fights import strongest_volley
from bomba.moves import Move
from bomba.rules import Rules
from bomba.state import WINNER, State
from bomba.strength import can_be_taken
from bomba.tactics.effort import Effort
from bomba.tactics.hard import CARDS_FOR_A_TRY, Sliced, roll_out
from bomba.tactics.net import CERTAIN
from bomba.view import View


class Prospect(NamedTuple):
    """Each is a share of the deals, but for the firepower, which is their mean."""

    chance: float = 0.5  # Of winning in the end.
    firepower: float = 0  # Of the Captain's hand, once this turn is over.
    suffers: float = 0  # The opponent's reply takes a planet, or defeats an alien.
    loses: float = 0  # That reply wins.
    still_full: float = 0  # After that reply, the Sultan could take a planet.
    scores: float = 0  # The player's next turn takes a planet, or defeats an alien.
    wins: float = 0  # By the end of that turn.
    wins_now: float = 0  # In this turn, though luck has a say in it.


def hand_firepower(cards: Cards, hand: Sequence[str]) -> int:
    """The most that it can bring to one fight, with its star cards."""
    stars = [cards.tricks[card] for card in hand if card in cards.tricks]
    effects = [effect for trick in stars if trick.star for effect in trick.effects]
    doubled = any(effect.kind == "double" for effect in effects)
    laid = strongest_volley(cards, tuple(card for card in hand if card in cards.weapons), doubled)
    power = sum(effect.amount for effect in effects if effect.kind == "power")
    return cards.firepower(laid, doubled) + power if laid else 0


def prospects(
    rules: Rules,
    view: View,
    lines: Sequence[Sequence[Move]],
    trials: int,
    chance: Random,
    effort: Effort,
) -> Sliced[list[Prospect] | None]:
    """All lines meet the same deals. None if the effort ran out before a quarter of the trials."""
    done: list[list[Prospect]] = []
    while len(done) < trials and effort.left > 0:
        imagined, seed, row = rules.imagine(view, chance), chance.getrandbits(32), []
        for line in lines:
            yield
            effort.left -= (len(rules.cards.planets) + rules.cards.size) // CARDS_FOR_A_TRY
            row.append((yield from _trial(rules, imagined.copy(), line, Random(seed), effort)))
        if effort.left > 0:
            done.append(row)
    if not done or 4 * len(done) < trials:
        return None
    return [Prospect(*map(fmean, zip(*line, strict=True))) for line in zip(*done, strict=True)]


def _trial(
    rules: Rules, state: State, line: Sequence[Move], chance: Random, effort: Effort
) -> Sliced[Prospect]:
    seat, turn = state.active, state.turns
    for move in line:
        if rules.refusal(state, move):
            break  # Luck has changed the turn, so the rest is planned anew.
        rules.play(state, move, chance)
    yield from roll_out(rules, state, seat, turn, chance, effort)
    wins_now = WINNER.get(state.ending) == seat
    firepower, theirs = hand_firepower(rules.cards, state.hands[CAPTAIN]), _score(state, 1 - seat)
    yield from roll_out(rules, state, seat, turn + 1, chance, effort)
    suffers, own = _score(state, 1 - seat) > theirs, _score(state, seat)
    loses = WINNER.get(state.ending) == 1 - seat
    full = any(can_be_taken(rules.cards, state, planet) for planet in state.sites)
    rated = yield from roll_out(rules, state, seat, turn + 2, chance, effort)
    scores, wins = _score(state, seat) > own, WINNER.get(state.ending) == seat
    return Prospect(rated / CERTAIN, firepower, suffers, loses, full, scores, wins, wins_now)


def _score(state: State, seat: int) -> int:
    return len(state.taken if seat == SULTAN else state.trophies)
