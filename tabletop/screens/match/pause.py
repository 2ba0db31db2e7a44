"""The pause menu."""

from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.match.resigning import Resigning
from tabletop.session.match_view import AnyMatchView
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class Pause(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        skin: Skin,
        match: AnyMatchView,
        last_turn: Action | None,
        to_review: Action | None = None,
    ) -> None:
        super().__init__(app)
        self.skin, self.paused, self.last_turn = skin, match, last_turn
        self.to_review = to_review
        match.save_again()

    def _show_last_turn(self) -> None:
        self.back()
        if self.last_turn:
            self.last_turn()

    def _ask(self, restart: bool) -> None:
        self.app.push(Resigning(self.app, self.skin, self.paused, restart))

    def _other_ways_out(self) -> list[Widget]:
        if self.to_review:
            back = partial(self.app.navigate.leave, self.to_review)
            return [Button(self.skin, "chart", tr("Back to the chart"), back)]
        if to_editor := self.app.navigate.way_back_to_editor(self.paused.setup):
            return [Button(self.skin, "editor", tr("Back to editing"), to_editor, icon="menu/edit")]
        if (setup := self.paused.setup).cup:
            navigate = self.app.navigate
            see = partial(navigate.leave, partial(navigate.to_cup_of, setup))
            return [Button(self.skin, "cup", tr("See the cup"), see, icon="menu/trophy")]
        if not self.paused.may_resign:
            return []
        buttons = [Button(self.skin, "resign", tr("Resign"), partial(self._ask, False))]
        if not self.app.link:  # There, a rematch is asked for afterwards.
            buttons.append(Button(self.skin, "restart", tr("Restart"), partial(self._ask, True)))
        return [Row(*(button.sized(height=100).grow() for button in buttons), gap=16)]

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin, navigate, match = self.skin, self.app.navigate, self.paused
        how_to_play = partial(navigate.to_how_to_play, match.setup.game.name, match.setup.kit.deck)
        again = Button(
            skin, "see last turn", tr("See last turn"), self._show_last_turn, icon="menu/undo"
        )
        buttons = (
            Button(skin, "resume", tr("Resume"), self.back, primary=True, icon="menu/go"),
            *([again] if self.last_turn else []),
            Button(skin, "how to play", tr("How to play"), how_to_play, icon="menu/bulb"),
            Button(
                skin,
                "settings",
                tr("Settings"),
                partial(navigate.to_settings, skin),
                icon="menu/gear",
            ),
            *self._other_ways_out(),
            Button(
                skin,
                "main menu",
                tr("Main menu"),
                partial(navigate.leave, navigate.to_title),
                icon="menu/home",
            ),
        )
        saved = match.is_saved and not match.save_trouble
        words = (
            tr("Your game is saved after every move.") if saved else tr("This game is not saved.")
        )
        if navigate.way_back_to_editor(match.setup):
            words = tr("This is a trial. Going back to editing ends it.")
        draw_dialog(
            stage,
            skin,
            tr("Paused"),
            Column(*(button.sized(600, 100) for button in buttons)),
            Panel(None, Paragraph(words, skin.body.but(28)), (0, 12)),
            width=780,
        )
