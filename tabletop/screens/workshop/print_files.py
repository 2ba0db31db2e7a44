"""A strip of pictures from which to choose the board or the deck to print, or none."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from tabletop.content.pictures import Album
from tabletop.i18n.translate import mark, tr
from tabletop.screens.common.gallery import CardArt, sample_faces
from tabletop.screens.game_ui import file_ui
from tabletop.storage import library
from tabletop.storage.library import Item
from tabletop.storage.watched_file import WatchedFile
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import IconButton
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Custom, Row, Widget
from tabletop.ui.widgets.skin import GOLD, MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

ON_SHOW = 3
NAMED = {"board": mark("Board: {title}"), "deck": mark("Deck: {title}")}
WITHOUT = {"board": mark("No board"), "deck": mark("No cards")}


class _Sample(NamedTuple):
    picture: Widget
    album: Album


def _sample(item: Item) -> _Sample:
    file = WatchedFile(item.kind, item.path)
    if file.mistakes:
        return _Sample(Picture("menu/warning", 90), {})
    ui = file_ui(item.kind)
    if cards := ui.cards(file.content):
        faces = sample_faces(cards)
        return _Sample(Custom(partial(_draw_fan, faces)), file.album)
    return _Sample(ui.sample(file.content)[0], file.album)


def _draw_fan(faces: Sequence[CardArt], stage: Stage, box: Box) -> None:
    """Side by side they would be too small to tell."""
    width = box.h * faces[0].size[0] / faces[0].size[1]
    for x, face in zip(spread(box.centre[0], (box.w - width) / 2, len(faces)), faces, strict=True):
        stage.image(face, (x, box.centre[1]), (width, box.h))


class FileStrip:
    def __init__(self, app: App, chosen: Item, choose: Callable[[str, Item | None], None]) -> None:
        self.app, self.role, self._choose = app, chosen.kind.role, choose
        self.items = file_ui(chosen.kind).arranged(library.items(chosen.kind))
        if chosen not in self.items:
            self.items.append(chosen)
        self._first = max(0, min(len(self.items) - ON_SHOW, self.items.index(chosen) - 1))
        self._read: dict[Item, Future[_Sample]] = {}

    def _slide(self, way: int) -> None:
        """From either end it goes round to the other."""
        last = len(self.items) - ON_SHOW
        if self._first == (last if way > 0 else 0):
            self._first = last - self._first
        else:
            self._first = max(0, min(last, self._first + way * ON_SHOW))

    def update(self) -> None:
        """Only those on show are read."""
        self._read = {
            item: self._read.get(item) or self.app.io.later(partial(_sample, item))
            for item in self.items[self._first : self._first + ON_SHOW]
        }

    def widget(self, chosen: Item | None, may_leave_out: bool) -> Widget:
        tiles = [self._tile(item, self._picture(item), chosen).grow() for item in self._read]
        tiles += [Widget().grow() for _ in range(ON_SHOW - len(tiles))]
        if len(self.items) > ON_SHOW:
            back = self._arrow(-1, "menu/step-back", tr("Page back"))
            tiles = [back, *tiles, self._arrow(1, "menu/step", tr("Next page"))]
        skip = Column(Picture("menu/close", 60), Label(tr("Leave out"), MENU.body.but(22)), gap=6)
        none = self._tile(None, skip, chosen).sized(140)
        strip = Row(*tiles, none if may_leave_out else None, gap=8)
        heading = Label(self._name(chosen), MENU.label.but(32, PLUM), "left")
        return Column(heading, strip.sized(height=150 if may_leave_out else 210), gap=8)

    def _name(self, item: Item | None) -> str:
        return tr(NAMED[self.role], title=item.title) if item else tr(WITHOUT[self.role])

    def _picture(self, item: Item) -> Widget:
        if not self._read[item].done():
            return Widget()
        picture, album = self._read[item].result()
        self.app.cache.images.add(album)
        return picture

    def _arrow(self, way: int, art: str, says: str) -> Widget:
        return IconButton((self.role, way), art, 64, partial(self._slide, way), says).sized(68)

    def _tile(self, item: Item | None, picture: Widget, chosen: Item | None) -> Widget:
        name = self._name(item)
        says = tr("{choice}, chosen", choice=name) if item == chosen else name

        def draw(stage: Stage, box: Box) -> None:
            press = stage.with_sound("select", partial(self._choose, self.role, item))
            hover = stage.hot((self.role, item and item.name), box, press, says=says)
            lit = hover or item == chosen
            stage.fill(Pill("#fffbee", 20, GOLD, 6) if lit else Pill("#f3e0b8", 20), box)
            picture.draw(stage, box.inset(10, 10))
            if item == chosen:
                stage.image("menu/tick", box.at(box.w - 12, 10), 44)

        return Custom(draw)
