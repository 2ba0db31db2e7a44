"""The system's screen reader or voice. It works on a thread, as either may be slow to answer."""

import logging
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from tabletop.base.errors import printable

log = logging.getLogger(__name__)


def open_speaker(language: str) -> Callable[..., object]:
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
    # `output` also reaches a braille display. The context must outlive the backend.
    say = backend.output if backend.features.supports_output else backend.speak
    return lambda words, interrupt, _=context: say(words, interrupt)


class Voice:
    def __init__(self, language: str) -> None:
        self.language = language
        self.absent = False
        self._lines: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        self._thread = Thread(target=self._speak, name="voice", daemon=True)
        self._thread.start()

    def say(self, words: str, interrupt: bool = False) -> None:
        # Voices skip these signs, or spell them.
        words = printable(words).replace("×", "x").replace("−", "-").strip()
        if words and not self.absent:
            self._lines.put((words, interrupt))

    def close(self) -> None:
        self._lines.put(None)
        self._thread.join(0.5)

    def _speak(self) -> None:
        try:
            say = open_speaker(self.language)
        except Exception as error:  # Each system's library fails in its own way.
            log.info("no voice: %r", error)
            self.absent = True
            return
        while line := self._lines.get():
            try:
                say(*line)
            except Exception as error:
                log.info("can't speak: %r", error)
