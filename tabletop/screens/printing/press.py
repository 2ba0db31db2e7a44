"""Draws the pictures of pages, a few milliseconds at a time."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import pygame
from pygame import Surface

from tabletop.base.sliced import SLICE_SECONDS, Sliced
from tabletop.content.pictures import Album
from tabletop.screens.printing.page import Page, Placed
from tabletop.ui.paint import deadline
from tabletop.ui.paint.paintings import StillPaintingError
from tabletop.ui.paint.render_cache import RenderCache

T = TypeVar("T")
_LINES = {"cut": "#505050", "fold": "#b0b0b0", "tab": "#505050"}


class Press:
    """Words are set on this thread, and the rest is done on others unless it `waits`."""

    def __init__(self, album: Album, *, sharp: bool, waits: bool) -> None:
        self.waits = waits
        self.cache = RenderCache()
        self.cache.fit((1920, 1080), 2 if sharp else 1)
        self.cache.images.album = album
        self._worker = ThreadPoolExecutor(1, "printing")

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
        self.cache.close()

    def forget(self) -> None:
        """Frees the pictures that it has decoded and drawn."""
        self.cache.clear()
        self.cache.images.prepare(())

    def _retried(self, make: Callable[[], T]) -> Sliced[T]:
        while True:
            yield
            try:
                with deadline.ending_by(
                    None if self.waits else time.perf_counter() + SLICE_SECONDS
                ):
                    return make()
            except StillPaintingError:
                time.sleep(0.002)  # Asking again at once would keep the GIL from the painter.
            except deadline.NotReadyError:
                pass

    def elsewhere(self, job: Callable[[], T]) -> Sliced[T]:
        coming = self._worker.submit(job)
        return self._retried(lambda: deadline.result(coming))

    def picture(self, placed: Placed) -> Sliced[Surface]:
        art, box, dots = placed
        size = round(box.w * dots), round(box.h * dots)
        made = yield from self._retried(lambda: self.cache.picture(art, *size, 1))
        self.cache.end_frame()
        return made

    def proof(self, pages: Sequence[Page], columns: int, dots: float) -> Sliced[Surface]:
        """A small picture of pages, side by side."""
        width, height, gap = *(round(side * dots) for side in pages[0].box.size), round(4 * dots)
        rows = -(-len(pages) // columns)
        size = columns * (width + gap) - gap, rows * (height + gap) - gap
        sheet = Surface(size, pygame.SRCALPHA)
        for number, page in enumerate(pages):
            row, column = divmod(number, columns)
            paper = sheet.subsurface(column * (width + gap), row * (height + gap), width, height)
            paper.fill("white")
            for placed in page.pictures:
                picture = yield from self.picture(placed._replace(dots=dots))
                paper.blit(picture, (round(placed.box.x * dots), round(placed.box.y * dots)))
            for points, kind in page.lines:
                pygame.draw.aalines(
                    paper, _LINES[kind], False, [(x * dots, y * dots) for x, y in points]
                )
        return sheet
