from dataclasses import replace

import pytest

from bomba import IllegalMoveError, events
from bomba.moves import Take
from kingkobold import Roll
from tabletop.play.game import game_named
from tabletop.play.match import Match
from tabletop.play.registry import GAMES
from tests.support.samples import begin, play


def between_people(name):
    game = game_named(name)
    kit = game.load_kit()
    return Match.begin(game.rules(kit, 2), 1, game.make_players(kit, ["human", "human"]))


def test_a_match_waits_for_a_person_and_makes_their_move_once():
    match, heard = between_people("kingkobold"), []
    match.listeners.append(heard.append)
    assert not match.advance()
    match.play(Roll())
    assert not match.advance()
    assert heard == match.steps
    assert [step.move for step in heard] == [Roll()]


def test_an_illegal_move_harms_nothing():
    match = between_people("bomba")
    before = match.rules.copy(match.state)
    with pytest.raises(IllegalMoveError):
        match.play(Take("pluto"))
    assert (match.steps, match.state, match.advance()) == ([], before, False)


@pytest.mark.parametrize("name", GAMES)
def test_unfolding_a_move_tells_its_events_and_changes_nothing(name, tmp_path):
    match = play(begin(name, tmp_path / "a")).match
    for number, step in enumerate(match.steps):
        told = [event for event, _ in match.unfold(number, 0)]
        assert told == [match.rules.seen(event, 0) for event in step.events]
    assert match.steps == play(begin(name, tmp_path / "b")).match.steps


def test_each_unfolded_event_comes_with_the_view_just_after_it(tmp_path):
    match = play(begin("kingkobold", tmp_path / "a")).match
    (rolled, before), (moved, after), *_ = next(
        told for number in range(len(match.steps)) if len(told := match.unfold(number, None)) > 3
    )
    assert before.positions[rolled.seat] == moved.start
    assert after.positions[moved.seat] == moved.end != moved.start


@pytest.mark.parametrize("seat", [0, 1, None])
def test_unfolding_shows_a_seat_only_its_own_draws_and_hand(seat, tmp_path):
    match = begin("bomba", tmp_path / "a", moves=20).match
    told = [pair for number in range(len(match.steps)) for pair in match.unfold(number, seat)]
    draws = {(e.seat, bool(e.cards)) for e, _ in told if isinstance(e, events.Drew)}
    assert draws == {(0, seat == 0), (1, seat == 1)}
    assert {view.seat for _, view in told} == {seat}


def test_a_move_that_todays_rules_would_play_otherwise_unfolds_to_nothing(tmp_path):
    match = begin("bomba", tmp_path / "a", moves=3).match
    first, second, third = match.steps
    match.steps[:] = replace(first, move=Take("pluto")), replace(second, events=[]), third
    assert [bool(match.unfold(number, 0)) for number in range(3)] == [False, False, True]
    third.state.turns += 1
    assert match.unfold(2, 0) == []
