"""Giving a duel up from Pause, and how an ending is told."""

from dataclasses import replace

import pygame
import pytest

from tabletop.screens.common.verdict import own_verdict
from tabletop.screens.menus.save_summary import summarise
from tabletop.storage import save_folder
from tabletop.storage.results import read_results
from tabletop.storage.save_format import read_save
from tests.support.disks import full_disk
from tests.support.ending_tour import resigned
from tests.support.paths import FIXTURES
from tests.support.samples import sit
from tests.support.tables import hosted, together

pytestmark = pytest.mark.usefixtures("brief")


def winners():
    return [result.winner for result in read_results()[0]]


@pytest.mark.parametrize("way", ["resign", "restart"])
def test_each_asks_first_and_space_keeps_playing(window, way):
    player = window("bomba", "normal,human", speed="instant")
    player.clicks("pause", way)
    assert "counts as a loss" in player.words()
    player.wait(0.6)
    player.press(pygame.K_SPACE)
    assert player.app.scene is player.scene
    assert (player.scene.match.resigned, winners()) == (None, [])


@pytest.mark.parametrize("seats", ["normal,human", "human,normal"])
def test_resigning_leads_to_the_result_its_chart_and_its_replay(window, seats):
    player = window("bomba", seats, speed="instant")
    player.until(lambda: player.scene.awaited is not None)
    seat = player.scene.awaited
    player.clicks("pause", "resign", ("resign", seat))
    assert "You lost\nYou resigned in round 1" in player.words()
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    player.clicks("done", "watch it again")
    player.press(pygame.K_END)
    assert "resigned." in player.words()
    assert winners() == [1 - seat]


def test_restart_records_the_loss_and_deals_again_with_the_same_seats_and_cards(window):
    player = window("bomba", "easy,human", speed="instant", deck=FIXTURES / "bomba-deck-1.toml")
    old = player.session
    player.clicks("pause", "restart", ("resign", 1))
    player.until(lambda: player.session is not old, play=False)
    new = player.session.setup
    assert (new.seats, new.kit, new.practice) == (old.setup.seats, old.setup.kit, False)
    assert new.seed != old.setup.seed
    assert (read_save(old.writer.path).resigned, winners()) == (1, [0])
    assert save_folder.latest_unfinished(print).path == player.session.writer.path


def test_restart_on_a_full_disk_asks_before_the_loss_is_dropped(window):
    player = window("bomba", "normal,human", speed="instant")
    old = player.session
    with full_disk():
        player.clicks("pause", "restart", ("resign", 1))
        player.wait(0.6)
        assert "This game is not saved" in player.words()
    player.app.toasts.waiting.clear()
    player.clicks("again")
    player.until(lambda: player.session is not old, play=False)
    assert winners() == [0]


def test_two_people_say_who_resigns(window):
    player = window("bomba", "human,human", speed="instant")
    player.clicks("pause", "resign")
    assert "Sultan resigns\nCaptain resigns" in player.words()
    player.clicks(("resign", 1))
    assert "Alien Sultan wins!\nCaptain resigned in round 1" in player.words()


def test_a_race_offers_neither(window):
    player = window("kingkobold", "human,human", speed="instant")
    player.clicks("pause")
    assert not player.offers("resign")
    assert not player.offers("restart")


def test_a_guests_resignation_reaches_a_host_who_was_about_to_resign(window):
    host, guest = hosted(window, "bomba")
    host.clicks("pause")
    assert not host.offers("restart")
    host.clicks("resign")
    guest.clicks("pause", "resign", ("resign", 0))
    together(lambda: host.offers("rematch") and guest.offers("rematch"), [host, guest])
    assert "You won\nSultan resigned" in host.words()
    assert "You lost\nYou resigned" in guest.words()


def test_a_hint_at_the_table_marks_the_win_everywhere(window):
    player = window("bomba", "hard,human", speed="instant")
    player.until(lambda: player.scene.awaited is not None)
    player.clicks("hint")
    player.until(lambda: player.scene.match.hinted, play=False)
    player.scene.match.resign(0)
    player.tick(())
    assert "You beat Hard" in player.words()
    assert "won with hints" in player.words()
    player.clicks("main menu", "statistics")
    assert "1 with hints" in player.words()
    player.clicks("back", "saved games", ("tab", True))
    player.wait(0.3)
    assert "With hints" in player.words()


@pytest.mark.parametrize(
    ("game", "kinds", "winner", "words"),
    [
        ("bomba", "hard,human", 1, "You beat Hard"),
        ("bomba", "hard,human", 0, "You lost"),
        ("bomba", "hard,human", None, None),
        ("bomba", "human,human", 1, None),
        ("bomba", "hard,easy", 1, None),
        ("bomba", "remote,human", 1, "You won"),
        ("kingkobold", "human,easy,easy", 0, "You beat Easy"),
        ("kingkobold", "human,easy,hard", 0, "You won"),
    ],
)
def test_only_one_person_at_the_screen_is_called_you(game, kinds, winner, words):
    assert own_verdict(sit(game, kinds).setup, winner) == words


def test_a_friend_is_beaten_by_name():
    setup = sit("bomba", "remote,human").setup
    setup.seats[0] = replace(setup.seats[0], name="Ola")
    assert own_verdict(setup, 1) == "You beat Ola"


def test_the_list_of_saves_names_the_level_and_who_resigned():
    summary = summarise(resigned("hard,human", 1, hinted=[1], practice=True).session.writer.path)
    assert summary[1:5] == ("Sultan (hard), Captain", "You resigned", True, ["Practice"])
