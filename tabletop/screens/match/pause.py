"""The pause menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tabletop.i18n.translate import mark, tr
from tabletop.screens import routes
from tabletop.session.session import Session
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App


class Pause(Scene):
    overlay = True

    def __init__(
        self, app: "App", skin: Skin, session: Session, last_turn: Callable[[], None] | None
    ) -> None:
        super().__init__(app)
        self.skin = skin
        self.saved = bool(session.saved or app.link) and not session.writer.trouble
        self.buttons: dict[str, Callable[[], None]] = {mark("Resume"): self.back}
        if last_turn:

            def show() -> None:
                self.back()
                last_turn()

            self.buttons[mark("See last turn")] = show
        setup = session.setup
        self.buttons |= {
            mark("How to play"): lambda: routes.to_rules(app, setup.game.name, setup.kit.deck),
            mark("Settings"): lambda: routes.to_settings(app, skin),
            mark("Main menu"): lambda: routes.to_title(app),
        }

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        panel = Box.around(STAGE.centre, 720, 300 + 116 * len(self.buttons))
        self.skin.dialog(stage, panel, tr("Paused"))
        for index, (label, action) in enumerate(self.buttons.items()):
            place = panel.part(100, 156 + 116 * index, 520, 100)
            self.skin.button(stage, tr(label), place, action, primary=index == 0, key=label)
        note = (
            tr("Your game is saved after every move.")
            if self.saved
            else tr("This game is not saved.")
        )
        stage.paragraph(note, self.skin.body.but(28), panel.part(50, panel.h - 140, 620, 96))
