import pytest

from bomba.moves import Choose, Fly, Play, Target
from tabletop.games import game_named
from tabletop.sitting import Sitting
from tests.bomba.helpers import (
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
from tests.tabletop.samples import edit_save, refusal


def sit(name, kinds, opening=None, practice=False):
    game = game_named(name)
    seats = game.seats(kinds.split(","))
    return Sitting.begin(game, game.load_kit(), seats, 1, opening=opening, practice=practice)


def make(sitting, *moves):
    for move in moves:
        sitting.match.chairs[sitting.match.to_act].move = move
        assert sitting.match.advance()


def play(sitting, moves):
    match = sitting.match
    for _ in range(moves):
        if not match.advance():
            make(sitting, match.rules.moves(match.state)[0])


def test_moves_that_reveal_nothing_are_taken_back_one_by_one():
    duel = captain(MKBEWE, SHORTCUT)
    sitting = sit("bomba", "human,human", duel.state)
    make(sitting, Play(MKBEWE), Play(SHORTCUT, Target(planet=GALWAX)))
    assert sitting.undo()
    assert (sitting.match.state.eagle, sitting.match.state.multi_fight) == (None, True)
    assert sitting.undo()
    assert sitting.match.state == duel.state
    assert not sitting.undo()


@pytest.mark.parametrize("move", [Play(PARCEL), Play(KARAOKE), Fly(GALWAX)])
def test_a_draw_a_forced_discard_or_the_turns_end_cannot_be_taken_back(move):
    duel = captain(DUPA, MKBEWE, MKBEWE, MKBEWE, PARCEL, KARAOKE, other=[CYBORG])
    sitting = sit("bomba", "human,human", duel.state)
    make(sitting, Play(MKBEWE), move)
    assert not sitting.undo()


def test_undo_stops_at_the_draw_in_the_middle_of_a_card():
    sitting = sit("bomba", "human,normal", sultan(INVASION, SKURWOL).state)
    make(sitting, Play(INVASION), Choose(Target(SKURWOL, GALWAX)))
    assert sitting.undo()
    assert not sitting.undo()
    assert sitting.match.state.pending


def test_no_move_of_a_race_can_be_taken_back():
    sitting = sit("kingkobold", "human,human")
    while sitting.match.to_act is not None:
        play(sitting, 1)
        assert sitting.undo_point is None


@pytest.mark.parametrize("name", ["kingkobold", "bomba"])
def test_a_practice_game_goes_back_to_any_depth_and_its_dice_stay_the_same(name):
    sitting = sit(name, "human,normal", practice=True)
    play(sitting, 16)
    first = list(sitting.match.steps)
    while sitting.undo():
        assert sitting.match.to_act == 0
        assert Sitting.resume(sitting.scribe.path).match.steps == sitting.match.steps
    assert not sitting.match.steps
    play(sitting, 16)
    resumed = Sitting.resume(sitting.scribe.path)
    assert resumed.match.steps == first
    assert resumed.undoes_anything


def test_practice_never_goes_back_into_another_persons_turn():
    sitting = sit("bomba", "human,human", captain(MKBEWE).state, practice=True)
    make(sitting, Fly(GALWAX))
    assert not sitting.undo()


def test_an_undo_only_adds_to_the_save():
    sitting = sit("bomba", "normal,human", captain(MKBEWE).state)
    make(sitting, Play(MKBEWE))
    before = sitting.scribe.path.read_bytes()
    sitting.undo()
    assert sitting.scribe.path.read_bytes() == before + b'{"undo_to":0}\n'


@pytest.mark.parametrize("moves", [-1, 2, 3])
def test_a_save_that_takes_back_what_was_never_played_is_refused(moves):
    sitting = sit("kingkobold", "human,human")
    play(sitting, 2)
    edit_save(sitting.scribe.path, lambda lines: lines.append({"undo_to": moves}))
    assert "never made" in refusal(Sitting.resume, sitting.scribe.path)
