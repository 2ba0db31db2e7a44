"""Turns the mouse, the keyboard and gamepads into presses of what is on the stage."""

from typing import TYPE_CHECKING

import pygame

from tabletop.screens import routes
from tabletop.ui.input.focus import Focus
from tabletop.ui.input.gamepads import ARROWS, Gamepads
from tabletop.ui.input.pointer import Hotspot
from tabletop.ui.paint.box import Point

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Controls:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.pointer = app.pointer
        self.focus = Focus()
        self.gamepads = Gamepads()
        self.keyless = False  # The last press was on a gamepad or a touch screen.
        self._fresh = False

    def guard(self) -> None:
        """Something new lies under the pointer: the rest of a double click must not press it."""
        self._fresh = self.pointer.asleep = True

    def focused(self) -> Hotspot | None:
        return self.focus.spot(self.pointer.hotspots, self.app.scene.in_suspense)

    def update(self) -> None:
        for key in self.gamepads.repeats(self.app.now):
            self._pad_key(key)

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._point(event.pos)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == 1:
                self.focus.shown, self.keyless = False, getattr(event, "touch", False)
                self._click(event)
            case pygame.KEYDOWN:
                self.keyless = False
                self.app.announcer.cut_in()
                steering = self.focus.shown and event.key in ARROWS
                if steering or not self.app.scene.handle_event(event):
                    self._key(event.key, bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT))
            case pygame.TEXTINPUT | pygame.MOUSEWHEEL | pygame.MOUSEBUTTONDOWN:
                self.app.scene.handle_event(event)
            case _:
                for key in self.gamepads.keys(event, self.app.now):
                    self._pad_key(key)

    def _pad_key(self, key: int) -> None:
        self.keyless = True
        self.app.announcer.cut_in()
        event = pygame.Event(pygame.KEYDOWN, key=key, mod=0, pad=True)
        if key in ARROWS or not self.app.scene.handle_event(event):
            self._key(key)
        self.focus.shown = True

    def _point(self, position: Point) -> None:
        at = self.app.to_stage(position)
        self.focus.shown &= at == self.pointer.at
        self.pointer.move(at)

    def _click(self, event: pygame.Event) -> None:
        pointer = self.pointer
        self.app.catch_up()
        self._point(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            pointer.asleep &= not self.keyless  # A finger hovers only by touching.
            return pointer.hold()
        held, dragged = pointer.held, pointer.dragging
        pointer.release()
        self.app.announcer.cut_in()
        spot = pointer.under(held.key if held and dragged else None)
        if held and held.drop and dragged:
            return held.drop(spot.key if spot else None)
        return self._press(spot if spot and held and spot.key == held.key else None, pointer.at)

    def _key(self, key: int, shift: bool = False) -> None:
        app = self.app
        app.catch_up()
        match key:
            case pygame.K_F11:
                app.toggle_full_screen()
            case pygame.K_F1:
                routes.to_shortcuts(app)
            case pygame.K_F2:
                app.change(read_aloud=not app.settings.read_aloud)
            case pygame.K_ESCAPE:
                app.scene.back()
            case pygame.K_t:
                for line in app.scene.survey(app.lay_out()):
                    app.announcer.say(line)
            case pygame.K_r:
                app.announcer.repeat()
            case pygame.K_TAB | pygame.K_PAGEUP | pygame.K_PAGEDOWN:
                self.focus.step(self.pointer.hotspots, -1 if shift or key == pygame.K_PAGEUP else 1)
            case pygame.K_SPACE:
                self._press(self.pointer.primary or self.focused(), None)
            case _ if key in ENTER:
                self._press(self.focused() or self.pointer.primary, None)
            case _ if key in ARROWS:
                self.focus.move(self.pointer.hotspots, ARROWS[key])
        if key in ARROWS or key in (pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.pointer.calm_down()  # Whoever aims at something means to press it.

    def _press(self, spot: Hotspot | None, at: Point | None) -> None:
        repeat = self.pointer.repeats(self.app.now, at) and self.app.speed != "instant"
        self._fresh &= repeat
        if spot is None or spot.action is None:
            self.app.scene.on_blank_click()
        elif not (repeat and (spot.once or self._fresh)):
            spot.action()
            if at is None and not (spot.primary or self._fresh):
                self.pointer.calm_down()  # Enter on a card, then Space on the button, is no burst.
