"""What happens when a file is dropped on the window, and no screen has a use of its own for it."""

from functools import partial
from pathlib import Path

from tabletop.content.new_picture import is_picture
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import MissionKind
from tabletop.play.registry import GAMES
from tabletop.screens.game_ui import file_ui
from tabletop.screens.workshop.photo_offer import PhotoOffer, read_photo
from tabletop.screens.workshop.save_offer import SaveOffer, read_gifts
from tabletop.session.opening import Added, AddedSave, add_dropped
from tabletop.session.session import resume_session
from tabletop.storage.library import Item
from tabletop.storage.save_folder import SaveEntry
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.widgets.buttons import Button, WellButton
from tabletop.ui.widgets.dialog import PADDING, draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

WIDTH, TALLEST_LIST = 1400, 660


def take_dropped(app: App, path: Path) -> None:
    if is_picture(path):
        app.in_background(partial(read_photo, path), lambda it: _offer(app, PhotoOffer(app, it)))
    else:
        app.in_background(partial(add_dropped, path), partial(show_added, app))


def show_added(app: App, added: Added | AddedSave | SaveEntry) -> None:
    navigate = app.navigate
    if isinstance(added, SaveEntry):
        navigate.leave(partial(navigate.to_save, added))
    elif isinstance(added, AddedSave):
        _show_save(app, added)
    elif len(added.items) == 1 and not added.left_out:
        app.sound.play("star")
        navigate.leave(partial(navigate.to_preview, added.items[0]))
    else:
        app.sound.play("star")
        _offer(app, AddedList(app, added))


def _show_save(app: App, save: AddedSave) -> None:
    def play() -> None:
        app.in_background(
            partial(resume_session, save.path),
            lambda session: app.navigate.leave(partial(app.navigate.to_session, session)),
        )

    app.in_background(
        partial(read_gifts, save),
        lambda gifts: _offer(app, SaveOffer(app, gifts, play)) if gifts else play(),
    )


def _offer(app: App, dialog: Scene) -> None:
    """Of several that are dropped together, only the last stays open."""
    if isinstance(app.scene, PhotoOffer | SaveOffer | AddedList):
        app.pop()
    app.push(dialog)


class AddedList(Scene):
    overlay = True

    def __init__(self, app: App, added: Added) -> None:
        super().__init__(app)
        self.added = added
        self._titles = {item: item.title for item in added.items}  # A mission's is in its file.
        self._scroll = Scroll()

    def _open(self, item: Item) -> None:
        self.app.navigate.leave(partial(self.app.navigate.to_preview, item))

    def _row(self, item: Item) -> Widget:
        is_mission = isinstance(item.kind, MissionKind)
        row = Row(
            Picture("menu/campaign" if is_mission else file_ui(item.kind).icon, 84),
            Label(self._titles[item], MENU.label, "left").grow(),
            Label(tr(GAMES[item.kind.game].title), MENU.body.but(colour=PLUM), "right"),
            Picture("menu/go", 64),
            gap=24,
        )
        return WellButton(
            ("item", item.name), partial(self._open, item), Panel(None, row, (24, 10))
        )

    def draw(self, stage: Stage) -> None:
        rows = list(map(self._row, self.added.items))
        for cause in self.added.left_out:
            words = Paragraph(tr("Left out: {cause}", cause=cause), MENU.body.but(28), "left")
            rows.append(
                Panel(None, Row(Picture("menu/warning", 84), words.grow(), gap=24), (24, 6))
            )
        inner = WIDTH - 2 * PADDING[0]
        tall = min(TALLEST_LIST, Column(*rows, gap=12).height(stage, inner) + 24)
        heading = Row(Picture("menu/pack-file", (183, 130)), Label(tr("Added!"), MENU.heading))
        draw_dialog(
            stage,
            MENU,
            heading,
            ScrollList("added", self._scroll, rows, gap=12).sized(height=tall),
            Button(MENU, "back", tr("Done"), self.back, primary=True).sized(400, 100),
            width=WIDTH,
        )
