"""The win rates as a rope between the two heroes. Each has as much of it as he wins."""

import math
from dataclasses import dataclass

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.balance.evening import HIGH, LOW
from tabletop.games.bomba.ui.balance.words import Figures, percent
from tabletop.games.bomba.ui.portraits import PORTRAITS
from tabletop.games.bomba.ui.skin import MUTED, PATROL, PINK, SAFE
from tabletop.i18n.translate import tr, trn
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

HEIGHT, FACE, RATE = 130, 108, 136
COLOURS = {SULTAN: PINK, CAPTAIN: PATROL}
CAPTION, SMALL = Style("chakra", 28, WHITE), Style("bold", 22, MUTED)
# A strand's colour, and its shine.
_FIBRES = {
    SULTAN: ("#f23f9b", "#ffa6d4"),
    CAPTAIN: ("#1fb9e6", "#a5f0fc"),
    None: ("#6a6394", "#9a93c4"),
}


class _Strand(Collage, frozen=True):
    side: int | None

    @property
    def size(self) -> Point:
        return 20, 42

    def compose(self, canvas: Canvas) -> None:
        colour, shine = _FIBRES[self.side]
        canvas.fill(Pill(colour, 10, NIGHT, 3), Box(0, 0, *self.size))
        canvas.fill(Pill(shine), Box(6, 8, 5, 14))


class Knot:
    """Where the colours meet, as the Sultan's share of the rope. It slides there."""

    def __init__(self) -> None:
        self.at = self._aim = 0.5

    @property
    def moving(self) -> bool:
        return self.at != self._aim

    def follow(self, figures: Figures | None, at_once: bool) -> None:
        self._aim = figures.shares[SULTAN] + figures.draws / 2 if figures else 0.5
        near = at_once or abs(self._aim - self.at) < 0.002
        self.at = self._aim if near else self.at + (self._aim - self.at) * 0.15


@dataclass
class Rope(Widget):
    figures: Figures | None
    knot: Knot
    caption: str
    says: str  # It must hold still while the figures settle, or a listener would hear each one.
    working: bool
    fixed_height: float | None = HEIGHT

    def draw(self, stage: Stage, box: Box) -> None:
        line, figures = box.inset(FACE + RATE + 12, 0), self.figures
        for seat in (SULTAN, CAPTAIN):
            self._hero(stage, box, seat)
        self._rope(stage, Box.around((line.centre[0], box.y + 70), line.w - 16, 40))
        colour = SAFE if figures and figures.even and not self.working else WHITE
        # Three lines of large text would not fit its height.
        caption, small = (CAPTION.but(23), SMALL.but(19)) if stage.large else (CAPTION, SMALL)
        stage.text(self.caption, caption.but(colour=colour), line.at(line.w / 2, 22), line.w)
        y, room = box.bottom - 21, line.w / 2 - 70
        band = f"{LOW * 100:.0f}–{percent(HIGH)}"
        stage.text(band, small.but(colour=SAFE), (line.centre[0], y))
        if figures:
            duels = trn("{count} duel", "{count} duels", figures.duels)
            stage.text(duels, small, (line.x + 4, y), room, "left")
            if figures.draws >= 0.005:
                draws = tr("Draws: {share}", share=percent(figures.draws))
                stage.text(draws, small, (line.right - 4, y), room, "right")
        stage.aloud("balance", box, self.says)

    def _hero(self, stage: Stage, box: Box, seat: int) -> None:
        figures, inwards = self.figures, 1 if seat == SULTAN else -1
        edge, y = box.x if seat == SULTAN else box.right, box.centre[1]
        mood = ""
        if figures and figures.ahead is not None:
            mood = "_gleeful" if figures.ahead == seat else "_cross"
        heave = 4 * stage.wave(0.9) * self.working
        stage.image(PORTRAITS[seat] + mood, (edge + inwards * FACE / 2 + heave, y), FACE)
        x, style = edge + inwards * (FACE + 6 + RATE / 2), Style("chakra", 50, COLOURS[seat])
        if not figures:
            stage.text("?", style, (x, y))
            return
        stage.text(percent(figures.shares[seat]), style, (x, y - 14), RATE)
        stage.text(f"± {figures.margin(seat) * 100:.0f}", SMALL.but(24), (x, y + 30), RATE)

    def _rope(self, stage: Stage, box: Box) -> None:
        figures, knot, y = self.figures, self.knot.at, box.centre[1]
        drawn = figures.draws / 2 if figures else 1
        count = round(box.w / 16)
        for number in range(count):
            along = (number + 0.5) / count
            side = None if abs(along - knot) < drawn else SULTAN if along < knot else CAPTAIN
            quiver = 2 * stage.wave(0.45, 3 * along) * math.sin(math.pi * along) * self.working
            stage.image(_Strand(side), (box.x + box.w * along, y + quiver), (20, 42), angle=-35)
        stage.fill(Pill(f"{SAFE}38", 10, SAFE, 4), Box.around(box.centre, box.w * (HIGH - LOW), 46))
        if not figures:
            return
        x = box.x + box.w * knot
        # The margin, in whole steps, as each new width is drawn afresh.
        reach = 4 * round(box.w * max(map(figures.margin, COLOURS)) / 4)
        left, right = max(box.x, x - reach), min(box.right, x + reach)
        stage.fill(Pill(WHITE, 4, NIGHT, 2), Box(left, y - 4.5, 4 * round((right - left) / 4), 9))
        for end in (left, right):
            stage.image(Pill(WHITE, 4, NIGHT, 2), (end, y), (9, 26))
        stage.image(Pill(GOLD, 9, NIGHT, 3), (x, y), (18, 48))
