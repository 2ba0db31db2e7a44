import json

import pygame
import pytest

from tabletop.base.paths import home
from tabletop.session.session import resume_session
from tabletop.storage.settings import SettingsFile
from tests.support.samples import write


def test_settings_and_the_last_set_up_are_remembered(window):
    player = window()
    player.clicks("settings", ("speed", "fast"), ("reduced_motion", True), ("tab", "sound"))
    player.clicks(
        ("music_volume", 3), ("mute", True), "done", "kingkobold", ("join", "yellow"), "start"
    )
    player.resize((800, 500))
    player.app.remember()
    player.app.io.collect(wait=True)
    settings = SettingsFile(home() / "settings.json").values
    assert (settings.speed, settings.music_volume, settings.window) == ("fast", 3, (800, 500))
    assert settings.mute
    assert settings.reduced_motion
    again = window()
    again.clicks("kingkobold")
    assert list(again.scene.seats) == ["red", "blue", "yellow"]


@pytest.mark.parametrize("content", ["", "rubbish", '{"spe', "[" * 9999])
def test_damaged_settings_are_set_aside_with_a_notice(window, content):
    write(home() / "settings.json", content)
    assert "settings.json: the file is damaged" in window().words()
    assert (home() / "settings.old1.json").read_text() == content


def test_a_newer_versions_settings_are_left_alone(window):
    path = write(home() / "settings.json", json.dumps({"version": 99}))
    player = window()
    assert "newer version" in player.words()
    player.clicks("settings", ("speed", "fast"))
    assert json.loads(path.read_text()) == {"version": 99}


def test_a_remembered_set_up_that_makes_no_game_gives_way_to_the_usual_one(window):
    seats = {"bomba": [{"kind": "wizard", "name": "A", "figure": "red"}]}
    write(home() / "settings.json", json.dumps({"seats": seats}))
    player = window()
    player.clicks("bomba", "start")
    assert player.scene.names == ["Sultan", "Captain"]


@pytest.mark.parametrize(
    ("game", "seats"), [("kingkobold", "human,normal"), ("bomba", "normal,human")]
)
def test_continue_opens_the_game_that_was_left_and_goes_when_it_is_over(window, game, seats):
    player = window(game, seats, speed="instant")
    player.until(lambda: player.moves_made > 6 and player.scene.awaited is not None)
    view = player.scene.playback.view
    later = window(speed="instant")
    later.clicks("continue")
    assert later.scene.playback.view == view
    later.play_to_the_end()
    later.clicks("main menu")
    assert not later.offers("continue")


def test_a_finished_game_opens_as_a_replay_and_its_save_is_not_touched(window):
    player = window("kingkobold", "human,normal", speed="instant")
    save = player.session.writer.path
    winner = player.play_to_the_end().winner
    before = save.read_bytes()
    player.app.speed = "fast"
    player.app.navigate.to_session(resume_session(save))
    assert player.scene.playback.view.positions == (0, 0)
    player.until(lambda: not player.scene.busy, play=False)
    player.clicks("result")
    assert player.app.scene.winner == winner
    assert save.read_bytes() == before


def test_a_damaged_save_behind_continue_is_named(window):
    save = window("kingkobold", "human,human").session.writer.path
    save.write_text("rubbish\n")
    player = window()
    player.clicks("continue")
    assert f"{save}: this is not" in player.words()
    assert (save.parent / "damaged" / save.name).read_text() == "rubbish\n"
    assert not player.offers("continue")


def test_play_goes_on_with_one_warning_when_nothing_can_be_saved(window):
    write(home() / "saves", "a file where the folder should be")
    player = window("kingkobold", "human,human", speed="instant")
    player.until(lambda: player.moves_made == 5)
    assert len(player.app.toasts.waiting) == 1
    assert "can't be saved" in player.words()


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_the_rules_can_be_paged_through_from_the_set_up(window, game):
    player = window(size=(1280, 720))
    player.clicks(game, "how to play")
    pages = 1
    while player.offers("next"):
        player.clicks("next")
        pages += 1
    player.clicks("done")
    assert pages >= 3
    assert player.offers("start")


def test_a_name_is_limited_and_never_empty(window):
    player = window()
    player.clicks("kingkobold", ("name", "red"))
    player.type("A very long name for a kobold")
    player.press(pygame.K_SPACE)
    player.clicks(("name", "blue"))
    player.press(pygame.K_BACKSPACE)
    player.clicks("start")
    assert player.scene.names == ["A very long", "Wizzle"]


def test_a_double_click_does_not_fall_through_to_the_next_screen(window):
    player = window()
    player.wait(1)
    player.clicks("bomba")
    at = player.find(("name", "captain"))
    player.clicks("back")
    player.wait(1)
    kinds = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * 2
    player.tick([pygame.Event(kind, pos=at, button=1) for kind in kinds])
    assert player.scene.editing is None
    player.wait(1)
    player.tick([pygame.Event(kind, pos=at, button=1) for kind in kinds[:2]])
    assert player.scene.editing == "captain"
