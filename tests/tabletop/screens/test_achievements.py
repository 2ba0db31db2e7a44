"""New badges on a result screen, and the cabinet."""

from datetime import timedelta

import msgspec
import pygame
import pytest

from tabletop.screens.menus.achievements import Dimmed
from tabletop.storage.results import read_result_of, write_result
from tabletop.storage.save_folder import results_folder
from tests.support.badge_tour import cabinet, finished
from tests.support.samples import write

pytestmark = pytest.mark.usefixtures("brief")


def test_a_badge_is_celebrated_and_spoken_the_first_time_only(window, ear):
    player = window(speed="instant", settings={"read_aloud": True})
    finished(player, "kingkobold", 1)
    player.clicks(("album", "red"))
    assert "badges/first-race" in player.pictures()
    assert "Ember: new badges!\nOff We Go!\nPlay a race to the end." in player.words()
    player.wait(6)
    heard = ear.lately()
    assert [heard.count(w) for w in ("Ember: new badges!", "It Fits!", "Win the crown.")] == [1] * 3
    finished(player, "kingkobold", 1)
    assert not player.scene.new_badges


def test_each_new_badges_words_are_shown_in_turn_or_when_pointed_at(window):
    player = window(speed="instant")
    setup = finished(player, "kingkobold", 1)
    player.clicks(("album", "red"))
    player.wait(3)
    assert "It Fits!" in player.words()
    player.point(("new badge", player.app.players.owner(setup.seats[0]), "first-race"))
    assert "Off We Go!" in player.words()


def test_each_person_has_their_own_badges_and_the_first_present_has_the_focus(window):
    player = window(speed="instant")
    finished(player, "kingkobold", 3)
    assert [each.haul.seat.name for each in player.scene.presents.wrapped.values()] == [
        "Ember",
        "Wizzle",
        "Nugget",
    ]
    player.press(pygame.K_DOWN)
    assert player.app.controls.focused().key == ("album", "red")


def test_an_old_game_that_is_watched_again_celebrates_nothing(window):
    player = window(speed="instant")
    setup = finished(player, "kingkobold", 1)
    result = read_result_of(setup)
    old = msgspec.structs.replace(result, finished=result.finished - timedelta(1))
    write_result(setup.stem, old, print)
    player.app.go(player.scene.__class__(player.app, player.scene.match))
    player.wait(0.3)
    assert not player.scene.new_badges
    assert not player.scene.presents.wrapped


def test_the_cabinet_follows_the_player_and_says_how_to_earn_the_rest(window):
    player = window(speed="instant")
    setup = finished(player, "kingkobold", 1)
    cabinet(player)
    assert "King Kobold  0/12" in player.words()
    player.app.players.choose(player.app.players.owner(setup.seats[0]))
    player.wait(0.2)
    assert {"badges/crown", Dimmed("badges/together")} <= set(player.pictures())
    assert "Earned on" in player.words()
    player.clicks(("badge", "together"))
    assert "Not earned yet\nRace with another person." in player.words()
    player.clicks(("game", "bomba"))
    assert "Group Discount" in player.words()


def test_a_merged_players_badges_join_the_cabinet(window):
    player = window(speed="instant")
    setup, players = finished(player, "kingkobold", 1), player.app.players
    cabinet(player)
    players.merge(players.owner(setup.seats[0]), players.current.id)
    player.wait(0.2)
    assert "badges/crown" in player.pictures()


def test_the_cabinet_names_a_damaged_result_and_omits_a_game_with_no_badges(window, with_sticks):
    write(results_folder() / "bad.json", "{")
    player = window(speed="instant")
    assert list(cabinet(player).cabinet) == ["kingkobold", "bomba"]
    assert "bad.json" in player.app.toasts.shown
