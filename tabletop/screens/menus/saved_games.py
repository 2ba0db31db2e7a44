"""The list of saved games."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial

from tabletop.base.errors import BadFileError
from tabletop.i18n.dates import month_in_a_date
from tabletop.i18n.translate import mark, tr
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.paged import PagedScene, pages_for
from tabletop.screens.common.pictures import BACKDROP
from tabletop.screens.game_ui import THUMBNAIL
from tabletop.screens.menus.save_summary import SaveSummary, summarise
from tabletop.storage import save_folder
from tabletop.storage.save_folder import SaveEntry
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.system import desktop
from tabletop.ui.widgets.buttons import (
    Button,
    IconButton,
    WellButton,
    choice,
)
from tabletop.ui.widgets.dialog import draw_page
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Stack, Widget, grid, space
from tabletop.ui.widgets.skin import CREAM, INK, MENU, PLUM
from tabletop.ui.widgets.slow_picture import SlowPicture
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

COLUMNS, ROWS = 2, 3
GOOD_NEWS, LOSS = "#1a632e", "#96202c"
TABS = {False: mark("In progress"), True: mark("Finished")}


class SavedGames(PagedScene, MenuPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.finished = False
        self.removing: SaveEntry | None = None
        self._lists: dict[bool, list[SaveEntry]] | None = None
        self._read: dict[SaveEntry, Future[SaveSummary | BadFileError]] = {}
        app.io.later(_sorted_entries, self._take)

    def _take(self, lists: dict[bool, list[SaveEntry]]) -> None:
        self._lists = lists
        self.page = min(self.page, self.pages - 1)

    @property
    def busy(self) -> bool:
        return self.app.io.busy

    @property
    def entries(self) -> list[SaveEntry]:
        return self._lists[self.finished] if self._lists else []

    @property
    def pages(self) -> int:
        return pages_for(len(self.entries), COLUMNS * ROWS)

    def back(self) -> None:
        if self.removing:
            self.removing = None
        else:
            super().back()

    def update(self, seconds: float) -> None:
        """Only the saves on this page are read."""
        self._read = {
            entry: self._read.get(entry) or self.app.io.later(partial(summarise, entry.path))
            for entry in self.on_this_page(self.entries, COLUMNS * ROWS)
        }

    def draw(self, stage: Stage) -> None:
        tabs = {tab: tr(label) for tab, label in TABS.items()}
        tiles = [
            self._tile(e, read.result() if read.done() else None) for e, read in self._read.items()
        ]
        body: Widget = grid(tiles, COLUMNS, ROWS, gap=12)
        if self._lists and not self.entries:
            words = tr("No game is in progress.")
            if self.finished:
                words = tr("Finish a game, and you can watch it again here.")
            body = Paragraph(words, MENU.body.but(38))
        hint = tr("A save is one file. Drop a friend's on this window.")
        stage.backdrop(BACKDROP)
        draw_page(
            stage,
            Row(
                Label(tr("Saved games"), MENU.heading, "left").grow(),
                choice(MENU, "tab", tabs, self.finished, self._show, height=80).sized(640),
            ),
            body.grow(),
            Row(
                Button(MENU, "back", tr("Back"), self.app.navigate.to_title),
                Button(MENU, "open folder", tr("Open folder"), self._open_folder),
                Paragraph(hint, MENU.body.but(25, PLUM), "left").grow(),
                self.page_buttons(MENU.label),
            ).sized(height=88),
        )

    def _tile(self, entry: SaveEntry, summary: SaveSummary | BadFileError | None) -> Widget:
        if entry == self.removing:
            remove = Button(MENU, "remove", tr("Remove"), partial(self._remove, entry))
            keep = Button(MENU, "keep", tr("Keep"), self.back, primary=True)
            question = Label(tr("Take this game off the list?"), MENU.label)
            return Panel(MENU.well, Column(question, Row(remove, keep, gap=32), gap=28))
        ask = IconButton(
            ("remove", entry.file), "menu/close", 52, partial(self._ask, entry), tr("Remove")
        )
        inside = Widget()
        if isinstance(summary, BadFileError):
            words = Paragraph(f"{entry.path.name}: {summary.cause}", MENU.body.but(26), "left")
            inside = Row(Picture("menu/warning", 110), words.grow(), Widget().sized(52), gap=24)
        elif summary:
            self.app.cache.images.add(summary.album)
            colour = LOSS if summary.lost else GOOD_NEWS
            lines = Column(
                Row(Label(summary.title, MENU.label, "left").grow(), Widget().sized(44)).grow(),
                Label(summary.players, MENU.body.but(26), "left").grow(),
                Label(summary.standing, MENU.body.but(28, colour), "left").grow(),
                Label(_date(entry.changed), MENU.body.but(26, PLUM), "left").grow(),
                gap=0,
            )
            tags = Column(*(Row(_tag(words), space()) for words in summary.tags), space(), gap=4)
            badge = Row(space(), Picture(summary.badge, (112, 120))) if summary.badge else None
            foot = Panel(None, Column(space(), badge), 8)
            picture = Stack(SlowPicture(summary.picture), Panel(None, tags, 9), foot)
            inside = Row(picture.sized(THUMBNAIL[0] + 6, THUMBNAIL[1] + 6), lines.grow(), gap=18)
        corner = Panel(None, Column(Row(space(), ask), space()), 14)
        open_it = partial(self.app.navigate.to_save, entry)
        return WellButton(
            ("save", entry.file), open_it, Stack(Panel(None, inside, (10, 6)), corner)
        )

    def _ask(self, entry: SaveEntry) -> None:
        self.removing = entry

    def _show(self, finished: bool) -> None:
        self.finished, self.page, self.removing = finished, 0, None

    def turn(self, by: int) -> None:
        super().turn(by)
        self.removing = None

    def _remove(self, entry: SaveEntry) -> None:
        self.removing = None
        self.app.io.later(partial(_remove, entry), self.app.toasts.post)
        self.app.io.later(_sorted_entries, self._take)
        self.app.ignore_double_click()

    def _open_folder(self) -> None:
        self.app.io.later(_show_folder, self.app.toasts.post)


def _tag(words: str) -> Widget:
    return Panel(Pill(CREAM, 99, INK, 2), Label(words, MENU.body.but(22)), (14, 4))


def _remove(entry: SaveEntry) -> str:
    """A cup takes with it the race that it stands for."""
    try:
        for race in save_folder.without_a_result() if entry.is_cup else ():
            cup = save_folder.unfinished_cup_of(race)
            if cup and cup.file == entry.file and save_folder.progress_of(race.path) != "over":
                save_folder.remove(race)
        return tr("The file is kept as {path}.", path=save_folder.remove(entry))
    except OSError as error:
        return str(BadFileError(entry.path, error))


def _show_folder() -> str | None:
    folder = save_folder.saves_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        desktop.show(folder)
    except OSError:
        return tr("Your saves are in {folder}.", folder=folder)
    return None


def _sorted_entries() -> dict[bool, list[SaveEntry]]:
    lists: dict[bool, list[SaveEntry]] = {False: [], True: []}
    for entry in save_folder.entries():
        over = save_folder.progress_of(entry.path) == "over"
        if over or not save_folder.unfinished_cup_of(entry):
            lists[over].append(entry)
    return lists


def _date(timestamp: float) -> str:
    try:
        when = datetime.fromtimestamp(timestamp)
    except (OSError, OverflowError, ValueError):
        return ""
    blanks = {"day": when.day, "year": when.year, "time": f"{when:%H:%M}"}
    return tr("{day} {month} {year}, {time}", month=month_in_a_date(when), **blanks)
