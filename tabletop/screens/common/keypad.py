"""Typing, with keys on the screen for whoever has a gamepad or only a finger."""

from collections.abc import Callable
from functools import partial

from tabletop.i18n.translate import mark, tr
from tabletop.ui.input.text_editor import TextEditor
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

LETTERS = mark("abcdefghijklmnopqrstuvwxyz")
SIGNS = "0123456789.-:"
MARKS = "!?,'"
COLUMNS, ROWS = 13, 4
LONGEST_TYPED_NAME = 12


class Keypad(Scene):
    overlay = True
    editor: TextEditor

    def __init__(
        self,
        app: App,
        skin: Skin,
        heading: str,
        text: str,
        longest: int,
        done: Callable[[str], object],
        sentences: bool = False,  # It has their signs too.
    ) -> None:
        super().__init__(app)
        self.skin, self.heading, self.done = skin, heading, done
        self.editor = TextEditor(text, longest)
        self.capitals = True
        self._marks = MARKS if sentences else ""

    def _type(self, letters: str) -> None:
        self.editor.insert(letters)
        self.capitals = False

    def _shift(self) -> None:
        self.capitals = not self.capitals

    def finish(self) -> None:
        self.back()
        self.done(self.editor.text.strip())

    def _key(self, sign: str) -> Widget:
        letter = sign.upper() if self.capitals else sign
        return Button(self.skin, ("key", sign), letter, partial(self._type, letter)).sized(106, 112)

    def letters(self) -> str:
        return tr(LETTERS) + self._marks

    def field(self) -> Widget:
        return TextField("text", self.editor, self.editor.text, size=52).sized(1000, 96)

    def second_action(self) -> Button:
        return Button(self.skin, "capitals", tr("Capitals"), self._shift)

    def draw(self, stage: Stage) -> None:
        skin, keys = self.skin, dict.fromkeys(self.letters())
        letters = "".join(keys)[: COLUMNS * (ROWS - 1)]
        rows = [*(letters[start:][:COLUMNS] for start in range(0, len(letters), COLUMNS)), SIGNS]
        actions = (
            Button(skin, "back", tr("Back"), self.back),
            self.second_action(),
            Button(skin, "space", tr("Space"), partial(self._type, " ")),
            Button(skin, "erase", tr("Erase"), self.editor.erase),
            Button(skin, "done", tr("Done"), self.finish, primary=True),
        )
        draw_dialog(
            stage,
            skin,
            self.heading,
            self.field(),
            Panel(
                None, Column(*(Row(*map(self._key, row), gap=8) for row in rows), gap=12), (0, 16)
            ),
            Row(*(button.sized(height=100) for button in actions), gap=20),
            width=1580,
        )
