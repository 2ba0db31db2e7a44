"""Shows who is playing, and leads to the other players."""

from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

HEIGHT, NARROWEST, WIDEST = 84, 250, 420
MARGIN = 26


class _Chip(Widget):
    fixed_height = HEIGHT

    def __init__(self, app: App, skin: Skin) -> None:
        self.app, self.skin, self.player = app, skin, app.players.current
        self.label = Label(self.player.title, skin.on_quiet.but(32))

    def natural_width(self, stage: Stage) -> float:
        return max(NARROWEST, min(WIDEST, self.label.width(stage) + HEIGHT + 12 + MARGIN))

    def draw(self, stage: Stage, box: Box) -> None:
        says = tr("Playing as {name}. Change player", name=self.player.title)
        Button(self.skin, "player", "", self._open, says=says).draw(stage, box)
        lift = 3 if stage.held("player") else -3 * stage.hover("player")
        stage.image(self.player.picture, box.at(box.h / 2, box.h / 2 + lift - 2), box.h + 8)
        left = box.h + 12
        self.label.draw(stage, box.part(left, lift, box.w - left - MARGIN, box.h * 0.91))

    def _open(self) -> None:
        from tabletop.screens.common.player_list import PlayerList  # The main menu can't wait.

        players = self.app.players
        self.app.push(PlayerList(self.app, self.skin, players.current.id, players.choose))


def player_chip(app: App, skin: Skin) -> Widget:
    return _Chip(app, skin)
