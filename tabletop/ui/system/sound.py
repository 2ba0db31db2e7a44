"""Effects and music. Without a working audio device, all of this does nothing."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from tabletop.base.paths import shipped
from tabletop.storage.settings import Settings

log = logging.getLogger(__name__)
FOLDER = shipped("assets/sounds")


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, Future[pygame.mixer.Sound]] = {}
        self._loader = ThreadPoolExecutor(1, "sounds")
        self._music: str | None = None
        self._playing: str | None = None

    def open(self) -> None:
        try:
            pygame.mixer.init(44100, buffer=1024)
        except (pygame.error, NotImplementedError) as error:
            log.info("no sound: %s", error)
            return
        pygame.mixer.set_num_channels(16)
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

    def refresh(self) -> None:
        """Follow the settings."""
        if not self._effects:
            return
        level = self._level(self._settings.music_volume)
        wanted = self._music if level else None
        try:
            pygame.mixer.music.set_volume(level)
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
        self._loader.shutdown(cancel_futures=True)
        if self._effects:
            pygame.mixer.quit()
