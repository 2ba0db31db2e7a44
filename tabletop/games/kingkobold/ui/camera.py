"""Which part of a board is on show. A board that is too big for the screen scrolls and zooms."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial

import pygame

from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.ui.layout import AREA, BoardLayout
from tabletop.games.kingkobold.ui.scenery.decor import Decor
from tabletop.i18n.translate import tr
from tabletop.ui.input.keys import ZOOM_KEYS
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.stage import Stage

SMALLEST_UNIT = 0.7  # With smaller squares than this, the kobolds would be lost on the board.
MOST_SCREENS = 12  # The land is painted whole, so this bounds its memory.
LEEWAY = 0.16  # The share of the screen that the action may stray from the middle.
EASING = 4.0


class Shot:
    def __init__(self, layout: BoardLayout) -> None:
        self.layout = layout

    @cached_property
    def decor(self) -> Decor:
        return Decor(self.layout)


class Camera:
    def __init__(self, board: Board, close: bool = True, area: Box = AREA) -> None:
        self.area = area
        whole = BoardLayout(board, 1, area)
        closeness = min(1 / whole.spacing, math.sqrt(MOST_SCREENS / whole.cover))
        self.shots = [Shot(whole)]
        if whole.spacing < SMALLEST_UNIT and closeness > 1.2:
            self.shots.append(Shot(BoardLayout(board, closeness, area)))
        self.shot = self.shots[-1 if close else 0]
        self.centre: Point = self.layout.squares[0]
        self.moving = False
        self._free = False  # The player has dragged it, and it stays until something happens.
        self._grip: tuple[Point, Point] | None = None

    @property
    def layout(self) -> BoardLayout:
        return self.shot.layout

    def refitted(self, area: Box) -> "Camera":
        """One that looks at the same spot, for a table of another shape."""
        camera = Camera(self.layout.board, self.shot is self.shots[-1], area)
        camera.centre = camera.layout.place(self.layout.on_map(self.centre))
        return camera

    def _within(self, centre: Point) -> Point:
        world = self.layout.world
        x, y = (
            max(self.area.size[n] / 2, min(world.size[n] - self.area.size[n] / 2, centre[n]))
            for n in (0, 1)
        )
        return x, y

    def on_stage(self, at: Point) -> Point:
        (x, y), middle = self._within(self.centre), self.area.centre
        return at[0] + middle[0] - x, at[1] + middle[1] - y

    def follow(self, at: Point, seconds: float, eventful: bool) -> None:
        self._free &= not eventful
        now = self._within(self.centre)
        x, y = (
            max(at[n] - self.area.size[n] * LEEWAY, min(at[n] + self.area.size[n] * LEEWAY, now[n]))
            for n in (0, 1)
        )
        goal = self._within((x, y))
        self.moving = not self._free and math.dist(now, goal) > 2
        if self.moving:
            share = 1 - math.exp(-EASING * seconds)
            self.centre = now[0] + (goal[0] - now[0]) * share, now[1] + (goal[1] - now[1]) * share

    def zoom(self, by: int, towards: Point | None = None) -> None:
        """`towards` is on the stage."""
        before, (x, y) = self.layout, self.on_stage((0, 0))
        self.shot = self.shots[-1 if by > 0 else 0]
        if self.layout is not before:
            at = towards if towards and self.area.holds(towards) else self.area.centre
            self.centre = self.layout.place(before.on_map((at[0] - x, at[1] - y)))
            self._free = towards is not None

    def handle_event(self, event: pygame.Event, pointer: Point) -> bool:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.zoom(event.y, pointer)
        elif by := ZOOM_KEYS.get(event.dict.get("key", 0)):
            self.zoom(by)
        else:
            return False
        return True

    @property
    def scrolls(self) -> bool:
        return self.shot is not self.shots[0]

    def drag(self, at: Point) -> None:
        self._grip = grip = self._grip or (at, self._within(self.centre))
        self.centre = grip[1][0] + grip[0][0] - at[0], grip[1][1] + grip[0][1] - at[1]
        self._free |= at != grip[0]

    @contextmanager
    def view(self, stage: Stage) -> Iterator[None]:
        """Draws the land. Whatever is drawn inside this is placed as on the course."""
        if self.scrolls:
            stage.hot("land", self.area, slide=self.drag)
            self._grip = self._grip if stage.pointer.held else None
        with stage.shifted(self.on_stage((0, 0))):
            self.shot.decor.draw(stage)
            yield

    def button(self, stage: Stage, at: Point) -> None:
        if len(self.shots) > 1:
            close = self.shot is not self.shots[0]
            art, says = (
                ("menu/zoom-out", tr("Zoom out")) if close else ("menu/zoom-in", tr("Zoom in"))
            )
            round_button(stage, "zoom", art, at, 64, partial(self.zoom, -1 if close else 1), says)
