"""What a guest shows before its host has answered is what the host then says."""

from itertools import islice
from random import Random

import pytest

from bomba.moves import Take
from tabletop.session.foresight import foresee
from tests.support.slow_host import KITS, first_of, game_and_kit, random_moves


def truth(rules, state, move, chance):
    seat, told = rules.to_act(state), []
    rules.play(state, move, chance, lambda event: told.append((event, rules.view(state, seat))))
    return told


@pytest.mark.parametrize("name", KITS)
def test_all_that_is_foreseen_comes_true_whatever_the_dice_and_the_hidden_cards(name):
    game, kit = game_and_kit(name)
    rules, chance, foreseen = game.rules(kit, 2), Random(7), 0
    for state, move in islice(random_moves(name), 600):
        seat = rules.to_act(state)
        told, next_kind = foresee(rules, rules.view(state, seat), seat, move)
        real = truth(rules, state, move, chance)
        assert told == real[: len(told)]
        assert next_kind is next((type(event) for event, _ in real[len(told) :]), None)
        foreseen += len(told)
    assert foreseen > 100 or name == "race"  # There every move begins with luck.


def test_nothing_is_foreseen_of_an_illegal_move():
    rules, (state, _) = game_and_kit("duel")[1].rules, first_of("duel", "place")
    assert foresee(rules, rules.view(state, 0), 0, Take("nowhere")) == ([], None)
