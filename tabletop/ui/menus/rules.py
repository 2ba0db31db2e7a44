"""How to play: pages of three illustrated points."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.canvas import Collage
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.scene import Scene
from tabletop.ui.skin import GOLD, INK, Skin, round_button
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App

PANEL = Box(120, 50, 1680, 980)


class Point(NamedTuple):
    pictures: tuple[str | Collage, ...]
    heading: str
    words: str


class Rulebook(NamedTuple):
    skin: Skin
    pages: Mapping[str, Sequence[Point]]


class RulesPages(Scene):
    overlay = True

    def __init__(self, app: "App", book: Rulebook) -> None:
        super().__init__(app)
        self.book = book
        self.page = 0

    def takes(self, event: pygame.Event) -> bool:
        turn = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(getattr(event, "key", 0))
        if turn:
            self._turn(turn)
        return bool(turn)

    def _turn(self, by: int) -> None:
        self.page = max(0, min(len(self.book.pages) - 1, self.page + by))
        self.app.sound.play("page")

    def draw(self, stage: Stage) -> None:
        skin, pages = self.book
        heading, points = list(pages.items())[self.page]
        skin.dialog(stage, PANEL, heading)
        round_button(stage, "close", "kobold/ui-close", PANEL.at(PANEL.w - 84, 84), 72, self.back)
        for x, point in zip(spread(960, 530, len(points)), points, strict=True):
            column = Box(x - 252, 204, 504, 660)
            stage.fill(skin.well, column)
            count = len(point.pictures)
            size = min(230, 460 / count)
            for at, name in zip(spread(x, size * 0.98, count), point.pictures, strict=True):
                if isinstance(name, str):
                    stage.image(Fitted(name), (at, column.y + 146), size)
                else:
                    stage.image(
                        name, (at, column.y + 146), (name.size[0] * 0.84, name.size[1] * 0.84)
                    )
            stage.text(point.heading, skin.label.but(40), (x, column.y + 314), 460)
            stage.column(point.words, skin.body.but(32), column.part(24, 356, 456, 288))
        for index, x in enumerate(spread(960, 44, len(pages))):
            stage.image(Pill(GOLD if index == self.page else "#8a7f9a60", 99, INK, 3), (x, 936), 28)
        if self.page:
            skin.button(stage, "Back", Box(178, 888, 300, 96), partial(self._turn, -1))
        last = self.page == len(pages) - 1
        action = self.back if last else partial(self._turn, 1)
        skin.button(
            stage, "Done" if last else "Next", Box(1442, 888, 300, 96), action, primary=True
        )
