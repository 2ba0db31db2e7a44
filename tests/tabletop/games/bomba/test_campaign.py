"""The campaigns, through the real scenes."""

import os
import subprocess
import sys

import pygame
import pytest

from bomba import CAPTAIN
from bomba.moves import Place, Take
from tabletop.base.paths import home, shipped
from tabletop.games.bomba.kit import NAME
from tabletop.games.bomba.missions.card_pool import shipped_set
from tabletop.games.bomba.missions.kinds import CAMPAIGN_SIDES
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.model import shown
from tabletop.games.bomba.missions.shipped import campaign_files
from tabletop.games.bomba.ui.solo.campaign_map import STOPS, CampaignMap
from tabletop.games.bomba.ui.solo.mission_table import MissionTable
from tabletop.games.bomba.ui.solo.prize import PrizeChoice
from tabletop.screens.match.scene import play_on_from
from tabletop.session.session import resume_session
from tabletop.storage.careers import careers
from tabletop.storage.progress import Best, progress_of
from tabletop.storage.results import read_results
from tabletop.storage.save_folder import saves_folder
from tests.support import solo
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.paths import ROOT
from tests.support.samples import write
from tests.support.star_kills import KILLS
from tools import campaigns

FILES = list(campaigns.files(()))
FIRST = shipped("assets/missions/captain/01-first-day.toml")


def progress():
    return progress_of(NAME, read_results()[0], lambda seat: True)


def play_recording(player, file, game=0):
    seed, stars, moves = solo.recorded(file)[game]
    solo.sit_down(player, load_mission(file).kit, seed)
    for move in moves:
        solo.make(player, move)
    result = player.play_to_the_end()
    assert (result.won, result.stars) == (True, stars)
    player.tick(())
    return stars


@pytest.mark.parametrize(
    "file",
    [pytest.param(f, marks=() if f.stem[:2] == "01" else pytest.mark.long) for f in FILES],
    ids=lambda file: f"{file.parent.name}/{file.stem}",
)
def test_recorded_games_win_the_mission_and_earn_each_star(window, file):
    """If the cards or the computer have changed: `python -m tools.campaigns record`."""
    player = window(speed="instant")
    for game in range(len(solo.recorded(file))):
        play_recording(player, file, game)
    (best,) = progress().values()
    assert best.stars == {0, 1, 2}


@pytest.mark.parametrize("side", CAMPAIGN_SIDES)
def test_a_campaign_has_a_stop_a_face_and_both_languages_for_each_mission(side):
    files = campaign_files(side)
    assert len(files) == len(STOPS[side]) >= 10
    assert len({file.mission.opponent.picture for file in files}) == len(files)
    assert [len(file.rewards) for file in files] == [3] * (len(files) - 1) + [0]
    assert files[0].kit.deck.for_engine().has_abilities is False
    for mission in (file.mission for file in files):
        opponent = mission.opponent
        words = mission.title, mission.story, mission.ending, opponent.greeting, *opponent.boasts
        assert all(each.keys() == {"en", "pl"} for each in words)
        assert len(mission.stars) == 3


@pytest.mark.long
@pytest.mark.parametrize("side", CAMPAIGN_SIDES)
def test_normal_wins_most_first_missions_and_under_half_of_the_last(side):
    first, *_, last = (file.kit for file in campaign_files(side))
    rates = [
        sum(bool(campaigns.finish(kit, campaigns.begin(kit, seed))) for seed in range(n)) / n
        for kit, n in ((first, 200), (last, 30))
    ]
    assert rates[0] >= 0.7
    assert rates[1] <= 0.5


def test_a_win_opens_the_next_mission_and_its_prize_joins_the_later_decks(window):
    player, second = window(speed="instant"), campaign_files("captain")[1]
    player.clicks((NAME, "campaign"), ("mission", 1))
    assert "Win the mission before it first." in player.words()
    stars = play_recording(player, FIRST)
    player.clicks("onward")
    assert isinstance(player.app.scene, PrizeChoice)
    one, other, _ = campaign_files("captain")[0].rewards
    player.clicks(("pile", one), ("mission", 0), "prize", ("pile", other))

    player = window(speed="instant")
    player.clicks((NAME, "campaign"))
    assert f"{len(stars)} / 33" in player.words()
    assert player.scene.campaign.kit(0).mission.added == []
    player.clicks("onward", "start")
    added = player.scene.rules.cards.copies[CAPTAIN] - second.kit.rules.cards.copies[CAPTAIN]
    assert added == {other: 2}
    assert careers(read_results()[0], player.app.players.owner) == {}


def test_the_map_opens_at_the_side_that_was_last_chosen(window):
    window(speed="instant").clicks((NAME, "campaign"), ("side", "sultan"))
    player = window(speed="instant")
    player.clicks((NAME, "campaign"))
    assert "The Sultan's campaign" in player.words()


def test_progress_is_each_players_own(window):
    player = window(speed="instant")
    solo.note_win(player, "campaign", campaign_files("captain")[0].mission.id, stars=(0, 2))
    player.clicks((NAME, "campaign"))
    assert (player.scene.campaign.next, player.scene.campaign.stars) == (1, (2, 33))
    players = player.app.players
    first, other = players.current.id, players.draft().id
    players.choose(other)
    assert (player.scene.campaign.next, player.scene.campaign.stars) == (0, (0, 33))
    players.merge(first, other)
    assert player.scene.campaign.stars == (2, 33)


def test_the_second_set_comes_a_few_cards_at_a_time(window):
    second = shipped_set("after_hours")
    for side in CAMPAIGN_SIDES:
        campaign = CampaignMap(window().app, side).campaign
        news = [[*cards, *planets] for cards, planets in map(campaign.news, range(11))]
        assert max(map(len, news)) <= 5
        met = {name for each in news for name in each}
        assert len(met & {card.id for card in (*second.cards, *second.planet)}) > 25


def test_a_loss_earns_nothing_costs_nothing_and_offers_another_try(window, tmp_path):
    player = window(speed="instant")
    solo.sit_down(player, solo.mission_from(tmp_path, solo.ONE_MOVE).kit)
    for move, words in (
        (Take("galwax"), "That was quick."),
        (Place("galwax", ("kurvinox",)), "Not this time\nTime ran out\nHooray!"),
    ):
        solo.make(player, move)
        player.play_to_the_end()
        player.tick(())
        assert words in player.words()
        assert progress() == {("own", "own/mission"): Best(frozenset({0}), 1)}
        player.clicks("rematch")


def test_a_mission_resumes_with_its_goal_and_its_opponent(window):
    player = window(speed="instant")
    seed, stars, moves = solo.recorded(FIRST)[0]
    solo.sit_down(player, load_mission(FIRST).kit, seed)
    solo.make(player, moves[0])
    player.wait_to_move()

    player = window(speed="instant")
    player.clicks("saved games")
    player.wait(0.3)
    assert load_mission(FIRST).mission.name in player.words()
    player.clicks("back", "continue")
    assert isinstance(player.scene, MissionTable)
    for move in moves[1:]:
        solo.make(player, move)
    assert player.play_to_the_end().stars == stars


def test_a_briefing_offers_its_players_unfinished_try_and_continue_brings_that_player(window):
    player = window(speed="instant")
    player.clicks((NAME, "campaign"), "onward", "start")
    player.wait_to_move()
    begun, players = player.session.setup.id, player.app.players
    first = players.current.id
    players.choose(players.draft().id)
    player.clicks("pause", "main menu", (NAME, "campaign"), "onward")
    assert not player.offers("continue")
    player.clicks("close", "back", "continue")
    assert players.current.id == first
    player.wait_to_move()
    player.clicks("pause", "main menu", (NAME, "campaign"), "onward", "continue")
    assert player.session.setup.id == begun


def test_practice_from_the_middle_of_a_mission_shows_and_earns_no_star(window, tmp_path):
    player = window(speed="instant")
    solo.sit_down(player, solo.mission_from(tmp_path, solo.ONE_MOVE).kit)
    solo.make(player, Place("galwax", ("kurvinox",)))
    play_on_from(player.app, player.play_to_the_end().match, 0)
    player.wait_to_move()
    assert "Win by round" not in player.words()
    solo.make(player, Take("galwax"))
    assert player.play_to_the_end().won
    player.tick(())
    assert ("Win by round" in player.words(), progress()) == (False, {})


def test_a_last_move_that_is_played_again_otherwise_loses_no_star(window, tmp_path):
    player = window(speed="instant")
    solo.sit_down(player, solo.mission_from(tmp_path, solo.ONE_MOVE).kit)
    solo.make(player, Take("galwax"))
    player.play_to_the_end()
    (save,) = saves_folder().glob("*.kbsave")
    write(save, save.read_bytes().splitlines(keepends=True)[0])
    player = window(speed="instant")
    player.app.navigate.to_session(resume_session(save))
    solo.make(player, Place("galwax", ("kurvinox",)))
    player.play_to_the_end()
    assert progress() == {("own", "own/mission"): Best(frozenset({0}), 1)}


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_at_any_moment_loses_no_star_that_was_shown(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    script = "from tests.support.star_kills import *; kill_many(1)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    counts = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
    assert len(counts) == KILLS, done.stderr
    assert {(lost, damaged) for _, lost, damaged in counts} == {(0, 0)}
    assert counts[-1][0] > KILLS


def test_an_opponent_speaks_and_pulls_faces_in_place_of_the_hero(window):
    player, file = window(speed="fast"), campaign_files("sultan")[0]
    solo.sit_down(player, file.kit, 1)
    player.until(lambda: player.scene.heroes.talking)
    opponent = file.mission.opponent
    player.until(
        lambda: (
            {*map(shown, opponent.complaints + opponent.boasts)} & {*player.words().splitlines()}
        ),
        play=False,
    )
    assert any(str(art).startswith(f"{opponent.picture}_") for art in player.pictures())


def test_a_dropped_mission_is_copied_and_briefed(window):
    player = window(speed="instant")
    player.tick([pygame.Event(pygame.DROPFILE, file=str(solo.STARTER_MISSION))])
    player.wait(0.5)
    assert "Keep Pierogion safe for 7 enemy turns." in player.words()
    assert len(list(home().glob("missions/bomba/*/*.toml"))) == 1
    player.clicks("start")
    player.wait_to_move()
    assert "6\nenemy turns left" in player.words()


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_a_mission_is_won_and_its_prize_chosen_without_a_mouse(window, monkeypatch, press):
    seed, _, moves = solo.recorded(FIRST)[0]
    monkeypatch.setattr("tabletop.session.session.fresh_seed", lambda: seed)
    player, prize = window(speed="instant"), campaign_files("captain")[0].rewards[2]
    without_a_mouse(player, press)
    player.clicks((NAME, "campaign"), ("mission", 0), "start")
    for move in moves:
        solo.make(player, move)
    player.play_to_the_end()
    player.clicks("onward", ("pile", prize))
    assert player.scene.campaign.reward(0) == prize


def test_a_mission_is_read_aloud(window, ear):
    player = window(speed="instant", settings={"read_aloud": True})
    mission = campaign_files("captain")[0].mission
    player.clicks((NAME, "campaign"), "onward")
    player.wait(0.3)
    heard = ear.lately()
    assert all(shown(words) in heard for words in (mission.story, mission.opponent.greeting))
    assert "Star: Win by round" in heard
    player.clicks("start")
    player.wait_to_move()
    player.wait(0.3)
    assert f"Defeat {mission.goal.aliens} aliens" in ear.lately()
