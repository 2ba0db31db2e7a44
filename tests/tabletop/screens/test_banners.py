"""A hint, a lesson and news of the network cover nothing that play needs."""

import pygame
import pytest

from tabletop.games.bomba.ui import layout
from tabletop.play.game import game_named
from tabletop.play.registry import GAMES
from tabletop.ui.paint.box import STAGE, Box
from tests.support.tables import hosted, together

LESSONS = [(game, name) for game in GAMES for name in game_named(game).tutorials()]
either_size = pytest.mark.parametrize("large", [False, True], ids=["usual", "large"])


def box_of(player, key):
    return next(spot.box for spot in player.app.lay_out().hotspots if spot.key == key)


@either_size
def test_a_hint_lies_clear_of_both_sides_the_planets_and_the_eagle(window, brief, large):
    player = window("bomba", "human,human", speed="instant", settings={"large_text": large})
    player.until(lambda: player.scene.draft)
    player.clicks("hint")
    player.until(lambda: player.scene.tip, play=False)
    poses = [
        layout.FAR_HAND,
        layout.eagle(None, False),
        *map(layout.planet, range(3)),
        layout.eagle(2),
    ]
    poses += layout.aliens(2, "abcdefghijkl")
    needed = [layout.FAR_TRACK, layout.FAR_PILES, layout.PLANET_DECK]
    needed += [Box.around(at, size, size) for at, size in poses]
    needed += [spot.box for spot in player.app.lay_out().hotspots if spot.action]
    assert not pygame.FRect(*box_of(player, "tip")).collidelistall([(*box,) for box in needed])


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_lesson_stands_under_the_table(window, game, name):
    player = window(speed="instant")
    player.app.navigate.to_tutorial(game, name)
    assert box_of(player, ("footer", STAGE.h)).y >= STAGE.h
    assert box_of(player, "skip").bottom < player.app.lay_out().bleed.bottom


@pytest.mark.parametrize("game", GAMES)
def test_news_of_a_lost_guest_stands_under_the_table(window, game):
    host, guest = hosted(window, game)
    guest.app.navigate.to_title()
    together(lambda: host.offers("computer plays"), [host])
    assert box_of(host, "computer plays").y > STAGE.h
    scale = host.app.lay_out().scale
    host.clicks("pause")
    assert host.app.lay_out().scale == scale
    host.clicks("resume", "computer plays")
    assert host.app.lay_out().scale > scale


def test_a_refused_undo_is_told_in_the_prompt(window):
    player = window("bomba", "normal,human", speed="instant")
    player.until(lambda: player.moves_made and player.scene.draft)
    player.press(pygame.K_z, pygame.KMOD_LCTRL)
    assert "practice game" in player.words()
    assert not player.app.toasts


def test_a_long_message_stays_longer_and_the_pointer_holds_it(window):
    player = window()
    toasts = player.app.toasts
    toasts.post("Short.")
    toasts.post(long := "A message with many words. " * 12)
    player.wait(9.2 + 20)
    assert toasts.shown == long
    player.point("toast")
    player.wait(10)
    assert toasts.shown == long
    player.tick([pygame.Event(pygame.WINDOWLEAVE)])
    player.wait(4)
    assert not toasts
