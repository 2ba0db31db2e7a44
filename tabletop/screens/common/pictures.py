"""The main menu's pictures. They are decoded while the rest of the program is imported."""

from tabletop.play.registry import GAMES

BACKDROP = "menu/backdrop"
BULB = "menu/bulb"  # It stands for hints.
BUTTONS = "menu/button", "menu/button-quiet", "menu/go", "menu/gear", "menu/close"


def menu_pictures() -> list[str]:
    return [BACKDROP, *(game.cover for game in GAMES.values()), *BUTTONS]
