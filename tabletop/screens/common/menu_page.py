"""A screen that is one step from the main menu."""

from collections.abc import Iterable

from tabletop.screens.common.pictures import menu_pictures
from tabletop.ui.window.scene import Scene


class MenuPage(Scene):
    music = "music-menu"

    def pictures(self) -> Iterable[str]:
        return menu_pictures()

    def back(self) -> None:
        self.app.navigate.leave(self.app.navigate.to_title)
