"""Asks before the player leaves a game that is not saved, or that others are playing."""

from collections.abc import Callable

from tabletop.i18n.translate import tr
from tabletop.session.match_view import AnyMatchView
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

UNSEEN_SECONDS = 0.4  # A healthy disk has answered by then, and no dialog need flash.


def leave(app: App, then: Callable[[], object], keeps_link: bool = False) -> None:
    if isinstance(app.scene, Leaving):
        app.scene.then, app.scene.keeps_link = then, keeps_link
    elif (leaving := Leaving(app, then, keeps_link)).costs_nothing:
        then()
    else:
        app.push(leaving)


class Leaving(Scene):
    overlay = True

    def __init__(self, app: App, then: Callable[[], object], keeps_link: bool) -> None:
        super().__init__(app)
        self.then, self.keeps_link = then, keeps_link
        self._opened_at = app.now
        self._tries = 0
        app.save_again()

    @property
    def _matches(self) -> list[AnyMatchView]:
        return [scene.match for scene in self.app.scenes if scene.match]

    @property
    def _saving(self) -> bool:
        return any(match.saving for match in self._matches)

    @property
    def _trouble(self) -> str | None:
        return next((match.save_trouble for match in self._matches if match.save_trouble), None)

    @property
    def _cost(self) -> str | None:
        return self.app.link.cost_of_leaving if self.app.link and not self.keeps_link else None

    @property
    def costs_nothing(self) -> bool:
        return not (self._saving or self._trouble or self._cost)

    @property
    def _unseen(self) -> bool:
        early = self.app.now - self._opened_at < UNSEEN_SECONDS
        return self.costs_nothing or (early and self._saving and not self._cost)

    @property
    def busy(self) -> bool:
        return self._saving or self.costs_nothing

    def update(self, seconds: float) -> None:
        if self.costs_nothing:
            self._leave()

    def _leave(self) -> None:
        self.app.pop()
        self.then()

    def _try_again(self) -> None:
        self._tries += 1
        self.app.save_again()

    def draw(self, stage: Stage) -> None:
        if self._unseen or self.app.scene is not self:
            return
        stay = Button(MENU, "stay", tr("Stay"), self.back, primary=not self._trouble)
        heading, lines, buttons = tr("Leave this game?"), [self._cost], [stay]
        label = tr("Leave anyway")
        if trouble := self._trouble:
            heading = tr("It still can't be saved") if self._tries else tr("This game is not saved")
            mend = tr(
                "If you leave now, the last moves are lost. Make room on the disk, or connect it "
                "again, and then try again."
            )
            lines = [mend, *lines]
            buttons.insert(0, Button(MENU, "again", tr("Try again"), self._try_again, primary=True))
        elif self._saving and not self._cost:
            heading = tr("Saving…")
            lines = [tr("The disk is slow to answer. If you leave now, moves may be lost.")]
        else:
            label = tr("Leave")
        buttons.append(Button(MENU, "leave", label, self._leave))
        words: list[Widget] = [Paragraph(line, MENU.body.but(32)) for line in lines if line]
        if trouble:
            words.append(Paragraph(trouble, MENU.body.but(26, PLUM)))
        row = Row(*(button.sized(400, 100) for button in buttons), gap=24)
        draw_dialog(stage, MENU, heading, *words, Panel(None, row, (0, 10)), width=1440)
