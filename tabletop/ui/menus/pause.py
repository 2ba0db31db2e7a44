"""The pause menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tabletop.sitting import Sitting
from tabletop.ui import routes
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.scene import Scene
from tabletop.ui.skin import Skin
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App


class Pause(Scene):
    overlay = True

    def __init__(
        self, app: "App", skin: Skin, sitting: Sitting, last_turn: Callable[[], None] | None
    ) -> None:
        super().__init__(app)
        self.skin = skin
        self.saved = not sitting.scribe.trouble
        self.buttons: dict[str, Callable[[], None]] = {"Resume": self.back}
        if last_turn:

            def show() -> None:
                self.back()
                last_turn()

            self.buttons["See last turn"] = show
        self.buttons |= {
            "How to play": lambda: routes.to_rules(app, sitting.setup.game.name),
            "Settings": lambda: routes.to_settings(app, skin),
            "Main menu": lambda: routes.to_title(app),
        }

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        panel = Box.around(STAGE.centre, 680, 270 + 116 * len(self.buttons))
        self.skin.dialog(stage, panel, "Paused")
        for index, (label, action) in enumerate(self.buttons.items()):
            place = panel.part(90, 156 + 116 * index, 500, 100)
            self.skin.button(stage, label, place, action, primary=index == 0)
        note = "Your game is saved after every move." if self.saved else "This game is not saved."
        stage.text(note, self.skin.body.but(28), panel.at(340, panel.h - 72), 580)
