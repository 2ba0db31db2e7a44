"""The rulings for King Kobold, numbered as in docs/rules.md."""

from random import Random

import pytest

from kingkobold import Roll, events
from tests.support.races import (
    MISS_TURN,
    NEXT_STAR,
    ROLL_AGAIN,
    SWAP,
    leader_back,
    move,
    opening,
    race,
)


def test_ruling_1_each_player_makes_an_opening_roll_as_a_move():
    game = opening(3, dice=[1, 2, 3])
    for seat in range(3):
        assert (game.to_act, game.rules.moves(game.state)) == (seat, [Roll()])
        game.step()
    assert game.told(events.WentFirst) == [events.WentFirst(2)]


def test_ruling_1_only_the_tied_leaders_roll_again():
    game = opening(4, dice=[5, 2, 5, 5, 3, 1, 3, 1, 2])
    game.take_turn()
    assert game.rollers == [0, 1, 2, 3, 0, 2, 3, 0, 3]
    assert game.to_act == 3


def test_ruling_1_a_tie_below_the_leader_does_not_matter():
    game = opening(3, dice=[2, 2, 3])
    game.take_turn()
    assert game.to_act == 2


def test_ruling_2_a_move_takes_one_die():
    game = race("........", dice=[6])
    game.take_turn()
    assert (game.rollers, game.positions) == ([0], [6, 0])


def test_ruling_2_the_opponent_rolls_the_second_die_of_a_fight():
    game = race("....", at=[0, 0, 2], dice=[2, 5])
    game.step(2)
    assert game.to_act == 2


def test_ruling_3_kobolds_share_start_without_a_fight():
    game = race(".*..", at=[0, 0, 0, 0], dice=[2], deck=[move(-2)])
    game.take_turn()
    assert (game.positions, game.fights) == ([0, 0, 0, 0], [])


def test_ruling_3_a_card_moves_a_kobold_no_further_back_than_start():
    game = race(".*..", dice=[2], deck=[move(-5)])
    game.take_turn()
    assert game.positions == [0, 0]


def test_ruling_3_a_loser_falls_no_further_back_than_start():
    game = race("....", at=[0, 2, 0], dice=[2, 6, 1, 6])
    game.take_turn()
    assert (game.positions, game.fights) == ([2, 0, 0], [(0, 1)])


def test_ruling_4_a_loser_who_falls_onto_a_kobold_fights_again_and_so_on():
    game = race(".......", at=[5, 6, 4, 2], dice=[1, *(6, 1, 2), *(6, 1, 2), *(1, 6, 1)])
    game.take_turn()
    assert game.fights == [(0, 1), (1, 2), (2, 3)]
    assert game.positions == [6, 4, 1, 2]


def test_ruling_4_a_fight_with_ties_is_one_fight():
    game = race("....", at=[0, 3], dice=[3, 2, 2, 5, 5, 6, 1, 1])
    game.take_turn()
    assert (len(game.fights), len(game.told(events.Tied))) == (1, 2)


def test_ruling_5_the_winner_of_a_fight_on_a_star_draws_a_card():
    game = race("..*...", at=[1, 3], dice=[2, 6, 1, 2], deck=[move(+1)])
    game.take_turn()
    assert game.positions == [4, 1]


def test_ruling_5_the_loser_of_a_fight_on_a_star_draws_nothing():
    game = race("..*...", at=[1, 3], dice=[2, 1, 6, 1])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([2, 3], 0)


def test_ruling_5_the_winner_of_a_fight_on_an_arrow_takes_the_shortcut():
    game = race("..>...", to=[6], at=[1, 3], dice=[2, 6, 1, 2])
    game.take_turn()
    assert game.positions == [6, 1]


def test_ruling_5_an_active_loser_who_falls_onto_a_star_draws():
    game = race("*.....", at=[2, 4], dice=[2, 1, 6, 3], deck=[move(+5)])
    game.take_turn()
    assert game.positions == [6, 4]


def test_ruling_5_an_active_loser_who_falls_onto_an_arrow_takes_the_shortcut():
    game = race(">.....", to=[6], at=[2, 4], dice=[2, 1, 6, 3])
    game.take_turn()
    assert game.positions == [6, 4]


def test_ruling_5_the_card_waits_until_other_kobolds_have_fought_too():
    game = race("....*.", at=[4, 5, 3], dice=[1, *(6, 1, 2), *(6, 1, 1)])
    game.take_turn()
    story = [type(e) for e in game.events if isinstance(e, events.FightWon | events.Drew)]
    assert story == [events.FightWon, events.FightWon, events.Drew]


def test_ruling_5_every_fight_is_over_before_the_rest_of_a_card():
    game = race("*.....", at=[0, 4], dice=[1, 1, 6, 2], deck=[move(+3) + move(+1)])
    game.take_turn()
    assert (game.positions, game.fights) == ([3, 4], [(0, 1)])


def test_ruling_6_a_kobold_pushed_onto_a_star_draws_nothing():
    game = race("*....", at=[2, 4], dice=[2, 6, 1, 3])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([4, 1], 0)


def test_ruling_6_a_kobold_pushed_onto_an_arrow_stays_there_and_walks_on_from_it():
    game = race(">.....", to=[6], at=[2, 4], dice=[2, 6, 1, 3, 1])
    game.take_turn(2)
    assert game.positions == [4, 2]


def test_ruling_6_a_leader_sent_back_by_a_card_fights_where_it_lands():
    game = race("*.....", at=[0, 6, 4], dice=[1, 6, 1, 1], deck=[leader_back(2)])
    game.take_turn()
    assert (game.positions, game.fights) == ([1, 4, 3], [(1, 2)])


def test_ruling_6_a_kobold_swapped_onto_a_star_draws_nothing():
    game = race("*.....", at=[0, 4], dice=[1], deck=[SWAP])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([4, 1], 1)


def test_ruling_7_a_card_can_lead_into_a_fight():
    game = race("*.....", at=[0, 4], dice=[1, 6, 1, 2], deck=[move(+3)])
    game.take_turn()
    assert game.positions == [4, 2]


@pytest.mark.parametrize("card", [move(-2), leader_back(2)])
def test_ruling_7_a_card_can_lead_back_to_a_star_that_draws(card):
    game = race("*.*...", dice=[3], deck=[card, move(+4)])
    game.take_turn()
    assert game.positions == [5, 0]


def test_ruling_7_a_card_can_lead_to_a_shortcut():
    game = race("*.>...", to=[6], dice=[1], deck=[move(+2)])
    game.take_turn()
    assert game.positions == [6, 0]


def test_ruling_7_a_swap_onto_a_star_draws():
    game = race("*..*..", at=[0, 4], dice=[1], deck=[SWAP, move(+2)])
    game.take_turn()
    assert game.positions == [6, 1]


def test_ruling_8_a_star_at_the_end_of_a_shortcut_draws_nothing():
    game = race(">..*..", to=[4], dice=[1])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([4, 0], 0)


def test_ruling_8_an_arrow_at_the_end_of_a_shortcut_is_not_taken():
    game = race(">..>..", to=[4, 6], dice=[1])
    game.take_turn()
    assert game.positions == [4, 0]


def test_ruling_8_a_fight_at_the_end_of_a_shortcut_is_fought_and_nothing_follows():
    game = race(">...*.", to=[5], at=[0, 5], dice=[1, 6, 1, 2])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([5, 3], 0)


@pytest.mark.parametrize(("pips", "square"), [(2, 3), (4, 1)], ids=["star", "arrow"])
def test_ruling_8_nothing_follows_a_fall_from_the_end_of_a_shortcut(pips, square):
    game = race(">.*...", to=[5], at=[0, 5], dice=[1, 1, 6, pips])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([square, 5], 0)


def test_ruling_8_a_shortcut_forfeits_an_extra_roll():
    game = race("*>....", to=[5], dice=[1], deck=[ROLL_AGAIN + move(+1)])
    game.take_turn()
    assert (game.positions, game.to_act) == ([5, 0], 1)


@pytest.mark.parametrize("card", [MISS_TURN, move(0), leader_back(1), NEXT_STAR])
def test_ruling_9_a_card_that_leaves_a_kobold_on_its_star_draws_no_other(card):
    game = race("*.....", at=[0, 5], dice=[1], deck=[card])
    game.take_turn()
    assert (game.positions[0], game.cards_drawn) == (1, 1)


def test_ruling_9_holding_the_star_against_a_falling_leader_draws_no_other():
    game = race("..*...", at=[0, 5], dice=[3, 1, 6, 1], deck=[leader_back(2)])
    game.take_turn()
    assert (game.positions, game.cards_drawn) == ([3, 2], 1)


def test_ruling_9_a_card_that_goes_away_and_back_draws_again():
    game = race("*.....", dice=[1], deck=[move(+2) + move(-2), move(+4)])
    game.take_turn()
    assert game.positions == [5, 0]


def test_ruling_9_falling_back_to_the_same_star_draws_again():
    game = race("*.....", at=[0, 3], dice=[1, 1, 6, 2], deck=[move(+2), move(+4)])
    game.take_turn()
    assert game.positions == [5, 3]


@pytest.mark.parametrize("pips", [1, 6], ids=["exactly", "with pips to spare"])
def test_ruling_10_the_ruby_is_one_step_past_the_final_square(pips):
    game = race("....", at=[4, 0], dice=[pips])
    game.take_turn()
    assert (game.winner, game.positions) == (0, [5, 0])


def test_ruling_10_a_card_that_reaches_the_ruby_wins_before_its_other_effects():
    game = race("..*.", dice=[3], deck=[move(+5) + move(-3)])
    game.take_turn()
    assert (game.winner, game.positions) == (0, [5, 0])


def test_ruling_11_a_drawn_card_is_discarded():
    game = race("*...", dice=[1], deck=[move(+1), move(+2)])
    game.take_turn()
    assert (game.state.deck, game.state.discards) == (["card 1"], ["card 0"])


def test_ruling_11_the_discards_become_the_deck_when_it_is_empty():
    game = race("***...", dice=[1], deck=[move(+1), move(+1)])
    game.take_turn()
    story = [type(e) for e in game.events if isinstance(e, events.Drew | events.Reshuffled)]
    assert story == [events.Drew, events.Drew, events.Reshuffled, events.Drew]
    assert (len(game.state.deck), len(game.state.discards)) == (1, 1)


def test_ruling_11_the_new_deck_is_shuffled():
    orders = set()
    for seed in range(5):
        game = race("*...", dice=[1], deck=[move(+1)] * 8)
        game.state.deck, game.state.discards = [], game.state.deck
        game.step()
        game.rules.play(game.state, *game.rules.moves(game.state), Random(seed))
        orders.add(tuple(game.state.deck))
    assert len(orders) == 5


def test_ruling_12_rolling_again_is_part_of_the_same_turn():
    game = race("*.*...", dice=[1, 2], deck=[ROLL_AGAIN, move(+2)])
    game.take_turn()
    assert (game.positions, game.rollers, game.state.turns) == ([5, 0], [0, 0], 2)


def test_ruling_12_a_card_that_says_roll_again_twice_gives_two_rolls():
    game = race("*.....", dice=[1, 1, 2], deck=[ROLL_AGAIN * 2])
    game.take_turn()
    assert game.positions == [4, 0]


def test_ruling_12_missed_turns_add_up():
    game = race("**......", at=[0, 3], dice=[1, 1, 1, 1], deck=[MISS_TURN + move(+1), MISS_TURN])
    game.take_turn(4)
    assert [turn.seat for turn in game.told(events.TurnBegan)] == [1, 1, 1, 0]
    assert game.told(events.TurnMissed) == [events.TurnMissed(0)] * 2


def test_ruling_12_the_race_goes_on_when_everyone_misses_a_turn():
    game = race("**....", dice=[1, 2], deck=[MISS_TURN, MISS_TURN])
    game.take_turn(2)
    assert (game.to_act, game.state.turns_to_miss) == (0, [0, 0])


def test_ruling_12_the_leader_may_be_the_one_who_drew_the_card():
    game = race("....*.", at=[0, 1], dice=[5], deck=[leader_back(2)])
    game.take_turn()
    assert game.positions == [3, 1]


def test_ruling_12_a_swap_is_with_the_nearest_kobold_ahead():
    game = race(".*.....", at=[0, 7, 4, 1], dice=[2], deck=[SWAP])
    game.take_turn()
    assert game.positions == [4, 7, 2, 1]


def test_ruling_12_the_next_star_is_the_nearest_ahead():
    game = race("**..*.*", dice=[2], deck=[NEXT_STAR, MISS_TURN])
    game.take_turn()
    assert game.positions == [5, 0]


@pytest.mark.parametrize("card", [SWAP, NEXT_STAR])
def test_ruling_12_with_nothing_ahead_a_card_does_nothing(card):
    game = race("*.*...", at=[0, 2], dice=[3], deck=[card])
    game.take_turn()
    assert (game.positions, game.told(events.Fizzled)) == ([3, 2], [events.Fizzled(0)])


def test_ruling_13_a_turn_ends_after_its_64th_card():
    game = race("*.", dice=[1], deck=[move(+1) + move(-1)])
    game.take_turn()
    assert (game.cards_drawn, game.to_act) == (64, 1)


def test_ruling_13_each_turn_may_draw_its_own_64_cards():
    game = race("*.*.", dice=[1, 3], deck=[move(+1) + move(-1)])
    game.take_turn(2)
    assert game.cards_drawn == 128


def test_ruling_13_a_race_is_a_draw_after_1000_rounds():
    game = race("******", dice=[3] * 2000, deck=[move(-6)])
    game.step(2 * 2000 - 1)
    assert game.to_act == 1
    game.step()
    assert (game.to_act, game.winner, game.events[-1]) == (None, None, events.CalledOff())
