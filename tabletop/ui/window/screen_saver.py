"""SDL holds the screen saver off for good. A board game should let the screen sleep."""

import math

import pygame

AWAKE_SECONDS = 300


class ScreenSaver:
    """The system sees the mouse and the keys, but not a gamepad, so its presses count here."""

    def __init__(self) -> None:
        self.pad_pressed_at = -math.inf
        self._allowed: bool | None = None

    def update(self, now: float, minimised: bool) -> None:
        allowed = minimised or now - self.pad_pressed_at > AWAKE_SECONDS
        if allowed != self._allowed:
            self._allowed = allowed
            pygame.display.set_allow_screensaver(allowed)
