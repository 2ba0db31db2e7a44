"""Messages that interrupt nothing, such as that a save could not be written."""

from tabletop.ui.input.pointer import Pointer
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Panel, Row
from tabletop.ui.widgets.stage import Stage

SECONDS, LETTERS_A_SECOND = 9, 14  # A long message stays until a slow reader is through.
LONGEST_HOLD = 60  # Seconds under the pointer, which may just have been left there.
WIDTH, TALLEST = 1500, 520
PAPER = Pill("#fff4d6", 24, "#2e1a2b", 5)
WORDS = Style("bold", 28, "#2e1a2b")


class Toasts:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def __bool__(self) -> bool:
        return bool(self.waiting)

    @property
    def shown(self) -> str | None:
        return self.waiting[0] if self.waiting else None

    def post(self, message: str | None) -> None:
        if message and message not in self.waiting:
            self.waiting.append(message)

    def update(self, seconds: float, pointer: Pointer) -> None:
        held = pointer.hovered == "toast" and pointer.hovered_for < LONGEST_HOLD
        if held or not self.waiting:
            return
        self._shown_for += seconds
        if self._shown_for > max(SECONDS, len(self.waiting[0]) / LETTERS_A_SECOND):
            self._dismiss()

    def _dismiss(self) -> None:
        del self.waiting[0]
        self._shown_for = 0

    def draw(self, stage: Stage, top: float) -> None:
        if not self.waiting:
            return
        words = Paragraph(self.waiting[0], WORDS, "left").grow()
        row = Row(Picture("menu/warning", 68), words, Picture("menu/close", 56), gap=20)
        panel, width = Panel(PAPER, row, (28, 18)), min(STAGE.w - 40, WIDTH * stage.growth)
        box = Box((STAGE.w - width) / 2, top + 14, width, min(TALLEST, panel.height(stage, width)))
        stage.hot("toast", box, self._dismiss, focusable=False)
        panel.draw(stage, box)
