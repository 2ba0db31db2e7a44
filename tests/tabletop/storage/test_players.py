import json
import os
import subprocess
import sys

import pytest

from tabletop.base.paths import home
from tabletop.play.game import game_named
from tabletop.play.mission import MissionScore
from tabletop.play.seats import Seat
from tabletop.storage.careers import Score, careers
from tabletop.storage.results import read_results
from tests.support.paths import FIXTURES, ROOT
from tests.support.player_kills import KILLS, PEOPLE
from tests.support.players import Copy, called, make, record
from tests.support.samples import write

SULTAN, CAPTAIN = Seat("human", "Sultan", "sultan"), Seat("human", "Captain", "captain")
OLA = Seat("human", "Ola", "sultan")
EASY_SULTAN, EASY_CAPTAIN = Seat("easy", "Sultan", "sultan"), Seat("easy", "Captain", "captain")


def file_of(player_id):
    return home() / f"players/{player_id}.json"


def career(players, player_id):
    return careers(read_results()[0], players.owner)[player_id]["bomba"]


def titles(players):
    return sorted(player.title for player in players.all)


def test_with_none_made_there_is_a_current_player_and_nothing_is_written():
    players = Copy().refreshed()
    assert (players.all, players.current.picture) == ([players.current], "players/nobody")
    assert Copy().current.id == players.current.id
    assert not home().exists()


def test_the_default_player_plays_under_the_figures_name_and_keeps_all_on_being_named():
    players = Copy()
    record(seat := players.seated(SULTAN), EASY_CAPTAIN)
    players.remember(seat.player, "mission", "rifle")
    players.change(seat.player, name="Ola", picture_name="owl")
    players.settle()
    again = Copy().refreshed()
    assert (seat.name, again.seated(CAPTAIN).name) == ("Sultan", "Ola")
    assert (again.games(), again.current.choices) == ({again.current.id: 1}, {"mission": "rifle"})


def test_old_results_become_players_with_their_own_pictures_and_are_not_rewritten():
    record(SULTAN, EASY_CAPTAIN)
    record(OLA, CAPTAIN)
    record(OLA, Seat("remote", "Max", "captain"))
    result = write(home() / "results/old.json", (FIXTURES / "result-1.json").read_bytes())
    players = Copy().refreshed()
    games = {players.get(player_id).title: count for player_id, count in players.games().items()}
    assert games == {"Sultan": 1, "Captain": 1, "Ola": 2, "Zażółć": 1}
    assert len({player.picture for player in players.all}) == 5
    assert titles(Copy()) == ["Captain", "Ola", "Player", "Sultan", "Zażółć"]
    assert result.read_bytes() == (FIXTURES / "result-1.json").read_bytes()


def test_the_name_that_an_old_release_remembered_is_the_current_player():
    write(home() / "settings.json", (FIXTURES / "settings-1.json").read_bytes())
    players = Copy()
    assert players.current.title == "Zażółć"
    assert players.owner(Seat("human", "Zażółć", "blue")) == players.current.id
    assert titles(players.refreshed()) == ["Zażółć"]


def test_a_renamed_player_keeps_old_results_and_a_new_one_of_that_name_gets_none():
    record(OLA, EASY_CAPTAIN)
    players = Copy().refreshed()
    old = called(players, "Ola").id
    players.change(old, name="Aleksandra")
    make(players, "Ola")
    players.settle()
    assert Copy().refreshed().games() == {old: 1}


def test_one_person_on_both_sides_is_one_and_a_game_against_oneself_is_practice():
    record(SULTAN, EASY_CAPTAIN)
    record(EASY_SULTAN, CAPTAIN, winner=1)
    record(SULTAN, CAPTAIN)
    players = Copy().refreshed()
    players.merge(called(players, "Sultan").id, keeper := called(players, "Captain").id)
    one = career(players, keeper)
    assert (one.games, one.streak, one.practice.played) == (Score(2, 2), 2, 1)
    assert players.seated(SULTAN, players.get(keeper)).name == "Sultan"


def test_two_sams_are_two_players_and_two_opponents():
    players = Copy()
    ola, *sams = (players.get(make(players, name)) for name in ("Ola", "Sam", "Sam"))
    for winner, sam in enumerate(sams):
        record(players.seated(SULTAN, ola), players.seated(CAPTAIN, sam), winner=winner)
    assert career(players, ola.id).by_opponent == {sams[0].id: Score(1, 1), sams[1].id: Score(1)}


def test_a_mission_is_no_game_and_breaks_no_streak():
    record(OLA, EASY_CAPTAIN)
    record(OLA, EASY_CAPTAIN, winner=1, mission=MissionScore("campaign", "first", [], 3))
    players = Copy()
    ola = career(players, players.owner(OLA))
    assert (ola.games, ola.streak) == (Score(1, 1), 1)


def test_merges_add_up_and_keep_both_players_choices():
    players = Copy()
    first, second, third = (make(players, name) for name in "ABC")
    players.choose(first)
    seat = players.seated(SULTAN)
    for player_id, key in ((first, "one"), (first, "both"), (third, "both")):
        players.remember(player_id, key, player_id)
    players.merge(first, second)
    players.merge(second, third)
    players.remember(first, "late", "yes")
    players.settle()
    again = Copy()
    assert (titles(again), again.owner(seat), again.current.id) == (["C"], third, third)
    assert again.current.choices == {"one": first, "both": third, "late": "yes"}


def test_two_copies_keep_each_others_changes_even_when_they_merge_crosswise():
    one = Copy()
    first, second = make(one, "A"), make(one, "B")
    one.settle()
    other = Copy()
    one.remember(first, "one", "1")
    one.merge(first, second)
    one.settle()
    other.remember(first, "other", "2")
    other.merge(second, first)
    other.settle()
    for players in (one.refreshed(), other):
        assert called(players, "B").choices == {"one": "1", "other": "2"}
        assert titles(players) == ["B", "Player"]


def test_files_that_claim_each_other_are_one_player():
    for own, other in ("ab", "ba"):
        stored = {"version": 1, "name": own, "picture": "cat", "merged": [other]}
        write(file_of(own), json.dumps(stored))
    assert titles(Copy()) == ["Player", "a"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "damaged"),
        ('{"version": 1,\n}', "line 2"),
        ('{"version": 1, "name": 7}', '"name"'),
        ('{"version": 2}', "newer"),
    ],
)
def test_a_bad_file_is_told_of_and_never_overwritten_and_its_results_still_count(content, cause):
    players = Copy()
    players.choose(ola := make(players, "Ola"))
    record(players.seated(SULTAN), EASY_CAPTAIN)
    players.settle()
    path = write(file_of(ola), content)
    again = Copy()
    assert str(path) in again.told[0]
    assert cause in again.told[0]
    again.refreshed().remember(ola, "mission", "rifle")
    assert (again.settle().current.title, again.games()) == ("Ola", {ola: 1})
    assert again.current.choices == {"mission": "rifle"}
    assert path.read_text() == content


def test_changes_that_the_disk_refused_hold_and_are_written_later():
    obstacle = write(home() / "players", "a file where the folder should be")
    players = Copy()
    players.remember(ola := make(players, "Ola"), "mission", "rifle")
    assert players.settle().get(ola).title == "Ola"
    (told,) = players.told
    assert "can't be saved" in told
    obstacle.unlink()
    players.save_again()
    players.settle()
    assert called(Copy(), "Ola").choices == {"mission": "rifle"}


def test_a_later_releases_key_and_picture_are_kept():
    stored = {"version": 1, "name": "Ola", "picture": "yeti", "hat": "tall"}
    write(file_of("ola"), json.dumps(stored).encode("utf-16"))
    players = Copy()
    players.remember("ola", "mission", "rifle")
    assert players.settle().get("ola").picture == "players/nobody"
    assert json.loads(file_of("ola").read_bytes()).items() >= stored.items()


def test_an_id_in_a_strangers_result_names_no_file_outside_the_folder():
    record(Seat("human", "Max", "sultan", "../settings"), EASY_CAPTAIN)
    assert titles(Copy().refreshed()) == ["Max", "Player"]
    assert not (home() / "settings.json").exists()


def test_a_name_in_place_of_the_current_players_id_is_explained(window):
    write(home() / "settings.json", '{"player": "Ola"}')
    assert '"player" must be' in window().words()


def test_the_released_settings_hold_for_whoever_has_not_chosen():
    write(home() / "settings.json", '{"counting": true, "tutorials_offered": ["sultan"]}')
    players = Copy()
    child, parent = make(players, "Ola"), make(players, "Tata", counting=False)
    assert (players.counts(child), players.counts(parent)) == (True, False)
    asked = (child, "sultan"), (child, "captain"), (child, "captain"), (parent, "captain")
    assert [players.first_offer(*each) for each in asked] == [False, True, False, True]


def test_only_a_lone_person_is_taken_for_the_current_player_and_keeps_the_id_on_swapping():
    players = Copy()
    assert players.with_lone_person([SULTAN, CAPTAIN]) == [SULTAN, CAPTAIN]
    seats = game_named("bomba").swapped(players.with_lone_person([SULTAN, EASY_CAPTAIN]))
    assert [seat.player for seat in seats] == ["", players.current.id]


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_during_renames_and_merges_loses_no_game_and_no_stored_choice(tmp_path):
    script = f"from tests.support.player_kills import *; kill_many({str(tmp_path)!r}, 1)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    counts = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
    assert len(counts) == KILLS, done.stderr
    assert {(games, missing, told) for games, _, missing, told in counts} == {(PEOPLE, 0, 0)}
    assert max(made for _, made, _, _ in counts) > 5
