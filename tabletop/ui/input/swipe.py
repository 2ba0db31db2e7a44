"""A trackpad's swipe, or a wheel's spin, is a burst of events. It should turn one page."""

import math

import pygame

GAP_SECONDS = 0.2  # A longer silence ends a swipe, with its coasting.


class Swipe:
    def __init__(self) -> None:
        self._last = -math.inf
        self._spent_on: tuple[int, int] | None = None

    def step(self, event: pygame.Event, now: float) -> pygame.Event | None:
        """The event as one step, unless this swipe has had its effect or has hardly moved."""
        x, y = way = (0, _sign(event.y)) if event.y else (_sign(event.x), 0)
        if now - self._last > GAP_SECONDS or self._spent_on == (-x, -y):
            self._spent_on = None
        self._last = now
        if self._spent_on or way == (0, 0):
            return None
        return pygame.Event(pygame.MOUSEWHEEL, x=x, y=y)

    def spend(self, step: pygame.Event) -> None:
        self._spent_on = step.x, step.y


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
