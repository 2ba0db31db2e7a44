"""Boards and decks side by side: to choose one at set-up, or to make and preview one."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from tabletop.base.errors import BadFileError
from tabletop.games.bomba.ui.gallery import stacks
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.i18n.translate import mark, tr, trn
from tabletop.screens import routes
from tabletop.screens.common.paged import PagedScene
from tabletop.screens.menus import TITLE_PICTURES
from tabletop.storage import library
from tabletop.storage.library import Item, Kind
from tabletop.storage.watched_file import Loaded, load
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.skin import GOLD, INK, KOBOLD, PLUM
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(90, 30, 1740, 1020)
PAGE = 6
TABS: dict[Kind, str] = {
    "board": mark("Boards"),
    "kingkobold": mark("Kobold cards"),
    "bomba": mark("Bomba cards"),
}


class FileBrowser(PagedScene):
    def __init__(self, app: "App", kind: Kind, chosen: Item | None = None) -> None:
        super().__init__(app)
        self.chosen = chosen
        self._read: dict[Item, Future[Loaded]] = {}
        self.show(kind)
        self.page = self.items.index(chosen) // PAGE if chosen in self.items else 0

    def show(self, kind: Kind) -> None:
        self.kind, self.items, self.page = kind, library.items(kind), 0

    @property
    def pages(self) -> int:
        return (len(self.items) - 1) // PAGE + 1

    @property
    def busy(self) -> bool:
        return self.app.io.busy

    def choose(self, item: Item) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Only those on this page are read."""
        self._read = {
            item: self._read.get(item) or self.app.io.later(partial(load, item))
            for item in self.items[self.page * PAGE :][:PAGE]
        }

    def shelves(self, stage: Stage, heading: str) -> None:
        stage.fill(KOBOLD.panel, PANEL)
        stage.text(heading, KOBOLD.heading, PANEL.at(60, 82), 560, "left")
        for index, (item, read) in enumerate(self._read.items()):
            box = PANEL.part(50 + 552 * (index % 3), 142 + 374 * (index // 3), 536, 360)
            self._item(stage, box, item, read.result() if read.done() else None)
        KOBOLD.button(stage, tr("Back"), PANEL.part(50, 896, 260, 84), self.back)
        self.turners(stage, KOBOLD, PANEL.at(1500, 936))

    def _item(self, stage: Stage, box: Box, item: Item, loaded: Loaded | None) -> None:
        choose = stage.with_sound("select", partial(self.choose, item))
        chosen = item == self.chosen
        hover = stage.hot(("item", item.name), box, choose, primary=chosen)
        stage.fill(Pill("#fffbee", 26, GOLD, 6) if hover or chosen else KOBOLD.well, box)
        stage.text(item.title, KOBOLD.label, box.at(box.w / 2, 282), box.w - 40)
        if chosen:
            stage.image("bomba/badge_tick", box.at(box.w - 40, 40), 56)
        if loaded is None:
            return
        stage.cache.images.album = {**stage.cache.images.album, **loaded.album}
        picture, words = Box.around(box.at(box.w / 2, 132), 330, 232), ""
        if loaded.draft:
            stage.fill(Pill(INK, 6), picture.grown(3))
            stage.fill(LandPicture(loaded.layout), picture)
            words = trn("{count} square", "{count} squares", len(loaded.draft.board.squares) - 2)
        elif loaded.deck:
            cards = stacks(loaded.deck)
            fan = cards[:: max(1, len(cards) // 3)][:3]
            for x, card in zip(spread(picture.centre[0], 166, len(fan)), fan, strict=True):
                stage.image(card.face, (x, picture.centre[1]), (160, 226))
            words = trn("{count} card", "{count} cards", sum(card.copies for card in cards))
        if loaded.mistakes:
            stage.image("bomba/badge_danger", picture.centre, 130)
            words = tr("It has a mistake")
        stage.text(words, KOBOLD.body.but(26, PLUM), box.at(box.w / 2, 328), box.w - 40)


class Picker(FileBrowser):
    overlay = True

    def draw(self, stage: Stage) -> None:
        stage.wash("#120b2eb0")
        self.shelves(stage, tr(TABS[self.kind]))
        workshop = partial(routes.to_workshop, self.app, self.kind)
        KOBOLD.button(stage, tr("Make your own"), PANEL.part(326, 896, 480, 84), workshop)

    def choose(self, item: Item) -> None:
        read = self._read[item]
        if read.done() and read.result().mistakes:
            return routes.to_preview(self.app, item)
        self.app.change(files={**self.app.settings.files, item.kind: item.name})
        self.back()
        return self.app.scene.settings_changed()


class Workshop(FileBrowser):
    music = "music-menu"

    def pictures(self) -> Iterable[str]:
        return TITLE_PICTURES

    def back(self) -> None:
        routes.to_title(self.app)

    def choose(self, item: Item) -> None:
        routes.to_preview(self.app, item)

    def draw(self, stage: Stage) -> None:
        stage.backdrop("menu/backdrop")
        self.shelves(stage, tr("Make your own"))
        tabs = {kind: tr(label) for kind, label in TABS.items()}
        show: Callable[[Kind], None] = self.show
        KOBOLD.choice(stage, "tab", PANEL.part(660, 42, 1020, 80), tabs, self.kind, show)
        label = tr("New board") if self.kind == "board" else tr("New deck")
        box = PANEL.part(326, 896, 440, 84)
        KOBOLD.button(
            stage, label, box, self._begin, primary=True, key="new", icon="kobold/ui-plus"
        )
        hint = tr("Or drop a file on this window.")
        stage.paragraph(hint, KOBOLD.body.but(25, PLUM), PANEL.part(790, 892, 500, 90), "left")

    def _begin(self) -> None:
        try:
            routes.to_preview(self.app, library.begin_new(self.kind))
        except BadFileError as error:
            self.app.toasts.post(str(error))
