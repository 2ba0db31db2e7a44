"""What has been removed from the shelf: to put back, or to delete for good."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.workshop.browser import FileBrowser, TileButton
from tabletop.storage.bin import Binned, binned, delete, restore
from tabletop.storage.library import Item
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import dim, draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage


class BinPage(FileBrowser):
    overlay = True
    tells_mistakes = False  # Its pictures may have stayed on the shelf.
    _deleting: Item | None = None

    def listed(self) -> list[Item]:
        self._things = {thing.item: thing for thing in binned(self.kind)}
        return list(self._things)

    def choose(self, item: Item, faulty: bool) -> None:
        self._take_out(restore, item)

    def tile_buttons(self, item: Item) -> Sequence[TileButton]:
        return [
            TileButton("restore", "menu/restore", tr("Restore"), partial(self.choose, item, False)),
            TileButton("delete", "menu/close", tr("Delete"), partial(self._ask, item)),
        ]

    def _ask(self, item: Item | None) -> None:
        self._deleting = item
        self.app.ignore_double_click()

    def _take_out(self, action: Callable[[Binned], object], item: Item) -> None:
        def show(_: object) -> None:
            self.refresh()
            self.app.main_scene.settings_changed()
            if not self.items and self.app.scene is self:
                self.app.pop()

        self._ask(None)
        self.app.when_read(partial(action, self._things[item]), show)

    def back(self) -> None:
        self._ask(None) if self._deleting else super().back()

    def draw(self, stage: Stage) -> None:
        if item := self._deleting:
            words = tr('"{name}" will be gone, and nothing can bring it back.', name=item.title)
            buttons = (
                Button(MENU, "keep", tr("Keep it"), self.back, primary=True),
                Button(MENU, "for good", tr("Delete"), partial(self._take_out, delete, item)),
            )
            row = Row(*(button.sized(400, 100) for button in buttons), gap=24)
            return draw_dialog(
                stage, MENU, tr("Delete it for good?"), Paragraph(words, MENU.body), row, width=1200
            )
        dim(stage)
        hint = Paragraph(tr("Click one to put it back on the shelf."), MENU.body.but(colour=PLUM))
        return self.draw_files(stage, Label(tr("The bin"), MENU.heading, "left"), hint.grow())
