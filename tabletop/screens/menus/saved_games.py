"""The list of saved games."""

from collections.abc import Iterable
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from tabletop.base.errors import BadFileError
from tabletop.i18n.translate import mark, tr
from tabletop.screens import routes
from tabletop.screens.common.paged import PagedScene
from tabletop.screens.menus import TITLE_PICTURES
from tabletop.screens.menus.save_summary import SIZE, Preview, Previews
from tabletop.session.session import Session
from tabletop.storage import save_folder
from tabletop.storage.save_folder import SaveEntry
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.system import desktop
from tabletop.ui.widgets.skin import GOLD, INK, KOBOLD, PLUM, round_button
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(90, 30, 1740, 1020)
PAGE = 6
MONTHS = mark(
    "January February March April May June July August September October November December"
)
TABS = {False: mark("In progress"), True: mark("Finished")}


class SavedGames(PagedScene):
    music = "music-menu"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.finished = False
        self.removing: SaveEntry | None = None
        self._previews = Previews()
        self._read: dict[SaveEntry, Future[Preview | BadFileError]] = {}
        self._lists = app.io.later(_sorted_entries)

    @property
    def busy(self) -> bool:
        return self.app.io.busy

    @property
    def entries(self) -> list[SaveEntry]:
        return self._lists.result()[self.finished] if self._lists.done() else []

    @property
    def pages(self) -> int:
        return max(0, len(self.entries) - 1) // PAGE + 1

    def pictures(self) -> Iterable[str]:
        return TITLE_PICTURES

    def back(self) -> None:
        if self.removing:
            self.removing = None
        else:
            routes.to_title(self.app)

    def update(self, seconds: float) -> None:
        """Only the saves on this page are read."""
        shown = self.entries[self.page * PAGE :][:PAGE]
        self._read = {
            entry: self._read.get(entry) or self.app.io.later(partial(self._preview, entry))
            for entry in shown
        }

    def _preview(self, entry: SaveEntry) -> Preview | BadFileError:
        try:
            return self._previews.of(Session.resume(entry.path))
        except BadFileError as error:
            return error

    def draw(self, stage: Stage) -> None:
        stage.backdrop("menu/backdrop")
        stage.fill(KOBOLD.panel, PANEL)
        stage.text(tr("Saved games"), KOBOLD.heading, PANEL.at(60, 82), align="left")
        KOBOLD.choice(
            stage,
            "tab",
            PANEL.part(1040, 42, 640, 80),
            {tab: tr(label) for tab, label in TABS.items()},
            self.finished,
            self._show,
        )
        if self._lists.done() and not self.entries:
            words = (
                tr("Finish a game, and you can watch it again here.")
                if self.finished
                else tr("No game is in progress.")
            )
            stage.text(words, KOBOLD.body.but(38), PANEL.centre)
        for index, (entry, read) in enumerate(self._read.items()):
            box = PANEL.part(50 + 828 * (index % 2), 142 + 248 * (index // 2), 812, 236)
            self._card(stage, box, entry, read.result() if read.done() else None)
        KOBOLD.button(
            stage, tr("Back"), PANEL.part(50, 896, 260, 84), partial(routes.to_title, self.app)
        )
        KOBOLD.button(stage, tr("Open folder"), PANEL.part(326, 896, 346, 84), self._open_folder)
        hint = tr("A save is one file. Drop a friend's on this window.")
        stage.paragraph(hint, KOBOLD.body.but(25, PLUM), PANEL.part(690, 892, 600, 90), "left")
        self.turners(stage, KOBOLD, PANEL.at(1500, 936))

    def _card(
        self, stage: Stage, box: Box, entry: SaveEntry, preview: Preview | BadFileError | None
    ) -> None:
        if entry == self.removing:
            stage.fill(KOBOLD.well, box)
            stage.text(tr("Take this game off the list?"), KOBOLD.label, box.at(406, 62), 740)
            KOBOLD.button(
                stage, tr("Remove"), box.part(90, 116, 300, 88), partial(self._remove, entry)
            )
            KOBOLD.button(stage, tr("Keep"), box.part(422, 116, 300, 88), self.back, primary=True)
            return
        hover = stage.hot(("save", entry.file), box, partial(routes.to_save, self.app, entry))
        stage.fill(Pill("#fffbee", 26, GOLD, 5) if hover else KOBOLD.well, box)
        if isinstance(preview, BadFileError):
            stage.image("bomba/badge_danger", box.at(90, 118), 110)
            words = f"{entry.path.name}: {preview.cause}"
            stage.paragraph(words, KOBOLD.body.but(26), box.part(170, 20, 560, 196), "left")
        elif preview:
            stage.cache.images.album = {**stage.cache.images.album, **preview.album}
            stage.fill(Pill(INK, 6), box.part(12, 10, *SIZE).grown(3))
            stage.fill(preview.picture, box.part(12, 10, *SIZE))
            stage.text(preview.title, KOBOLD.label, box.at(342, 42), 396, "left")
            stage.text(preview.players, KOBOLD.body.but(26), box.at(342, 96), 456, "left")
            stage.text(
                preview.standing, KOBOLD.body.but(28, "#1a632e"), box.at(342, 146), 450, "left"
            )
            stage.text(
                _date(entry.changed), KOBOLD.body.but(26, PLUM), box.at(342, 196), 450, "left"
            )
        ask = partial(self._ask, entry)
        round_button(
            stage, ("remove", entry.file), "kobold/ui-close", box.at(772, 40), 52, ask, tr("Remove")
        )

    def _ask(self, entry: SaveEntry) -> None:
        self.removing = entry

    def _show(self, finished: bool) -> None:
        self.finished, self.page, self.removing = finished, 0, None

    def turn(self, by: int) -> None:
        super().turn(by)
        self.removing = None

    def _remove(self, entry: SaveEntry) -> None:
        try:
            self.app.toasts.post(tr("The file is kept as {path}.", path=save_folder.remove(entry)))
        except OSError as error:
            self.app.toasts.post(str(BadFileError(entry.path, error)))
        self._lists = self.app.io.later(_sorted_entries)
        self.app.io.finish()
        self.turn(0)
        self.app.guard()

    def _open_folder(self) -> None:
        folder = save_folder.saves_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            desktop.show(folder)
        except OSError:
            self.app.toasts.post(tr("Your saves are in {folder}.", folder=folder))


def _sorted_entries() -> dict[bool, list[SaveEntry]]:
    lists: dict[bool, list[SaveEntry]] = {False: [], True: []}
    for entry in save_folder.entries():
        lists[save_folder.standing(entry.path) == "over"].append(entry)
    return lists


def _date(timestamp: float) -> str:
    try:
        when = datetime.fromtimestamp(timestamp)
    except (OSError, OverflowError, ValueError):
        return ""
    month = tr(MONTHS).split()
    blanks = {"day": when.day, "year": when.year, "time": f"{when:%H:%M}"}
    return tr("{day} {month} {year}, {time}", month=month[(when.month - 1) % len(month)], **blanks)
