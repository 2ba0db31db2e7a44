"""A duel's table that marks its goal's planet. Missions and puzzles both derive from it."""

from collections.abc import Callable

from bomba import SULTAN
from tabletop.games.bomba.kit import DuelMatch, mission_of
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.bomba.ui.species_marks import draw_mark
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import STAGE
from tabletop.ui.widgets.footer import draw_footer, with_footer
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import GOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class GoalTable(DuelScene):
    stage_size = with_footer(STAGE.size)

    def __init__(self, app: App, match: DuelMatch) -> None:
        self.mission = mission_of(match.setup.kit)
        super().__init__(app, match)

    def footer(self, stage: Stage) -> Widget:
        raise NotImplementedError

    def _draw_table(self, stage: Stage, corner: Callable[[Stage], None] | None = None) -> None:
        def beneath_the_hand(stage: Stage) -> None:
            self._mark_target(stage)
            if not self.replay_bar:
                draw_footer(stage, STAGE.size, self.footer(stage))
            if corner:
                corner(stage)

        super()._draw_table(stage, beneath_the_hand)

    def _mark_target(self, stage: Stage) -> None:
        for site in self.playback.view.sites:
            if site.planet == self.mission.goal.take:
                box = layout.gauge(site.slot, stage.large)
                at = box.centre[0], box.y - (10 if stage.large else 4)
                word = tr("TARGET") if self.mission.seat == SULTAN else tr("PROTECT")
                draw_mark(stage, "bomba/badge_finish", word, GOLD, at, 300)
