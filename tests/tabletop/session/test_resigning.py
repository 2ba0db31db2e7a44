"""Resigning and hints, in the save and in the results."""

import pytest

from tabletop.play.game import game_named
from tabletop.session.driver import Driver
from tabletop.session.session import resume_session
from tabletop.session.tutorial_run import TutorialRun
from tabletop.storage import save_folder
from tabletop.storage.careers import Score
from tabletop.storage.results import read_result, read_results
from tabletop.storage.save_format import read_save
from tests.support.disks import full_disk
from tests.support.players import careers_by_name
from tests.support.samples import edit_save, play, refusal, sit, write

SULTAN, CAPTAIN = 0, 1


def awaiting(kinds="normal,human", practice=False):
    return Driver(play(sit("bomba", kinds, practice=practice)))


def move(driver):
    match = driver.session.match
    match.play(match.rules.some_moves(match.state)[0])


def captains_career():
    return careers_by_name(read_results()[0])["Captain"]["bomba"]


def test_a_resigned_duel_is_a_finished_save_and_one_loss(command):
    driver = awaiting()
    driver.resign(CAPTAIN)
    path = driver.session.writer.path
    saved = resume_session(path).match
    assert (saved.resigned, saved.winner, saved.to_act) == (CAPTAIN, SULTAN, None)
    assert saved.steps == driver.session.match.steps
    assert save_folder.progress_of(path) == "over"
    assert captains_career().games == Score(played=1, won=0)
    for name in ("replay", "check"):
        assert command(name, path)[1].endswith("Captain resigned. Sultan won.\n")


def test_the_computer_makes_no_move_after_a_resignation_in_its_turn():
    driver = Driver(sit("bomba", "normal,human"))
    driver.resign(CAPTAIN)
    assert not driver.advance(0)
    assert (driver.length, driver.may_resign) == (0, ())


@pytest.mark.parametrize(
    ("game", "kinds", "seats"),
    [
        ("bomba", "normal,human", [CAPTAIN]),
        ("bomba", "human,human", [SULTAN, CAPTAIN]),
        ("bomba", "human,remote", [SULTAN]),
        ("bomba", "normal,easy", []),
        ("kingkobold", "human,normal", []),
    ],
)
def test_only_the_people_at_a_duel_may_resign(game, kinds, seats):
    assert list(Driver(sit(game, kinds)).may_resign) == seats


def test_a_lesson_can_not_be_resigned():
    assert not TutorialRun(game_named("bomba"), "captain").match.may_resign


def test_resigning_practice_is_no_loss_and_can_not_be_undone():
    driver = awaiting(practice=True)
    move(driver)
    driver.resign(CAPTAIN)
    career = captains_career()
    assert (career.games.played, career.practice.played, driver.can_undo) == (0, 1, False)


def test_a_resigned_duel_is_played_on_as_practice_from_its_last_position():
    driver = awaiting()
    driver.note_hint()
    driver.resign(CAPTAIN)
    again = driver.play_on_from(driver.length, lambda job: job())
    assert (again.setup.practice, again.match.to_act, again.match.hinted) == (True, CAPTAIN, set())


def test_a_kill_at_any_byte_of_the_resignation_keeps_every_move_and_counts_once():
    driver = awaiting()
    path = driver.session.writer.path
    before = path.stat().st_size
    driver.resign(CAPTAIN)
    whole = path.read_bytes()
    for size in range(before, len(whole) + 1):
        again = Driver(resume_session(write(path, whole[:size])))
        assert (again.length, captains_career().games.played) == (driver.length, 1)
        if again.resigned is None:
            again.resign(CAPTAIN)
        assert (read_save(path).resigned, save_folder.progress_of(path)) == (CAPTAIN, "over")
    assert captains_career().games.played == 1


def test_a_resignation_that_a_full_disk_refused_is_written_later():
    driver = awaiting()
    with full_disk():
        driver.resign(CAPTAIN)
    assert driver.save_trouble
    driver.save_again()
    assert read_save(driver.session.writer.path).resigned == CAPTAIN
    assert captains_career().games.played == 1


def test_a_hint_outlasts_an_undo_and_quitting_and_marks_only_that_seats_win():
    driver = awaiting("human,human", practice=False)
    while driver.awaited != CAPTAIN:
        move(driver)
    driver.note_hint()
    driver.note_hint()
    path = driver.session.writer.path
    assert path.read_bytes().count(b'{"hinted":1}') == 1
    write(path, path.read_bytes() + b'{"undo_to":0}\n')
    Driver(resume_session(path)).resign(SULTAN)
    career = captains_career()
    assert career.games == career.by_opponent["Sultan"] == Score(1, won=1, with_hints=1)
    assert careers_by_name(read_results()[0])["Sultan"]["bomba"].games == Score(1)


def test_a_loss_with_hints_is_only_a_loss():
    driver = awaiting()
    driver.note_hint()
    driver.resign(CAPTAIN)
    assert captains_career().games == Score(1)


def test_a_result_with_hints_keeps_version_1_and_must_name_real_seats():
    driver = awaiting()
    driver.note_hint()
    driver.resign(CAPTAIN)
    (path,) = save_folder.results_folder().iterdir()
    assert (read_result(path).version, read_result(path).hinted) == (1, [CAPTAIN])
    edit_save(path, lambda lines: lines[0].update(hinted=[2]))
    assert "damaged" in refusal(read_result, path)


@pytest.mark.parametrize(
    ("game", "added", "cause"),
    [
        ("bomba", [{"resigned": 2}], "can't resign"),
        ("bomba", [{"resigned": "captain"}], "not as the game wrote it"),
        ("bomba", [{"resigned": 1}, {"resigned": 0}], "follows a resignation"),
        ("bomba", [{"resigned": 1}, {"undo_to": 0}], "follows a resignation"),
        ("bomba", [{"hinted": -1}], "a seat that nobody has"),
        ("kingkobold", [{"resigned": 0}], "nobody can resign"),
    ],
)
def test_an_impossible_line_refuses_the_save(game, added, cause):
    path = play(sit(game, "normal,human")).writer.path
    edit_save(path, lambda lines: lines.extend(added))
    assert cause in refusal(read_save, path)


def test_a_duel_that_was_played_out_can_not_also_be_resigned():
    path = play(sit("bomba", "random,random")).writer.path
    edit_save(path, lambda lines: lines.append({"resigned": 0}))
    assert "can't resign" in refusal(read_save, path)
