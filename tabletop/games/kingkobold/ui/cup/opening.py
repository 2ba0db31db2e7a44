"""From the title screen to the cup that is under way, or else to a new one."""

from collections.abc import Iterable
from functools import partial

from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.cup.journey import Journey
from tabletop.games.kingkobold.ui.cup.setup import CupSetup
from tabletop.session.cup import Standing, open_unfinished
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class CupOpening(Scene):
    """It shows only the backdrop of both, until the disk has answered."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.io.later(partial(open_unfinished, app.toasts.post), self._show)

    def _show(self, standing: Standing[RaceKit] | None) -> None:
        app = self.app
        if self in app.scenes:
            app.go(Journey(app, standing) if standing else CupSetup(app))

    def pictures(self) -> Iterable[str]:
        return [Journey.backdrop]

    def back(self) -> None:
        self.app.navigate.to_title()

    def draw(self, stage: Stage) -> None:
        stage.backdrop(Journey.backdrop)
