"""A King Kobold deck in the workshop."""

from collections.abc import Sequence
from pathlib import Path

from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.deck import KoboldDeck
from tabletop.games.kingkobold.files import BOARDS
from tabletop.games.kingkobold.forecast import RaceForecast, race_forecast
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.board_preview import race_facts
from tabletop.games.kingkobold.ui.cards import counted_cards
from tabletop.games.kingkobold.ui.timing import seconds_at_the_table
from tabletop.i18n.translate import mark, tr
from tabletop.screens.common.gallery import CountedCard
from tabletop.screens.workshop.deck_preview import DeckPreview, DeckUI
from tabletop.storage.library import Item
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class RaceDeckUI(DeckUI[KoboldDeck]):
    tab = mark("Kobold cards")
    icon = Fitted("kobold/card-back")
    editor_module = "tabletop.games.kingkobold.ui.card_editor"

    def cards(self, content: KoboldDeck) -> Sequence[CountedCard]:
        return counted_cards(content)

    def preview_scene(self, app: App, item: Item) -> Scene:
        return RaceDeckPreview(app, item)

    def editor_scene(self, app: App, item: Item, photo: Path | None = None) -> Scene:
        from tabletop.games.kingkobold.ui.card_editor import RaceCardEditor

        return RaceCardEditor(app, item, photo)


class RaceDeckPreview(DeckPreview[KoboldDeck]):
    forecast: RaceForecast | None = None

    def study(self, content: KoboldDeck) -> None:
        super().study(content)
        self.forecast, self.work = None, SlicedTask(self._race(content))

    def _race(self, deck: KoboldDeck) -> Sliced[None]:
        kit = RaceKit(BOARDS.read(BOARDS.usual, {}).board, deck, {})
        self.forecast = yield from race_forecast(kit, seconds_at_the_table)
        self.doubts = [Remark(words) for words in self.forecast.warnings]

    def facts(self) -> list[str]:
        return [*super().facts(), tr("On the board of Indaria:"), *race_facts(self.forecast)]
