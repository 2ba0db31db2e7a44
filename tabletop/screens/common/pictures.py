"""The main menu's pictures. They are decoded while the rest of the program is imported."""

from tabletop.play.registry import GAMES

BACKDROP = "menu/backdrop"
BULB = "menu/bulb"  # It stands for hints.
BUTTONS = "menu/button", "menu/button-quiet", "menu/go", "menu/gear", "menu/close"
TILES = "menu/friends", "menu/workshop", "menu/saves", "menu/statistics", "menu/trophy"


def menu_pictures() -> list[str]:
    modes = (mode.icon for game in GAMES.values() for mode in game.modes.values())
    return [BACKDROP, *(game.cover for game in GAMES.values()), *BUTTONS, *TILES, *modes]
