"""A deck's cards, and how it plays."""

from bomba import CAPTAIN, SULTAN
from tabletop.content.layout import Remark
from tabletop.games.duel import DuelKit
from tabletop.games.figures import interval
from tabletop.games.race import KingKobold, RaceKit
from tabletop.language import mark, tr, trn
from tabletop.outlook import DUELS, DuelOutlook, RaceOutlook, race_outlook
from tabletop.thinking import Thinking, Thought
from tabletop.ui.indaria.course import AREA
from tabletop.ui.indaria.timing import seconds_at_the_table
from tabletop.ui.menus.exhibits import exhibits
from tabletop.ui.menus.gallery import Exhibit, draw_exhibit
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.skin import BOMBA
from tabletop.ui.stage import Stage
from tabletop.ui.workshop.board_preview import race_facts
from tabletop.ui.workshop.preview import Preview

SHARES = {
    SULTAN: mark("The Sultan wins {share} (between {low} and {high})"),
    CAPTAIN: mark("The Captain wins {share} (between {low} and {high})"),
}
HEIGHT = 410


class DeckPreview(Preview):
    cards: list[Exhibit]
    race: RaceOutlook | None = None
    duel: DuelOutlook | None = None
    columns, rows = 5, 2

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.cards) // (self.columns * self.rows)))

    def study(self) -> None:
        deck = self.loaded.deck
        self.race = self.duel = None
        # With a mistake in the file, the last cards that could be read stay on show.
        self.cards = exhibits(deck) if deck else getattr(self, "cards", [])
        if deck and self.item.kind == "bomba":
            self.duel = DuelOutlook()
            self.work = Thinking(self.duel.work(DuelKit(deck, {})))
        elif deck:
            self.work = Thinking(self._race())

    def _race(self) -> Thought[None]:
        kit = RaceKit(KingKobold().load_kit().board, self.loaded.deck, {})
        self.race = yield from race_outlook(kit, seconds_at_the_table)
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
            draw_exhibit(stage, card, Box.around(at, HEIGHT * width / height, HEIGHT))
        if not self.loaded.deck:
            stage.fill(Pill("#35203ac0", 0), AREA)
            stage.image("bomba/badge_danger", AREA.centre, 260)
        self.turners(stage, BOMBA, (AREA.centre[0], 1024))
