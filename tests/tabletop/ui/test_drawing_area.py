"""The mouse, the keys and a gamepad all work the same tool."""

import pygame
import pytest

from tabletop.ui.input.cursor import STEP, Tool
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.drawing_area import drawing_area
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.window.scene import Scene
from tests.support.no_mouse import by_gamepad, by_keyboard

AREA = Box(300, 300, 600, 600)
MIDDLE = AREA.centre
STOPS = [((330, 330), "first"), ((630, 600), "second"), ((2000, 0), "out of sight")]


class Sheet(Scene, Tool):
    def __init__(self, app):
        super().__init__(app)
        self.told, self.left = [], False

    def press(self, at):
        self.told.append(("press", at))

    def move(self, at):
        self.told.append(("move", at))

    def lift(self, at):
        self.told.append(("lift", at))

    def cancel(self):
        self.told.append("cancel")

    def stops(self):
        return STOPS

    def back(self):
        self.left = True

    def draw(self, stage):
        self.hover = drawing_area(stage, "sheet", AREA, self, "A sheet")
        Button(MENU, "other", "Other", self.back).draw(stage, Box(1200, 550, 300, 88))


@pytest.fixture
def player(window):
    player = window(speed="instant", size=(1920, 1080))
    player.app.go(Sheet(player.app))
    player.tick(())
    return player


@pytest.fixture(params=[by_keyboard, by_gamepad])
def press(request, player):
    def press(*keys):
        for key in keys:
            request.param(player, key)

    press(pygame.K_UP, pygame.K_RETURN)
    return press


def test_the_mouse_keeps_the_tool_when_it_strays_outside(player):
    player.drag([(400, 400), (500, 400), (1300, 600)])
    moves = [("move", (500, 400)), ("move", (1300, 600))]
    assert player.scene.told == [("press", (400, 400)), *moves, ("lift", (1300, 600))]
    assert not player.scene.left


def test_escape_takes_back_a_stroke_of_the_mouse(player):
    player.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(400, 400), button=1)])
    player.press(pygame.K_ESCAPE)
    player.tick([pygame.Event(pygame.MOUSEBUTTONUP, pos=(500, 400), button=1)])
    assert (player.scene.told, player.scene.left) == ([("press", (400, 400)), "cancel"], False)


def test_a_dialog_that_opens_takes_back_the_stroke(player):
    sheet = player.scene
    player.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(400, 400), button=1)])
    player.app.navigate.to_shortcuts()
    assert sheet.told[-1] == "cancel"


def test_enter_clicks_and_space_drags(player, press):
    there = MIDDLE[0] + STEP, MIDDLE[1]
    press(pygame.K_RETURN, pygame.K_SPACE, pygame.K_RIGHT, pygame.K_SPACE)
    click, drag = [("press", MIDDLE), ("lift", MIDDLE)], [("move", there), ("lift", there)]
    assert player.scene.told == [*click, ("press", MIDDLE), *drag]
    assert player.scene.hover == there


def test_enter_holds_down_a_tool_that_draws(player, press):
    player.scene.draws = True
    press(pygame.K_RETURN, pygame.K_DOWN, pygame.K_RETURN)
    assert [what for what, _ in player.scene.told] == ["press", "move", "lift"]


def test_escape_ends_the_stroke_then_the_cursor_and_only_then_the_screen(player, press):
    press(pygame.K_SPACE, pygame.K_ESCAPE)
    assert player.scene.told[-1] == "cancel"
    press(pygame.K_ESCAPE, pygame.K_RIGHT)
    assert (player.app.controls.focus.key, player.scene.left) == ("other", False)
    press(pygame.K_ESCAPE)
    assert player.scene.left


def test_the_cursor_jumps_between_the_stops_in_sight(player, press):
    visited = []
    for _ in range(3):
        press(pygame.K_PAGEDOWN)
        visited.append(player.scene.hover)
    assert visited == [(630, 600), (330, 330), (630, 600)]


def test_a_stick_that_is_held_glides_aslant_as_far_as_the_edge(player, press):
    axes = {pygame.CONTROLLER_AXIS_LEFTX: 16_000, pygame.CONTROLLER_AXIS_LEFTY: -16_000}
    lean = pygame.CONTROLLERAXISMOTION
    player.tick([pygame.Event(lean, axis=axis, value=value) for axis, value in axes.items()])
    player.wait(0.5)
    x, y = player.scene.hover
    assert x - MIDDLE[0] == pytest.approx(MIDDLE[1] - y)
    assert x > MIDDLE[0] + STEP
    player.wait(3)
    assert player.scene.hover == (AREA.right - 1, AREA.y)
