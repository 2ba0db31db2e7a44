"""Cards spread out with their counts, to be looked through or chosen from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tabletop.i18n.translate import tr, trn
from tabletop.screens.common.paged import PagedScene, pages_for
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Collage
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Stack, Widget, space
from tabletop.ui.widgets.skin import CARD_GLOW, GOLD, NIGHT, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

ROOM = 1740, 760
GAP = 22
COUNT = Style("chakra", 28, NIGHT)
COUNT_HEIGHT = 44


class CardArt(Collage, frozen=True):
    """The face of any game's card."""

    @property
    def aloud(self) -> str:
        raise NotImplementedError

    @property
    def has_own_picture(self) -> bool:
        return False


class CountedCard(NamedTuple):
    card: str
    face: CardArt
    copies: int


def sample_faces(cards: Sequence[CountedCard]) -> list[CardArt]:
    """Up to three, from all through the deck."""
    return [card.face for card in cards[:: max(1, len(cards) // 3)][:3]]


def card_widget(counted: CountedCard, size: Point, action: Action | None = None) -> Widget:
    """A card, with its count beneath."""

    def draw(stage: Stage, box: Box) -> None:
        copies = trn("{count} copy.", "{count} copies.", counted.copies)
        says = f"{counted.face.aloud} {copies}"
        hover = stage.hot(("pile", counted.card), box, action, says=says)
        card = box._replace(h=box.h - COUNT_HEIGHT)
        if action:
            stage.fill(CARD_GLOW[not hover], card.grown(24))
        stage.fill(counted.face, card)
        count = Panel(Pill(GOLD, 99, NIGHT, 3), Label(f"×{counted.copies}", COUNT), (24, 3))
        wide = count.width(stage)
        count.draw(
            stage, Box.around(card.at(card.w / 2, card.h + 19), wide, count.height(stage, wide))
        )

    return Custom(draw).sized(size[0], size[1] + COUNT_HEIGHT)


class Gallery(PagedScene):
    overlay = True

    def __init__(
        self,
        app: App,
        skin: Skin,
        heading: str,
        cards: Sequence[CountedCard],
        choose: Callable[[str], None] | None = None,
        *,
        note: str = "",  # What these cards are, where the heading can't say it all.
        if_empty: str = "",
    ) -> None:
        super().__init__(app)
        self.note, self.if_empty = note, if_empty
        self.skin, self.heading, self.cards, self.choose = skin, heading, cards, choose
        self.card: Point = cards[0].face.size if cards else (224, 320)
        self.columns = int(ROOM[0] // (self.card[0] + GAP))
        self.rows = int(ROOM[1] // (self.card[1] + COUNT_HEIGHT + 8))

    @property
    def pages(self) -> int:
        return pages_for(len(self.cards), self.columns * self.rows)

    def on_blank_click(self) -> None:
        self.back()

    def draw(self, stage: Stage) -> None:
        skin, columns = self.skin, self.columns
        widgets = [
            card_widget(
                counted, self.card, partial(self._choose, counted.card) if self.choose else None
            )
            for counted in self.on_this_page(self.cards, columns * self.rows)
        ]
        rows = [
            Row(*widgets[row * columns :][:columns], gap=GAP).sized(
                height=self.card[1] + COUNT_HEIGHT
            )
            for row in range(min(self.rows, pages_for(len(self.cards), columns)))
        ]
        empty = None if widgets else Label(self.if_empty, skin.body)
        label = tr("Not yet") if self.choose else tr("Close")
        close = Button(skin, "close", label, self.back, primary=not self.choose, narrowest=300)
        style = Style(skin.body.face, 26, skin.body.colour, leading=1.05)
        note = Paragraph(self.note, style, "left") if self.note and widgets else None
        pages = self.page_buttons(skin.label)
        narrowest = 1600 if note else 1000
        draw_dialog(
            stage,
            skin,
            self.heading,
            Stack(Column(*rows, gap=8), empty),
            Row((note or Widget()).grow(), close, Row(space(), pages, gap=0).grow()),
            width=100 + max(narrowest, (self.card[0] + GAP) * min(columns, len(self.cards))),
        )

    def _choose(self, card: str) -> None:
        assert self.choose is not None
        self.back()
        self.choose(card)
