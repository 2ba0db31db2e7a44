"""The system's voice as the storyteller uses it: one line at a time, with a volume and an end."""

import logging
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from tabletop.ui.system.speech import POLL_SECONDS, Speaker, open_speaker, sayable

log = logging.getLogger(__name__)


class _Line(NamedTuple):
    words: str  # With none, it only ends the line before.
    volume: float
    ended: Event


class SystemVoice:
    """Nothing here waits for the thread. Each line cuts off the one before."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.absent = False
        self._last: _Line | None = None
        self._lines: SimpleQueue[_Line | None] = SimpleQueue()
        Thread(target=self._speak, name="storyteller", daemon=True).start()

    @property
    def busy(self) -> bool:
        return not (self.absent or self._last is None or self._last.ended.is_set())

    def say(self, words: str, volume: float) -> None:
        self._last = _Line(sayable(words), volume, Event())
        self._lines.put(self._last)

    def stop(self) -> None:
        if self.busy:
            self.say("", 0)

    def close(self) -> None:
        self.stop()
        self._lines.put(None)

    def _speak(self) -> None:
        try:
            speaker = open_speaker(self.language)
        except Exception as error:  # Each system's library fails in its own way.
            log.info("no voice: %r", error)
            self.absent = True
            return
        # A child would make nothing of Polish that is read by an English voice.
        self.absent = not speaker.knows_language
        while not self.absent and (line := self._lines.get()):
            try:
                self._say(speaker, line)
            except Exception as error:
                log.info("can't speak: %r", error)
            line.ended.set()

    def _say(self, speaker: Speaker, line: _Line) -> None:
        if not line.words:
            speaker.stop()
        elif self._lines.empty():  # Or else it is stale already.
            speaker.set_volume(line.volume)
            speaker.say(line.words, interrupt=True)
            while self._lines.empty() and speaker.speaking:
                line.ended.wait(POLL_SECONDS)
