"""The table as it stood before a costly move, with the better move picked."""

import pygame

from bomba.moves import Move
from tabletop.games.bomba.hint import Hint
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.ui import layout, prompt
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.table import DuelTable
from tabletop.i18n.translate import tr
from tabletop.session.review import CostlyMove
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class BetterMove(DuelTable):
    def __init__(self, app: App, match: DuelMatch, costly: CostlyMove[Move]) -> None:
        super().__init__(app, match)
        self.replay_bar, self.stage_size = None, DuelTable.stage_size
        self.seek(costly.number, costly.seat)
        self.playback.stop_at = costly.number
        self.draft = self.fresh_draft()
        self.suggest(Hint(costly.better[0], ""))
        wording = self.pieces.wording
        self.words = tr("The better move: {move}", move=wording.move(costly.better[0]))

    def handle_event(self, event: pygame.Event) -> bool:
        return False

    def back(self) -> None:
        self.app.pop()

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        self._draw_table(stage)
        stage.cover()
        Button(SKIN, "back", tr("Back"), self.back, primary=True).draw(stage, layout.HINT)

    def aloud(self, stage: Stage) -> list[str]:
        return [self.words, self.tip]

    def _draw_prompt(self, stage: Stage) -> None:
        prompt.draw_words(stage, self.words)
