"""Making one player of two."""

from collections.abc import Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.common.player_tiles import Tile, TiledScene, spoken_name
from tabletop.storage.player import Player
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, bar
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class MergeChoice(TiledScene):
    def __init__(self, app: App, skin: Skin, player: Player, merged: Action) -> None:
        super().__init__(app)
        self.skin, self.player, self.merged = skin, player, merged

    def tiles(self) -> Sequence[Widget]:
        return [
            Tile(
                self.skin,
                ("with", other.id),
                other.picture,
                other.title,
                partial(self._ask, other),
                spoken_name(other),
            )
            for other in self.app.players.all
            if other.id != self.player.id
        ]

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin = self.skin
        words = tr("Who is the same person as {name}?", name=self.player.title)
        back = Button(skin, "back", tr("Back"), self.back, primary=True)
        draw_dialog(
            stage,
            skin,
            Row(Picture(self.player.picture, 96), Label(words, skin.heading.but(48))),
            self.tile_rows(),
            bar(back, self.page_buttons(skin.label), None),
            width=self.dialog_width,
        )

    def _ask(self, other: Player) -> None:
        self.app.push(MergeQuestion(self.app, self.skin, self.player, other, self._done))

    def _done(self) -> None:
        self.back()
        self.merged()


class MergeQuestion(Scene):
    overlay = True

    def __init__(self, app: App, skin: Skin, one: Player, other: Player, merged: Action) -> None:
        super().__init__(app)
        self.skin, self.pair, self.merged = skin, (one, other), merged

    def draw(self, stage: Stage) -> None:
        skin, (one, other) = self.skin, self.pair
        words = tr(
            "They become one player, with the games and progress of both. This can't be undone. "
            "Whose name and picture stay?"
        )
        plus = Label("+", skin.heading.but(96))
        draw_dialog(
            stage,
            skin,
            tr("Merge these two players?"),
            Paragraph(words, skin.body),
            Row(self._keeper(one, other).grow(), plus, self._keeper(other, one).grow()),
            Row(Button(skin, "back", tr("Don't merge"), self.back, primary=True, narrowest=400)),
            width=1400,
        )

    def _keeper(self, keeper: Player, gone: Player) -> Widget:
        skin, merge = self.skin, partial(self._merge, gone, keeper)
        says = tr("Merge, and keep {name}", name=spoken_name(keeper))
        column = Column(
            Picture(keeper.picture, 200),
            Label(keeper.title, skin.label),
            Button(skin, ("keep", keeper.id), tr("Keep this one"), merge, once=True, says=says),
        )
        return Panel(skin.well, column, 24)

    def _merge(self, gone: Player, keeper: Player) -> None:
        self.app.players.merge(gone.id, keeper.id)
        self.back()
        self.merged()
