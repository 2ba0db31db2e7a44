"""The window, and painting only the parts of it that have changed."""

from contextlib import suppress

import pygame
from pygame import Rect, Surface

from tabletop import PRODUCT
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Stroke, paint

SMALLEST = (640, 360)
MOST_PATCHES = 24


def first_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """A size that leaves room on the desktop for a title bar and a task bar."""
    desktop = pygame.display.get_desktop_sizes()[0]
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return max(remembered[0], SMALLEST[0]), max(remembered[1], SMALLEST[1])
    unit = max(SMALLEST[0] // 16, int(min(desktop[0] * 0.94 / 16, desktop[1] * 0.85 / 9)))
    return 16 * unit, 9 * unit


class Display:
    def __init__(self, size: tuple[int, int], full_screen: bool) -> None:
        self.window = pygame.Window(
            PRODUCT, size, resizable=True, allow_high_dpi=True, fullscreen_desktop=full_screen
        )
        self.window.minimum_size = SMALLEST
        self._shown: list[Stroke] = []
        self._cursor_is_hand = False

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def fills_desktop(self) -> bool:
        """As when maximised, or put in full screen by a Mac, which doesn't say so."""
        width, height = self.window.size
        desktops = pygame.display.get_desktop_sizes()
        return any(width == wide and height > 0.9 * tall for wide, tall in desktops)

    def to_pixel(self, position: Point) -> Point:
        """On a Retina display the mouse moves in points, of two pixels each."""
        density = self.surface.width / max(1, self.window.size[0])
        return position[0] * density, position[1] * density

    def show_hand(self, hand: bool) -> None:
        if hand != self._cursor_is_hand:
            self._cursor_is_hand = hand
            with suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )

    def place_input_method(self, pixel: Point, height: float) -> None:
        density = self.to_pixel((1, 1))[0]
        pygame.key.set_text_input_rect([round(n / density) for n in (*pixel, 1, height)])

    def forget(self) -> None:
        """The window's pixels can't be trusted, so paint all of them next time."""
        self._shown = []

    def show(self, strokes: list[Stroke]) -> bool:
        """Returns whether anything had changed."""
        if strokes == self._shown:
            return False
        target = self.surface
        areas = [Rect(x, y, surface.width, surface.height) for surface, x, y, _ in strokes]
        for patch in _patches(self._shown, strokes, target.get_rect()):
            target.set_clip(patch)
            paint(target, [strokes[index] for index in patch.collidelistall(areas)])
        target.set_clip(None)
        self._shown = strokes
        self.window.flip()
        return True


def _patches(before: list[Stroke], after: list[Stroke], whole: Rect) -> list[Rect]:
    """Areas that don't overlap and that cover every difference."""
    changed = set(before) ^ set(after)
    stayed = [
        [stroke for stroke in strokes if stroke not in changed] for strokes in (before, after)
    ]
    if not before or len(stayed[0]) != len(stayed[1]):
        return [whole]
    changed.update(old for old, new in zip(*stayed, strict=True) if old != new)  # Reordered.
    patches: list[Rect] = []
    for surface, x, y, _ in changed:
        patch = whole.clip(x, y, surface.width, surface.height)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]
