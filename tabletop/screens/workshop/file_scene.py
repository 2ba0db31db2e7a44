"""A screen about one board or deck. It follows the file, and works out how it plays."""

from functools import partial
from typing import Generic

from tabletop.base.sliced import SlicedTask
from tabletop.content.remark import Remark
from tabletop.play.file_kind import Content
from tabletop.screens.common.paged import PagedScene
from tabletop.storage.library import Item
from tabletop.storage.watched_file import WatchedFile
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, space
from tabletop.ui.widgets.skin import INK, MENU, WHITE
from tabletop.ui.window.app import App

LOOK_SECONDS = 0.4
MOST_REMARKS = 26  # A letter each.
GROUND, MISTAKE, DOUBT = "#35203a", "#c22f20", "#8a5e00"
WORDS = MENU.body.but(32)


class FileScene(PagedScene, Generic[Content]):
    music = "music-menu"

    def __init__(self, app: App, item: Item) -> None:
        super().__init__(app)
        self.item = item
        self._looked = app.now
        self.file: WatchedFile[Content] = WatchedFile(item.kind, item.path, read=False)
        self.work: SlicedTask[object] | None = None
        self.doubts: list[Remark] = []
        self._reads = 0  # Those under way. Photos take seconds, so no frame waits for them.
        self._read()

    @property
    def pages(self) -> int:
        return 1

    def _open(self, item: Item) -> WatchedFile[Content]:
        """On the I/O thread."""
        return WatchedFile(item.kind, item.path)

    def _read(self) -> None:
        self._reads += 1
        self.app.io.later(partial(self._open, self.item), self._show)

    def _show(self, file: WatchedFile[Content]) -> None:
        self._reads -= 1
        self.file, self.work, self.doubts = file, None, []
        if self not in self.app.scenes:
            return
        self.app.cache.images.add(self.file.album)
        if self.file.content is not None:
            self.study(self.file.content)
        self.turn(0)

    def study(self, content: Content) -> None:
        """Begin to work out how it plays. While the file can't be read, the last stays on show."""
        raise NotImplementedError

    @property
    def remarks(self) -> list[tuple[Remark, str]]:
        doubts = *self.doubts, *self.file.undrawable
        return [*((r, MISTAKE) for r in self.file.mistakes), *((r, DOUBT) for r in doubts)]

    def remark_rows(self) -> list[Widget]:
        """Mistakes first."""
        return [
            Row(
                Column(pin(number, colour), space(), gap=0),
                Paragraph(remark.words[:1].upper() + remark.words[1:], WORDS, "left").grow(),
                gap=12,
            )
            for number, (remark, colour) in enumerate(self.remarks[:MOST_REMARKS], 1)
        ]

    @property
    def busy(self) -> bool:
        return self._reads > 0 or (self.work is not None and not self.work.done)

    def back(self) -> None:
        self.app.navigate.to_workshop(self.item.kind)

    def settings_changed(self) -> None:
        self._read()

    def poll_idle(self) -> bool:
        if self._reads or self.app.now - self._looked < LOOK_SECONDS:
            return False
        self._looked = self.app.now
        if stale := self.file.stale:
            self._read()
        return stale

    def update(self, seconds: float) -> None:
        self.poll_idle()
        if self.work:
            self.work.run()


def pin(number: int, colour: str) -> Widget:
    """A mistake's is square, and a doubt's is round."""
    letter = Label(chr(ord("A") + number - 1), Style("bold", 32, WHITE))
    return Panel(Pill(colour, 8 if colour == MISTAKE else 99, INK, 3), letter, (6, 0)).sized(52, 52)
