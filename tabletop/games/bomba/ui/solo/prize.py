"""After a campaign's win: one of a few cards, to add to the deck."""

from collections.abc import Callable
from functools import partial

from tabletop.games.bomba.missions.card_pool import REWARD_COPIES, with_rewards
from tabletop.games.bomba.missions.load import MissionFile
from tabletop.games.bomba.ui.cards import faces_of
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import tr
from tabletop.screens.common.gallery import CountedCard, card_widget
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Panel, Row
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

SIZE = CARD.w * 1.6, CARD.h * 1.6


class PrizeChoice(Scene):
    overlay = True

    def __init__(self, app: App, file: MissionFile, keep: Callable[[str], None]) -> None:
        super().__init__(app)
        faces, self.keep = faces_of(with_rewards(file.kit.deck, file.rewards)), keep
        self.cards = [CountedCard(c, faces[c].enlarged, REWARD_COPIES) for c in file.rewards]

    def _choose(self, card: str) -> None:
        self.back()
        self.app.sound.play("trophy")
        self.keep(card)

    def draw(self, stage: Stage) -> None:
        cards = (card_widget(each, SIZE, partial(self._choose, each.card)) for each in self.cards)
        note = tr("It joins your deck in the missions to come. You can change your mind later.")
        draw_dialog(
            stage,
            SKIN,
            tr("Choose your prize"),
            Paragraph(note, SKIN.body),
            Panel(None, Row(*cards, gap=60), (0, 8)),
            Row(Button(SKIN, "close", tr("Not yet"), self.back)),
            width=1400,
        )
