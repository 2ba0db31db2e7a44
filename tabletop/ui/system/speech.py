"""The system's screen reader or voice. It works on a thread, as either may be slow to answer."""

import logging
import time
from contextlib import suppress
from threading import Condition, Thread
from typing import TYPE_CHECKING

from tabletop.base.errors import printable

if TYPE_CHECKING:
    from prism import Backend, Context

log = logging.getLogger(__name__)

POLL_SECONDS = 0.05
STARTING_SECONDS = 0.4  # While it opens a line's sound, OneCore says that it isn't speaking.
LETTERS_A_SECOND = 18
SLOWEST_LETTERS_A_SECOND = 4


class Speaker:
    """Most voices queue what they are given. OneCore and VoiceOver drop the line before."""

    def __init__(self, backend: "Backend", context: "Context", knows_language: bool) -> None:
        self.knows_language = knows_language
        self._backend = backend
        self._context = context  # It must outlive the backend, so it is set and freed second.
        self._can = backend.features
        self.queues = not backend.name.startswith(("OneCore", "VoiceOver"))
        self._began, self._letters = 0.0, 0

    def say(self, words: str, interrupt: bool) -> None:
        # `output` also reaches a braille display.
        say = self._backend.output if self._can.supports_output else self._backend.speak
        say(words, interrupt)
        self._began, self._letters = time.monotonic(), len(words)

    def set_volume(self, volume: float) -> None:
        if self._can.supports_set_volume:
            self._backend.volume = volume

    def stop(self) -> None:
        if self._can.supports_stop:
            self._backend.stop()

    @property
    def busy(self) -> bool:
        """Whether another line would cut off the last."""
        return not self.queues and self.speaking

    @property
    def speaking(self) -> bool:
        if not self._letters:
            return False
        past = time.monotonic() - self._began - STARTING_SECONDS
        if past > self._letters / SLOWEST_LETTERS_A_SECOND:
            return False  # One that never reports the end must not silence the game.
        if past > 0 and self._can.supports_is_speaking:
            with suppress(Exception):
                return bool(self._backend.speaking)
        return past < self._letters / LETTERS_A_SECOND


def open_speaker(language: str) -> Speaker:
    """Raises where there is no voice."""
    import prism

    context = prism.Context()
    backend = context.create_best()
    if backend.features.supports_set_voice and backend.features.supports_get_voice_language:
        voices = [backend.voice] if backend.features.supports_get_voice else []
        for voice in (*voices, *range(backend.voices_count)):
            if backend.get_voice_language(voice).lower().startswith(language[:2]):
                backend.voice = voice
                break
        else:
            return Speaker(backend, context, knows_language=False)
    return Speaker(backend, context, knows_language=True)  # As far as it will tell.


def sayable(words: str) -> str:
    """Voices skip these signs, or spell them."""
    return printable(words).replace("×", "x").replace("−", "-").strip()


class Voice:
    """Nothing here waits for the thread: on a Mac, each call of the voice waits for a frame."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.absent = False
        self._lines: list[str] = []
        self._interrupt = False
        self._closed = False
        self._changed = Condition()
        Thread(target=self._speak, name="voice", daemon=True).start()

    def say(self, words: str, interrupt: bool = False) -> None:
        words = sayable(words)
        if words and not self.absent:
            with self._changed:
                self._lines = [words] if interrupt else [*self._lines, words]
                self._interrupt |= interrupt
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _speak(self) -> None:
        try:
            speaker = open_speaker(self.language)
        except Exception as error:  # Each system's library fails in its own way.
            log.info("no voice: %r", error)
            self.absent = True
            return
        while line := self._next_line(speaker):
            try:
                speaker.say(*line)
            except Exception as error:
                log.info("can't speak: %r", error)

    def _next_line(self, speaker: Speaker) -> tuple[str, bool] | None:
        """Waits until it may be said. None once the voice is closed."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._lines or self._closed)
                if self._closed:
                    return None
            busy = speaker.busy  # Not under the lock, for which a frame would then wait.
            with self._changed:
                if self._interrupt or not busy:
                    count = 1 if speaker.queues else len(self._lines)
                    lines, self._lines = self._lines[:count], self._lines[count:]
                    interrupt, self._interrupt = self._interrupt, False
                    return _joined(lines), interrupt
                self._changed.wait(POLL_SECONDS)


def _joined(lines: list[str]) -> str:
    """As sentences, so that the voice pauses between them."""
    *first, last = lines
    return " ".join([*(line if line[-1] in ".!?…:" else f"{line}." for line in first), last])
