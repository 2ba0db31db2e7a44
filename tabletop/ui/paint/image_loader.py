"""Decodes picture files, ahead of need where it can."""

import io
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial

import pygame
from pygame import Surface

from tabletop.base.paths import shipped
from tabletop.content.pictures import OWN, Album, shipped_picture
from tabletop.ui.paint import deadline

log = logging.getLogger(__name__)

SMALL_OWN_SIDE = 640  # A user's picture with a shorter side has no pixels to spare.


@cache
def _borrowed() -> dict[str, str]:
    lines = shipped("assets/sprites/borrowed.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split() for line in lines if not line.startswith("#"))


def _own_name(name: str) -> str:
    return _borrowed().get(name, name)


def shipped_in(folder: str) -> list[str]:
    files = sorted(shipped(f"assets/sprites/{folder}").iterdir())
    return [f"{folder}/{file.stem}" for file in files if "@" not in file.stem]


class ImageLoader:
    """Sprites are drawn for 4K. A smaller window keeps them at half size, to save memory."""

    def __init__(self) -> None:
        self.album: Album = {}
        self.missing: set[str] = set()
        self.halved = True
        self._kept: dict[str, Future[Surface]] = {}
        self._large: dict[str, Future[Surface]] = {}  # Until a frame has taken them.
        self.loader = ThreadPoolExecutor(2, "pictures")  # Decoding lets go of the GIL.
        self._urgent = ThreadPoolExecutor(2, "urgent pictures")  # For what a frame is waiting for.

    def twin(self) -> "ImageLoader":
        """For another thread. It knows the same pictures, and shares no surface."""
        twin = ImageLoader()
        twin.album, twin.missing, twin.halved = self.album, self.missing, self.halved
        return twin

    def fit(self, scale: float) -> None:
        if self.halved != (scale <= 1.05):
            self.halved = not self.halved
            names = list(self._kept)
            self.prepare(())
            self.prepare(names)

    def add(self, album: Album) -> None:
        """A picture is named by its content, so albums can't clash."""
        if not album.keys() <= self.album.keys():
            self.album = {**self.album, **album}

    def prepare(self, names: Iterable[str]) -> None:
        """Decode these in the background, and forget all others."""
        before, self._large = self._kept, {}
        self._kept = {
            name: before.pop(name)
            if name in before
            else self.loader.submit(self.working_copy, name)
            for name in dict.fromkeys(map(_own_name, names))
        }
        for unwanted in before.values():
            unwanted.cancel()

    def at_least(self, name: str, width: float) -> Surface:
        """The picture, no narrower than that if its file is."""
        name = _own_name(name)
        coming = self._kept.get(name)
        if coming is None or coming.cancel():
            coming = self._kept[name] = self._at_once(partial(self.working_copy, name))
        picture = deadline.result(coming)
        if self.halved and picture.get_width() * 1.15 < width:
            large = self._large.get(name) or self._at_once(partial(self.whole, name, sharpest=True))
            self._large[name] = large
            picture = deadline.result(large)
            self._large.pop(name, None)
        return picture

    def _at_once(self, decode: Callable[[], Surface]) -> Future[Surface]:
        """On another thread if this one has a deadline. It can't be cancelled."""
        made: Future[Surface] = Future()
        made.set_running_or_notify_cancel()

        def work() -> None:
            try:
                made.set_result(decode())
            except Exception as error:
                made.set_exception(error)

        self._urgent.submit(work) if deadline.is_set() else work()
        return made

    def whole(self, name: str, sharpest: bool = False) -> Surface:
        if "~" in name:
            # For a card with no picture: a shipped one, with its hues turned so far.
            name, _, turn = name.partition("~")
            return pygame.transform.hsl(self.whole(name), int(turn))
        file = (sharpest and shipped_picture(f"{name}@2x")) or shipped_picture(name)
        try:
            picture = pygame.image.load(file or io.BytesIO(self.album[name]))
        except (KeyError, OSError, pygame.error) as error:
            log.warning("can't load the picture %s: %r", name, error)
            self.missing.add(name)
            return Surface((2, 2), pygame.SRCALPHA)
        return picture.convert(Surface((1, 1), picture.get_flags() & pygame.SRCALPHA, 32))

    def working_copy(self, name: str) -> Surface:
        if shipped_picture(f"{name}@2x"):
            return self.whole(name, sharpest=not self.halved)
        picture = self.whole(name)
        if not self.halved or (name.startswith(OWN) and min(picture.size) < SMALL_OWN_SIDE):
            return picture
        return pygame.transform.smoothscale_by(picture, 0.5)

    def close(self) -> None:
        self.loader.shutdown(cancel_futures=True)
        self._urgent.shutdown()
