"""Each badge of a race is earned in a tiny one, and not in one that just falls short."""

import pytest

from tabletop.play.achievement import FinishedMatch, achieved
from tests.support.races import MISS_TURN, SWAP, move, race

LONG = "." * 40


def earned(game, seat=0):
    """Plays until the dice are used up."""
    opening = game.rules.view(game.state, None)
    while game.to_act is not None and (game.chance.left or game.state.phase == "draw"):
        game.step()
    return achieved(
        "kingkobold", FinishedMatch(None, opening, game.events, game.state.winner), seat
    )


TWO_FIGHTS_WON = [1, 5, 2, 1, 1, 2, 5, 1]  # Each is a move, the two fighters' rolls and a fall.
CASES = {
    "two-sixes": (
        lambda: race(LONG, dice=[6, 1, 6]),
        lambda: race(LONG, at=(0, 20), dice=[6, 6, 5, 6, 6]),
    ),
    "three-fights": (
        lambda: race(LONG, at=(5, 6), dice=[*TWO_FIGHTS_WON, 1, 2, 2, 5]),
        lambda: race(LONG, at=(5, 6), dice=[*TWO_FIGHTS_WON, 1, 2, 5, 2]),
    ),
    "nap": (
        lambda: race("*" + LONG, at=(0, 20), dice=[1, 1], deck=[MISS_TURN]),
        lambda: race("*" + LONG, at=(0, 20), dice=[1], deck=[MISS_TURN]),
    ),
    "two-shortcuts": (
        lambda: race(">..>" + LONG, at=(0, 20), dice=[1, 1, 1], to=(3, 9)),
        lambda: race(">..>" + LONG, at=(0, 20), dice=[1, 1, 2], to=(3, 9)),
    ),
    "three-cards": (
        lambda: race("***" + LONG, at=(0, 20), dice=[1]),
        lambda: race("**.*" + LONG, at=(0, 20), dice=[1, 1, 1]),
    ),
    "long-turn": (
        lambda: race("*" + LONG, at=(0, 15), dice=[1], deck=[SWAP]),
        lambda: race("*" + LONG, at=(0, 14), dice=[1, 2, 6], deck=[SWAP]),
    ),
    "near-miss": (
        lambda: race(LONG, at=(34, 40), dice=[1, 1]),
        lambda: race(LONG, at=(33, 40), dice=[1, 1]),
    ),
    "comeback": (
        lambda: race("*" + LONG, at=(0, 16), dice=[1], deck=[move(50)]),
        lambda: race("*" + LONG, at=(0, 14), dice=[1], deck=[move(50)]),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_earned_by_its_own_seat_and_not_by_a_near_miss(name):
    hit, miss = CASES[name]
    assert name in earned(hit())
    assert name not in earned(hit(), seat=1)
    assert name not in earned(miss())


def test_a_double_six_of_two_dice_is_two_sixes_in_a_row():
    assert "two-sixes" in earned(race(LONG, dice=[6, 6], two_dice=True))
