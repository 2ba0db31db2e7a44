"""The printed rules of King Kobold."""

from random import Random

import pytest

from kingkobold import Board, Card, Draw, Roll, Rules, events
from tests.support.races import move, opening, race


@pytest.mark.parametrize("players", [2, 3, 4])
def test_two_to_four_kobolds_line_up_on_start(players):
    assert opening(players).positions == [0] * players


@pytest.mark.parametrize("players", [0, 1, 5])
def test_no_other_number_can_race(players):
    with pytest.raises(ValueError, match="two to four"):
        opening(players)


def test_the_whole_deck_is_shuffled_before_the_race():
    rules = Rules(Board(9), [Card(name, move(+1), copies=2) for name in "abcdef"], 2)
    one, other = (rules.start(Random(seed)).deck for seed in (1, 2))
    assert one != other
    assert sorted(one) == sorted(other) == sorted("abcdef" * 2)


def test_the_highest_opening_roll_starts():
    game = opening(3, dice=[2, 5, 4])
    game.take_turn()
    assert game.to_act == 1
    assert game.positions == [0, 0, 0]


def test_a_tie_for_the_start_is_rolled_again():
    game = opening(2, dice=[4, 4, 1, 2])
    game.take_turn()
    assert game.to_act == 1


def test_turns_go_round_the_table_from_the_starter():
    game = opening(3, dice=[1, 6, 1, 1, 2, 3])
    game.take_turn(4)
    assert [turn.seat for turn in game.told(events.TurnBegan)] == [1, 2, 0, 1]


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_kobold_walks_as_far_as_its_die_shows(pips):
    game = race("........", at=[1, 0], dice=[pips])
    game.take_turn()
    assert game.positions == [1 + pips, 0]


def test_the_die_has_six_faces():
    faces = set()
    for seed in range(60):
        game = race("......")
        game.rules.play(game.state, Roll(), Random(seed))
        faces.add(game.positions[0])
    assert faces == {1, 2, 3, 4, 5, 6}


def test_an_empty_square_ends_the_turn():
    game = race("....", dice=[2])
    game.step()
    assert game.to_act == 1


def test_what_a_kobold_walks_past_has_no_effect():
    game = race("*>.....", to=[7], at=[0, 3], dice=[4])
    game.take_turn()
    assert (game.positions, game.cards_drawn, game.fights) == ([4, 3], 0, [])


def test_on_a_star_the_only_move_is_to_draw():
    game = race(".*..", dice=[2])
    game.step()
    assert (game.to_act, game.rules.moves(game.state)) == (0, [Draw()])


@pytest.mark.parametrize(("squares", "end"), [(+2, 5), (-2, 1)])
def test_the_top_card_moves_a_kobold_forward_or_back_at_once(squares, end):
    game = race("..*....", dice=[3], deck=[move(squares), move(+4)])
    game.take_turn()
    assert game.positions == [end, 0]


def test_example_a_card_that_leads_to_another_star_draws_another_card():
    game = race("*.*....", dice=[1], deck=[move(+2), move(+3)])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([6, 0], 2)


def test_the_newcomer_who_rolls_higher_keeps_the_square():
    game = race(".......", at=[3, 5], dice=[2, 6, 1, 4])
    game.take_turn()
    assert game.positions == [5, 1]
    assert game.rollers == [0, 0, 1, 1]


def test_the_holder_who_rolls_higher_keeps_the_square():
    game = race(".......", at=[3, 5], dice=[2, 2, 3, 1])
    game.take_turn()
    assert game.positions == [4, 5]
    assert game.rollers == [0, 0, 1, 0]


def test_a_tied_fight_is_rolled_again():
    game = race(".......", at=[3, 5], dice=[2, 4, 4, 5, 2, 3])
    game.take_turn()
    assert game.positions == [5, 2]


def test_example_losing_a_fight_and_falling_onto_a_star_draws_a_card():
    game = race(".*.....", at=[3, 5], dice=[2, 1, 6, 3], deck=[move(+1)])
    game.take_turn()
    assert game.positions == [3, 5]
    assert game.cards_drawn == 1


def test_example_pushing_a_kobold_off_a_star_draws_a_card():
    game = race("....*..", at=[3, 5], dice=[2, 6, 1, 3], deck=[move(+2)])
    game.take_turn()
    assert game.positions == [7, 2]


def test_an_arrow_carries_a_kobold_to_its_end_and_the_turn_is_over():
    game = race(".>.....", to=[6], dice=[2])
    game.step()
    assert (game.positions, game.to_act) == ([6, 0], 1)


def test_the_final_square_is_not_yet_the_ruby():
    game = race("....", dice=[4])
    game.take_turn()
    assert (game.winner, game.to_act) == (None, 1)


def test_the_first_to_the_ruby_is_king_and_the_race_stops():
    game = race("....", at=[0, 3], dice=[1, 2])
    game.take_turn(2)
    assert (game.winner, game.to_act, game.rules.moves(game.state)) == (1, None, [])
    assert game.events[-1] == events.Crowned(1)
