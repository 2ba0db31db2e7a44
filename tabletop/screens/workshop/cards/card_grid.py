"""A section's cards, small, to pick from. Only those in sight are looked at."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import overload

from tabletop.content.deck_file import Face
from tabletop.i18n.translate import tr, trn
from tabletop.screens.workshop.cards.form import Option
from tabletop.screens.workshop.cards.open_deck import OpenDeck
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.layout import Custom, Row, Widget
from tabletop.ui.widgets.scroll_list import BAR, ScrollList
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

GAP = 6
SHAPE = 1.42  # A card's height, in widths.


class _Rows(Sequence[Widget]):
    def __init__(self, numbers: range, make: Callable[[int], Widget]) -> None:
        self._numbers, self._make = numbers, make

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Widget: ...
    @overload
    def __getitem__(self, index: slice) -> "_Rows": ...
    def __getitem__(self, index: int | slice) -> "Widget | _Rows":
        if isinstance(index, slice):
            return _Rows(self._numbers[index], self._make)
        return self._make(self._numbers[index])


class CardGrid(Widget):
    """`mark` gives what is worth knowing about a card, if anything."""

    def __init__(
        self,
        deck: OpenDeck,
        columns: int,
        choose: Callable[[int], None],
        mark: Callable[[Face], Option | None],
    ) -> None:
        self.deck, self.columns, self.choose, self.mark = deck, columns, choose, mark
        self.pointed_at: Face | None = None
        self._scroll = Scroll()
        self._in_sight: object = None  # The card that was last scrolled to.

    def draw(self, stage: Stage, box: Box) -> None:
        deck, scroll, columns = self.deck, self._scroll, self.columns
        fitting = max(1, round(box.h / (box.w / columns * SHAPE)))
        if deck.count > fitting * columns:  # Smaller cards, beside a bar.
            fitting = max(1, round(box.h / ((box.w - BAR) / columns * SHAPE)))
        height = (box.h - GAP * (fitting - 1)) / fitting
        if self._in_sight != (opened := (deck.section.key, deck.number)):
            self._in_sight, row = opened, deck.number // columns
            scroll.first = max(row - fitting + 1, min(row, scroll.first))
        self.pointed_at = None

        def row_from(first: int) -> Widget:
            cells = (Custom(partial(self._card, first + n)).grow() for n in range(columns))
            return Row(*cells, gap=0).sized(height=height)

        rows = _Rows(range(0, deck.count, columns), row_from)
        ScrollList("cards", scroll, rows, GAP).draw(stage, box)

    def _card(self, number: int, stage: Stage, box: Box) -> None:
        deck = self.deck
        if number >= deck.count:
            return
        card, chosen = deck.card_at(number), number == deck.number
        art, mark = deck.section.thumbnail(card, number), self.mark(card)
        copies = getattr(card, "copies", None)
        says = [
            tr("{choice}, chosen", choice=card.name) if chosen else card.name,
            trn("{count} copy.", "{count} copies.", copies) if copies else "",
            mark.words if mark else "",
        ]
        key, press = ("card", card.id), partial(self.choose, number)
        if hover := stage.hot(key, box, press, says=". ".join(filter(None, says))):
            self.pointed_at = card
        share = min((box.w - 12) / art.size[0], (box.h - 20) / art.size[1])
        x, y = box.centre
        place = Box.around((x, y + 2 - 4 * hover), art.size[0] * share, art.size[1] * share)
        if chosen:
            stage.fill(Pill(GOLD, 16, INK, 2), place.grown(7))
        stage.fill(art, place)
        if copies:
            count = Box.around((place.right - 22, place.y + 10), 58, 32)
            stage.fill(Pill(GOLD if chosen else WHITE, 99, INK, 2), count)
            stage.text(f"×{copies}", Style("chakra", 25 / stage.growth, INK), count.centre, 50)
        if mark:
            corner = place.at(place.w - 16, place.h - 18)
            stage.image(Pill(WHITE, 99, INK, 3), corner, 52)
            stage.image(mark.icon, corner, 40)
