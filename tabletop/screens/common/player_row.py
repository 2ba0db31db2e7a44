"""The known players' pictures in a row, to pick one with one press."""

from collections.abc import Callable, Hashable
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.common.player_editor import PlayerEditor
from tabletop.screens.common.player_list import PlayerList
from tabletop.screens.common.player_tiles import Medallion, spoken_name
from tabletop.storage.player import Player
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

HEIGHT, SMALLEST, GAP = 76, 60, 4


class PlayerRow(Widget):
    """Those who played last. After them come the way to the rest, if any, and to a new one."""

    fixed_height = HEIGHT

    def __init__(
        self,
        app: App,
        skin: Skin,
        key: Hashable,
        chosen: Player,
        pick: Callable[[str], None],
        about: str,
        before_dialog: Callable[[], None] = lambda: None,
    ) -> None:
        self.app, self.skin, self.key = app, skin, key
        self.chosen, self.pick, self.about = chosen, pick, about
        self.before_dialog = before_dialog

    def draw(self, stage: Stage, box: Box) -> None:
        known, places = self.app.players.all, int((box.w + GAP) // (SMALLEST + GAP))
        shown = known if len(known) < places else known[: places - 2]
        more = len(shown) < len(known)
        count = len(shown) + more + 1
        size = min(box.h, (box.w + GAP) / count - GAP)
        buttons: list[Widget] = [self._medallion(player, size) for player in shown]
        if more:
            says = self._said(tr("All players"))
            buttons.append(_More((self.key, "all players"), self._list, says).sized(size, size))
        says = self._said(tr("New player"))
        buttons.append(Medallion((self.key, "new player"), "menu/plus", size, self._make, says))
        spare = (box.w - size * count) / count
        Row(*buttons, gap=min(14, max(GAP, spare))).draw(stage, box)

    def _said(self, words: str) -> str:
        return f"{self.about}: {words}"

    def _medallion(self, player: Player, size: float) -> Widget:
        key, says = (self.key, "player", player.id), self._said(spoken_name(player))
        chosen = player.id == self.chosen.id
        return Medallion(key, player.picture, size, partial(self.pick, player.id), says, chosen)

    def _list(self) -> None:
        self.before_dialog()
        self.app.push(PlayerList(self.app, self.skin, self.chosen.id, self.pick))

    def _make(self) -> None:
        self.before_dialog()
        app = self.app
        app.push(PlayerEditor(app, self.skin, app.players.draft(), self.pick))


class _More(Widget):
    def __init__(self, key: Hashable, press: Callable[[], None], says: str) -> None:
        self.key, self.press, self.says = key, press, says

    def draw(self, stage: Stage, box: Box) -> None:
        hover = stage.hot(self.key, box, stage.with_sound("click", self.press), says=self.says)
        stage.image(Pill(GOLD, 99, INK, 4), box.centre, box.w * 0.88, 1 + 0.08 * hover)
        for dot in (-1, 0, 1):
            stage.image(Pill(INK), box.at(box.w * (0.5 + 0.2 * dot), box.h / 2), box.w * 0.14)
