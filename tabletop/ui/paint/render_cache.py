"""Makes each picture once for the size at which it is shown, and keeps those in use."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from weakref import WeakKeyDictionary

import msgspec
import pygame
from pygame import Surface

from tabletop.base.files import MEGABYTE
from tabletop.ui.paint import deadline
from tabletop.ui.paint.image_loader import ImageLoader
from tabletop.ui.paint.paintings import Paintings, StillPaintingError
from tabletop.ui.paint.typesetting import Align, Style, Text, typeset


class Drawing(msgspec.Struct, frozen=True, cache_hash=True):
    """A picture that is described by its fields, which also serve as its key in the cache."""

    def render(self, cache: "RenderCache", size: tuple[int, int], scale: float) -> Surface:
        raise NotImplementedError


class Painting(Drawing, frozen=True):
    """A drawing that takes many frames. It is painted on another thread, so it may hold no text."""

    @property
    def content(self) -> Hashable:
        """Two with the same share their pictures."""
        return self


Art = str | Drawing  # A string names a picture file.


class Generations:
    """Two generations: what goes unused while a whole budget is made anew is dropped."""

    def __init__(self, budget: float) -> None:
        self.young: dict[Hashable, Surface] = {}
        self._old: dict[Hashable, Surface] = {}
        self._budget = budget
        self._bytes = 0

    def revive(self, key: Hashable) -> Surface | None:
        found = self._old.pop(key, None)
        return found and self.keep(key, found)

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        if self._bytes > self._budget:
            self._old, self.young, self._bytes = self.young, {}, 0
        deadline.note_made()
        self._bytes += 4 * surface.width * surface.height
        self.young[key] = surface
        return surface


class RenderCache:
    def __init__(self, images: ImageLoader | None = None) -> None:
        self.images = images or ImageLoader()
        self.large_text = False
        self.paintings: Paintings[Painting] = Paintings()
        # For `SlowPicture`: its last picture at any size, and when it was last without one.
        self.lately_shown: dict[Art, tuple[Surface | None, float]] = {}
        self._scaler = ThreadPoolExecutor(1, "backdrops")
        self._screens = 1.0
        self.clear()

    def fit(self, window: tuple[int, int], scale: float) -> None:
        """Start afresh for a window of this size."""
        self._screens = max(0.5, window[0] * window[1] / (1920 * 1080))
        self.clear()
        self.images.fit(scale)

    def clear(self) -> None:
        self._still = Generations(28 * MEGABYTE * self._screens)
        self._moving = Generations(6 * MEGABYTE * self._screens)  # Poses that last a frame or two.
        # What its owners will want again. A scene that has been left may not be freed for long.
        self.held: WeakKeyDictionary[object, Surface] = WeakKeyDictionary()
        self._coming: dict[Hashable, Future[Surface]] = {}

    def end_frame(self) -> None:
        """There is room for one board's land off the screen, so a rematch needs no new one."""
        self.paintings.sweep(10 * MEGABYTE * self._screens)

    def close(self) -> None:
        self.paintings.close()
        self._scaler.shutdown(cancel_futures=True)
        self.images.close()

    def picture(self, art: Art, width: int, height: int, scale: float) -> Surface:
        key = art, width, height
        if found := self._still.young.get(key) or self._still.revive(key):
            return found
        size = max(1, width), max(1, height)
        if isinstance(art, Painting):
            if painted := self.painted(art, size, scale):
                return painted
            raise StillPaintingError
        deadline.check()
        if isinstance(art, str):
            made = pygame.transform.smoothscale(self.images.at_least(art, width), size)
        else:
            made = art.render(self, size, scale)
        return self._still.keep(key, made)

    def painted(self, art: Painting, size: tuple[int, int], scale: float) -> Surface | None:
        """None until it is ready. Each frame must ask again, or the work is dropped."""
        images = self.images

        def paint() -> Surface:
            # With its own pictures: pygame won't blit one that another thread is scaling.
            return art.render(RenderCache(images.twin()), size, scale)

        return self.paintings.get((art.content, size), art, paint)

    def coming(self, art: Drawing, width: int, height: int, scale: float) -> Callable[[], Surface]:
        """Begin a large picture on another thread. Calling the result waits for it."""
        key = art, width, height
        if found := self._still.young.get(key) or self._still.revive(key):
            return lambda: found
        if key not in self._coming:
            self._coming[key] = self._scaler.submit(art.render, self, (width, height), scale)
        made = self._coming[key]

        def finish() -> Surface:
            picture = deadline.result(made)
            self._coming.pop(key, None)
            return self._still.keep(key, picture)

        return finish

    def posed(self, still: Surface, width: int, height: int, angle: int, flip: bool) -> Surface:
        key = still, width, height, angle, flip
        if found := self._moving.young.get(key) or self._moving.revive(key):
            return found
        made = still
        if (width, height) != still.size:
            made = pygame.transform.smoothscale(made, (max(1, width), max(1, height)))
        if flip:
            made = pygame.transform.flip(made, True, False)
        if angle:
            # A clear border, or rotozoom leaves the picture's own edge jagged.
            padded = Surface((made.width + 4, made.height + 4), pygame.SRCALPHA)
            padded.blit(made, (2, 2))
            made = pygame.transform.rotozoom(padded, angle, 1)
        return self._moving.keep(key, made)

    def text(
        self,
        text: Text,
        style: Style,
        scale: float,
        width: float | None,
        height: float | None,
        align: Align,
    ) -> Surface:
        key = text, style, scale, width, height, align
        if found := self._still.young.get(key) or self._still.revive(key):
            return found
        deadline.check()
        return self._still.keep(key, typeset(*key))
