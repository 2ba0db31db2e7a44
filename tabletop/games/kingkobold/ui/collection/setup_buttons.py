"""At set-up: the ways from a person's place to their book, and the crown on the last King."""

from functools import partial

from tabletop.games.kingkobold.collection import History
from tabletop.games.kingkobold.kit import NAME
from tabletop.games.kingkobold.ui.collection.book import PAGES, CollectionBook, names_on
from tabletop.games.kingkobold.ui.collection.reader import Collections
from tabletop.games.kingkobold.ui.collection.sticker import draw_new_mark
from tabletop.i18n.translate import tr
from tabletop.play.seats import HUMAN, Seat
from tabletop.screens.menus.setup import SetupScene
from tabletop.storage.results import last_result
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.layout import Custom, Widget
from tabletop.ui.widgets.skin import PLUM
from tabletop.ui.widgets.stage import Stage

SIDE = 80


def page_button(
    stage: Stage, box: Box, seat: Seat, page: str, known: Collections, player: str, press: Action
) -> None:
    """It is marked while that page has something new."""
    (title, icon), key = PAGES[page], (page, seat.figure)
    has_news = names_on(page, known.of(player)) & known.unseen(player)
    says = f"{seat.title}: {tr(title)}"
    says = tr("{thing}, new", thing=says) if has_news else says
    hover = stage.hot(key, box, stage.with_sound("page", press), says=says)
    stage.fill(Pill("#fffbee" if hover else "#f3e0b8", 99, PLUM, 4), box)
    stage.image(icon, box.centre, box.w * 0.9, 1 + 0.12 * hover)
    if has_news:
        draw_new_mark(stage, box.at(box.w * 0.9, box.h * 0.1), 38)


class BookButtons:
    def __init__(self, setup: SetupScene) -> None:
        self._setup = setup
        self._collections = Collections(setup.app, self._crown_last_king)

    def _crown_last_king(self, history: History) -> None:
        self._setup.seating.last_result = last_result(NAME, history.results)

    def beside(self, figure: str) -> Widget | None:
        """To be stacked on that kobold's picture. They take its lower right corner."""
        seat = self._setup.seats[figure]
        return Custom(partial(self._draw, seat)) if seat.kind == HUMAN else None

    def _draw(self, seat: Seat, stage: Stage, box: Box) -> None:
        for row, page in enumerate(PAGES):
            place = Box(box.right - SIDE + 8, box.bottom - SIDE - row * (SIDE + 6), SIDE, SIDE)
            press = partial(self._open, seat, page)
            page_button(stage, place, seat, page, self._collections, seat.player, press)

    def _open(self, seat: Seat, page: str) -> None:
        app = self._setup.app
        self._setup.finish_typing()
        app.visit(CollectionBook(app, page, self._setup.seats[seat.figure], self._collections))
