import pytest

from bomba.moves import Choose, Fly, Play, Target
from tabletop.play.game import game_named
from tabletop.session.session import new_session, resume_session
from tests.support.duel_positions import (
    CYBORG,
    DUPA,
    GALWAX,
    INVASION,
    KARAOKE,
    MKBEWE,
    PARCEL,
    SHORTCUT,
    SKURWOL,
    captain,
    sultan,
)
from tests.support.samples import edit_save, play_for_all, refusal, sit


def make(session, *moves):
    for move in moves:
        session.match.play(move)


def test_moves_that_reveal_nothing_are_taken_back_one_by_one():
    duel = captain(MKBEWE, SHORTCUT)
    session = sit("bomba", "human,human", duel.state)
    make(session, Play(MKBEWE), Play(SHORTCUT, Target(planet=GALWAX)))
    assert session.undo()
    assert (session.match.state.eagle, session.match.state.multi_fight) == (None, True)
    assert session.undo()
    assert session.match.state == duel.state
    assert not session.undo()


@pytest.mark.parametrize("move", [Play(PARCEL), Play(KARAOKE), Fly(GALWAX)])
def test_a_draw_a_forced_discard_or_the_turns_end_cannot_be_taken_back(move):
    duel = captain(DUPA, MKBEWE, MKBEWE, MKBEWE, PARCEL, KARAOKE, other=[CYBORG])
    session = sit("bomba", "human,human", duel.state)
    make(session, Play(MKBEWE), move)
    assert not session.undo()


def test_undo_stops_at_the_draw_in_the_middle_of_a_card():
    session = sit("bomba", "human,normal", sultan(INVASION, SKURWOL).state)
    make(session, Play(INVASION), Choose(Target(SKURWOL, GALWAX)))
    assert session.undo()
    assert not session.undo()
    assert session.match.state.pending


def test_a_choice_between_two_dice_is_taken_back_while_the_turn_goes_on():
    game = game_named("kingkobold")
    kit = game.with_house_rules(game.load_kit(), {"two_dice": True})
    session = new_session(game, kit, game.seats(["human", "human"]), 1)
    while session.undo_point is None:
        assert session.match.to_act is not None
        play_for_all(session, 1)
    assert session.match.state.phase in ("draw", "fight")
    assert session.undo()
    assert session.match.state.phase == "pick"


def test_no_move_of_a_printed_race_can_be_taken_back():
    session = sit("kingkobold", "human,human")
    while session.match.to_act is not None:
        play_for_all(session, 1)
        assert session.undo_point is None


@pytest.mark.parametrize("name", ["kingkobold", "bomba"])
def test_a_practice_game_goes_back_to_any_depth_and_its_dice_stay_the_same(name):
    session = sit(name, "human,normal", practice=True)
    play_for_all(session, 16)
    first = list(session.match.steps)
    while session.undo():
        assert session.match.to_act == 0
        assert resume_session(session.writer.path).match.steps == session.match.steps
    assert not session.match.steps
    play_for_all(session, 16)
    resumed = resume_session(session.writer.path)
    assert resumed.match.steps == first
    assert resumed.setup.undoes_anything


def test_practice_never_goes_back_into_another_persons_turn():
    session = sit("bomba", "human,human", captain(MKBEWE).state, practice=True)
    make(session, Fly(GALWAX))
    assert not session.undo()


def test_an_undo_only_adds_to_the_save():
    session = sit("bomba", "normal,human", captain(MKBEWE).state)
    make(session, Play(MKBEWE))
    before = session.writer.path.read_bytes()
    session.undo()
    assert session.writer.path.read_bytes() == before + b'{"undo_to":0}\n'


@pytest.mark.parametrize("moves", [-1, 2, 3])
def test_a_save_that_takes_back_what_was_never_played_is_refused(moves):
    session = sit("kingkobold", "human,human")
    play_for_all(session, 2)
    edit_save(session.writer.path, lambda lines: lines.append({"undo_to": moves}))
    assert "never made" in refusal(resume_session, session.writer.path)
