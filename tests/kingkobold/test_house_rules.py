from dataclasses import replace
from itertools import product
from random import Random

import pytest

from kingkobold import Board, Card, Draw, IllegalMoveError, Keep, Pick, Roll, Rules, events, tactics
from kingkobold.rules import Refusal
from kingkobold.state import Phase
from tabletop.base.sliced import run_to_end
from tabletop.cli.simulate import simulate
from tabletop.play.game import game_named
from tests.support.races import MISS_TURN, NEXT_STAR, ROLL_AGAIN, SWAP, leader_back, move, race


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


def test_a_head_start_is_a_sixth_of_the_path_and_only_for_its_seat():
    rules = Rules(Board(72), [Card("card", move(+1))], 3, head_start=1)
    assert rules.start(Random(0)).positions == [0, 12, 0]


@pytest.mark.parametrize(
    ("board", "square"),
    [
        (Board(24, frozenset({4}), {3: 9}), 2),
        (Board(2), 1),
        (Board(1, frozenset({1})), 0),
        (Board(0), 0),
    ],
)
def test_a_head_start_never_begins_on_a_star_an_arrow_or_the_ruby(board, square):
    rules = Rules(board, [Card("card", move(+1))], 2, head_start=0)
    rules.verify(state := rules.start(Random(0)))
    assert state.positions == [square, 0]


def test_a_head_start_for_nobody_is_refused():
    with pytest.raises(ValueError, match="seat"):
        Rules(Board(9), [Card("card", move(+1))], 2, head_start=2)


@pytest.mark.parametrize(("kept", "square"), [("card 0", 1), ("card 1", 5)])
def test_of_two_cards_only_the_one_that_is_kept_is_followed(kept, square):
    game = race(".*......", dice=[2], deck=[move(-1), move(+3), move(+1)], two_cards=True)
    game.step(2)
    assert game.rules.moves(game.state) == [Keep("card 0"), Keep("card 1")]
    for wrong in (Keep("card 2"), Draw(), Roll()):
        assert game.rules.refusal(game.state, wrong) == "Choose one of the two cards."
    game.rules.play(game.state, Keep(kept), game.chance, game.events.append)
    assert (game.positions, game.state.discards[-1]) == ([square, 0], kept)
    assert (game.told(events.Drew), game.state.deck) == ([events.Drew(0, kept)], ["card 2"])


def test_two_cards_take_the_last_of_the_deck_and_one_of_the_reshuffled():
    game = race(".*......", dice=[2], deck=[move(+1), move(+2), move(+3)], two_cards=True)
    game.state.deck, game.state.discards = ["card 0"], ["card 1", "card 2"]
    game.step(2)
    assert (game.state.discards[0], len(game.state.deck)) == ("card 0", 1)
    assert game.told(events.Reshuffled)


@pytest.mark.parametrize("copies", [1, 2])
def test_two_cards_that_are_alike_or_a_deck_of_one_ask_for_no_choice(copies):
    rules = Rules(Board(9, frozenset({2})), [Card("a", move(+1), copies)], 2, two_cards=True)
    state = replace(rules.start(Random(0)), positions=[2, 0], phase=Phase.DRAW, rollers=[])
    rules.play(state, Draw(), Random(0))
    assert (state.positions, state.active) == ([3, 0], 1)


def test_when_everyone_finishes_the_first_wins_and_the_others_race_on_without_it():
    game = race("....", at=[4, 3, 2], dice=[1, 1, 3, 6], everyone_finishes=True)
    game.take_turn(4)
    assert (game.rollers, game.to_act, game.state.winner) == ([0, 1, 2, 1], None, 0)
    assert game.told(events.Finished) == [events.Finished(2, 2), events.Finished(1, 3)]
    assert (game.rules.view(game.state, None).places, game.fights) == ([1, 3, 2], [])


@pytest.mark.parametrize(("card", "after"), [(leader_back(1), [9, 2, 4]), (SWAP, [9, 5, 2])])
def test_no_card_takes_a_kobold_off_the_ruby(card, after):
    game = race(".*......", at=[8, 0, 5], dice=[1, 2], deck=[card], everyone_finishes=True)
    game.take_turn(2)
    assert game.positions == after


def test_a_card_that_reaches_the_ruby_ends_there():
    deck = [move(+9) + move(-3) + ROLL_AGAIN]
    game = race(".*...", dice=[2], deck=deck, everyone_finishes=True)
    game.take_turn()
    assert (game.positions, game.to_act) == ([6, 0], 1)


def test_kobolds_on_start_share_a_place():
    game = race("......", at=[0, 3, 0, 5])
    assert game.rules.view(game.state, None).places == [3, 2, 3, 1]


@pytest.mark.parametrize("switches", list(product([False, True], repeat=4)))
def test_every_mix_of_house_rules_keeps_every_state_sound_and_ends(switches):
    names = "exact_finish", "two_dice", "two_cards", "everyone_finishes"
    house = dict(zip(names, switches, strict=True))
    effects = move(+5), move(-2), SWAP, leader_back(2), MISS_TURN + move(+4), ROLL_AGAIN, NEXT_STAR
    deck = [Card(str(number), each) for number, each in enumerate(effects)]
    board, chance = Board(14, frozenset({2, 5, 6, 11, 14}), {3: 9}), Random(1)
    for players in (2, 3, 4) * 5:
        rules = Rules(board, deck, players, head_start=players - 1, **house)
        state = rules.start(chance)
        while moves := rules.moves(state):
            rules.play(state, chance.choice(moves), chance)
            rules.verify(state)
        assert state.positions.count(board.ruby) == (players if house["everyone_finishes"] else 1)


def test_with_two_cards_the_computer_sees_what_each_would_do():
    game = race("..*.>.......", to=[12], dice=[3], deck=[move(+4), move(+2)], two_cards=True)
    game.step(2)
    asked = game.rules, game.rules.view(game.state, 0), game.rules.moves(game.state), Random(0)
    assert tactics.choose_the_larger(*asked) == Keep("card 0")
    assert tactics.choose_the_further(*asked) == Keep("card 1")


def test_two_cards_are_told_together_and_the_choice_is_over_when_one_is_told():
    game = race(".*......", dice=[2], deck=[move(-1), move(+3)], two_cards=True)
    game.step(2)
    assert game.told(events.DrewTwo) == [events.DrewTwo(0, ("card 0", "card 1"))]
    phases = []
    game.rules.play(
        game.state, Keep("card 0"), game.chance, lambda _: phases.append(game.state.phase)
    )
    assert phases[0] is Phase.DRAW


def test_a_kobold_at_the_ruby_sleeps_no_more():
    game = race(".*...", dice=[2], deck=[MISS_TURN + move(+9)], everyone_finishes=True)
    game.take_turn()
    assert game.state.turns_to_miss == [0, 0]


CHOOSING = {"phase": Phase.KEEP, "rollers": [], "deck": [], "discards": ["card 0", "card 1"]}
BOTH_HOME = {"phase": Phase.OVER, "positions": [4, 4], "winner": 0, "runners_up": [1]}


@pytest.mark.parametrize(
    ("rule", "damage", "words"),
    [
        ("two_dice", CHOOSING, "a choice that can't be made"),
        ("two_cards", CHOOSING | {"rollers": [0]}, "a choice that can't be made"),
        ("two_cards", CHOOSING | {"deck": ["card 0"], "discards": ["card 1"]}, "a choice"),
        ("two_cards", BOTH_HOME, "its winner"),
        ("everyone_finishes", {"positions": [4, 0], "winner": 0}, "a kobold that has finished"),
    ],
)
def test_verify_refuses_what_the_chosen_house_rules_cannot_lead_to(rule, damage, words):
    game = race("...", deck=[move(+1), move(+2)], **{rule: True})
    with pytest.raises(ValueError, match=words):
        game.rules.verify(replace(game.state, **damage))
