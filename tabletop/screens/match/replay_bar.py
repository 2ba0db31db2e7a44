"""The controls under a replay: play, step, a timeline, and playing on from the moment shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

import pygame

from tabletop.i18n.translate import tr
from tabletop.play.protocols import Event, View
from tabletop.screens.match.playback import Playback
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action, Button, IconButton
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Custom, Panel, Row
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, NIGHT, Skin
from tabletop.ui.widgets.stage import Stage

BAR = Box(0, STAGE.h + 12, STAGE.w, 112)
STAGE_WITH_BAR = STAGE.w, BAR.bottom


def draw_ground(stage: Stage, top: float = BAR.y) -> None:
    window = stage.bleed
    stage.fill(Wash(NIGHT), Box(window.x, top, window.w, window.bottom - top + 1))


@dataclass
class ReplayBar(Generic[Event, View]):
    skin: Skin
    playback: Playback[Event, View]
    length: int
    seek: Callable[[int, int | None], None]
    play_from_here: Action
    to_result: Action
    to_review: Action | None = None  # If the replay lies over one.
    marked: Sequence[int] = ()  # The moves that mattered, counted from 1.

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
            self.seek(moves, playback.seat)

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

    def draw(self, stage: Stage, *extras: Button, under: float = STAGE.h) -> None:
        bar = BAR._replace(y=BAR.y + under - STAGE.h)
        draw_ground(stage, bar.y)
        art, says = ("menu/pause", tr("Stop")) if self.playing else ("menu/play", tr("Play on"))
        way_out = Button(self.skin, "result", tr("Result"), self.to_result, narrowest=170)
        if self.to_review:
            way_out = Button(self.skin, "chart", tr("Chart"), self.to_review, narrowest=170)
        buttons = (
            *extras,
            Button(self.skin, "play from here", tr("Play from here"), self.play_from_here),
            way_out,
        )
        Row(
            IconButton(
                "step back", "menu/step-back", 72, partial(self.step, -1), tr("One move back")
            ),
            IconButton("play", art, 88, self.toggle, says),
            IconButton("step", "menu/step", 72, partial(self.step, 1), tr("One move on")),
            Panel(None, Custom(self._draw_timeline), (38, BAR.h / 2 - 9)).grow(),
            Label(f"{self.playback.moves} / {self.length}", Style("bold", 28, CREAM)).sized(150),
            *(button.sized(height=76) for button in buttons),
            gap=12,
        ).draw(stage, bar.inset(22, 0))

    def _draw_timeline(self, stage: Stage, line: Box) -> None:
        def scrub(at: Point) -> None:
            self.go_to(round((at[0] - line.x) / line.w * self.length))

        hover = stage.hot("timeline", line.grown(32), slide=scrub)
        x = line.x + line.w * self.playback.moves / max(1, self.length)
        stage.fill(Pill("#4a3f8f"), line.grown(1))
        for moves in self.marked:
            stage.image(Pill(CREAM, 99), line.at(line.w * moves / self.length, line.h / 2), 14)
        stage.image(Pill(GOLD, 99, INK, 4), (x, line.centre[1]), 46, 1 + 0.15 * hover)
