"""Leaving a screen: where it leads, what it waits for, and what is said if it ends in a crash."""

import threading
from unittest.mock import patch

import pygame
import pytest

from tabletop.base.paths import home, shipped
from tabletop.storage import save_folder
from tabletop.ui.window import crash
from tests.support.samples import sit, write

TUTORIAL = "how to play", "tutorial", ("learn", "captain"), "skip"


def test_a_tutorial_returns_to_the_set_up_that_hosts(window):
    player = window(speed="instant")
    player.clicks("play a friend", ("host", "bomba"), ("name", "captain"))
    player.type("Ola")
    player.clicks(*TUTORIAL, "start")
    assert [(seat.kind, seat.name) for seat in player.app.link.host.seats] == [
        ("remote", "Sultan"),
        ("human", "Ola"),
    ]


def test_a_tutorial_returns_to_the_game_that_was_paused(window):
    player = window("bomba", "normal,human", speed="instant")
    player.until(lambda: player.moves_made > 2 and player.scene.draft)
    duel = player.scene
    player.clicks("pause", *TUTORIAL)
    assert player.app.scenes == [duel]
    player.play_to_the_end()


def last_words(player):
    crash.apologise(ZeroDivisionError(), player.app)
    return crash.told.pop()


def test_a_crash_says_that_the_game_is_saved_only_when_it_is(window):
    assert "Your game is saved" in last_words(window("kingkobold", "human,normal"))
    pupil = window()
    pupil.app.navigate.to_tutorial("kingkobold", "kingkobold")
    assert "Your game is saved" not in last_words(pupil)
    over = window("kingkobold", "normal,normal", speed="instant")
    over.play_to_the_end()
    assert "Continue" not in last_words(over)


def test_a_crash_says_when_the_last_moves_were_not_saved(window):
    write(save_folder.saves_folder(), "a file where the folder should be")
    assert "could not be saved" in last_words(window("kingkobold", "human,normal"))


def drop(player):
    deck = write(home().parent / "gift.toml", shipped("assets/decks/bomba.toml").read_bytes())
    player.tick([pygame.Event(pygame.DROPFILE, file=str(deck))])


def remove(player):
    player.clicks(("remove", save_folder.entries()[0].file), "remove")


@pytest.mark.parametrize(
    ("before", "steps", "then"),
    [
        (["continue"], ["die", "pause", "main menu"], "continue"),
        ([], ["continue"], "pause"),
        ([], ["statistics"], "back"),
        (["saved games"], [remove], "back"),
        (["make your own"], ["new"], "print"),
        ([], [drop], "print"),
    ],
    ids=["main menu", "continue", "statistics", "remove", "new board", "drop"],
)
def test_no_frame_waits_for_a_disk_that_hangs(window, before, steps, then):
    sit("kingkobold", "human,human")
    player, released, waited = window(speed="instant"), threading.Event(), []
    player.clicks(*before)
    player.wait(0.2)
    usual, player.tick = player.tick, lambda events: player.app.frame(0.1, events)
    player.app.io.later(lambda: waited.append(not released.wait(10)))
    for step in steps:
        step(player) if callable(step) else player.clicks(step)
    player.wait(1)
    assert not waited
    released.set()
    player.tick = usual
    player.wait(0.3)
    assert player.offers(then)


def test_a_pdf_is_written_outside_the_frame(window):
    player, threads = window(speed="instant"), set()
    player.clicks("make your own", ("tab", "bomba"), "new", "print")
    player.until(lambda: player.offers("make the pdf"), play=False)
    with patch("os.fsync", lambda file: threads.add(threading.current_thread())):
        player.clicks("make the pdf")
        player.until(lambda: player.offers("open it"), play=False)
    assert threads
    assert threading.main_thread() not in threads
