"""No deck within the limits slows the computer, the odds or the chart of a race."""

from random import Random

import pytest

from benchmarks.wild_decks import race_kit, wild_race_deck
from kingkobold.state import Phase
from tabletop.base.sliced import run_to_end
from tabletop.games.kingkobold.forecast import guess_the_winner, landings
from tabletop.games.kingkobold.game import GAME
from tabletop.play.match import Match
from tests.support.work import counted


@pytest.fixture(scope="module")
def usual():
    return GAME.with_house_rules(GAME.load_kit(), {"two_dice": True})


def race(kit, level, most_calls=float("inf")):
    with counted(most_calls) as work:
        match = Match.begin(kit.rules(2), 1, GAME.make_players(kit, [level] * 2))
        while len(match.steps) < 40 and match.advance():
            pass
    return match, work.calls


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_race_takes_less_than_ten_times_the_usual_work(usual, level):
    _, calls = race(usual, level)
    for seed in range(4):
        cards = [
            {"id": str(n), "title": "Card", "effects": [{"kind": "move", "squares": n - 200}]}
            for n in range(400)
        ]
        deck = wild_race_deck(Random(seed), 400) if seed else {"card": cards}
        assert race(race_kit(deck, usual), level, 10 * calls)[0].steps


def test_the_odds_and_a_guess_are_quick_in_a_race_that_cards_keep_from_ending(usual):
    back = {
        "title": "Back",
        "copies": 1000,
        "effects": [{"kind": "leader_back", "squares": 99}] * 20,
    }
    kit = race_kit({"card": [back | {"id": str(n)} for n in range(10)]}, usual)
    rules, state = kit.rules(2), kit.rules(2).start(Random(0))
    state.phase, state.rollers, state.rolls = Phase.PICK, [0], [1, 2]
    with counted(1000):
        assert landings(rules, rules.view(state, None)).keys() == {1, 2}
    with counted(60_000):
        assert len(run_to_end(guess_the_winner(rules, state, Random(0)))) == 2
