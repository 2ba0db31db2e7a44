"""A drawing or a photo as the whole background, and the question that a dropped picture raises."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabletop.content.new_picture import NewPicture
from tabletop.games.kingkobold.board.editing.background import has_background, set_background
from tabletop.games.kingkobold.board.own_pictures import WHOLE_BOARD
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.tiles import BigTile, WideTile
from tabletop.i18n.translate import tr
from tabletop.screens.workshop.pictures.chooser import PictureChooser
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


def choose_background(bench: Workbench, photo: Path | None = None) -> None:
    def use(picture: str | NewPicture) -> None:
        assert isinstance(picture, NewPicture)
        says = tr("Your drawing is the background.")
        bench.edit(partial(set_background, picture=picture), sound="good-card", says=says)

    shape = bench.viewport.bounds.size
    bench.app.push(PictureChooser(bench.app, use, shape=shape, photo=photo, largest=WHOLE_BOARD))


def background_button(bench: Workbench) -> Widget:
    """It gives the board a background, or takes away the one that it has."""
    if not has_background(bench.survey.draft):
        words = tr("My drawing as the background")
        return WideTile("background", "editor/background", words, partial(choose_background, bench))
    remove = partial(
        bench.edit, partial(set_background, picture=None), sound="rip", says=tr("The land is back.")
    )
    return WideTile("no background", "editor/eraser", tr("Take my drawing away"), remove)


class PictureUse(Scene):
    overlay = True

    def __init__(self, app: App, as_scenery: Action, as_background: Action) -> None:
        super().__init__(app)
        self._uses = as_scenery, as_background

    def _choose(self, use: Callable[[], None]) -> None:
        self.app.pop()
        use()

    def back(self) -> None:
        self.app.pop()

    def draw(self, stage: Stage) -> None:
        scenery, background = (partial(self._choose, use) for use in self._uses)
        tiles = (
            BigTile("as scenery", "editor/picture", tr("Stand it on the board"), scenery, size=38),
            BigTile(
                "as background", "editor/background", tr("As the background"), background, size=38
            ),
        )
        draw_dialog(
            stage,
            MENU,
            tr("Where shall this picture go?"),
            Row(*(tile.grow() for tile in tiles), gap=24).sized(height=380),
            Row(Button(MENU, "back", tr("Back"), self.back)),
            width=1240,
        )
