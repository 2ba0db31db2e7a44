"""The kobolds that stand up, a blank card, and two dice: one for each side of a fight."""

from tabletop.games.kingkobold.kit import CHAMPIONS
from tabletop.games.kingkobold.ui.cards import CARD, WINDOW
from tabletop.games.kingkobold.ui.figure import COLOURS, DARK_COLOURS
from tabletop.i18n.translate import tr
from tabletop.play.seats import titled
from tabletop.screens.printing.booklet import Booklet
from tabletop.screens.printing.page import Line, Page
from tabletop.screens.printing.paper_die import DIE_SIZE, put_die
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import INK, WHITE

WIDE, TALL, FOOT = 23.0, 32.0, 14.0  # Millimetres.
DICE = "#4f5bd5", "#e9a12a"


class BlankCard(Collage, frozen=True):
    @property
    def size(self) -> Point:
        return CARD.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill("kobold/card-front", CARD)
        canvas.fill(Pill(WHITE, 20, INK, 3), Box(30, 34, 340, 64))
        canvas.fill(Pill(WHITE, 22, INK, 5), WINDOW.grown(3))
        for y in (410, 460, 510):
            canvas.fill(Pill("#b9ab8c"), Box(WINDOW.x, y, WINDOW.w, 2))


class StandeeSide(Collage, frozen=True):
    figure: str
    mood: str
    name: str

    @property
    def size(self) -> Point:
        return 10 * WIDE, 10 * TALL

    def compose(self, canvas: Canvas) -> None:
        whole, colour = Box(0, 0, *self.size), COLOURS[self.figure]
        canvas.fill(Wash(colour), whole)
        canvas.fill(Pill("#fffaf0", 30, colour, 8), whole.grown(-6))
        canvas.image(f"kobold/kobold-{self.figure}-{self.mood}", (115, 128), 244)
        canvas.fill(Pill(DARK_COLOURS[self.figure], 24), Box(22, 246, 186, 52))
        canvas.text(self.name, Style("titan", 36, WHITE), (115, 272), 166)


class Standee(Collage, frozen=True):
    """Folded in the middle it stands like a tent, with its two feet turned in and glued."""

    figure: str
    name: str

    @property
    def size(self) -> Point:
        return 10 * WIDE, 20 * TALL

    def compose(self, canvas: Canvas) -> None:
        for mood, y, angle in (("cheer", 5 * TALL, 180), ("idle", 15 * TALL, 0)):
            side = StandeeSide(self.figure, mood, self.name)
            canvas.image(side, (5 * WIDE, y), side.size, angle=angle)


def _put_standee(booklet: Booklet, page: Page, figure: str, at: Point) -> None:
    box = Box.around(at, WIDE, 2 * TALL)
    booklet.put(page, Standee(figure, titled(CHAMPIONS[figure])), box)
    for y, out in ((box.y, -FOOT), (box.bottom, FOOT)):
        foot = (box.x, y), (box.x, y + out), (box.right, y + out), (box.right, y)
        page.lines.append(Line(foot, "tab"))
    page.lines += [Line(((x, box.y), (x, box.bottom))) for x in (box.x, box.right)]
    page.lines += [Line(((box.x, y), (box.right, y)), "fold") for y in (box.y, at[1], box.bottom)]


def add_pieces(booklet: Booklet) -> None:
    page = Page(booklet.paper)
    x, y = page.box.centre
    for across, figure in zip(spread(x, 44, len(CHAMPIONS)), CHAMPIONS, strict=True):
        _put_standee(booklet, page, figure, (across, y - 72))
    words = tr("Cut out, fold on the dashed lines, and glue the two ends together underneath.")
    booklet.caption(page, words, (x, y - 18))
    for across, colour in zip(spread(x, DIE_SIZE[0] + 8, len(DICE)), DICE, strict=True):
        put_die(booklet, page, (across - DIE_SIZE[0] / 2, y + 2), colour)
    words = tr("Cut out, fold on the dashed lines, and glue the grey tabs inside the die.")
    booklet.caption(page, words, (x, y + DIE_SIZE[1] + 10))
    booklet.add_flat(tr("Kobolds and dice"), [page])
