"""The user's own boards and decks, and the shipped ones to copy."""

from collections.abc import Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.play.file_kind import AnyFileKind
from tabletop.play.game import every_file_kind
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.pictures import BACKDROP
from tabletop.screens.game_ui import file_ui
from tabletop.screens.workshop.bin_page import BinPage
from tabletop.screens.workshop.browser import FileBrowser, TileButton
from tabletop.screens.workshop.renaming import ask_for_a_name
from tabletop.screens.workshop.share_dialog import ShareDialog
from tabletop.storage import library
from tabletop.storage.bin import binned, throw_away
from tabletop.storage.library import Item
from tabletop.storage.shelf import copy, newest_first
from tabletop.ui.widgets.buttons import Button, WellButton, choice
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Row, Widget, space
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class Shelf(FileBrowser, MenuPage):
    def __init__(self, app: App, kind: AnyFileKind | None) -> None:
        self._kinds = {each.name: each for each in every_file_kind()}
        super().__init__(app, kind or next(iter(self._kinds.values())))

    def listed(self) -> list[Item]:
        self._in_the_bin, self._just_removed = len(binned(self.kind)), False
        return newest_first(super().listed())

    def settings_changed(self) -> None:
        self.refresh()

    def choose(self, item: Item, faulty: bool) -> None:
        navigate = self.app.navigate
        (navigate.to_preview if faulty or item.shipped_as else navigate.to_editor)(item)

    def tile_buttons(self, item: Item) -> Sequence[TileButton]:
        app = self.app
        copying = TileButton("copy", "menu/copy", tr("Copy"), partial(self._copy, item))
        if item.shipped_as:
            return [copying]
        rename = partial(ask_for_a_name, app, item, lambda _: self.refresh())
        return [
            TileButton("rename", "menu/edit", tr("Rename"), rename),
            copying,
            TileButton(
                "share", "menu/share", tr("Share"), lambda: app.push(ShareDialog(app, item))
            ),
            TileButton("remove", "menu/bin", tr("Remove"), partial(self._remove, item)),
        ]

    @property
    def _new_label(self) -> str:
        return tr("New board") if self.kind.role == "board" else tr("New deck")

    def last_tile(self) -> Widget:
        column = Column(Picture("menu/plus", 150), Label(self._new_label, MENU.label), gap=24)
        return WellButton("new tile", self._begin, column)

    def _copy(self, item: Item) -> None:
        def show(made: Item) -> None:
            self.app.sound.play("pop")
            self.app.announcer.tell(tr("Made {name}", name=made.title))
            self.show(self.kind)

        self.app.when_read(partial(copy, item), show)
        self.app.ignore_double_click()

    def _remove(self, item: Item) -> None:
        def show(_: None) -> None:
            self.app.sound.play("discard")
            self.app.announcer.tell(tr("{name} is in the bin", name=item.title))
            self.refresh()
            self._just_removed = True

        self.app.when_read(partial(throw_away, item), show)
        self.app.ignore_double_click()

    def draw(self, stage: Stage) -> None:
        app = self.app
        names = {name: tr(file_ui(kind).tab) for name, kind in self._kinds.items()}
        tabs = choice(
            MENU, "tab", names, self.kind.name, lambda n: self.show(self._kinds[n]), height=80
        )
        new = Button(
            MENU,
            "new",
            self._new_label,
            self._begin,
            primary=True,
            icon="menu/plus",
            once=True,
            pointed_at=not self._just_removed and all(item.shipped_as for item in self.items),
            narrowest=440,
        )
        label = tr("Bin: {count}", count=self._in_the_bin)
        to_bin = Button(
            MENU,
            "bin",
            label,
            lambda: app.push(BinPage(app, self.kind)),
            icon="menu/bin",
            pointed_at=self._just_removed,
        )
        hint = Paragraph(tr("Or drop a file on this window."), MENU.body.but(25, PLUM))
        stage.backdrop(BACKDROP)
        self.draw_files(
            stage,
            Row(Label(tr("Make your own"), MENU.heading, "left").sized(590), tabs.grow()),
            new,
            *([space(), to_bin] if self._in_the_bin else [hint.grow()]),
        )

    def _begin(self) -> None:
        self.app.when_read(partial(library.begin_new, self.kind), self.app.navigate.to_editor)
