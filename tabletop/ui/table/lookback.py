"""The table as it stood before a costly move, with the better move picked."""

from typing import TYPE_CHECKING

import pygame

from tabletop.language import tr
from tabletop.review import Slip
from tabletop.sitting import Sitting
from tabletop.ui.skin import BOMBA
from tabletop.ui.stage import Stage
from tabletop.ui.table import layout, prompt
from tabletop.ui.table.duel import Duel

if TYPE_CHECKING:
    from tabletop.ui.app import App


class Lookback(Duel):
    def __init__(self, app: "App", sitting: Sitting, slip: Slip) -> None:
        super().__init__(app, sitting)
        self.transport, self.stage_size = None, Duel.stage_size
        step = self.match.steps[slip.number]
        self.seek(slip.number, step.seat)
        self.playback.stop_at = slip.number
        self.picks = self.fresh_picks()
        self.suggest(slip.better)
        wording = self.table.wording
        self.words = tr("The better move: {move}", move=wording.move(slip.better[0]))

    def takes(self, event: pygame.Event) -> bool:
        return False

    def back(self) -> None:
        self.app.pop()

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        self._draw_table(stage)
        stage.cover()
        BOMBA.button(stage, tr("Back"), layout.HINT, self.back, primary=True)

    def aloud(self, stage: Stage) -> list[str]:
        return [self.words, self.note]

    def _draw_prompt(self, stage: Stage) -> None:
        prompt.draw_words(stage, self.words)
