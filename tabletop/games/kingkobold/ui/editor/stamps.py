"""The palette of scenery: the game's own by theme, and the user's pictures."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tabletop.base.errors import BadFileError, UserError
from tabletop.base.files import read_bytes
from tabletop.content.new_picture import FOLDER, NewPicture, is_picture
from tabletop.content.pictures import LARGEST_PICTURE, OWN, Album, add_copy, read_header
from tabletop.games.kingkobold.board.editing import scenery
from tabletop.games.kingkobold.board.editing.catalogue import SCENERY, THEMES, Scenery
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.shown import Piece, TileArt
from tabletop.games.kingkobold.ui.editor.tiles import Swatch, lettering
from tabletop.i18n.translate import mark, tr
from tabletop.screens.common.paged import pages_for
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.widgets.buttons import IconButton
from tabletop.ui.widgets.labels import Label, Paragraph, Spoken
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, grid
from tabletop.ui.widgets.skin import PLUM
from tabletop.ui.widgets.stage import Stage

COLUMNS, ROWS = 4, 4
MOST_EARLIER = 48
LONGEST_STAMP = 720  # Pixels. A larger picture was a background.
MINE, MY_PICTURE = "mine", mark("My picture")


class Stamp(NamedTuple):
    picture: str
    label: str  # To be translated.
    size: Point  # On the map.
    put: Callable[[MapDocument, Point], int]

    def piece(self, at: Point) -> Piece:
        return Piece(0, TileArt(self.picture), at, self.size)


def name_of(piece: Piece) -> str:
    picture = piece.art.picture if isinstance(piece.art, TileArt) else ""
    known = SCENERY.get(picture.removeprefix("map/"))
    return tr(known.label if known else MY_PICTURE)


def copy_for_the_window(picture: NewPicture) -> tuple[str, Album]:
    """On the I/O thread. It gets the name that it will have once the board is read again."""
    album: Album = {}
    try:
        return add_copy(picture.data, album, picture.size), album
    except ValueError as error:
        raise UserError(str(error)) from error


def earlier_pictures(folder: Path) -> tuple[dict[str, NewPicture], Album]:
    """On the I/O thread: those that were ever stamped on the board there, the oldest first."""
    found, album, files = dict[str, NewPicture](), Album(), list[Path]()
    with suppress(OSError):
        files = [file for file in (folder / FOLDER).iterdir() if is_picture(file)]
        files.sort(key=lambda file: file.stat().st_mtime_ns)
    for file in files[-MOST_EARLIER:]:
        with suppress(BadFileError, ValueError):  # The board reports one that it needs.
            data = read_bytes(file, LARGEST_PICTURE)
            if max(size := read_header(data).size) <= LONGEST_STAMP:
                found[add_copy(data, album, size)] = NewPicture(data, size)
    return found, album


class Stamps:
    def __init__(self, bench: Workbench, choose: Callable[[], None]) -> None:
        self._bench, self._on_choice = bench, choose
        self.theme, self.page = THEMES[0].name, 0
        self.picture: str | None = "map/tree-apple"  # The chosen one's. None is the eraser.
        self._own: dict[str, NewPicture] = {}
        self._listed: tuple[object, dict[str, list[Stamp]]] | None = None

    def add_own(self, name: str, picture: NewPicture) -> None:
        self._own[name], self._listed = picture, None
        self.theme, self.page, self.picture = MINE, 0, name

    def add_earlier(self, earlier: tuple[dict[str, NewPicture], Album]) -> None:
        self._bench.app.cache.images.add(earlier[1])
        self._own, self._listed = earlier[0] | self._own, None

    @property
    def chosen(self) -> Stamp | None:
        every = (stamp for stamps in self._by_theme().values() for stamp in stamps)
        return next((stamp for stamp in every if stamp.picture == self.picture), None)

    def _by_theme(self) -> dict[str, list[Stamp]]:
        survey = self._bench.survey
        if self._listed is None or self._listed[0] is not survey:
            scale = scenery.scenery_scale(survey.draft.board)
            themes = {t.name: [_shipped(each, scale) for each in t.scenery] for t in THEMES}
            self._listed = survey, {**themes, MINE: self._mine()}
        return self._listed[1]

    def _mine(self) -> list[Stamp]:
        """Those that were chosen here, the newest first; then the others on it."""
        board, found = self._bench.survey.draft.board, dict[str, Stamp]()
        for name, picture in reversed(self._own.items()):
            size = scenery.stamped_size(board, picture.size)
            found[name] = Stamp(name, MY_PICTURE, size, partial(_put_own, picture))
        for piece in self._bench.survey.parts.board.scenery:
            art = piece.art
            if isinstance(art, TileArt) and art.picture.startswith(OWN) and not art.area:
                put = partial(_put_copy, piece.id)
                found.setdefault(art.picture, Stamp(art.picture, MY_PICTURE, piece.size, put))
        return list(found.values())

    @property
    def _pages(self) -> int:
        return pages_for(len(self._by_theme()[self.theme]), COLUMNS * ROWS)

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self._pages

    def _show(self, theme: str) -> None:
        self.theme, self.page = theme, 0

    def _choose(self, picture: str) -> None:
        self.picture = picture
        self._on_choice()

    def widget(self, stage: Stage) -> Widget:
        themes = [(each.name, Fitted(each.picture), tr(each.label)) for each in THEMES]
        themes.append((MINE, Fitted("editor/picture"), tr("My pictures")))
        tabs = [
            Swatch(("theme", name), art, says, partial(self._show, name), name == self.theme)
            for name, art, says in themes
        ]
        self.page = min(self.page, self._pages - 1)
        title = next(says for name, _, says in themes if name == self.theme)
        return Column(
            Panel(Pill(PLUM, 22), grid(tabs, 4, 2, gap=5), 6).sized(height=146),
            self._heading(stage, title).sized(height=56),
            self._pieces(stage, self._by_theme()[self.theme]).grow(),
            gap=6,
        )

    def _heading(self, stage: Stage, title: str) -> Widget:
        label = Label(title, lettering(stage, 30))
        if self._pages == 1:
            return label
        page = tr("Page {page} of {pages}", page=self.page + 1, pages=self._pages)
        return Row(
            IconButton(("page", -1), "menu/step-back", 54, partial(self.turn, -1), tr("Page back")),
            Spoken("page", f"{title}. {page}", label).grow(),
            IconButton(("page", 1), "menu/step", 54, partial(self.turn, 1), tr("Next page")),
            gap=8,
        )

    def _pieces(self, stage: Stage, stamps: Sequence[Stamp]) -> Widget:
        if not stamps:
            words = tr("Your own drawings and photos will wait here, ready to stamp.")
            return Panel(None, Paragraph(words, lettering(stage, 30, face="bold")), 20)
        cells = [
            Swatch(
                ("stamp", stamp.picture),
                Fitted(stamp.picture),
                tr(stamp.label),
                partial(self._choose, stamp.picture),
                stamp.picture == self.picture,
            )
            for stamp in stamps[self.page * COLUMNS * ROWS :][: COLUMNS * ROWS]
        ]
        return grid(cells, COLUMNS, ROWS, gap=6)


def _shipped(each: Scenery, scale: float) -> Stamp:
    def put(doc: MapDocument, at: Point) -> int:
        return scenery.stamp(doc, each.tileset, each.tile, at)

    return Stamp(each.picture, each.label, (each.size[0] * scale, each.size[1] * scale), put)


def _put_own(picture: NewPicture, doc: MapDocument, at: Point) -> int:
    return scenery.stamp_picture(doc, picture, at)


def _put_copy(id: int, doc: MapDocument, at: Point) -> int:
    return scenery.copy(doc, id, at)
