"""Typing, with keys on the screen for whoever has a gamepad or only a finger."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from tabletop.base.errors import printable
from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, INK, WHITE, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(170, 60, 1580, 960)
LETTERS = mark("abcdefghijklmnopqrstuvwxyz")
SIGNS = "0123456789.-:"
COLUMNS, ROWS = 13, 4


class Keypad(Scene):
    overlay = True

    def __init__(
        self,
        app: "App",
        skin: Skin,
        heading: str,
        text: str,
        longest: int,
        done: Callable[[str], None],
    ) -> None:
        super().__init__(app)
        self.skin, self.heading, self.longest, self.done = skin, heading, longest, done
        self.text, self._untouched = text, True  # The first letter replaces the whole text.
        self.capitals = True
        pygame.key.start_text_input()

    def handle_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._type(printable(event.text))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._erase()
        # A key that types must not also be a shortcut.
        return not hasattr(event, "pad") and getattr(event, "key", 0) in range(pygame.K_SPACE, 127)

    def _type(self, letters: str) -> None:
        self.text = (("" if self._untouched else self.text) + letters)[: self.longest]
        self._untouched = self.capitals = False

    def _erase(self) -> None:
        self.text, self._untouched = self.text[:-1], False

    def _shift(self) -> None:
        self.capitals = not self.capitals

    def _finish(self) -> None:
        self.back()
        self.done(self.text.strip())

    def draw(self, stage: Stage) -> None:
        skin, field = self.skin, PANEL.part(290, 146, 1000, 96)
        skin.dialog(stage, PANEL, self.heading)
        stage.fill(Pill(WHITE, 18, GOLD, 5), field)
        if self._untouched and self.text:
            stage.fill(Pill("#bfe0ff", 10), field.grown(-10))
        stage.text(self.text, Style("bold", 52, INK), field.centre, field.w - 60)
        letters = tr(LETTERS)[: COLUMNS * (ROWS - 1)]
        rows = [letters[start:][:COLUMNS] for start in range(0, len(letters), COLUMNS)]
        for y, row in zip(spread(PANEL.y + 526, 124, len(rows) + 1), (*rows, SIGNS), strict=True):
            for x, key in zip(spread(960, 114, len(row)), row, strict=True):
                letter = key.upper() if self.capitals else key
                place = Box.around((x, y), 106, 112)
                skin.button(stage, letter, place, partial(self._type, letter), key=("key", key))
        actions: dict[str, Callable[[], None]] = {
            tr("Capitals"): self._shift,
            tr("Space"): partial(self._type, " "),
            tr("Erase"): self._erase,
            tr("Done"): self._finish,
        }
        for x, (label, action) in zip(spread(960, 372, 4), actions.items(), strict=True):
            place = Box.around((x, PANEL.bottom - 100), 352, 100)
            skin.button(stage, label, place, action, primary=action == self._finish)
