"""Pictures that take many frames to paint, on a thread of their own."""

import weakref
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar

from pygame import Surface

from tabletop.ui.paint import deadline

Art = TypeVar("Art")


class StillPaintingError(deadline.NotReadyError):
    pass


class _Job:
    """The worker holds it weakly, and stops when it is dropped."""

    def __init__(self, worker: ThreadPoolExecutor, paint: Callable[[], Surface]) -> None:
        wanted = weakref.ref(self)

        def work() -> Surface | None:
            deadline.only_while(wanted)
            with suppress(deadline.NotReadyError):  # Its traceback would keep all that was made.
                deadline.check()
                return paint()
            return None

        self.future: Future[Surface | None] = worker.submit(work)


class Paintings(Generic[Art]):
    """Those on show, and the latest of the rest. They outlast a change of screen or of size.

    One that somebody else still holds is found again too.
    """

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "painter")
        self._jobs: dict[Hashable, _Job] = {}
        self._done: dict[Hashable, tuple[Art, Surface]] = {}  # The latest in use is the last.
        self._alive: weakref.WeakValueDictionary[Hashable, Surface] = weakref.WeakValueDictionary()
        self._asked: set[Hashable] = set()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def get(self, key: Hashable, art: Art, paint: Callable[[], Surface]) -> Surface | None:
        """None while it is being painted. Where there is no deadline, it is waited for."""
        self._asked.add(key)
        _, kept = self._done.pop(key, (art, None))
        if found := kept or self._alive.get(key):
            picture = found
        elif job := self._jobs.get(key):
            if deadline.is_set() and not job.future.done():
                return None
            picture = self._jobs.pop(key).future.result() or paint()
        elif deadline.is_set():
            self._jobs[key] = _Job(self._worker, paint)
            return None
        else:
            picture = paint()
        self._done[key], self._alive[key] = (art, picture), picture
        return picture

    def best(self, worth: Callable[[Art, Surface], float]) -> tuple[Art, Surface] | None:
        """A finished one, to show until another is. It must be worth more than nothing."""
        key = max(self._done, key=lambda key: worth(*self._done[key]), default=None)
        if key is None or worth(*self._done[key]) <= 0:
            return None
        self._asked.add(key)
        return self._done[key]

    def sweep(self, spare_bytes: float) -> None:
        """After a frame: stop what it didn't ask for, and keep only so much that it didn't show."""
        asked, self._asked = self._asked, set()
        self._jobs = {key: job for key, job in self._jobs.items() if key in asked}
        for key in [key for key in reversed(self._done) if key not in asked]:
            picture = self._done[key][1]
            if (size := 4 * picture.width * picture.height) > spare_bytes:
                del self._done[key]
            else:
                spare_bytes -= size

    def close(self) -> None:
        self._jobs = {}
        self._worker.shutdown(cancel_futures=True)
