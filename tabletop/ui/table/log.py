"""The log: the last few deeds beside the table, and all of them on request."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.lettering import Style, Text
from tabletop.ui.paint.shapes import Fitted, Pill, Wash
from tabletop.ui.scene import Scene
from tabletop.ui.skin import BOMBA, GOLD, MUTED, WHITE, bomba_frame
from tabletop.ui.stage import Stage
from tabletop.ui.table.layout import LOG

if TYPE_CHECKING:
    from tabletop.ui.app import App

SHOWN = 4
PANEL = Box(260, 50, 1400, 980)
ROWS = 10


class Entry(NamedTuple):
    words: Text
    picture: str | None


class Recent(Collage, frozen=True):
    entries: tuple[Entry, ...]

    @property
    def size(self) -> Point:
        return LOG.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(bomba_frame("panel"), Box(0, 0, *self.size))
        canvas.text("LOG", Style("label", 22, MUTED), (22, 30), align="left")
        style = Style("plain", 21, WHITE, leading=1.0)
        if not self.entries:
            canvas.paragraph(
                "Every move will be written here.", style.but(colour=MUTED), Box(30, 120, 246, 100)
            )
        for index, (words, picture) in enumerate(self.entries):
            y = 54 + 76 * index
            canvas.fill(Wash("#ffffff20"), Box(18, y - 2, 270, 2))
            if picture:
                canvas.image(Fitted(picture), (44, y + 36), 56)
            canvas.paragraph(words, style, Box(80, y + 3, 214, 66), "left")


def draw_log(
    stage: Stage, recent: Recent, open_all: Callable[[], None], again: Callable[[], None] | None
) -> None:
    stage.hot("log", LOG, open_all)
    stage.fill(recent, LOG)
    if again:
        box = LOG.part(124, 12, 168, 36)
        hover = stage.hot("again", box.grown(6), again)
        stage.fill(Pill("#5a48d0" if hover else "#3a2c96", 99, "#8f82ea", 2), box)
        stage.text("See last turn", Style("label", 21, GOLD if hover else WHITE), box.centre, 148)


class WholeLog(Scene):
    overlay = True

    def __init__(self, app: "App", entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self.entries = entries
        self.top = self._last_top = max(0, len(entries) - ROWS)

    def takes(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        return event.type == pygame.MOUSEWHEEL

    def _scroll(self, by: int) -> None:
        self.top = max(0, min(self._last_top, self.top + by))

    def draw(self, stage: Stage) -> None:
        BOMBA.dialog(stage, PANEL, "Log")
        if not self.entries:
            stage.text("Nothing has happened yet.", BOMBA.body, PANEL.centre)
        for index, (words, picture) in enumerate(self.entries[self.top : self.top + ROWS]):
            y = PANEL.y + 180 + 68 * index
            if picture:
                stage.image(Fitted(picture), (PANEL.x + 100, y), 62)
            stage.text(words, BOMBA.body, (PANEL.x + 156, y), PANEL.w - 220, "left")
        if self.top:
            BOMBA.button(
                stage, "Earlier", PANEL.part(60, 850, 280, 88), partial(self._scroll, -ROWS)
            )
        if self.top < self._last_top:
            BOMBA.button(
                stage, "Later", PANEL.part(1060, 850, 280, 88), partial(self._scroll, ROWS)
            )
        BOMBA.button(stage, "Close", PANEL.part(550, 850, 300, 88), self.back, primary=True)
