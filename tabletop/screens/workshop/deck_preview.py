"""A deck's cards, and how it plays."""

from bomba import CAPTAIN, SULTAN
from tabletop.base.confidence import interval
from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.games.bomba.game import DuelKit
from tabletop.games.bomba.ui.gallery import stacks
from tabletop.games.kingkobold.board.course import Remark
from tabletop.games.kingkobold.forecast import DUELS, DuelForecast, RaceForecast, race_forecast
from tabletop.games.kingkobold.game import KingKobold, RaceKit
from tabletop.games.kingkobold.ui.board_preview import race_facts
from tabletop.games.kingkobold.ui.layout import AREA
from tabletop.games.kingkobold.ui.timing import seconds_at_the_table
from tabletop.i18n.translate import mark, tr, trn
from tabletop.screens.common.gallery import CardStack, draw_stack
from tabletop.screens.workshop.preview import PreviewScene
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.skin import BOMBA
from tabletop.ui.widgets.stage import Stage

SHARES = {
    SULTAN: mark("The Sultan wins {share} (between {low} and {high})"),
    CAPTAIN: mark("The Captain wins {share} (between {low} and {high})"),
}
HEIGHT = 410


class DeckPreview(PreviewScene):
    cards: list[CardStack]
    race: RaceForecast | None = None
    duel: DuelForecast | None = None
    columns, rows = 5, 2

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.cards) // (self.columns * self.rows)))

    def study(self) -> None:
        deck = self.loaded.deck
        self.race = self.duel = None
        # With a mistake in the file, the last cards that could be read stay on show.
        self.cards = stacks(deck) if deck else getattr(self, "cards", [])
        if deck and self.item.kind == "bomba":
            self.duel = DuelForecast()
            self.work = SlicedTask(self.duel.work(DuelKit(deck, {})))
        elif deck:
            self.work = SlicedTask(self._race())

    def _race(self) -> Sliced[None]:
        kit = RaceKit(KingKobold().load_kit().board, self.loaded.deck, {})
        self.race = yield from race_forecast(kit, seconds_at_the_table)
        self.doubts = [Remark(words) for words in self.race.warnings]

    def facts(self) -> list[str]:
        if not self.loaded.deck:
            return []
        count = trn("{count} card", "{count} cards", sum(card.copies for card in self.cards))
        if not (duel := self.duel):
            return [count, tr("On the board of Indaria:"), *race_facts(self.race)]
        played = duel.duels // 10 * 10
        if not played:
            return [count, tr("Working it out…")]
        lines = [
            count,
            tr("{played} of {duels} duels between computers:", played=played, duels=DUELS),
        ]
        for seat, words in SHARES.items():
            low, high = interval(duel.wins[seat], duel.duels)
            lines.append(
                tr(
                    words,
                    share=f"{duel.wins[seat] / duel.duels:.0%}",
                    low=f"{low:.0%}",
                    high=f"{high:.0%}",
                )
            )
        draws = [tr("Draws: {share}", share=f"{duel.wins[None] / duel.duels:.0%}")] * bool(
            duel.wins[None]
        )
        return [
            *lines,
            *draws,
            tr("Turns in a duel: {count}", count=round(duel.turns / duel.duels)),
        ]

    def exhibit(self, stage: Stage) -> None:
        shown = self.cards[self.page * self.columns * self.rows :][: self.columns * self.rows]
        for index, card in enumerate(shown):
            row, column = divmod(index, self.columns)
            at = spread(AREA.centre[0], 302, self.columns)[column], 230 + 478 * row
            width, height = card.face.size
            draw_stack(stage, card, Box.around(at, HEIGHT * width / height, HEIGHT))
        if not self.loaded.deck:
            stage.fill(Pill("#35203ac0", 0), AREA)
            stage.image("bomba/badge_danger", AREA.centre, 260)
        self.turners(stage, BOMBA, (AREA.centre[0], 1024))
