"""Shows who is playing, and leads to the other players."""

from collections.abc import Hashable

from tabletop.i18n.translate import tr
from tabletop.storage.player import Player
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

HEIGHT, NARROWEST, WIDEST = 84, 250, 420
MARGIN = 26


class PlayerButton(Widget):
    fixed_height = HEIGHT

    def __init__(
        self,
        skin: Skin,
        key: Hashable,
        player: Player,
        press: Action,
        says: str,
        chosen: bool = False,
    ) -> None:
        self.key, self.picture = key, player.picture
        self.button = Button(skin, key, "", press, chosen=chosen, says=says)
        self.title, self.style = player.title, skin.on_gold if chosen else skin.on_quiet

    def _label(self, stage: Stage) -> Label:
        return Label(self.title, self.style.but(28 if stage.large else 35))

    def natural_width(self, stage: Stage) -> float:
        return max(NARROWEST, min(WIDEST, self._label(stage).width(stage) + HEIGHT + 12 + MARGIN))

    def draw(self, stage: Stage, box: Box) -> None:
        self.button.draw(stage, box)
        lift = 3 if stage.held(self.key) else -3 * stage.hover(self.key)
        stage.image(self.picture, box.at(box.h / 2, box.h / 2 + lift - 1), box.h + 6)
        left = box.h + 12
        self._label(stage).draw(stage, box.part(left, lift, box.w - left - MARGIN, box.h * 0.91))


def player_chip(app: App, skin: Skin) -> Widget:
    def open_list() -> None:
        from tabletop.screens.common.player_list import PlayerList  # The main menu can't wait.

        app.push(PlayerList(app, skin, app.players.current.id, app.players.choose))

    player = app.players.current
    says = tr("Playing as {name}. Change player", name=player.title)
    return PlayerButton(skin, "player", player, open_list, says)
