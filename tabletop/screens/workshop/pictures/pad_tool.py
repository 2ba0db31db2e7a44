"""Draws on a sheet with whatever is chosen."""

import math
from collections.abc import Callable

from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.content.imaging.sheet import Sheet
from tabletop.screens.workshop.pictures.paints import POTS
from tabletop.ui.input.cursor import Tool
from tabletop.ui.paint.box import STAGE, Box, Point

ERASER = 1.6  # Times as wide as the brush.


class PadTool(Tool):
    draws = True

    def __init__(self, sheet: Sheet, sound: Callable[[str], None]) -> None:
        self.sheet, self.sound = sheet, sound
        self.box: Box = STAGE  # Where the sheet is.
        self.kind, self.pot, self.brush = "brush", "blue", 26
        self.work: SlicedTask[None] | None = None

    @property
    def width(self) -> float:
        return self.brush * (ERASER if self.kind == "eraser" else 1)

    def take(self, kind: str) -> None:
        self.kind, self.draws = kind, kind != "bucket"

    def begin(self, work: Sliced[None]) -> None:
        self.finish()
        self.work = SlicedTask(work)

    def go_on(self, seconds: float) -> None:
        if self.work:
            self.work.run(seconds)
            self.work = None if self.work.done else self.work

    def finish(self) -> None:
        """Whatever is under way."""
        self.go_on(math.inf)
        self.sheet.end_stroke()

    def _on_sheet(self, at: Point) -> Point:
        scale = self.sheet.size[0] / self.box.w
        return (at[0] - self.box.x) * scale, (at[1] - self.box.y) * scale

    def press(self, at: Point) -> None:
        self.finish()
        sheet, paint = self.sheet, POTS[self.pot].paint
        if self.kind == "bucket":
            self.sound("splat")
            self.begin(sheet.fill(self._on_sheet(at), paint))
        else:
            self.sound("rustle" if self.kind == "eraser" else "pop")
            paint = sheet.paper if self.kind == "eraser" else paint
            sheet.begin_stroke(self._on_sheet(at), paint, self.width * sheet.size[0] / self.box.w)

    def move(self, at: Point) -> None:
        self.sheet.stroke_to(self._on_sheet(at))

    def lift(self, at: Point) -> None:
        self.sheet.end_stroke()

    def cancel(self) -> None:
        self.sheet.cancel_stroke()
