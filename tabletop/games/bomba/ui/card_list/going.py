"""The cards that a list would remove from the deck."""

from collections.abc import Sequence

from tabletop.base.graphemes import cut_to
from tabletop.base.spelling import shortened
from tabletop.games.bomba.card_list.merging import Going
from tabletop.games.bomba.ui.card_list.table import LOOKS
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import tr, trn
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

LETTERS_OF_NAMES = 64  # Two lines of large text have room for them.
PER_PAGE = 6


def how_many_go(going: Sequence[Going]) -> str:
    return trn("{count} card will be removed", "{count} cards will be removed", len(going))


def which_go(going: Sequence[Going]) -> str:
    names = ", ".join(card.name for card in going[:LETTERS_OF_NAMES])
    if len(names) > LETTERS_OF_NAMES:
        names = f"{cut_to(names, LETTERS_OF_NAMES).rsplit(', ', 1)[0]}…"
    return f"{how_many_go(going)}: {names}"


class GoingCards(Scene):
    overlay = True

    def __init__(self, app: App, going: Sequence[Going]) -> None:
        super().__init__(app)
        self.title, self.scroll = how_many_go(going), Scroll()
        self.rows = [_row(card).sized(height=76) for card in going]

    def draw(self, stage: Stage) -> None:
        rows = ScrollList("going", self.scroll, self.rows, gap=8)
        draw_dialog(
            stage,
            SKIN,
            self.title,
            rows.sized(height=84 * min(PER_PAGE, len(self.rows))),
            Row(Button(SKIN, "close", tr("Close"), self.back, primary=True)),
            width=1400,
        )


def _row(card: Going) -> Widget:
    name = Label(shortened(card.name), SKIN.body, "left").grow()
    return Panel(SKIN.well, Row(Picture(Fitted(LOOKS[card.kind][0]), 56), name, gap=20), (20, 4))
