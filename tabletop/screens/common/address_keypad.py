"""Typing or pasting a code or an address. It stays open until that can be read."""

from collections.abc import Callable
from string import ascii_lowercase

from tabletop.base.errors import UserError
from tabletop.i18n.translate import tr
from tabletop.screens.common.keypad import Keypad
from tabletop.ui.input import clipboard
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Paragraph, Spoken
from tabletop.ui.widgets.layout import Column, Widget
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.window.app import App

MISTAKE = "#b3202c"


class AddressKeypad(Keypad):
    def __init__(
        self,
        app: App,
        heading: str,
        text: str,
        longest: int,
        read: Callable[[str], Callable[[], object]],  # It gives what to do, or raises UserError.
        hint: str,
    ) -> None:
        super().__init__(app, MENU, heading, text, longest, lambda text: self._then())
        self.capitals = False
        self._read, self._hint = read, hint
        self._then: Callable[[], object] = lambda: None
        self._mistake = "", ""  # The text, and what is wrong with it.

    def letters(self) -> str:
        return ascii_lowercase

    def second_action(self) -> Button:
        return Button(MENU, "paste", tr("Paste"), self.paste, icon="menu/copy")

    def paste(self) -> None:
        if text := " ".join(clipboard.pasted().split()):
            self.editor.anchor, self.editor.cursor = 0, len(self.editor.text)
            self.editor.insert(text)
        else:
            self._complain(tr("There is nothing to paste. Copy it first, or type it."))

    def finish(self) -> None:
        try:
            self._then = self._read(self.editor.text.strip())
        except UserError as error:
            self._complain(str(error))
        else:
            super().finish()

    def _complain(self, words: str) -> None:
        self._mistake = self.editor.text, words
        self.app.sound.play("refuse")
        self.app.announcer.say(words)

    def field(self) -> Widget:
        text, mistake = self._mistake
        wrong = bool(mistake) and text == self.editor.text
        words = mistake if wrong else self._hint
        line = Paragraph(words, MENU.body.but(30, MISTAKE if wrong else PLUM))
        return Column(super().field().sized(1300), Spoken("hint", words, line).sized(height=100))
