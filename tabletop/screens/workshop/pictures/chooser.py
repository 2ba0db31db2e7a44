"""The dialog in which a picture is chosen."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

from tabletop.content.new_picture import NewPicture
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import add_picture, read_header
from tabletop.i18n.translate import tr
from tabletop.screens.common.paged import PagedScene, pages_for
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.widgets.buttons import Button, WellButton
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Fill
from tabletop.ui.widgets.layout import Panel, bar, grid
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class PictureChooser(PagedScene):
    """It closes, and then calls `then` with a shipped picture's name or a new picture."""

    overlay = True

    def __init__(
        self,
        app: App,
        then: Callable[[str | NewPicture], object],
        *,
        ours: Iterable[str] | Mapping[str, str] = (),  # A mapping gives each its spoken name.
        shape: Point | None = None,  # Width and height, in any unit. None leaves it free.
        clear: bool = False,  # It stands on something else, so it needs no paper.
        photo: Path | None = None,
        largest: Size | None = None,  # In pixels. None is enough for a card.
        begin_from: bytes | None = None,  # A picture file's content, to go on drawing on.
    ) -> None:
        super().__init__(app)
        self.then, self.ours = then, list(ours)
        if photo:
            app.in_background(partial(_whole, photo), self._choose)

    @property
    def pages(self) -> int:
        return pages_for(len(self.ours), 18)

    def _choose(self, picture: str | NewPicture) -> None:
        self.app.pop()
        self.then(picture)

    def draw(self, stage: Stage) -> None:
        cells = [
            WellButton(("ours", name), partial(self._choose, name), Panel(None, Fill(Fitted(name))))
            for name in self.on_this_page(self.ours, 18)
        ]
        back = Button(MENU, "back", tr("Back"), self.back)
        foot = bar(back, self.page_buttons(MENU.label), None)
        heading = tr("Choose a picture")
        draw_dialog(stage, MENU, heading, grid(cells, 6, 3).grow(), foot, width=1800, height=1040)


def _whole(photo: Path) -> NewPicture:
    album: dict[str, bytes] = {}
    data = album[add_picture(photo, album)]
    return NewPicture(data, read_header(data).size)
