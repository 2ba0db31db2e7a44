"""A screen with pages to turn: by its buttons, the wheel, or Left and Right."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from tabletop.i18n.translate import tr
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import IconButton
from tabletop.ui.widgets.labels import Label, Spoken
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.window.scene import Scene

T = TypeVar("T")


class PagedScene(Scene):
    page = 0

    @property
    def pages(self) -> int:
        raise NotImplementedError

    def on_this_page(self, things: Sequence[T], per_page: int) -> Sequence[T]:
        return things[self.page * per_page :][:per_page]

    def handle_event(self, event: pygame.Event) -> bool:
        keys = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
        wheel = event.type == pygame.MOUSEWHEEL
        by = event.x - event.y if wheel else keys.get(event.dict.get("key", 0))
        if by and self.pages > 1:
            self.turn(by)
        return bool(by) and self.pages > 1

    def turn(self, by: int) -> None:
        before, self.page = self.page, max(0, min(self.pages - 1, self.page + by))
        if self.page != before:
            self.app.sound.play("page")

    def page_buttons(self, style: Style) -> Widget | None:
        if self.pages == 1:
            return None
        says = tr("Page {page} of {pages}", page=self.page + 1, pages=self.pages)
        return Row(
            IconButton(("page", -1), "menu/step-back", 80, partial(self.turn, -1), tr("Page back")),
            Spoken("page", says, Label(f"{self.page + 1} / {self.pages}", style)).sized(180),
            IconButton(("page", 1), "menu/step", 80, partial(self.turn, 1), tr("Next page")),
        )


def pages_for(count: int, per_page: int) -> int:
    return max(1, -(-count // per_page))
