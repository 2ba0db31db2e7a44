"""Plays by the keyboard alone, or by a gamepad."""

import pygame

from tabletop.ui.input import gamepads
from tabletop.ui.input.focus import neighbour, reachable

BUTTONS = {key: button for button, key in reversed(gamepads.KEYS.items())}


def by_keyboard(player, key):
    player.press(key)


def by_gamepad(player, key):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    player.tick([pygame.Event(kind, button=BUTTONS[key], instance_id=0) for kind in kinds])


def without_a_mouse(player, press):
    """Every click becomes presses of the arrows and of Enter."""

    def click(key):
        player.tick(())
        if not player.app.controls.focus.shown:
            press(player, pygame.K_UP)
        key = {"card": "die", "deck": "die"}.get(key, key)
        spots = reachable(player.app.lay_out().hotspots)
        routes = [(player.app.controls.focused(), [])]
        for spot, way in routes:
            if spot.key == key:
                for arrow in (*way, pygame.K_RETURN):
                    press(player, arrow)
                return
            for arrow, direction in gamepads.ARROWS.items():
                to = neighbour(spots, spot, direction)
                if to and to.key not in [known.key for known, _ in routes]:
                    routes.append((to, [*way, arrow]))
        raise LookupError(key)

    player.click = click
