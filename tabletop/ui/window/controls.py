"""Turns the mouse, the keyboard and gamepads into presses of what is on the stage."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Protocol

import pygame

from tabletop.ui.input.focus import Focus, neighbour, reachable
from tabletop.ui.input.gamepads import ARROWS, Gamepads
from tabletop.ui.input.keys import COMMAND, ENTER, understood
from tabletop.ui.input.pointer import Hotspot, Pointer
from tabletop.ui.input.swipe import Swipe
from tabletop.ui.paint.box import Point
from tabletop.ui.system.sound import Sound
from tabletop.ui.window.announcer import Announcer
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.cursor_keys import held_arrows, work_cursor
from tabletop.ui.window.screen_saver import ScreenSaver

if TYPE_CHECKING:  # The main menu doesn't wait for it.
    from tabletop.ui.input.text_editor import TextEditor


class Controlled(Protocol):
    """What the controls need of the window."""

    now: float
    pointer: Pointer
    announcer: Announcer
    sound: Sound

    @property
    def scene(self) -> BaseScene: ...
    @property
    def instant(self) -> bool: ...
    def to_stage(self, position: Point) -> Point: ...
    def catch_up(self) -> None: ...
    def shortcut(self, key: int) -> None: ...


class Controls:
    def __init__(self, app: Controlled) -> None:
        self.app = app
        self.pointer = app.pointer
        self.focus = Focus()
        self.gamepads = Gamepads()
        self.screen_saver = ScreenSaver()
        self._swipe = Swipe()
        self.keyless = False  # The last press was on a gamepad or a touch screen.
        self._fresh = False
        self._typing: bool | None = None
        self._editor: TextEditor | None = None

    def ignore_double_click(self) -> None:
        """Something new lies under the pointer: the rest of a double click must not press it."""
        self._fresh = self.pointer.asleep = True

    def focused(self) -> Hotspot | None:
        return self.focus.spot(self.pointer.hotspots, self.app.scene.buttons_may_change)

    def put_focus(self, key: Hashable) -> None:
        """On an item that has only just appeared."""
        self.app.catch_up()
        self.focus.key = key

    def update(self, seconds: float) -> None:
        cursor, area = self.pointer.cursor, self._cursor_area()
        cursor.keyless = self.keyless
        if area:
            (x, y), (across, down) = held_arrows(), self.gamepads.way
            cursor.glide((x + across, y + down), area.box, seconds)
        for key in () if area else self.gamepads.repeats(self.app.now):
            self._pad_key(key)
        editor = self.app.scene.editor
        if self._editor and self._editor is not editor:
            self._editor.composing = ""  # It would never be told that the input method has ended.
        self._editor = editor
        if self._typing != (typing := editor is not None):
            self._typing = typing
            _expect_typing(typing)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            event = understood(event)
        if (editor := self.app.scene.editor) and editor.handle_event(event):
            self.keyless = False
            return self._cut_in()
        match event.type:
            case pygame.MOUSEMOTION:
                self._point(event.pos)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == 1:
                self.focus.shown, self.keyless = False, event.dict.get("touch", False)
                self._click(event)
            case pygame.KEYDOWN:
                self.keyless = False
                self._cut_in()
                if self._cursor_key(event.key, event.mod):
                    return None
                steering = self.focus.shown and event.key in ARROWS
                if steering or not self.app.scene.handle_event(event):
                    self._key(event.key, event.mod)
            case pygame.MOUSEWHEEL:
                self._wheel(event)
            case pygame.MOUSEBUTTONDOWN:
                self.app.scene.handle_event(event)
            case _:
                for key in self.gamepads.keys(event, self.app.now):
                    self._pad_key(key)
        return None

    def _cut_in(self) -> None:
        """Before the press takes effect, as that may give the storyteller something to say."""
        self.app.announcer.cut_in()
        self.app.sound.hush()

    def _wheel(self, event: pygame.Event) -> None:
        """It goes to the list under the pointer, then to the scene, then to any list."""
        lists, step = self.pointer.scrolls, self._swipe.step(event, self.app.now)
        if under := [scroll for box, scroll in lists if box.holds(self.pointer.at)]:
            under[0].by(-event.y)
        elif step and self.app.scene.handle_event(step):
            self._swipe.spend(step)
        elif step and lists:
            lists[0][1].by(-event.y)

    def _pad_key(self, key: int) -> None:
        self.keyless, self.screen_saver.pad_pressed_at = True, self.app.now
        self._cut_in()
        event = pygame.Event(pygame.KEYDOWN, key=key, mod=0)
        if not self._cursor_key(key) and (key in ARROWS or not self.app.scene.handle_event(event)):
            self._key(key)
        self.focus.shown = True

    def _cursor_area(self) -> Hotspot | None:
        """The drawing area that has the arrows. They are given back when it loses the focus."""
        cursor = self.pointer.cursor
        if cursor.area is None:
            return None
        if (spot := self.focused()) and spot.key == cursor.area:
            return spot
        cursor.leave()
        return None

    def _cursor_key(self, key: int, mod: int = 0) -> bool:
        cursor = self.pointer.cursor
        if key == pygame.K_ESCAPE and cursor.pressed:
            cursor.cancel()
            return True
        if cursor.area is not None:
            self.app.catch_up()
        if not ((area := self._cursor_area()) and area.tool):
            return False
        return work_cursor(cursor, area.tool, area.box, key, mod, self.app.announcer.say)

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
            pointer.cursor.leave()
            pointer.hold()
            tool = pointer.held and pointer.held.tool
            if tool and not self._is_stray(pointer.at):
                pointer.cursor.press(tool, pointer.at)
            return None
        held, dragged = pointer.held, pointer.dragging
        if held and held.tool:
            self._cut_in()
            pointer.cursor.lift()
            return pointer.release()
        pointer.release()
        self._cut_in()
        spot = pointer.under(held.key if held and dragged else None)
        if held and held.drop and dragged:
            return held.drop(spot.key if spot else None)
        return self._press(spot if spot and held and spot.key == held.key else None, pointer.at)

    def _key(self, key: int, mod: int = 0) -> None:
        app, shift = self.app, mod & pygame.KMOD_SHIFT
        app.catch_up()
        match key:
            case pygame.K_ESCAPE:
                app.scene.back()
            case pygame.K_TAB | pygame.K_PAGEUP | pygame.K_PAGEDOWN:
                self.focus.step(self.pointer.hotspots, -1 if shift or key == pygame.K_PAGEUP else 1)
            case pygame.K_SPACE:
                spot = self.focused()  # In a drawing area, Space drags.
                self._press(spot if spot and spot.tool else self.pointer.primary or spot, None)
            case _ if key in ENTER:
                self._press(self.focused() or self.pointer.primary, None)
            case _ if key in ARROWS:
                self._steer(ARROWS[key])
            case _ if not mod & COMMAND:
                app.shortcut(key)
        if key in ARROWS or key in (pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.pointer.calm_down()  # Whoever aims at something means to press it.

    def _steer(self, way: tuple[int, int]) -> None:
        """A list scrolls to its end before the focus leaves it, or at once if it is only words."""
        spots, now = reachable(self.pointer.hotspots), self.focused()
        to = now and neighbour(spots, now, way)
        for box, scroll in self.pointer.scrolls if way[1] else ():
            inside = [spot for spot in spots if box.holds(spot.box.centre)]
            if (not inside or (now in inside and to not in inside)) and scroll.by(way[1]):
                self.app.catch_up()
                if not (
                    now in inside and any(s.key == self.focus.key for s in self.pointer.hotspots)
                ):
                    return  # If its item has scrolled away, the focus passes to the nearest.
        self.focus.move(self.pointer.hotspots, way)

    def _is_stray(self, at: Point) -> bool:
        """Whether a press only ends the double click that opened this screen."""
        self._fresh &= self.pointer.repeats(self.app.now, at) and not self.app.instant
        return self._fresh

    def _press(self, spot: Hotspot | None, at: Point | None) -> None:
        repeat = self.pointer.repeats(self.app.now, at) and not self.app.instant
        self._fresh &= repeat
        if spot is None or spot.action is None:
            self.app.scene.on_blank_click()
        elif not (repeat and (spot.once or self._fresh)):
            spot.action()
            if at is None and not (spot.primary or self._fresh):
                self.pointer.calm_down()  # Enter on a card, then Space on the button, is no burst.


def _expect_typing(typing: bool) -> None:
    """Only while typing: an input method would swallow the game's keys, and they'd repeat."""
    if typing:
        pygame.key.start_text_input()
        pygame.key.set_repeat(450, 40)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat()
