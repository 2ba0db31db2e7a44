"""The table as it stood before a costly move, with the better move picked."""

from typing import TYPE_CHECKING

import pygame

from tabletop.language import tr
from tabletop.review import Slip
from tabletop.sitting import Sitting
from tabletop.ui.paint.box import Box
from tabletop.ui.skin import BOMBA
from tabletop.ui.stage import Stage
from tabletop.ui.table import prompt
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
        self.words = tr(
            "Better: {better} Played: {played}",
            better=wording.move(slip.better[0]),
            played=wording.move(step.move),
        )

    def takes(self, event: pygame.Event) -> bool:
        return False

    def back(self) -> None:
        self.app.pop()

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        self._draw_table(stage)
        stage.cover()
        place = Box(1608, 976, 290, 84)
        BOMBA.button(stage, tr("Back"), place, self.back, primary=True, key="Back")

    def _draw_prompt(self, stage: Stage) -> None:
        prompt.draw_words(stage, self.words)
