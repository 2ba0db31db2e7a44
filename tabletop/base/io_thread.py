"""Work on files that must not stall a frame. It is done on one thread, in the order asked."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
Later = Callable[[Callable[[], Any]], object]


def at_once(job: Callable[[], Any]) -> None:
    """What stands in for `Errands.later` where there is no window."""
    job()


class IoThread:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "files")
        self._jobs: deque[Future[Any]] = deque()

    def later(self, job: Callable[[], T]) -> Future[T]:
        self._jobs.append(self._worker.submit(job))
        return self._jobs[-1]

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def collect(self) -> None:
        """Raise what a finished job raised, so that no fault goes unseen."""
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()

    def finish(self) -> None:
        while self._jobs:
            self._jobs.popleft().result()

    def close(self) -> None:
        self._worker.shutdown()
