"""One line of text being typed: its cursor, its selection, the clipboard and input methods."""

import re
import unicodedata
from bisect import bisect, bisect_left
from itertools import accumulate

import pygame

from tabletop.base.errors import printable
from tabletop.base.graphemes import cut_to, graphemes
from tabletop.ui.input import clipboard
from tabletop.ui.input.keys import COMMAND
from tabletop.ui.paint.direction import runs_leftwards

_TYPING_KEYS = range(pygame.K_SPACE, 127)


class TextEditor:
    def __init__(self, text: str, longest: int) -> None:
        """It begins all selected, so that the first letter typed replaces it."""
        self.text, self.longest = text, longest
        self.anchor, self.cursor = 0, len(text)  # The selection lies between the two.
        self.composing = ""  # What an input method has yet to commit.
        self.dragging = False

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.cursor)))

    def move_to(self, index: int, select: bool = False) -> None:
        """Never into a grapheme: it goes on to the far side."""
        index, stops = max(0, min(len(self.text), index)), self._stops()
        onward = bisect_left(stops, index) if index >= self.cursor else bisect(stops, index) - 1
        self.cursor = stops[onward]
        self.anchor = self.anchor if select else self.cursor

    def insert(self, text: str) -> None:
        """In place of the selection, and as much as there is room for."""
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        # One spelling for a name, whichever way its accents were typed.
        joined = unicodedata.normalize("NFC", before + printable(text[: 4 * self.longest]))
        joined = max(cut_to(joined, max(0, self.longest - len(after))), before, key=len)
        self.text, self.cursor = joined + after, len(joined)
        self.move_to(len(joined))

    def erase(self, way: int = -1, word: bool = False) -> None:
        if self.anchor == self.cursor:
            self.move_to(self._step(way, word), select=True)
        self.insert("")

    def handle_event(self, event: pygame.Event) -> bool:
        """Returns whether it took the event. It leaves Enter, Tab, Esc, Up and Down."""
        if event.type == pygame.TEXTEDITING:
            self.composing = printable(event.text)
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self.insert(event.text)
        elif event.type == pygame.KEYDOWN:
            # While it composes, every key is the input method's.
            return bool(self.composing) or self._key(event.key, event.dict.get("mod", 0))
        return event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT)

    def _key(self, key: int, mod: int) -> bool:
        select, word = (
            bool(mod & pygame.KMOD_SHIFT),
            bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT)),
        )
        # Windows reports AltGr, which types Polish letters, as Ctrl with Alt.
        command = bool(mod & COMMAND) and not mod & pygame.KMOD_ALT
        match key:
            case pygame.K_LEFT | pygame.K_RIGHT:
                back = pygame.K_RIGHT if runs_leftwards([(self.text, None)]) else pygame.K_LEFT
                way = -1 if key == back else 1
                edge = self.selection.start if way < 0 else self.selection.stop
                drops_selection = self.anchor != self.cursor and not select
                self.move_to(edge if drops_selection else self._step(way, word), select)
            case pygame.K_HOME | pygame.K_END:
                self.move_to(0 if key == pygame.K_HOME else len(self.text), select)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                self.erase(-1 if key == pygame.K_BACKSPACE else 1, word)
            case pygame.K_a if command:
                self.anchor, self.cursor = 0, len(self.text)
            case pygame.K_c | pygame.K_x if command:
                self._copy(cut=key == pygame.K_x)
            case pygame.K_v if command:
                self._paste()
            case pygame.K_z | pygame.K_y if command:
                return False  # Undo and redo are the scene's.
            case _:
                return key in _TYPING_KEYS  # A key that types must not also be a shortcut.
        return True

    def _step(self, way: int, word: bool) -> int:
        if not word:
            return self.cursor + way
        passed = graphemes(self.text[self.cursor :] if way > 0 else self.text[: self.cursor])[::way]
        found = re.match(r"\W*\w*", "".join(letter[0] for letter in passed))
        return self.cursor + way * sum(map(len, passed[: found.end() if found else 0]))

    def _stops(self) -> list[int]:
        return list(accumulate(map(len, graphemes(self.text)), initial=0))

    def _copy(self, cut: bool) -> None:
        if (selected := self.text[self.selection]) and clipboard.copy(selected) and cut:
            self.insert("")

    def _paste(self) -> None:
        if pasted := " ".join(clipboard.pasted().split()):
            self.insert(pasted)
