"""How the self-check works the real screens."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from tabletop.autoplay import Autoplayer
    from tabletop.ui.window.app import App

MOST_FRAMES = 50_000  # For any one thing. The computer thinks only for a slice of each.


class CheckError(Exception):
    pass


def player_of(app: "App") -> "Autoplayer":
    from tabletop.autoplay import Autoplayer

    def tick(events: Sequence[pygame.Event]) -> None:
        pygame.event.clear()  # Keeps the window alive, and a real mouse out of the game.
        app.io.collect(wait=True)
        app.frame(0.1, events)

    app.speed = "instant"
    return Autoplayer(app, tick=tick)


def press(player: "Autoplayer", *keys: Hashable, if_offered: bool = False) -> None:
    for key in keys:
        player.wait(0.3)
        if not if_offered or player.offers(key):
            player.click(key)


def leave(player: "Autoplayer") -> None:
    press(player, "main menu", if_offered=True)
    if missing := player.app.cache.images.missing:
        raise CheckError(f"the game asked for pictures that it lacks: {', '.join(sorted(missing))}")


def until(player: "Autoplayer", done: Callable[[], object], play: bool = False) -> None:
    for _ in range(MOST_FRAMES):
        if done():
            return
        player.step() if play else player.tick(())
    raise CheckError(f"it is stuck in {type(player.app.scene).__name__}")
