"""Boards and decks side by side: at set-up, on the shelf and in the bin."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from tabletop.base.sliced import SlicedTask
from tabletop.content.pictures import Album
from tabletop.i18n.translate import tr, trn
from tabletop.play.file_kind import AnyFileKind
from tabletop.screens.common.paged import PagedScene, pages_for
from tabletop.screens.game_ui import file_ui
from tabletop.storage import library
from tabletop.storage.library import Item
from tabletop.storage.watched_file import WatchedFile
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.clock_face import SHAPE, ClockFace
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Action, Button, WellButton
from tabletop.ui.widgets.dialog import dim, draw_page
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Stack, Widget, grid, space
from tabletop.ui.widgets.skin import CREAM, GOLD, MENU, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import beginning_of
from tabletop.ui.window.app import App

COLUMNS, ROWS = 3, 2
CLOCK = 150
BESIDE, MOST_BUTTONS = 132, 4
EDGE = "#d9bf8a"


class _Sample(NamedTuple):
    picture: Widget
    words: str
    album: Album
    faulty: bool
    minutes: SlicedTask[int | None] | None = None


class TileButton(NamedTuple):
    name: str
    icon: str
    label: str
    action: Action


def _sample(item: Item, tells_mistakes: bool) -> _Sample:
    file, ui = WatchedFile(item.kind, item.path), file_ui(item.kind)
    picture, words = (Widget(), "") if file.content is None else ui.sample(file.content)
    if file.mistakes and not tells_mistakes:
        return _Sample(Picture(ui.icon, 160), "", {}, True)
    if file.mistakes:
        warned = Stack(picture, Picture("menu/warning", 130))
        return _Sample(warned, tr("It has a mistake"), file.album, True)
    timing = ui.minutes(file.content)
    return _Sample(picture, words, file.album, False, SlicedTask(timing) if timing else None)


class FileBrowser(PagedScene):
    tells_mistakes = True

    def __init__(self, app: App, kind: AnyFileKind, chosen: Item | None = None) -> None:
        super().__init__(app)
        self.chosen = chosen
        self._read: dict[Item, Future[_Sample]] = {}
        self.show(kind)
        self.page = self.items.index(chosen) // (COLUMNS * ROWS) if chosen in self.items else 0

    def show(self, kind: AnyFileKind) -> None:
        self.kind, self.page = kind, 0
        self.items = self.listed()

    def refresh(self) -> None:
        self.items = self.listed()
        self.turn(0)

    def listed(self) -> list[Item]:
        return file_ui(self.kind).arranged(library.items(self.kind))

    def tile_buttons(self, item: Item) -> Sequence[TileButton]:
        return ()

    def last_tile(self) -> Widget:
        """Where the page has room for it."""
        return Widget()

    @property
    def pages(self) -> int:
        return pages_for(len(self.items), COLUMNS * ROWS)

    @property
    def busy(self) -> bool:
        return self.app.io.busy or self._timing is not None

    @property
    def _timing(self) -> SlicedTask[int | None] | None:
        """The first that is still to be worked out."""
        tasks = (read.result().minutes for read in self._read.values() if read.done())
        return next((task for task in tasks if task and not task.done), None)

    def choose(self, item: Item, faulty: bool) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Only those on this page are read."""
        self._read = {
            item: self._read.get(item)
            or self.app.io.later(partial(_sample, item, self.tells_mistakes))
            for item in self.on_this_page(self.items, COLUMNS * ROWS)
        }
        # The pictures come first, and their threads would only contend with this one.
        if (task := self._timing) and not (self.app.io.busy or self.app.cache.paintings.busy):
            task.run()

    def draw_files(self, stage: Stage, top: Widget, *foot: Widget) -> None:
        tiles = [
            self._tile(i, read.result() if read.done() else None) for i, read in self._read.items()
        ]
        if len(tiles) < COLUMNS * ROWS and self._read:
            tiles.append(self.last_tile())
        back = Button(MENU, "back", tr("Back"), self.back)
        bottom = Row(back, *foot, self.page_buttons(MENU.label)).sized(height=88)
        draw_page(stage, top.sized(height=80), grid(tiles, COLUMNS, ROWS, gap=14).grow(), bottom)

    def _tile(self, item: Item, sample: _Sample | None) -> Widget:
        picture, words, album, faulty, timing = sample or _Sample(Widget(), "", {}, False)
        self.app.cache.images.add(album)
        if timing and not timing.done:
            words = tr("Working it out…")
        elif timing and timing.result:
            words = trn("About {count} minute", "About {count} minutes", timing.result)
        buttons = [_beside_tile(item, button) for button in self.tile_buttons(item)]
        if timing and (timing.result or not timing.done) and not buttons:
            clock = Picture(ClockFace(timing.result or 0), (CLOCK * SHAPE, CLOCK))
            picture = Row(picture, clock, gap=14)
        column = Column(
            Row(picture).grow(),
            _Title(item.title, MENU.label.but(32) if buttons else MENU.label),
            Label(words, MENU.body.but(26, PLUM)),
            gap=4,
        )
        choose = partial(self.choose, item, faulty)
        tile = WellButton(
            ("item", item.name), choose, Panel(None, column, (20, 10)), item == self.chosen
        )
        if not buttons:
            return tile
        beside = grid(buttons, 1, MOST_BUTTONS, gap=5).sized(BESIDE)
        return Panel(MENU.well, Row(tile.grow(), Panel(None, beside, (6, 6)), gap=0), 0)


class _Title(Label):
    """A long one is smaller, and then ends in an ellipsis, so that the picture keeps its room."""

    def draw(self, stage: Stage, box: Box) -> None:
        for size in (self.style.size, 27, 22 if stage.large else 26):
            style = self.style.but(size)
            if (shown := beginning_of(stage, str(self.text), style, box.w)) == self.text:
                break
        Label(shown, style).draw(stage, box)


def _beside_tile(item: Item, button: TileButton) -> Widget:
    key, says = (button.name, item.name), f"{button.label}: {item.title}"

    def draw(stage: Stage, box: Box) -> None:
        hover = stage.hot(key, box, stage.with_sound("click", button.action), says=says)
        stage.fill(Pill(WHITE if hover else CREAM, 16, GOLD if hover else EDGE, 3), box)
        icon = Picture(button.icon, 50, 1 + 0.12 * hover)
        label = Label(button.label, MENU.body.but(22, PLUM))
        Column(icon.grow(), label, gap=0).draw(stage, box.inset(4, 3))

    return Custom(draw)


class Picker(FileBrowser):
    overlay = True

    def draw(self, stage: Stage) -> None:
        dim(stage)
        workshop = partial(self.app.navigate.to_workshop, self.kind)
        self.draw_files(
            stage,
            Label(tr(file_ui(self.kind).tab), MENU.heading, "left"),
            Button(MENU, "make your own", tr("Make your own"), workshop),
            space(),
        )

    def choose(self, item: Item, faulty: bool) -> None:
        if faulty:
            return self.app.navigate.to_preview(item)
        self.app.change(files={**self.app.settings.files, item.kind.name: item.name})
        self.back()
        return self.app.scene.settings_changed()
