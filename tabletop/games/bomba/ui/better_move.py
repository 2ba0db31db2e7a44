"""The table as it stood before a costly move, with the better move picked."""

from functools import partial

import pygame

from bomba.moves import Move
from tabletop.games.bomba.hint import Hint
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.ui import prompt
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.table import DuelTable
from tabletop.i18n.translate import tr
from tabletop.screens.match.replay_bar import BAR, draw_ground
from tabletop.screens.match.scene import play_on_from
from tabletop.session.review import Moment
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class BetterMove(DuelTable):
    def __init__(self, app: App, match: DuelMatch, error: Moment[Move]) -> None:
        super().__init__(app, match)
        made, wording = match.step(error.number).move, self.pieces.wording
        assert made is not None
        self.replay_bar = None
        self.seek(error.number, error.seat)
        self.playback.stop_at = error.number
        self.draft = self.fresh_draft()
        self.suggest(Hint(error.better[0], ""))
        self.hints.compare(match, self.playback.view, error.better, made)
        self._better = tr("Better: {move}", move=wording.move(error.better[0]))
        self._made = tr(
            "Move {number}, as it was played: {move}",
            number=error.number + 1,
            move=wording.move(made),
        )

    def handle_event(self, event: pygame.Event) -> bool:
        return False

    def back(self) -> None:
        self.app.pop()

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        self._draw_table(stage)
        stage.cover()
        draw_ground(stage)
        try_it = partial(play_on_from, self.app, self.match, self.playback.moves)
        says = tr("Try it: play on as Practice")
        Row(
            Paragraph(self._made, SKIN.body.but(28), "left").grow(),
            Button(SKIN, "try it", tr("Try it"), try_it, says=says).sized(height=76),
            Button(SKIN, "back", tr("Back"), self.back, primary=True).sized(height=76),
        ).draw(stage, BAR.inset(22, 4))

    def aloud(self, stage: Stage) -> list[str]:
        return [self._made, self._better, self.tip]

    def _draw_prompt(self, stage: Stage) -> None:
        prompt.draw_words(stage, self._better)
