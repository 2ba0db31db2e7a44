"""Calls a player who may have looked away, and tells when they are back."""

import math
from contextlib import suppress
from typing import Protocol

import pygame

from tabletop.ui.input.gamepads import PUSHED
from tabletop.ui.paint.display import Display
from tabletop.ui.system.sound import Sound

QUIET_SECONDS = 1  # Between chimes, however often another computer gives cause for one.
_PRESENCE = {
    pygame.KEYDOWN,
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWRESTORED,
}


def shows_presence(event: pygame.Event) -> bool:
    if event.type == pygame.CONTROLLERAXISMOTION:
        return bool(abs(event.value) > PUSHED)  # A stick at rest trembles.
    return event.type in _PRESENCE


class Window(Protocol):
    """What calling needs of the window."""

    now: float
    minimised: bool
    display: Display
    sound: Sound


class Attention:
    def __init__(self, app: Window) -> None:
        self.app = app
        self._chimed_at = -math.inf

    def call(self) -> None:
        app = self.app
        if app.now - self._chimed_at >= QUIET_SECONDS:
            self._chimed_at = app.now
            app.sound.play("chime")
        if app.minimised or not app.display.window.focused:
            with suppress(pygame.error):  # Some video drivers can't.
                app.display.window.flash(pygame.FLASH_UNTIL_FOCUSED)
