"""Offers a dropped photo as a new card's picture."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import Album, add_picture, picture_size
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import AnyFileKind
from tabletop.play.game import every_file_kind
from tabletop.play.registry import GAMES
from tabletop.screens.game_ui import file_ui
from tabletop.storage import library
from tabletop.storage.library import Item
from tabletop.storage.shelf import newest_first
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.skin import INK, MENU, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

ROOM, MARGIN = 500, 22  # For the photo, and of its white edge.


class Photo(NamedTuple):
    path: Path
    name: str
    size: Size
    album: Album
    latest: dict[AnyFileKind, Item | None]  # Of each kind of deck.


def read_photo(path: Path) -> Photo:
    """For the I/O thread."""
    album: Album = {}
    name = add_picture(path, album)
    latest = {kind: _latest(kind) for kind in every_file_kind() if kind.role == "deck"}
    return Photo(path, name, picture_size(name, album), album, latest)


def _latest(kind: AnyFileKind) -> Item | None:
    for item in newest_first([item for item in library.items(kind) if not item.shipped_as]):
        with suppress(BadFileError):
            kind.read(item.path, {})
            return item
    return None


class PhotoOffer(Scene):
    overlay = True

    def __init__(self, app: App, photo: Photo) -> None:
        super().__init__(app)
        self.photo = photo
        app.cache.images.add(photo.album)
        app.sound.play("snap")

    def _edit(self, deck: Item) -> None:
        self.app.navigate.leave(partial(self.app.navigate.to_editor, deck, self.photo.path))

    def _begin(self, kind: AnyFileKind) -> None:
        edit = partial(self.app.navigate.to_editor, photo=self.photo.path)
        self.app.navigate.leave(partial(self.app.when_read, partial(library.begin_new, kind), edit))

    def _draw_photo(self, stage: Stage, box: Box) -> None:
        (width, height), room = self.photo.size, min(box.w, box.h) - 2 * MARGIN
        size = tuple(max(1, side * room / max(width, height)) for side in (width, height))
        inner = Box.around(box.centre, *size)
        stage.fill(Pill(f"{INK}38", 14), inner.grown(MARGIN).part(8, 10, *inner.grown(MARGIN).size))
        stage.fill(Pill(WHITE, 14, INK, 5), inner.grown(MARGIN))
        stage.image(self.photo.name, inner.centre, inner.size)

    def _choices(self, kind: AnyFileKind, latest: Item | None) -> Widget:
        game = tr(GAMES[kind.game].title)
        new = Button(
            MENU,
            ("new", kind.name),
            tr("New deck"),
            partial(self._begin, kind),
            primary=latest is None,
            icon="menu/plus",
            says=f"{game}: {tr('New deck')}",
        )
        into = latest and Button(
            MENU,
            ("latest", kind.name),
            latest.title,
            partial(self._edit, latest),
            primary=True,
            icon=file_ui(kind).icon,
            says=tr("{game}: into {deck}", game=game, deck=latest.title),
        )
        cover = Row(
            Panel(Pill(INK, 8), Picture(GAMES[kind.game].cover, (360, 220)), 5).sized(370, 230)
        )
        choices = Column(Label(game, MENU.label), into, new, gap=10)
        return Panel(MENU.well, Row(cover, choices.grow(), gap=24), (24, 16))

    def draw(self, stage: Stage) -> None:
        games = Column(*(self._choices(*each).grow() for each in self.photo.latest.items()))
        draw_dialog(
            stage,
            MENU,
            tr("Make a card of it! For which deck?"),
            Row(Custom(self._draw_photo).sized(ROOM + 2 * MARGIN), games.grow(), gap=40).grow(),
            Button(MENU, "back", tr("Back"), self.back).sized(400, 92),
            width=1700,
            height=960,
        )
