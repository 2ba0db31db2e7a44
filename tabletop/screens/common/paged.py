"""A screen with pages to turn: by its buttons, the wheel, or Left and Right."""

from functools import partial

import pygame

from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.widgets.skin import Skin, round_button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene


class PagedScene(Scene):
    page = 0

    @property
    def pages(self) -> int:
        raise NotImplementedError

    def handle_event(self, event: pygame.Event) -> bool:
        keys = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
        by = -event.y if event.type == pygame.MOUSEWHEEL else keys.get(getattr(event, "key", 0))
        if by and self.pages > 1:
            self.turn(by)
        return bool(by) and self.pages > 1

    def turn(self, by: int) -> None:
        before, self.page = self.page, max(0, min(self.pages - 1, self.page + by))
        if self.page != before:
            self.app.sound.play("page")

    def turners(self, stage: Stage, skin: Skin, at: Point) -> None:
        if self.pages == 1:
            return
        stage.text(f"{self.page + 1} / {self.pages}", skin.label, at, 190)
        says = tr("Page {page} of {pages}", page=self.page + 1, pages=self.pages)
        stage.aloud("page", Box.around(at, 180, 60), says)
        for art, by, name in (
            ("menu/step-back", -1, tr("Page back")),
            ("menu/step", 1, tr("Next page")),
        ):
            place = at[0] + 144 * by, at[1]
            round_button(stage, ("page", by), art, place, 80, partial(self.turn, by), name)
