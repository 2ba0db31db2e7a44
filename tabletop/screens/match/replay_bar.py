"""The controls under a replay: play, step, a timeline, and playing on from the moment shown."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from tabletop.i18n.translate import tr
from tabletop.screens import routes
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, NIGHT, round_button
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.screens.match.scene import MatchScene

BAR = Box(0, STAGE.h + 12, STAGE.w, 112)
STAGE_WITH_BAR = STAGE.w, BAR.bottom


class ReplayBar:
    def __init__(self, scene: "MatchScene[Any, Any]") -> None:
        self.scene = scene
        self.playback = scene.playback
        self.length = len(scene.match.steps)

    @property
    def playing(self) -> bool:
        return self.playback.stop_at is None and not self.playback.caught_up

    def toggle(self) -> None:
        playback = self.playback
        if self.playing:
            playback.stop_at = playback.moves
        else:
            self.go_to(0 if playback.caught_up else playback.moves)
            playback.stop_at = None

    def go_to(self, moves: int) -> None:
        playback = self.playback
        playback.stop_at = moves = max(0, min(self.length, moves))
        if moves != playback.moves or playback.beats:
            self.scene.seek(moves, playback.seat)

    def step(self, by: int) -> None:
        """Forward shows the move being made. Back just goes there."""
        moves = self.playback.moves
        self.go_to(moves + min(0, by))
        if by > 0:
            self.playback.stop_at = min(self.length, moves + 1)

    def handle_event(self, event: pygame.Event) -> bool:
        actions: dict[int, Callable[[], None]] = {
            pygame.K_SPACE: self.toggle,
            pygame.K_LEFT: partial(self.step, -1),
            pygame.K_RIGHT: partial(self.step, 1),
            pygame.K_HOME: partial(self.go_to, 0),
            pygame.K_END: partial(self.go_to, self.length),
        }
        if action := event.type == pygame.KEYDOWN and actions.get(event.key):
            action()
        return bool(action)

    def draw(self, stage: Stage, extras: dict[str, Callable[[], None]]) -> None:
        scene, y = self.scene, BAR.centre[1]
        stage.fill(
            Wash(NIGHT), Box(stage.bleed.x, BAR.y, stage.bleed.w, stage.bleed.bottom - BAR.y + 1)
        )
        round_button(
            stage,
            "step back",
            "menu/step-back",
            (60, y),
            72,
            partial(self.step, -1),
            tr("One move back"),
        )
        art = "kobold/ui-pause" if self.playing else "menu/play"
        round_button(
            stage,
            "play",
            art,
            (152, y),
            88,
            self.toggle,
            tr("Stop") if self.playing else tr("Play on"),
        )
        round_button(
            stage, "step", "menu/step", (244, y), 72, partial(self.step, 1), tr("One move on")
        )
        buttons = {**extras, tr("Play from here"): self._play_on, tr("Result"): self._finish}
        if self.playback.moves == self.length:
            buttons[tr("Play from here")] = partial(
                scene.app.toasts.post, tr("Go back to an earlier move first.")
            )
        x = BAR.right - 8
        for label, action in reversed(buttons.items()):
            width = 70 + (19 if stage.large else 17) * len(label)
            x -= width + 12
            scene.skin.button(stage, label, Box(x, y - 38, width, 76), action)
        count = f"{self.playback.moves} / {self.length}"
        stage.text(count, Style("bold", 28, CREAM), (x - 84, y), 140)
        self._timeline(stage, Box(330, y - 9, x - 510, 18))

    def _timeline(self, stage: Stage, line: Box) -> None:
        def scrub(at: Point) -> None:
            self.go_to(round((at[0] - line.x) / line.w * self.length))

        hover = stage.hot("timeline", line.grown(32), slide=scrub)
        x = line.x + line.w * self.playback.moves / max(1, self.length)
        stage.fill(Pill("#4a3f8f"), line.grown(1))
        stage.image(Pill(GOLD, 99, INK, 4), (x, line.centre[1]), 46, 1 + 0.15 * hover)

    def _play_on(self) -> None:
        routes.to_table(self.scene.app, self.scene.session.play_on_from(self.playback.moves))

    def _finish(self) -> None:
        self.scene.app.go(self.scene.result())
