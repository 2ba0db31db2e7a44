"""How long something takes, for those who can't read."""

import math

import pygame
from pygame import Surface, Vector2

from tabletop.ui.paint.render_cache import Drawing, RenderCache

FULL = 30  # Minutes in one turn of the hand.
SHAPE = 7 / 8  # Its width, over its height.
_INK, _RIM, _FACE, _SPENT = "#2e1a2b", "#4f5bd5", "#fffbee", "#ff5a3c"
_FINE = 3


class ClockFace(Drawing, frozen=True):
    """A stopwatch, filled as far as its hand has gone."""

    minutes: int

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        big = Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
        big.fill(f"{_INK}00")
        radius = big.width / 2 - 1
        centre = Vector2(big.width / 2, big.height - big.width / 2)

        def at(degrees: float, share: float) -> Vector2:
            return centre + Vector2(0, -share * radius).rotate(degrees)

        def bar(colour: str, start: Vector2, end: Vector2, share: float) -> None:
            steps = math.ceil(start.distance_to(end) / _FINE) + 1
            for step in range(steps + 1):
                pygame.draw.circle(big, colour, start.lerp(end, step / steps), share * radius)

        bar(_INK, at(0, 0.9), at(0, 1.1), 0.12)
        for colour, share in ((_INK, 0.15), (_RIM, 0.07)):
            bar(colour, at(-8, 1.14), at(8, 1.14), share)
        for colour, share in ((_INK, 1), (_RIM, 0.92), (_INK, 0.8), (_FACE, 0.75)):
            pygame.draw.circle(big, colour, centre, share * radius)
        turn = 360 * min(self.minutes, FULL) // FULL
        if turn:
            pygame.draw.polygon(big, _SPENT, [centre, *(at(n, 0.75) for n in range(turn + 1))])
        for degrees in range(0, 360, 30):
            bar(_INK, at(degrees, 0.64), at(degrees, 0.76), 0.025)
        bar(_INK, centre, at(turn, 0.56), 0.055)
        pygame.draw.circle(big, _INK, centre, 0.12 * radius)
        return pygame.transform.smoothscale(big, size)
