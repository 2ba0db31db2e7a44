"""Decides what is read aloud: whatever is new on the screen, and the item that has the focus."""

from collections import deque
from collections.abc import Hashable

from tabletop.i18n.translate import current_locale
from tabletop.ui.system.speech import Voice
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.base_scene import BaseScene

REMEMBERED = 40


class Announcer:
    def __init__(self) -> None:
        self.voice: Voice | None = None
        self._scene: BaseScene | None = None
        self._lines: list[str] = []
        self._item: tuple[Hashable, str] | None = None
        self._lately: deque[str] = deque(maxlen=REMEMBERED)
        self._cut_in = False

    def __bool__(self) -> bool:
        return self.voice is not None

    def switch(self, on: bool) -> None:
        if self.voice and (not on or self.voice.language != current_locale().code):
            self.voice.close()
            self.voice = None
        if on and not self.voice:
            self.voice, self._scene = Voice(current_locale().code), None

    def cut_in(self) -> None:
        """The player has pressed something, so what is said next needn't wait its turn."""
        self._cut_in = True

    def say(self, words: str) -> None:
        if self.voice and words:
            self.voice.say(words, self._cut_in)
            self._cut_in = False

    def tell(self, news: str) -> None:
        """Something that has happened. The prompt is then read again, even if it is the same."""
        self.say(news)
        self._lately.append(news)
        self._lines = []

    def forget(self) -> None:
        self._lately.clear()

    def repeat(self) -> None:
        for words in (*self._lately, *self._lines):
            self.say(words)

    def follow(self, scene: BaseScene, stage: Stage, notice: str | None) -> None:
        if scene is not self._scene:
            self._scene, self._lines, self._item = scene, [], None
        lines = [*filter(None, [notice]), *scene.aloud(stage)]
        spot = next((s for s in reversed(stage.hotspots) if s.key == stage.pointer.hovered), None)
        item = spot and (spot.key, stage.words_for(spot))
        for line in dict.fromkeys(lines):
            if line not in self._lines:
                self.say(line)
        if item and item != self._item and (item[1] not in lines or lines == self._lines):
            self.say(item[1])
        self._lines, self._item = lines, item
