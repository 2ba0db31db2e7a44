"""The log: the last few deeds beside the table, and all of them on request."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.games.bomba.ui.layout import LOG
from tabletop.games.bomba.ui.skin import MUTED, SKIN, bomba_frame
from tabletop.i18n.translate import tr
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Fitted, Pill, Wash
from tabletop.ui.paint.typesetting import Style, Text
from tabletop.ui.widgets.buttons import (
    Button,
)
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import GOLD, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

SHOWN = 4


class LogEntry(NamedTuple):
    words: Text
    picture: str | None


class Recent(Collage, frozen=True):
    entries: tuple[LogEntry, ...]

    @property
    def size(self) -> Point:
        return LOG.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(bomba_frame("panel"), Box(0, 0, *self.size))
        canvas.text(tr("LOG"), Style("label", 22, MUTED), (18, 30), 78, "left")
        style = Style("plain", 21, WHITE, leading=1.0)
        if not self.entries:
            empty = tr("Every move will be written here.")
            canvas.paragraph(empty, style.but(colour=MUTED), Box(30, 100, 246, 140))
        shown, left = (SHOWN // 2, 20) if canvas.large else (SHOWN, 80)
        height = 304 / shown
        for index, (words, picture) in enumerate(self.entries[-shown:]):
            y = 56 + height * index
            canvas.fill(Wash("#ffffff20"), Box(18, y - 2, 270, 2))
            if picture and not canvas.large:
                canvas.image(Fitted(picture), (44, y + 36), 56)
            canvas.paragraph(words, style, Box(left, y + 3, 294 - left, height - 10), "left")


def draw_log(
    stage: Stage, recent: Recent, open_all: Callable[[], None], again: Callable[[], None] | None
) -> None:
    stage.hot("log", LOG, open_all, says=tr("Log"))
    stage.fill(recent, LOG)
    if again:
        box, label = LOG.part(102, 10, 192, 40), tr("See last turn")
        hover = stage.hot("again", box.grown(6), again, says=label)
        stage.fill(Pill("#4b3bb8" if hover else "#3a2c96", 99, "#8f82ea", 2), box)
        stage.text(label, Style("label", 21, GOLD if hover else WHITE), box.centre, 172)


class WholeLog(Scene):
    overlay = True

    def __init__(self, app: App, entries: Sequence[LogEntry]) -> None:
        super().__init__(app)
        self._rows = [
            Row(
                (Picture(Fitted(picture), 62) if picture else Widget()).sized(62, 62),
                Paragraph(words, SKIN.body, "left").grow(),
                gap=26,
            )
            for words, picture in entries
        ]
        self.scroll = Scroll(first=len(entries))

    def draw(self, stage: Stage) -> None:
        rows = ScrollList("log", self.scroll, self._rows, gap=6)
        draw_dialog(
            stage,
            SKIN,
            tr("Log"),
            (rows if self._rows else Label(tr("Nothing has happened yet."), SKIN.body)).grow(),
            Button(SKIN, "close", tr("Close"), self.back, primary=True).sized(300),
            width=1400,
            height=980,
        )
