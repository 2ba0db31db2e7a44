"""Messages that interrupt nothing, such as that a save could not be written."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.stage import Stage

SECONDS = 9
PLACE = Box(260, 14, 1400, 124)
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

    def update(self, seconds: float) -> None:
        self._shown_for += seconds if self.waiting else 0
        if self._shown_for > SECONDS:
            self._dismiss()

    def _dismiss(self) -> None:
        del self.waiting[0]
        self._shown_for = 0

    def draw(self, stage: Stage) -> None:
        if self.waiting:
            place = Box(20, 14, 1880, 200) if stage.large else PLACE
            stage.hot("notice", place, self._dismiss, focusable=False)
            stage.fill(PAPER, place)
            stage.image("bomba/badge_danger", place.at(62, place.h / 2), 68)
            room = place.part(116, 10, place.w - 210, place.h - 20)
            stage.paragraph(self.waiting[0], WORDS, room, "left")
            stage.image("kobold/ui-close", place.at(place.w - 50, place.h / 2), 56)
