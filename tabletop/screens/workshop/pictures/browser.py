"""The page on which a photo is found. It is the game's own, so that a gamepad can work it."""

from bisect import bisect
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabletop.base.errors import printable
from tabletop.base.graphemes import cut_to
from tabletop.i18n.translate import tr
from tabletop.screens.common.paged import pages_for
from tabletop.screens.workshop.pictures.folder_reader import FolderReader
from tabletop.screens.workshop.pictures.listing import Listing
from tabletop.screens.workshop.pictures.page import Page, draw_tile, notice
from tabletop.screens.workshop.pictures.places import NAMES, Place
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Align, Style
from tabletop.ui.widgets.buttons import HEIGHT, Button, IconButton
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, grid
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

COLUMNS, ROWS = 5, 3
THUMBNAIL = 400  # Its longer side, on the stage.
NAME, DRIVE = MENU.body.but(24), MENU.label.but(33)


class BrowserPage(Page):
    def __init__(self, app: App, open_photo: Callable[[Path], None]) -> None:
        super().__init__(app)
        self.open_photo = open_photo
        self.places: list[Place] = []  # They stay on show while the next folder is read.
        self.scroll = Scroll()
        self.folder: Path | None = None
        self.reader = FolderReader(None, threaded=app.live)
        self._shown_all = False

    @property
    def pages(self) -> int:
        found = self.reader.listing
        return pages_for(len(found.folders) + len(found.pictures) if found else 0, COLUMNS * ROWS)

    @property
    def busy(self) -> bool:
        return not self._shown_all

    @property
    def buttons_may_change(self) -> bool:
        return self.reader.listing is None

    def leave(self) -> None:
        self.reader.close()

    def go_to(self, folder: Path | None) -> None:
        self.reader.close()
        self.folder, self.page = folder, 0
        self.reader = FolderReader(folder, threaded=self.app.live)
        self.app.ignore_double_click()

    def widget(self) -> Widget:
        self._shown_all = not self.reader.busy
        if found := self.reader.listing:
            self.places, self.folder = found.places, found.folder
        inside = self._contents(found) if found else self._waiting()
        return Row(
            self._places().sized(400),
            Column(inside.grow(), self._foot(found).sized(height=80), gap=18).grow(),
            gap=28,
        )

    def _waiting(self) -> Widget:
        return notice("pad/folder", 150, tr("Looking for pictures…"))

    def _places(self) -> Widget:
        folder = self.folder
        around = [place for place in self.places if folder and folder.is_relative_to(place.folder)]
        here = max(around, key=lambda place: len(place.folder.parts), default=None)
        buttons = [self._place_button("newest", None, folder is None)]
        buttons += [self._place_button(*place, place == here) for place in self.places]
        return ScrollList("places", self.scroll, buttons)

    def _place_button(self, kind: str, folder: Path | None, chosen: bool) -> Widget:
        def draw(stage: Stage, box: Box) -> None:
            drive = _name(folder) if folder and kind == "drive" else ""
            Button(
                MENU,
                ("place", str(folder) if drive else kind),
                _shortened(stage, drive, DRIVE, box.w - 104) or tr(NAMES[kind]),
                partial(self.go_to, folder),
                chosen=chosen,
                icon="menu/home" if kind == "home" else f"pad/{kind}",
                says=drive,
            ).draw(stage, box)

        return Custom(draw).sized(height=HEIGHT)

    def _foot(self, found: Listing | None) -> Widget:
        up, words = None, Widget()
        if found and found.above:
            up = IconButton("up", "pad/up", 80, partial(self.go_to, found.above), tr("Up a folder"))
            words = _name_label(self._name_here(found.folder), MENU.label, "left")
        elif found and found.pictures:
            words = Label(tr("Or drop a photo on this window."), MENU.body, "left")
        return Row(up, words.grow(), self.page_buttons(MENU.label))

    def _name_here(self, folder: Path | None) -> str:
        kind = next((place.kind for place in self.places if place.folder == folder), "")
        return tr(NAMES[kind]) if kind in NAMES else _name(folder) if folder else ""

    def _contents(self, found: Listing) -> Widget:
        if found.trouble:
            cause = Paragraph(f"{self._name_here(found.folder)}: {found.trouble}", MENU.body)
            return notice("menu/warning", 130, tr("This folder can't be opened"), cause)
        if not (found.folders or found.pictures):
            advice = Paragraph(tr("There are no pictures here."), MENU.body)
            return notice("pad/drop", (400, 300), tr("Drop a photo on this window"), advice)
        first, room = self.page * COLUMNS * ROWS, COLUMNS * ROWS
        folders = found.folders[first : first + room]
        first = max(0, first - len(found.folders))
        pictures = found.pictures[first : first + room - len(folders)]
        scale = max(0.75, self.app.presenter.pixels[1] / STAGE.h)
        self.reader.want(pictures, round(THUMBNAIL * scale))
        self._shown_all &= not self.reader.busy
        cells = [
            *(Custom(partial(self._draw_folder, path)) for path in folders),
            *(Custom(partial(self._draw_picture, path)) for path in pictures),
        ]
        return Panel(MENU.well, grid(cells, COLUMNS, ROWS, gap=18), 18)

    def _draw_folder(self, path: Path, stage: Stage, box: Box) -> None:
        says = tr("Folder: {name}", name=_name(path))
        room = draw_tile(stage, ("folder", path.name), box, partial(self.go_to, path), says)
        _named("pad/folder", 140, path).draw(stage, room)

    def _draw_picture(self, path: Path, stage: Stage, box: Box) -> None:
        read = self.reader.thumbnails
        faulty = path in read and read[path] is None
        says = tr("{name}, which can't be opened", name=_name(path)) if faulty else _name(path)
        room = draw_tile(stage, ("photo", str(path)), box, partial(self.open_photo, path), says)
        if picture := read.get(path):
            picture.draw(stage, room)
        elif faulty:
            _named("menu/warning", 90, path).draw(stage, room)
        else:
            stage.fill(Pill("#f3e0b8", 10), room)
            stage.image("pad/pictures", room.centre, 90, alpha=0.3)


def _named(art: str, size: float, path: Path) -> Widget:
    name = _name_label(_name(path), NAME, "centre").sized(height=48)
    return Column(Picture(art, size).grow(), name, gap=0)


def _name(path: Path) -> str:
    return printable(path.name or str(path))


def _name_label(name: str, style: Style, align: Align) -> Widget:
    def draw(stage: Stage, box: Box) -> None:
        Label(_shortened(stage, name, style, box.w), style, align).draw(stage, box)

    return Custom(draw)


def _shortened(stage: Stage, name: str, style: Style, room: float) -> str:
    """A label would shrink a long name before it cut it."""

    def cut(length: int) -> str:
        return name if length >= len(name) else f"{cut_to(name, length).rstrip('. ')}…"

    lengths = range(1, len(name) + 1)
    return cut(max(1, bisect(lengths, room, key=lambda n: stage.width_of(cut(n), style))))
