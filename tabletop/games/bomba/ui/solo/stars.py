"""Stars, as a small row or as lines with their words."""

from collections.abc import Collection

from tabletop.games.bomba.ui.skin import MUTED, SKIN
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Point, spread
from tabletop.ui.widgets.labels import Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.skin import WHITE
from tabletop.ui.widgets.stage import Stage

WON, EMPTY = "bomba/ui_star_won", "bomba/ui_star_empty"


def draw_stars(stage: Stage, at: Point, size: float, earned: Collection[int], count: int) -> None:
    for number, x in enumerate(spread(at[0], size * 1.02, count)):
        stage.image(WON if number in earned else EMPTY, (x, at[1]), size)


def stars_aloud(earned: int, count: int) -> str:
    return tr("Stars: {earned} of {count}", earned=earned, count=count)


def star_aloud(words: str, earned: bool) -> str:
    return tr("Star earned: {goal}", goal=words) if earned else tr("Star: {goal}", goal=words)


def star_line(number: int, words: str, earned: bool) -> Widget:
    style = SKIN.body.but(30, WHITE if earned else MUTED)
    row = Row(Picture(WON if earned else EMPTY, 60), Paragraph(words, style, "left").grow())
    return Spoken(("star", number), star_aloud(words, earned), row)
