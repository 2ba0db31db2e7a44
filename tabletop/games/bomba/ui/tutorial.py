"""Kapitan Bomba's tutorials."""

from collections.abc import Hashable

from bomba import events
from bomba.moves import Move
from bomba.view import View
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.move_clicks import next_click, picked
from tabletop.games.bomba.ui import layout, prompt
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.i18n.translate import tr
from tabletop.screens.match.tutorial import TutorialScene
from tabletop.session.tutorial_run import TutorialRun
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.buttons import (
    Action,
    point_at,
)
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class DuelTutorial(TutorialScene[DuelKit, Move, events.Event, View], DuelScene):
    def __init__(self, app: App, name: str, done: Action) -> None:
        super().__init__(app, TutorialRun(GAME, name), done)

    @property
    def words(self) -> str:
        cue = self.run.cue
        order = f" {self.pieces.wording.move(cue.move)}" if cue and self.draft else ""
        return super().words + order

    @property
    def wanted(self) -> Hashable:
        """What to press next."""
        if self.learnt:
            return "next"
        return next_click(self.draft, self.run.cue.move) if self.draft and self.run.cue else None

    def help(self) -> None:
        if self.draft and self.run.cue:
            self._pick(picked(self.draft, self.run.cue.move), "select")

    def _confirm(self) -> None:
        if self.wanted == "confirm":
            super()._confirm()
        elif self.run.cue:
            self.refuse(tr("Not this time. Follow the pointing hand."))

    def _draw_prompt(self, stage: Stage) -> None:
        if not self.learnt:
            return super()._draw_prompt(stage)
        words = tr(
            "Lesson {number} of {lessons}", number=self.run.number + 1, lessons=self.run.lessons
        )
        return prompt.draw_words(stage, words)

    def _draw_corner(self, stage: Stage) -> None:
        self.draw_lesson(stage, Box(1560, layout.ROW_Y - 48, 338, 96))

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        wanted = self.wanted if self.draft else None
        if spot := next((spot for spot in stage.hotspots if spot.key == wanted), None):
            x, y = spot.box.centre
            planet = isinstance(wanted, tuple) and wanted[0] == "planet"
            down = -70 if planet else min(20, spot.box.h * 0.2)  # Clear of "Fly here".
            point_at(stage, (x + min(70, spot.box.w * 0.3), y + down))
