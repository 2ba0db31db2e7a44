"""A Kapitan Bomba deck in the workshop."""

from collections.abc import Sequence
from pathlib import Path

from bomba import CAPTAIN, SULTAN
from tabletop.base.sliced import SlicedTask
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.forecast import DUELS, DuelForecast
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.ui.balance.words import FEWEST_SHOWN, Figures, percent
from tabletop.games.bomba.ui.cards import BACKS, faces_and_copies
from tabletop.i18n.translate import mark, tr
from tabletop.screens.common.gallery import CountedCard
from tabletop.screens.workshop.deck_preview import DeckPreview, DeckUI
from tabletop.storage.library import Item
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

SHARES = {
    SULTAN: mark("The Sultan wins {share} (between {low} and {high})"),
    CAPTAIN: mark("The Captain wins {share} (between {low} and {high})"),
}


class DuelDeckUI(DeckUI[BombaDeck]):
    tab = mark("Bomba cards")
    icon = Fitted(BACKS[CAPTAIN])
    editor_module = "tabletop.games.bomba.ui.card_editor.scene"

    def cards(self, content: BombaDeck) -> Sequence[CountedCard]:
        return [CountedCard(*card) for card in faces_and_copies(content)]

    def preview_scene(self, app: App, item: Item) -> Scene:
        return DuelDeckPreview(app, item)

    def editor_scene(self, app: App, item: Item, photo: Path | None = None) -> Scene:
        from tabletop.games.bomba.ui.card_editor.scene import DuelCardEditor

        return DuelCardEditor(app, item, photo)


class DuelDeckPreview(DeckPreview[BombaDeck]):
    def study(self, content: BombaDeck) -> None:
        self.cards = [
            CountedCard(card, face.enlarged, n) for card, face, n in faces_and_copies(content)
        ]
        self.forecast = DuelForecast()
        self.work = SlicedTask(self.forecast.work(DuelKit(content, {})))

    def facts(self) -> list[str]:
        duels, figures, lines = self.forecast.duels, Figures.of(self.forecast), super().facts()
        if not (figures and (played := duels // FEWEST_SHOWN * FEWEST_SHOWN)):
            return [*lines, tr("Working it out…")]
        lines.append(tr("{played} of {duels} duels between computers:", played=played, duels=DUELS))
        for seat, words in SHARES.items():
            share, low, high = map(percent, (figures.shares[seat], *figures.bounds[seat]))
            lines.append(tr(words, share=share, low=low, high=high))
        if figures.draws:
            lines.append(tr("Draws: {share}", share=percent(figures.draws)))
        return [*lines, tr("Turns in a duel: {count}", count=round(self.forecast.turns / duels))]
