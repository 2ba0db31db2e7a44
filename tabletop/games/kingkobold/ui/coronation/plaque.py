"""What a kobold stands on at the coronation: its place and name, and its award."""

from tabletop.games.kingkobold.ui.figure import COLOURS
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Panel
from tabletop.ui.widgets.skin import CREAM, INK, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage

PLACES = mark("1st"), mark("2nd"), mark("3rd"), mark("4th")
TOP, HEIGHT = 756, 164
MEDAL, GEM_STEP = 112, 26
NAME, TITLE = Style("titan", 32, INK, leading=1), Style("titan", 24, PLUM, leading=1)
# The middle and width of each, from the King's, by how many race.
ROWS = {
    2: ((960, 440), (400, 440)),
    3: ((960, 440), (400, 440), (1520, 440)),
    4: ((960, 384), (400, 400), (1347, 370), (1727, 370)),
}


def plaque_boxes(count: int, has_king: bool) -> list[Box]:
    """From the first place to the last."""
    row = ROWS[count] if has_king else [(x, 440) for x in spread(960, 460, count)]
    return [Box(x - wide / 2, TOP, wide, HEIGHT) for x, wide in row]


def medal_centre(box: Box) -> Point:
    return box.at(14 + MEDAL / 2, 78)


def draw_plaque(
    stage: Stage, box: Box, seat: Seat, place: int, title: str, points: int | None
) -> None:
    """It leaves room for the medal."""
    stage.fill(Pill(COLOURS[seat.figure], 34, INK, 5), box)
    stage.fill(Pill(CREAM, 22), box.grown(-13))
    if title:
        style = TITLE if stage.large else TITLE.but(28)
        stage.paragraph(title, style, box.part(MEDAL + 24, 30, box.w - MEDAL - 40, box.h - 44))
    else:
        stage.image(Pill("#f3e0b8"), box.at(box.w / 2, 88), MEDAL - 12)
        stage.text("?", TITLE.but(64), box.at(box.w / 2, 88))
    words = (f"{tr(PLACES[place - 1])} ", "#a04c14"), (seat.title, None)
    tag = Panel(Pill(WHITE, 99, INK, 4), Label(words, NAME), (18, 0))
    gems = 0 if points is None else 34 + GEM_STEP * points
    wide = min(box.w - 12 - gems, max(220, tag.width(stage)))
    left = box.centre[0] - (wide + gems) / 2
    tag.draw(stage, Box(left, box.y - 30, wide, 56))
    for gem in range(points or 0):
        stage.image("cup/gem", (left + wide + 28 + GEM_STEP * gem, box.y - 4), 54)
