"""Effects, music and the storyteller. Without a working audio device, all of this does nothing."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from tabletop.base.paths import shipped
from tabletop.storage.settings import Settings
from tabletop.ui.system.storyteller import Storyteller

log = logging.getLogger(__name__)
FOLDER = shipped("assets/sounds")
DUCKED = 0.35  # What is left of the music under the storyteller.
DUCKING_SECONDS, RETURNING_SECONDS = 0.15, 1.2


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, Future[pygame.mixer.Sound]] = {}
        self._loader = ThreadPoolExecutor(1, "sounds")
        self._music: str | None = None
        self._playing: str | None = None
        self._storyteller: Storyteller | None = None
        self._ducked = 0.0  # From 0 to 1.

    def open(self) -> None:
        try:
            pygame.mixer.init(44100, buffer=1024)
        except (pygame.error, NotImplementedError) as error:
            log.info("no sound: %s", error)
            return
        pygame.mixer.set_num_channels(17)
        pygame.mixer.set_reserved(1)
        self._storyteller = Storyteller(pygame.mixer.Channel(0), self._loader)
        self._effects = {
            file.stem: self._loader.submit(pygame.mixer.Sound, file)
            for file in sorted(FOLDER.glob("*.ogg"))
            if not file.stem.startswith("music")
        }
        self.refresh()

    def play(self, name: str) -> None:
        level = self._level(self._settings.effects_volume)
        if not (level and self._effects and self._effects[name].done()):
            return
        try:
            effect = self._effects[name].result()
            effect.set_volume(level)
            effect.stop()  # A hurried animation would pile one sound on itself until it clips.
            effect.play()
        except (pygame.error, OSError) as error:
            log.info("can't play %s: %s", name, error)

    def music(self, name: str) -> None:
        self._music = name
        self.refresh()

    @property
    def can_tell(self) -> bool:
        """Whether the storyteller would be heard."""
        return bool(self._storyteller and self._telling_level and self._storyteller.has_voice)

    @property
    def telling(self) -> bool:
        return self._storyteller is not None and self._storyteller.busy

    @property
    def busy(self) -> bool:
        """Whether it needs `update`."""
        return self.telling or self._ducked > 0

    def tell(self, *lines: str) -> None:
        """The storyteller says these translated lines, in place of whatever it was saying."""
        if self._storyteller and self.can_tell:
            self._storyteller.tell([line for line in lines if line])

    def hush(self) -> None:
        if self._storyteller:
            self._storyteller.hush()

    def update(self, seconds: float) -> None:
        if self._storyteller and self.busy:
            self._storyteller.update(seconds)
            step = seconds / (DUCKING_SECONDS if self.telling else -RETURNING_SECONDS)
            self._ducked = max(0, min(1, self._ducked + step))
            pygame.mixer.music.set_volume(self._music_level)

    @property
    def _music_level(self) -> float:
        return self._level(self._settings.music_volume) * (1 - (1 - DUCKED) * self._ducked)

    @property
    def _telling_level(self) -> float:
        """A screen reader says all that it would, and there is no telling when one is silent."""
        on = self._settings.storyteller and not self._settings.read_aloud
        return self._level(self._settings.storyteller_volume) * on

    def refresh(self) -> None:
        """Follow the settings."""
        if not self._storyteller:
            return
        self._storyteller.set_level(self._telling_level)
        if not self._telling_level:
            self.hush()
        wanted = self._music if self._music_level else None
        try:
            pygame.mixer.music.set_volume(self._music_level)
            if wanted != self._playing:
                self._playing = wanted
                pygame.mixer.music.stop()
                if wanted:
                    pygame.mixer.music.load(FOLDER / f"{wanted}.ogg")
                    pygame.mixer.music.play(-1, fade_ms=1200)
        except (pygame.error, OSError) as error:
            log.info("can't play %s: %s", wanted, error)

    def _level(self, volume: int) -> float:
        # The ear hears ratios, so equal steps need a curve.
        return 0 if self._settings.mute else float((volume / 10) ** 1.6)

    def close(self) -> None:
        if self._storyteller:
            self._storyteller.close()
            self._storyteller = None
        self._loader.shutdown(cancel_futures=True)
        if self._effects:
            pygame.mixer.quit()
