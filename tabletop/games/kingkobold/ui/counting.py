"""Which of a race's players count the squares."""

from collections.abc import Mapping
from functools import partial

from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import tr
from tabletop.ui.widgets.buttons import Button, Toggle
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


def flip_counting(app: App, player_id: str) -> None:
    app.players.change(player_id, counting=not app.players.counts(player_id))


class CountingDialog(Scene):
    overlay = True

    def __init__(self, app: App, figures: Mapping[str, str]) -> None:
        """`figures` has each player's, by its id."""
        super().__init__(app)
        self.figures = figures

    def draw(self, stage: Stage) -> None:
        words = tr("Tick whoever counts. Their kobold waits to be led from square to square.")
        draw_dialog(
            stage,
            SKIN,
            tr("Who counts the squares?"),
            Paragraph(words, SKIN.body),
            *map(self._row, self.figures),
            Row(Button(SKIN, "done", tr("Done"), self.back, primary=True).sized(320, 96)),
            width=1200,
        )

    def _row(self, player_id: str) -> Widget:
        player, flip = self.app.players.get(player_id), partial(flip_counting, self.app, player_id)
        key, counts = ("counts", player_id), self.app.players.counts(player_id)
        return Row(
            Picture(f"kobold/portrait-{self.figures[player_id]}", 104),
            Picture(player.picture, 104),
            Toggle(SKIN, key, player.title, counts, flip).sized(560),
        )
