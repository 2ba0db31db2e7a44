"""A cup's points, and what becomes of it when its files are harmed."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tabletop.base.errors import BadFileError, UserError
from tabletop.base.paths import home
from tabletop.games.kingkobold.game import GAME
from tabletop.play.cup import Outcome, places_by, totals
from tabletop.session.cup import (
    Standing,
    enter_race,
    import_cup,
    open_cup_of,
    open_unfinished,
    reopen,
)
from tabletop.session.driver import Driver
from tabletop.session.session import new_session, rematch, resume_session
from tabletop.storage import save_folder
from tabletop.storage.cup_file import mark_as_over, read_cup
from tabletop.storage.cups_won import cups_won
from tabletop.storage.results import read_results
from tabletop.storage.save_folder import latest_unfinished, results_folder, saves_folder
from tests.support.cups import again, begin_cup, cup_files, next_race, play_moves, run_races
from tests.support.disks import full_disk
from tests.support.paths import ROOT


def save_of(standing, race):
    return saves_folder() / f"{standing.cup.setup(race).stem}.kbsave"


def result_of(standing, race):
    return results_folder() / f"{standing.cup.setup(race).stem}.json"


def states(session):
    return [step.state for step in session.match.steps]


def edit(path, change):
    keys = json.loads(path.read_bytes())
    change(keys)
    path.write_text(json.dumps(keys))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([2, 1], [1, 2]),
        ([1, 2, 3, 4], [4, 3, 2, 1]),
        ([1, 2, 2, 4], [4, 3, 3, 1]),
        ([1, 1, 1], [3, 3, 3]),
    ],
)
def test_the_last_gets_one_point_and_a_tie_gives_both_the_better_places(places, points):
    assert Outcome(places, None).points == points


def test_points_add_up_and_equal_totals_share_a_place():
    points = totals([Outcome([1, 2, 3], 0), Outcome([2, 1, 3], 1), None], 3)
    assert (points, places_by(points)) == ([5, 5, 2], [1, 1, 3])


@pytest.mark.parametrize("house", [{}, {"everyone_finishes": True, "two_dice": True}])
def test_each_race_counts_once_by_its_places(house):
    standing, places = begin_cup("human,human,human", house=house), []
    for race in range(3):
        assert (standing.next_race, standing.under_way) == (race, False)
        match = play_moves(next_race(standing)).match
        places.append(match.view_after(len(match.steps), None).places)
        standing = again(standing)
        assert standing.last_winner == match.winner
    assert standing.next_race is None
    assert standing.points == [12 - sum(own) for own in zip(*places, strict=True)]


def test_a_race_goes_on_from_its_last_move():
    standing = run_races(begin_cup())
    begun = play_moves(next_race(standing), 7)
    assert again(standing).under_way
    assert states(reopen(latest_unfinished(pytest.fail), pytest.fail)) == states(begun)


def test_continue_leads_to_the_cup_until_its_podium_has_been_shown():
    standing = begin_cup()
    for _ in range(3):
        standing = run_races(standing)
        assert latest_unfinished(pytest.fail).path == standing.path
    mark_as_over(standing.path)
    assert (latest_unfinished(pytest.fail), open_unfinished(pytest.fail)) == (None, None)
    assert again(standing).points == standing.points


def test_continue_follows_whichever_was_played_last():
    standing = begin_cup()
    plain = new_session(GAME, standing.cup.races[0].kit, standing.cup.seats).writer.path
    os.utime(standing.path, (1000, 1000))
    os.utime(plain, (2000, 2000))
    assert latest_unfinished(pytest.fail).path == plain
    open_unfinished(pytest.fail)
    assert latest_unfinished(pytest.fail).path == standing.path


def test_a_race_that_ends_again_after_a_kill_keeps_its_first_ending():
    standing = run_races(begin_cup(house={"two_dice": True}))
    save, first = save_of(standing, 0), result_of(standing, 0).read_bytes()
    save.write_bytes(b"".join(save.read_bytes().splitlines(keepends=True)[:4]))
    assert again(standing).outcomes == standing.outcomes
    play_moves(resume_session(save), choice=-1)
    assert result_of(standing, 0).read_bytes() == first
    assert (again(standing).outcomes, len(read_results()[0])) == (standing.outcomes, 1)


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("{")])
@pytest.mark.parametrize("file_of", [save_of, result_of])
def test_either_of_a_finished_races_files_is_enough(file_of, harm):
    standing = run_races(begin_cup(), 2)
    harm(file_of(standing, 0))
    assert again(standing).outcomes == standing.outcomes


def test_a_race_that_has_lost_both_is_run_again_and_the_later_ones_stand():
    standing = run_races(begin_cup(), 2)
    save_of(standing, 0).unlink()
    result_of(standing, 0).unlink()
    assert again(standing).outcomes == [None, standing.outcomes[1], None]
    assert run_races(again(standing)).outcomes == standing.outcomes


def test_a_cup_of_computers_has_no_results_and_still_goes_on():
    assert run_races(begin_cup("normal,normal"), 3).next_race is None
    assert read_results() == ([], [])


@pytest.mark.parametrize("harm", ["deleted", "damaged", "another game's"])
def test_an_unfinished_race_with_no_sound_save_begins_again_with_the_same_dice(harm):
    standing, told = begin_cup(), []
    before, save = states(play_moves(next_race(standing), 9)), save_of(standing, 0)
    if harm == "deleted":
        save.unlink()
    elif harm == "damaged":
        save.write_bytes(save.read_bytes().replace(b'"number":3', b'"number":7'))
    else:
        new_session(GAME, standing.cup.races[0].kit, standing.cup.seats).writer.path.replace(save)
    session = enter_race(standing, standing.cup.seats, told.append)
    assert not session.match.steps
    assert states(play_moves(session, 9)) == before
    if harm != "deleted":
        assert "begins again" in told[0]
        assert (saves_folder() / "damaged" / save.name).exists()


def test_a_newer_releases_race_is_left_alone():
    standing = begin_cup()
    next_race(standing)
    save = save_of(standing, 0)
    save.write_bytes(newer := save.read_bytes().replace(b'"version":', b'"version":9', 1))
    with pytest.raises(UserError, match="newer"):
        next_race(standing)
    assert save.read_bytes() == newer


def test_a_rematch_and_a_game_tried_from_the_review_are_not_the_cups():
    standing = begin_cup()
    race = play_moves(next_race(standing))
    outcomes = again(standing).outcomes
    for other in (rematch(race.setup), Driver(race).play_on_from(3, lambda job: job())):
        assert resume_session(play_moves(other).writer.path).setup.cup is None
    assert again(standing).outcomes == outcomes
    assert [bool(result.cup) for result in read_results()[0]] == [True, False, False]


def test_a_second_program_learns_that_the_race_has_been_run():
    stale = begin_cup()
    outcomes = run_races(stale).outcomes
    news = next_race(stale)
    assert isinstance(news, Standing)
    assert news.outcomes == outcomes


def test_two_programs_in_one_race_count_it_once_and_lose_no_move():
    standing = begin_cup(house={"two_dice": True})
    one, other = next_race(standing), next_race(standing)
    play_moves(one, 8)
    play_moves(other, 12, choice=-1)
    os.utime(one.writer.path, (1000, 1000))
    assert states(next_race(standing)) == states(other) != states(one)
    outcomes = (play_moves(one), again(standing).outcomes)[1]
    play_moves(other, choice=-1)
    assert again(standing).outcomes == outcomes
    assert (outcomes.count(None), len(read_results()[0])) == (2, 1)


def test_a_race_that_ended_on_a_full_disk_counts_once_there_is_room():
    standing = begin_cup()
    session = play_moves(next_race(standing), 3)
    with full_disk():
        play_moves(session)
    assert again(standing).next_race == 0
    session.save_again()
    assert again(standing).next_race == 1


def test_a_full_disk_at_the_podium_harms_nothing():
    standing = run_races(begin_cup(), 3)
    before = standing.path.read_bytes()
    with full_disk():
        mark_as_over(standing.path)
    assert standing.path.read_bytes() == before


@pytest.mark.parametrize(
    "change",
    [
        lambda keys: keys.pop("races"),
        lambda keys: keys.update(races=[]),
        lambda keys: keys.update(races=keys["races"] * 4),
        lambda keys: keys.update(format="something else"),
        lambda keys: keys.update(game="bomba"),
        lambda keys: keys.update(game="chess"),
        lambda keys: keys.update(id="../x"),
        lambda keys: keys.update(started="yesterday"),
        lambda keys: keys.update(seats=keys["seats"][:1]),
        lambda keys: keys["seats"][0].update(kind="remote"),
        lambda keys: keys["races"][2]["kit"]["house"].update(head_start=3),
        lambda keys: keys["races"][2]["kit"]["board"].update(squares=[]),
        lambda keys: keys["races"][2]["kit"]["deck"]["card"][0].update(picture="own/lost"),
    ],
)
def test_a_damaged_cup_is_named_and_kept_aside_and_its_race_can_still_be_played(change):
    standing, told = begin_cup(), []
    play_moves(next_race(standing), 3)
    edit(standing.path, change)
    assert reopen(latest_unfinished(pytest.fail), told.append) is None
    assert standing.path.name in told[0]
    assert (saves_folder() / "damaged" / standing.path.name).exists()
    assert latest_unfinished(pytest.fail).path == save_of(standing, 0)


def test_a_cup_that_is_cut_off_anywhere_is_refused():
    path = begin_cup().path
    whole = path.read_bytes()
    for size in range(1, len(whole) - 2, len(whole) // 20):
        path.write_bytes(whole[:size])
        with pytest.raises(BadFileError, match=r"cut off|not JSON from byte"):
            read_cup(path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"seed":101', b'"seed":"101"', '"races[1].seed" is missing or has a wrong value'),
        (b'"figure":"blue",', b"", '"seats[1].figure" is missing'),
        (b'"version":1,', b'"version":1,,', "not JSON from byte 41"),
        (b'"blue"', b'"Blue"', 'an unknown kind of player: "human", "Blue"'),
    ],
)
def test_a_damaged_cups_message_says_where(old, new, cause):
    path = begin_cup().path
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    with pytest.raises(BadFileError) as raised:
        read_cup(path)
    assert cause in str(raised.value)


def test_a_newer_releases_cup_is_left_alone():
    standing, told = begin_cup(), []
    edit(standing.path, lambda keys: keys.update(version=2, races="otherwise"))
    newer = standing.path.read_bytes()
    assert open_unfinished(told.append) is None
    assert "newer" in told[0]
    assert standing.path.read_bytes() == newer


def test_a_cup_that_an_editor_has_laid_out_is_read_and_keeps_unknown_keys():
    standing = run_races(begin_cup())
    keys = {**json.loads(standing.path.read_bytes()), "later": 1}
    standing.path.write_text(json.dumps(keys, indent=2), "utf-8-sig", newline="\r\n")
    assert open_unfinished(pytest.fail).points == standing.points
    mark_as_over(standing.path)
    assert json.loads(standing.path.read_bytes()) == {**keys, "over": True}


def test_a_race_finds_its_cup_under_another_name_and_says_if_it_has_gone():
    standing, told = run_races(begin_cup()), []
    renamed = standing.path.rename(standing.path.with_stem("Sunday"))
    assert open_cup_of(standing.cup.setup(0), pytest.fail).points == standing.points
    renamed.unlink()
    assert open_cup_of(standing.cup.setup(0), told.append) is None
    assert "no longer" in told[0]


def test_a_removed_cup_comes_back_once_when_it_is_dropped_on_the_window():
    standing = run_races(begin_cup())
    kept = save_folder.remove(cup_files()[0])
    import_cup(kept)
    assert reopen(import_cup(kept), pytest.fail).points == standing.points
    assert len(cup_files()) == 1


def test_a_cup_is_won_only_when_all_its_races_are_run_and_outlives_its_saves():
    def won():
        results = read_results()[0]
        return [cups_won(results, seat.__eq__) for seat in standing.cup.seats]

    standing = run_races(begin_cup(), 2)
    assert won() == [0, 0]
    places = run_races(standing).places
    shutil.rmtree(saves_folder())
    assert won() == [place == 1 for place in places]


def test_the_first_releases_cup_opens_in_its_second_race_and_can_be_finished():
    shutil.copytree(ROOT / "tests/fixtures/cup-1", home())
    race = reopen(latest_unfinished(pytest.fail), pytest.fail)
    assert (race.setup.cup.number, len(race.match.steps)) == (2, 6)
    standing = open_cup_of(race.setup, pytest.fail)
    assert [race.title for race in standing.cup.races] == ["Short", "Middling", "Long"]
    assert (standing.points, race.setup.kit.house.two_dice) == ([2, 3, 2], True)
    assert run_races(standing, 2).next_race is None


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_no_kill_loses_a_race_or_counts_it_twice_or_rerolls_it(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    script = "from tests.support.cup_kills import *; kill_many(1)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert seen["faults"] == []
    assert seen["podiums"] > 1
    assert {"move", "ending", "crowned", "between"} <= set(seen["ends"])
