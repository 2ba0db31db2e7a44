"""The log: the last few deeds beside the table, and all of them on request."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from tabletop.games.bomba.ui.layout import LOG
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Fitted, Pill, Wash
from tabletop.ui.paint.typesetting import Style, Text
from tabletop.ui.widgets.skin import BOMBA, GOLD, MUTED, WHITE, bomba_frame
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

SHOWN = 4
PANEL = Box(260, 50, 1400, 980)
ROWS = 10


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

    def __init__(self, app: "App", entries: Sequence[LogEntry]) -> None:
        super().__init__(app)
        self.entries = entries
        self.rows = ROWS * 6 // 10 if app.settings.large_text else ROWS
        self.top = self._last_top = max(0, len(entries) - self.rows)

    def handle_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        return event.type == pygame.MOUSEWHEEL

    def _scroll(self, by: int) -> None:
        self.top = max(0, min(self._last_top, self.top + by))

    def draw(self, stage: Stage) -> None:
        BOMBA.dialog(stage, PANEL, tr("Log"))
        if not self.entries:
            stage.text(tr("Nothing has happened yet."), BOMBA.body, PANEL.centre)
        height = 680 / self.rows
        for index, (words, picture) in enumerate(self.entries[self.top : self.top + self.rows]):
            row = PANEL.part(156, 146 + height * index, PANEL.w - 220, height)
            if picture:
                stage.image(Fitted(picture), (PANEL.x + 100, row.centre[1]), 62)
            stage.paragraph(words, BOMBA.body, row, "left")
        if self.top:
            earlier = partial(self._scroll, -self.rows)
            BOMBA.button(stage, tr("Earlier"), PANEL.part(60, 850, 300, 88), earlier)
        if self.top < self._last_top:
            later = partial(self._scroll, self.rows)
            BOMBA.button(stage, tr("Later"), PANEL.part(1040, 850, 300, 88), later)
        BOMBA.button(stage, tr("Close"), PANEL.part(550, 850, 300, 88), self.back, primary=True)
