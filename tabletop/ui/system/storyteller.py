"""Says one line at a time: its recorded clip if it has one, and else by the system's voice."""

import logging
from collections import deque
from concurrent.futures import Executor, Future
from typing import NamedTuple

import pygame

from tabletop.base.paths import shipped
from tabletop.i18n.spoken import clip_name
from tabletop.i18n.translate import ENGLISH, current_locale
from tabletop.ui.system.speech import SLOWEST_LETTERS_A_SECOND
from tabletop.ui.system.system_voice import SystemVoice

log = logging.getLogger(__name__)
FOLDER = shipped("assets/voice")
BREATH_SECONDS = 0.2  # Between two lines.
OPENING_SECONDS = 3  # A system's voice may take so long to start.


class _Line(NamedTuple):
    words: str
    clip: Future[pygame.mixer.Sound | None] | None


def load_clip(words: str) -> pygame.mixer.Sound | None:
    file = FOLDER / clip_name(words)
    try:
        return pygame.mixer.Sound(file) if file.is_file() else None
    except (pygame.error, OSError) as error:
        log.info("can't play %s: %s", file, error)
        return None


class Storyteller:
    """It keeps no clip but those of the lines that it has yet to finish."""

    def __init__(self, channel: pygame.mixer.Channel, loader: Executor) -> None:
        self._channel, self._loader = channel, loader
        self._lines: deque[_Line] = deque()
        self._voice: SystemVoice | None = None
        self._by_system = False
        self._left = 0.0  # Seconds of the line that is being said, at most.
        self._level = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._lines) or self._left > 0

    @property
    def has_voice(self) -> bool:
        """For this language, as far as is known yet."""
        return current_locale().code == ENGLISH or not self._system_voice().absent

    def set_level(self, level: float) -> None:
        self._level = level
        self._channel.set_volume(level)

    def tell(self, lines: list[str]) -> None:
        self.hush()
        recorded = current_locale().code == ENGLISH
        for words in lines:
            self._lines.append(
                _Line(words, self._loader.submit(load_clip, words) if recorded else None)
            )

    def hush(self) -> None:
        for line in self._lines:
            if line.clip:
                line.clip.cancel()
        self._lines.clear()
        self._end_line()

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._by_system and self._voice and (self._left <= 0 or not self._voice.busy):
            self._end_line()
        if self._left > 0 or not self._lines:
            return
        words, loading = self._lines[0]
        if loading and not loading.done():
            return
        self._lines.popleft()
        if clip := loading and loading.result():
            self._channel.play(clip)
            self._channel.set_volume(self._level)  # Playing resets it.
            self._left = clip.get_length() + BREATH_SECONDS * bool(self._lines)
        elif not (voice := self._system_voice()).absent:
            voice.say(words, self._level)
            self._by_system = True
            self._left = OPENING_SECONDS + len(words) / SLOWEST_LETTERS_A_SECOND

    def close(self) -> None:
        self.hush()
        if self._voice:
            self._voice.close()

    def _end_line(self) -> None:
        self._channel.stop()
        if self._by_system and self._voice:
            self._voice.stop()
        self._left, self._by_system = 0, False

    def _system_voice(self) -> SystemVoice:
        language = current_locale().code
        if self._voice and self._voice.language != language:
            self._voice.close()
            self._voice = None
        self._voice = self._voice or SystemVoice(language)
        return self._voice
