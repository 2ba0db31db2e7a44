"""Trackpads, keyboard layouts, full screen and the screen saver, as each system has them."""

import pygame
import pytest

from tabletop.ui.window.screen_saver import AWAKE_SECONDS

CTRL, CMD = pygame.KMOD_LCTRL, pygame.KMOD_LMETA


def swipe(player, *steps, axis="y"):
    """As a trackpad reports it: a few events in each frame, then more while it coasts."""
    for step in steps:
        player.tick([pygame.Event(pygame.MOUSEWHEEL, {"x": 0, "y": 0, axis: step})] * 3)


@pytest.fixture
def reader(window):
    player = window(speed="instant")
    player.app.navigate.to_how_to_play("bomba")
    assert player.app.scene.pages > 3
    return player


@pytest.mark.parametrize(("axis", "way"), [("y", -1), ("x", 1)])
def test_a_swipe_turns_one_page(reader, axis, way):
    for page in (1, 2):
        swipe(reader, 0, way, 4 * way, 2 * way, 0, 0, 0, way, axis=axis)
        assert reader.app.scene.page == page
        reader.wait(0.3)


def test_a_swipe_back_needs_no_pause(reader):
    swipe(reader, -1, -3)
    assert reader.app.scene.page == 1
    swipe(reader, 2, 1)
    assert reader.app.scene.page == 0


def press_in_russian(player, letter, place, mod=0):
    player.tick([pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=mod)])


def test_shortcuts_work_under_a_russian_layout(window):
    player = window(speed="instant")
    player.clicks("kingkobold", "practice", "start")
    player.until(lambda: player.moves_made and player.scene.awaited is not None)
    before = player.moves_made
    press_in_russian(player, "я", pygame.KSCAN_Z, CTRL)
    assert player.moves_made < before
    press_in_russian(player, "р", pygame.KSCAN_H)
    assert player.scene.showing_odds


def test_a_latin_layout_keeps_its_own_letters(window):
    player = window("kingkobold", "human,human")
    player.tick([pygame.Event(pygame.KEYDOWN, key=pygame.K_d, scancode=pygame.KSCAN_H, mod=0)])
    assert not player.scene.showing_odds


def test_hiding_a_macs_window_asks_for_no_hint(window):
    player = window("kingkobold", "human,human")
    player.press(pygame.K_h, CMD)
    assert not player.scene.showing_odds


@pytest.mark.parametrize("keys", [(pygame.K_f, CTRL | CMD), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_each_systems_keys_give_full_screen(window, keys):
    player = window()
    title = player.scene
    for full in (True, False):
        player.press(*keys)
        assert player.app.settings.full_screen is full
    assert player.scene is title


def test_a_mac_is_shown_its_own_keys(window, monkeypatch):
    player = window()
    player.press(pygame.K_F1)
    assert "F11" in player.words()
    monkeypatch.setattr("tabletop.screens.menus.shortcuts.on_a_mac", lambda: True)
    assert {"Ctrl+Cmd+F", "Cmd+Z; Cmd+Y"} <= set(player.words().splitlines())
    assert "F11" not in player.words()


def test_a_size_that_fills_the_desktop_is_not_remembered(window):
    player = window()
    player.resize((800, 450))
    player.resize(pygame.display.get_desktop_sizes()[0])
    assert tuple(player.app.settings.window) == (800, 450)


def screen_may_sleep(app, *events):
    """After a few turns of the real loop."""
    pygame.event.clear()
    for event in events:
        pygame.event.post(event)
    app.frame(0, pygame.event.get())
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.running = True
    app.run()
    return pygame.display.get_allow_screensaver()


def test_the_screen_saver_is_held_off_only_for_a_gamepad_in_use(window):
    app = window().app
    press = pygame.Event(
        pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_LEFTSHOULDER, instance_id=0
    )
    assert screen_may_sleep(app)
    assert not screen_may_sleep(app, press)
    app.now += AWAKE_SECONDS + 1
    assert screen_may_sleep(app)
    assert screen_may_sleep(app, press, pygame.Event(pygame.WINDOWMINIMIZED))
