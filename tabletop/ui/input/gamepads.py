"""Gamepads, which may come and go at any time. Each of their buttons stands for a key."""

import logging
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

log = logging.getLogger(__name__)

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
KEYS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_X: pygame.K_SPACE,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_START: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_h,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_t,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_PAGEUP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_PAGEDOWN,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: pygame.K_r,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: pygame.K_F2,
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
}
PUSHED, LET_GO = 20_000, 12_000  # Apart, so that a trembling stick counts once.
DEAD, FULL = 7_000, 32_767  # A stick at rest may lean as far as the first.
FIRST_REPEAT, REPEAT = 0.45, 0.16


class Gamepads:
    def __init__(self) -> None:
        self._open: list[Controller] = []  # SDL closes a pad that nothing refers to.
        self._held: int | None = None
        self._due = 0.0
        self._pulled = False  # The right trigger.
        self._leaning: dict[int, int] = {}
        self._ways: dict[tuple[str, int], tuple[float, float]] = {}  # Of each axis and button.

    @property
    def way(self) -> tuple[float, float]:
        """Where the stick and the cross point, and how hard."""
        return sum(x for x, _ in self._ways.values()), sum(y for _, y in self._ways.values())

    def open(self) -> None:
        """SDL then tells of each pad that is there already as if it had just been plugged in."""
        from pygame._sdl2 import controller

        try:
            controller.init()
        except pygame.error as error:
            log.info("no gamepads: %s", error)

    def keys(self, event: pygame.Event, now: float) -> Iterator[int]:
        key = None
        self._note_way(event)
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._held, self._leaning = None, {}
            case pygame.CONTROLLERBUTTONDOWN:
                key = KEYS.get(event.button)
            case pygame.CONTROLLERBUTTONUP if KEYS.get(event.button) == self._held:
                self._held = None
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                key = self._lean(event.axis, event.value)
            case pygame.CONTROLLERAXISMOTION if event.axis == pygame.CONTROLLER_AXIS_TRIGGERRIGHT:
                was, self._pulled = self._pulled, event.value > (LET_GO if self._pulled else PUSHED)
                key = pygame.K_e if self._pulled and not was else None
        if key:
            self._held, self._due = key if key in ARROWS else None, now + FIRST_REPEAT
            yield key

    def _note_way(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                self._ways.clear()
            case pygame.CONTROLLERBUTTONDOWN if KEYS.get(event.button) in ARROWS:
                self._ways["button", event.button] = ARROWS[KEYS[event.button]]
            case pygame.CONTROLLERBUTTONUP:
                self._ways.pop(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                x, y = ARROWS[STICK[event.axis][1]]
                share = event.value / FULL if abs(event.value) > DEAD else 0
                self._ways["axis", event.axis] = x * share, y * share

    def repeats(self, now: float) -> Iterator[int]:
        if self._held and now >= self._due:
            self._due = now + REPEAT
            yield self._held

    def _lean(self, axis: int, value: int) -> int | None:
        key = STICK[axis][value > 0]
        if abs(value) < LET_GO and self._leaning.pop(axis, 0) == self._held:
            self._held = None
        if abs(value) < PUSHED or self._leaning.get(axis) == key:
            return None
        self._leaning[axis] = key
        return key

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        try:
            self._open.append(Controller(index))
        except (pygame.error, RuntimeError) as error:
            log.info("can't open gamepad %s: %s", index, error)
