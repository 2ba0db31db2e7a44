"""Every player, to pick one, make one or change one."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.common.player_editor import PlayerEditor
from tabletop.screens.common.player_tiles import Tile, TiledScene, spoken_name
from tabletop.storage.player import Player
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Button, round_button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.layout import Custom, Row, Stack, Widget, bar
from tabletop.ui.widgets.skin import INK, WHITE, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class PlayerList(TiledScene):
    def __init__(self, app: App, skin: Skin, chosen: str, pick: Callable[[str], None]) -> None:
        super().__init__(app)
        self.skin, self.chosen, self.pick = skin, chosen, pick
        app.players.refresh()

    def tiles(self) -> Sequence[Widget]:
        players = self.app.players
        chosen, known = players.get(self.chosen), players.all
        listed = known if chosen in known else [chosen, *known]
        return [self._tile(player, player == chosen) for player in listed]

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin = self.skin
        new = Button(skin, "new player", tr("New player"), self._make, icon="menu/plus")
        close = Button(skin, "close", tr("Close"), self.back, primary=True)
        draw_dialog(
            stage,
            skin,
            tr("Who is playing?"),
            self.tile_rows(),
            bar(new, pages, close) if (pages := self.page_buttons(skin.label)) else Row(new, close),
            width=self.dialog_width,
        )

    def _tile(self, player: Player, chosen: bool) -> Widget:
        name, pick = spoken_name(player), partial(self._pick, player.id)
        tile = Tile(
            self.skin, ("pick", player.id), player.picture, player.title, pick, name, chosen
        )

        def draw_pencil(stage: Stage, box: Box) -> None:
            at, says = box.at(38, 38), tr("Change {name}", name=name)
            stage.image(Pill(WHITE, 99, INK, 3), at, 58)
            edit = partial(self._edit, player)
            round_button(stage, ("edit", player.id), "menu/pencil", at, 40, edit, says)

        return Stack(tile, Custom(draw_pencil))

    def _pick(self, player_id: str) -> None:
        self.back()
        self.pick(player_id)

    def _edit(self, player: Player) -> None:
        self.app.push(PlayerEditor(self.app, self.skin, player))

    def _make(self) -> None:
        self.app.push(PlayerEditor(self.app, self.skin, self.app.players.draft(), self._pick))
