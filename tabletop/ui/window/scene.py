"""One screen of the game."""

from tabletop.ui.window.app import App
from tabletop.ui.window.base_scene import BaseScene


class Scene(BaseScene):
    """It opens its own dialogs with `app.push`, and reaches other screens by `app.navigate`."""

    def __init__(self, app: App) -> None:
        self.app = app

    def back(self) -> None:
        self.app.pop()
