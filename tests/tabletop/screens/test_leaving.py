"""No way out of a game loses a move, or ends it for others, without asking."""

import pygame
import pytest

from tabletop.base.paths import shipped
from tabletop.screens.match.result import ResultScene
from tabletop.screens.menus.title import TitleScene
from tabletop.session.session import resume_session
from tabletop.storage import save_folder
from tabletop.storage.results import read_results
from tabletop.ui.window import crash
from tests.support.disks import full_disk, hanging_disk
from tests.support.tables import hosted_duel, together


def main_menu(player):
    player.clicks("pause", "main menu")


def close(player):
    player.tick([pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)])


def drop(player):
    deck = shipped("assets/decks/bomba.toml")  # Any other would need room on the disk.
    player.tick([pygame.Event(pygame.DROPFILE, file=str(deck))])


every_way_out = pytest.mark.parametrize("leave", [main_menu, close, drop])


def has_left(player, table):
    player.wait(0.3)
    return not player.app.running or player.scene is not table


def moves_saved():
    return len(resume_session(save_folder.entries()[0].path).match.steps)


@pytest.fixture
def racer(window):
    return window("kingkobold", "human,human", speed="instant")


def play(player, moves):
    player.until(lambda: player.moves_made >= moves)
    player.app.toasts.waiting.clear()
    return player.scene


@every_way_out
def test_a_saved_game_is_left_with_no_question(racer, leave):
    race = play(racer, 3)
    leave(racer)
    assert has_left(racer, race)


@every_way_out
def test_moves_made_on_a_full_disk_are_saved_on_leaving(racer, leave):
    with full_disk():
        race = play(racer, 30)
    assert moves_saved() == 0
    leave(racer)
    assert has_left(racer, race)
    assert moves_saved() == 30


@every_way_out
def test_while_the_disk_is_full_the_player_is_asked(racer, leave):
    with full_disk():
        race = play(racer, 5)
        leave(racer)
        assert not has_left(racer, race)
        assert "This game is not saved" in racer.words()
        racer.clicks("again")
        assert not has_left(racer, race)
        assert "It still can't be saved" in racer.words()
    racer.clicks("again")
    assert has_left(racer, race)
    assert moves_saved() == 5


def test_the_player_may_stay_or_leave_anyway(racer):
    with full_disk():
        race = play(racer, 5)
        close(racer)
        racer.clicks("stay")
        play(racer, 6)
        close(racer)
        racer.press(pygame.K_ESCAPE)
        assert racer.app.scenes == [race]
        close(racer)
        racer.clicks("leave")
        assert not racer.app.running


def test_a_minimised_window_comes_back_to_ask(racer):
    with full_disk():
        play(racer, 2)
        racer.tick([pygame.Event(pygame.WINDOWMINIMIZED)])
        close(racer)
        assert racer.app.running
        assert not racer.app.minimised
        assert racer.offers("stay")


def test_leaving_waits_for_a_slow_disk_and_then_goes_on(racer):
    with hanging_disk(racer):
        race = play(racer, 1)
        main_menu(racer)
        racer.wait(1)
        assert "Saving…" in racer.words()
        assert racer.offers("leave")
    assert has_left(racer, race)
    assert moves_saved() == 1


@pytest.mark.parametrize("button", ["rematch", "main menu"])
def test_a_game_that_ended_on_a_full_disk_is_saved_and_counted_on_leaving(racer, button):
    with full_disk():
        length = racer.play_to_the_end().match.length
        racer.app.toasts.waiting.clear()
        racer.clicks(button)
        assert isinstance(racer.scene, ResultScene)
    path = racer.session.writer.path
    racer.clicks("again")
    racer.wait(0.3)
    assert not isinstance(racer.scene, ResultScene)
    assert len(resume_session(path).match.steps) == length
    assert len(read_results()[0]) == 1


def test_a_crash_tries_the_disk_once_more(racer):
    with full_disk():
        play(racer, 4)
    crash.apologise(ZeroDivisionError(), racer.app)
    assert "Your game is saved" in crash.told.pop()
    assert moves_saved() == 4


def test_a_game_beneath_a_tutorial_is_asked_about_too(racer):
    with full_disk():
        play(racer, 2)
        racer.app.navigate.to_tutorial("kingkobold", "kingkobold")
        main_menu(racer)
        racer.wait(0.3)
        assert racer.offers("again")


@every_way_out
def test_a_host_is_asked_and_the_game_goes_on_meanwhile(window, leave):
    host, guest = hosted_duel(window)
    duel = host.scene
    leave(host)
    assert not has_left(host, duel)
    together(lambda: host.moves_made > 0, waiting=[host], playing=[guest])
    host.clicks("leave")
    assert has_left(host, duel)


def test_a_hosts_tutorial_keeps_the_table_open(window):
    host, guest = hosted_duel(window)
    duel = host.scene
    host.clicks("pause", "how to play", "tutorial", ("learn", "captain"))
    together(lambda: duel.match.length > 0, waiting=[host], playing=[guest])
    host.clicks("skip")
    assert host.app.scenes == [duel]
    assert not host.app.link.banner()


def test_a_guest_is_asked(window):
    _, guest = hosted_duel(window)
    main_menu(guest)
    assert "seat is kept" in guest.words()
    guest.clicks("leave")
    assert isinstance(guest.scene, TitleScene)
