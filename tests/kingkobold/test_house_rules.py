from random import Random

import pytest

from kingkobold import Draw, IllegalMoveError, Pick, Roll, events, tactics
from kingkobold.rules import Refusal
from tabletop.base.sliced import run_to_end
from tabletop.cli.simulate import simulate
from tabletop.play.game import game_named
from tests.support.races import ROLL_AGAIN, move, race


def test_with_an_exact_finish_a_roll_that_overshoots_does_not_move():
    game = race("....", at=[3, 0], dice=[3], exact_finish=True)
    game.take_turn()
    assert (game.positions, game.told(events.Overshot)) == ([3, 0], [events.Overshot(0)])


def test_with_an_exact_finish_the_exact_roll_wins():
    game = race("....", at=[3, 0], dice=[2], exact_finish=True)
    game.take_turn()
    assert game.winner == 0


def test_with_an_exact_finish_a_card_that_overshoots_does_not_move_or_draw_again():
    game = race("...*", at=[3, 0], dice=[1], deck=[move(+2)], exact_finish=True)
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([4, 0], 1)


def test_with_an_exact_finish_an_extra_roll_that_overshoots_does_not_draw_again():
    game = race("*..", dice=[1, 6], deck=[ROLL_AGAIN], exact_finish=True)
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([1, 0], 1)


def test_with_two_dice_the_player_moves_by_the_one_that_is_picked():
    game = race("........", dice=[2, 5], two_dice=True)
    game.step()
    assert game.rules.moves(game.state) == [Pick(2), Pick(5)]
    assert game.rules.refusal(game.state, Pick(6)) is Refusal.PICK_FIRST
    game.rules.verify(game.state)
    game.rules.play(game.state, Pick(2), game.chance)
    assert (game.positions, game.to_act) == ([2, 0], 1)


@pytest.mark.parametrize("wrong", [Pick(6), Roll(), Draw()], ids=str)
def test_with_two_dice_nothing_but_a_pick_of_one_of_them_is_allowed(wrong):
    game = race("........", dice=[2, 5], two_dice=True)
    game.step()
    assert game.rules.refusal(game.state, wrong) is Refusal.PICK_FIRST
    with pytest.raises(IllegalMoveError):
        game.rules.play(game.state, wrong, Random(0))
    assert game.positions == [0, 0]


def test_with_two_dice_a_double_moves_at_once_and_a_fight_takes_one_die_each():
    game = race("........", at=[0, 3], dice=[3, 3, 6, 1, 2], two_dice=True)
    game.take_turn()
    assert game.positions == [3, 1]


def test_easy_takes_the_larger_die_and_the_others_see_the_shortcut():
    game = race(".>..........", to=[11], dice=[2, 5], two_dice=True)
    game.step()
    seen = game.rules, game.rules.view(game.state, 0), game.rules.moves(game.state), Random(0)
    assert tactics.choose_the_larger(*seen) == Pick(5)
    assert tactics.choose_the_further(*seen) == run_to_end(tactics.ponder(*seen)) == Pick(2)


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("hard", "easy")])
def test_with_two_dice_a_better_level_wins_more(better, worse):
    game = game_named("kingkobold")
    kit = game.with_house_rules(
        game.load_kit(), {"two_dice": True, "exact_finish": better == "hard"}
    )
    assert simulate(game, kit, [better, worse], 100, seed=1, jobs=1).wins[0] > 55
