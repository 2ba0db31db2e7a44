"""Typing in one of the open card's texts, by the keyboard or the keypad."""

from collections.abc import Hashable
from functools import partial

from tabletop.content.deck_file import LONGEST_PHRASE
from tabletop.i18n.translate import tr
from tabletop.screens.common.keypad import Keypad
from tabletop.screens.workshop.cards.open_deck import OpenDeck
from tabletop.ui.input.text_editor import TextEditor
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.window.app import App


class Typing:
    def __init__(self, app: App, skin: Skin, deck: OpenDeck) -> None:
        self.app, self.skin, self.deck = app, skin, deck
        self.editor: TextEditor | None = None
        self.key = ""
        self._given = ""  # To the deck.
        self._has_typed = False

    def field(self, key: str, label: str, text: str) -> Widget:
        if self.editor and key == self.key:
            says = tr("Typing: {name}", name=self.editor.text)
            press = partial(self._press, key, label, self.editor.text)
            return TextField(_spot(key), self.editor, says, press, size=32)
        press = partial(self._press, key, label, text)
        return TextField(_spot(key), text, f"{label}: {text}", press, size=32)

    def _press(self, key: str, label: str, text: str) -> None:
        app = self.app
        if app.controls.keyless:
            self.end()
            done = partial(self._from_the_keypad, key, text)
            app.push(Keypad(app, self.skin, label, text, LONGEST_PHRASE, done, sentences=True))
        elif key != self.key:
            self.end()
            app.sound.play("select")
            self.editor, self.key, self._given = TextEditor(text, LONGEST_PHRASE), key, text
            self._has_typed = False

    def _from_the_keypad(self, key: str, before: str, text: str) -> None:
        if text != before and self.deck.card:
            self.deck.type(key, text, object())

    def update(self) -> None:
        self.hand_on()
        focus = self.app.controls.focus
        if focus.shown and focus.key != _spot(self.key):
            self.drop()

    def hand_on(self) -> None:
        if self.editor and self.editor.text != self._given:
            self._given, self._has_typed = self.editor.text, True
            self.deck.type(self.key, self._given, self.editor)

    def follow_the_file(self) -> None:
        """A text that is open, with nothing typed in it yet, shows a change from outside."""
        if self.editor and not self._has_typed and self.editor.text == self._given != self._saved():
            self._given = self._saved()
            self.editor = TextEditor(self._given, LONGEST_PHRASE)

    def _saved(self) -> str:
        card = self.deck.card
        return self.deck.section.words(card, self.key) if card else self._given

    def end(self) -> None:
        self.hand_on()
        # Another program may have saved an older text over it.
        if self.editor and self._has_typed and self._saved() != self._given.strip():
            self.deck.type(self.key, self._given, self.editor)
        self.drop()

    def drop(self) -> None:
        self.editor, self.key = None, ""


def _spot(key: str) -> Hashable:
    return "type", key
