"""The keys, and a gamepad's buttons, while they work the cursor in a drawing area."""

from collections.abc import Callable

import pygame

from tabletop.ui.input.cursor import Cursor, Tool
from tabletop.ui.input.gamepads import ARROWS
from tabletop.ui.input.keys import ENTER
from tabletop.ui.paint.box import Box, Point

_JUMPS = {pygame.K_TAB: 1, pygame.K_PAGEDOWN: 1, pygame.K_PAGEUP: -1}


def work_cursor(
    cursor: Cursor, tool: Tool, box: Box, key: int, mod: int, say: Callable[[str], None]
) -> bool:
    """Returns whether the key was used."""
    if key in ARROWS:
        cursor.step(ARROWS[key], box)
    elif key in (*ENTER, pygame.K_SPACE) and cursor.pressed:
        cursor.lift()
    elif key in (*ENTER, pygame.K_SPACE):
        cursor.press(tool, cursor.at)
        if key in ENTER and not tool.draws:
            cursor.lift()
    elif key in _JUMPS and (stops := [stop for stop in tool.stops() if box.holds(stop[0])]):
        say(cursor.jump(stops, -1 if mod & pygame.KMOD_SHIFT else _JUMPS[key]))
    elif key == pygame.K_ESCAPE and not cursor.pressed:
        cursor.leave()
    else:
        if key in _JUMPS:  # With nowhere to jump, it moves the focus as usual.
            cursor.leave()
        return False
    return True


def held_arrows() -> Point:
    down = pygame.key.get_pressed()
    ways = [way for key, way in ARROWS.items() if down[key]]
    return sum(x for x, _ in ways), sum(y for _, y in ways)
