"""Presses what is on the stage by mouse events alone, as a player would."""

from collections.abc import Callable, Hashable, Sequence
from random import Random

import pygame

from tabletop.ui.paint.box import Point
from tabletop.ui.window.app import App


class Clicker:
    """`tick` is given each frame's events, and must run that frame."""

    def __init__(
        self,
        app: App,
        seed: int = 0,
        tick: Callable[[Sequence[pygame.Event]], None] | None = None,
        wildness: float = 0,
    ) -> None:
        self.app = app
        self.chance = Random(seed)
        self.tick = tick or (lambda events: app.frame(0.1, events))
        self.wildness = wildness  # How often it makes a random move, not a good one.

    def wait(self, seconds: float) -> None:
        until = self.app.now + seconds
        while self.app.now < until:
            self.tick(())

    def offers(self, key: Hashable) -> bool:
        return any(spot.key == key and spot.action for spot in self.app.pointer.hotspots)

    def find(self, key: Hashable) -> tuple[int, int]:
        """A pixel at which that hotspot is on top."""
        spots = self.app.lay_out().hotspots[::-1]
        box = next((spot.box for spot in spots if spot.key == key), None)
        for across, down in ((0.5, 0.5), (0.5, 0.1), (0.1, 0.5), (0.02, 0.5)) if box else ():
            assert box is not None
            at = box.at(box.w * across, box.h * down)
            if next(spot.key for spot in spots if spot.box.holds(at)) == key:
                return self._pixels([at])[0]
        raise LookupError(f"{key!r} can't be clicked in {type(self.app.scene).__name__}")

    def _pixels(self, points: Sequence[Point]) -> list[tuple[int, int]]:
        stage, density = self.app.lay_out(), self.app.display.to_pixel((1, 1))[0]
        return [(round(x / density), round(y / density)) for x, y in map(stage.to_pixel, points)]

    def drag(self, points: Sequence[Point]) -> None:
        """Through those points of the stage, a frame for each. One point alone is a click."""
        pixels = self._pixels(points)
        self.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=1)])
        for at in pixels[1:]:
            self.tick([pygame.Event(pygame.MOUSEMOTION, pos=at)])
        self.tick([pygame.Event(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=1)])

    def point(self, key: Hashable) -> None:
        self.tick([pygame.Event(pygame.MOUSEMOTION, pos=self.find(key))])

    def click(self, key: Hashable) -> None:
        at = self.find(key)
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.tick([pygame.Event(kind, pos=at, button=1) for kind in kinds])

    def click_calmly(self, key: Hashable) -> None:
        """Slowly enough that it is not taken for part of a double click."""
        self.wait(0 if self.app.instant else 0.55)
        self.click(key)
