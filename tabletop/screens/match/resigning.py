"""Asks before a player gives a game up, to end it or to begin another."""

from functools import partial

from tabletop.i18n.translate import tr
from tabletop.play.mission import MissionFacts
from tabletop.session.match_view import AnyMatchView
from tabletop.session.session import rematch
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Column, Panel, Row
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class Resigning(Scene):
    overlay = True

    def __init__(self, app: App, skin: Skin, match: AnyMatchView, restart: bool) -> None:
        super().__init__(app)
        self.skin, self.paused, self.restart = skin, match, restart

    def update(self, seconds: float) -> None:
        if not self.paused.may_resign:  # A game between computers goes on behind its menus.
            self._close_dialogs()

    def _close_dialogs(self) -> None:
        while self.app.scene.overlay:
            self.app.pop()

    def _resign(self, seat: int) -> None:
        """The table then goes to the result by itself, as it does when another player resigns."""
        app, match = self.app, self.paused
        self._close_dialogs()
        match.resign(seat)
        if self.restart:
            app.navigate.leave(
                lambda: app.navigate.to_session(rematch(match.setup, later=app.io.later))
            )
        elif app.link and not app.link.host_is_there:
            app.toasts.post(tr("Stay here, and you resign as soon as the host can be reached."))

    @property
    def _mission(self) -> MissionFacts | None:
        return self.paused.setup.game.mission(self.paused.setup.kit)

    def _cost(self) -> str:
        if self._mission:
            return tr("A loss costs nothing here.")
        if self.paused.setup.practice:
            return tr("This is practice, so the loss doesn't go on your record.")
        if len(self.paused.may_resign) > 1:
            return tr("This game counts as a loss for whoever resigns, and a win for the other.")
        return tr("This game counts as a loss.")

    def _ways_to_resign(self) -> list[Button]:
        seats, names = self.paused.may_resign, self.paused.setup.names
        labels = [tr("{name} resigns", name=names[seat]) for seat in seats]
        if len(seats) == 1:
            labels = [tr("Restart") if self.restart else tr("Resign")]
        return [
            Button(self.skin, ("resign", seat), label, partial(self._resign, seat), once=True)
            for seat, label in zip(seats, labels, strict=True)
        ]

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin = self.skin
        heading, follows = tr("Resign this game?"), tr("You can still look back over it.")
        if self.restart:
            heading = tr("Restart this game?")
            follows = tr("A new one is dealt, with the same players and cards.")
            if self._mission and self._mission.keeps_deal:
                follows = tr("You get the same deal again.")
        stay = Button(skin, "keep playing", tr("Keep playing"), self._close_dialogs, primary=True)
        ways = [button.sized(520, 100) for button in self._ways_to_resign()]
        buttons: Row | Column = Row(stay.sized(520, 100), *ways, gap=24)
        if len(ways) > 1:
            buttons = Column(Row(*ways, gap=24), stay.sized(520, 100), gap=24)
        draw_dialog(
            stage,
            skin,
            heading,
            Paragraph(self._cost(), skin.body.but(36)),
            Paragraph(follows, skin.body),
            Panel(None, buttons, (0, 12)),
            width=1240,
        )
