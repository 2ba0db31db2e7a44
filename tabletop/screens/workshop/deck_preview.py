"""A deck's cards, on a tile of the workshop and in its preview."""

from abc import abstractmethod
from collections.abc import Sequence

from tabletop.base.spelling import shortened
from tabletop.content.remark import Remark
from tabletop.i18n.translate import tr, trn
from tabletop.play.file_kind import Content
from tabletop.screens.common.gallery import CountedCard, card_widget, sample_faces
from tabletop.screens.common.paged import pages_for
from tabletop.screens.game_ui import FileUI, file_ui
from tabletop.screens.workshop.file_scene import DOUBT
from tabletop.screens.workshop.preview import AREA, PreviewScene
from tabletop.ui.paint.cut_text import cut_short
from tabletop.ui.widgets.labels import Picture
from tabletop.ui.widgets.layout import Column, Row, Widget, grid
from tabletop.ui.widgets.skin import MENU, WHITE
from tabletop.ui.widgets.stage import Stage

COLUMNS, ROWS = 5, 2
HEIGHT = 410


def _count(cards: Sequence[CountedCard]) -> str:
    return trn("{count} card", "{count} cards", sum(card.copies for card in cards))


class DeckUI(FileUI[Content]):
    @abstractmethod
    def cards(self, content: Content) -> Sequence[CountedCard]: ...

    def sample(self, content: Content) -> tuple[Widget, str]:
        cards = self.cards(content)
        own = [card.face for card in cards if card.face.has_own_picture]
        others = [card for card in cards if not card.face.has_own_picture]
        fan = [*own, *sample_faces(others)][:3]
        return Row(*(Picture(face, (160, 226)) for face in fan), gap=6), _count(cards)


class DeckPreview(PreviewScene[Content]):
    """A game's own adds how the deck plays, to `study` and to `facts`."""

    cards: Sequence[CountedCard] = ()
    _too_long: Sequence[Remark] = ()

    @property
    def pages(self) -> int:
        return pages_for(len(self.cards), COLUMNS * ROWS)

    def study(self, content: Content) -> None:
        self.cards = file_ui(self.item.kind).cards(content)

    def turn(self, by: int) -> None:
        """Only the cards on show are measured, as a deck may have thousands."""
        super().turn(by)
        self._too_long = [
            Remark(tr('"{words}" is too long for its card; shorten it', words=shortened(words)))
            for card in self.on_this_page(self.cards, COLUMNS * ROWS)
            for words in cut_short(self.app.cache, card.face)
        ]

    @property
    def remarks(self) -> list[tuple[Remark, str]]:
        too_long = () if self.file.content is None else self._too_long
        return [*super().remarks, *((remark, DOUBT) for remark in too_long)]

    def facts(self) -> list[str]:
        return [_count(self.cards)]

    def draw_content(self, stage: Stage) -> None:
        cells = [
            Row(card_widget(card, (HEIGHT * card.face.size[0] / card.face.size[1], HEIGHT)))
            for card in self.on_this_page(self.cards, COLUMNS * ROWS)
        ]
        buttons = Row(self.page_buttons(MENU.label.but(colour=WHITE))).sized(height=88)
        Column(grid(cells, COLUMNS, ROWS, gap=6).grow(), buttons, gap=6).draw(
            stage, AREA.inset(12, 14)
        )
