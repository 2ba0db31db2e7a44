"""A cup's boards, side by side on a rainbow that ends at the trophy."""

import math

from tabletop.games.kingkobold.ui.figure import COLOURS
from tabletop.games.kingkobold.ui.layout import AREA
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, WHITE
from tabletop.ui.widgets.slow_picture import SlowPicture
from tabletop.ui.widgets.stage import Stage

SKY = Box(0, 212, STAGE.w, 260)  # The rainbow's.
LEFT, RIGHT = 30, 1690  # Of the boards.
TROPHY_X, TROPHY = 1790, 230
WAVE = 44
STRIPE = 14
STRIPES = [COLOURS[figure] for figure in ("red", "yellow", "green", "blue")]
MARGIN, TITLE = 10, 46
CARD, LIT_CARD = Pill(CREAM, 24, INK, 5), Pill(GOLD, 24, INK, 5)
HEADING = Style("titan", 84, WHITE, INK)


def label_style(stage: Stage, size: float) -> Style:
    """For words in a place that can't grow by half: large text makes them an eighth larger."""
    return SKIN.label.but(size * 0.75 if stage.large else size)


def _height_at(x: float, races: int) -> float:
    """The boards are at the crests and in the dips."""
    turns = ((x - LEFT) / (RIGHT - LEFT) * races - 0.5) / 2
    return SKY.centre[1] + WAVE * math.cos(turns * math.tau) * (-1 if races > 3 else 0.6)


class Rainbow(Collage, frozen=True):
    races: int

    @property
    def size(self) -> Point:
        return SKY.size

    def compose(self, canvas: Canvas) -> None:
        line = [(x, _height_at(x, self.races) - SKY.y) for x in range(LEFT + 100, TROPHY_X, 4)]
        for at in line:
            canvas.image(Pill(INK), at, STRIPE * len(STRIPES) + 12)
        for number, colour in enumerate(STRIPES):
            down = STRIPE * (number - (len(STRIPES) - 1) / 2)
            for x, y in line:
                canvas.image(Pill(colour), (x, y + down), STRIPE + 2)


def card_box(race: int, races: int) -> Box:
    step = (RIGHT - LEFT) / races
    width = min(440, step - 44)
    height = (width - 2 * MARGIN) * AREA.h / AREA.w + MARGIN + TITLE
    x = LEFT + step * (race + 0.5)
    return Box.around((x, _height_at(x, races)), round(width), round(height))


def trophy_box(races: int) -> Box:
    return Box.around((TROPHY_X, _height_at(TROPHY_X, races) - 50), TROPHY, TROPHY)


def draw_route(stage: Stage, races: int, trophy_zoom: float = 1) -> None:
    """All but the boards."""
    stage.fill(Rainbow(races), SKY)
    x, y = at = trophy_box(races).centre
    stage.image("kobold/rays", at, 250, alpha=0.9)
    stage.image("cup/cloud", (x, y + 104), (240, 110))
    stage.image("cup/trophy-1", (x, y - 4 * stage.wave(3)), TROPHY, trophy_zoom)


def draw_card(stage: Stage, box: Box, picture: Art | None, title: str, lit: bool = False) -> None:
    stage.fill(LIT_CARD if lit else CARD, box)
    if picture:
        inside = box.part(MARGIN, MARGIN, box.w - 2 * MARGIN, box.h - MARGIN - TITLE)
        SlowPicture(picture).draw(stage, inside)
    style = label_style(stage, 27)
    stage.text(title, style, (box.centre[0], box.bottom - TITLE / 2 - 2), box.w - 24)
