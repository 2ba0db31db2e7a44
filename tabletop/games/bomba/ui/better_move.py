"""The table as it stood before a costly move, with the better move picked."""

from typing import TYPE_CHECKING

import pygame

from tabletop.games.bomba.ui import layout, prompt
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.i18n.translate import tr
from tabletop.session.review import CostlyMove
from tabletop.session.session import Session
from tabletop.ui.widgets.skin import BOMBA
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App


class BetterMove(DuelScene):
    def __init__(self, app: "App", session: Session, slip: CostlyMove) -> None:
        super().__init__(app, session)
        self.replay_bar, self.stage_size = None, DuelScene.stage_size
        step = self.match.steps[slip.number]
        self.seek(slip.number, step.seat)
        self.playback.stop_at = slip.number
        self.draft = self.fresh_draft()
        self.suggest(slip.better)
        wording = self.pieces.wording
        self.words = tr("The better move: {move}", move=wording.move(slip.better[0]))

    def handle_event(self, event: pygame.Event) -> bool:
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
