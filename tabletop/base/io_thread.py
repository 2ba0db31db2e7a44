"""Work on files that must not stall a frame. It is done on one thread, in the order asked."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")
Later = Callable[[Callable[[], object]], object]


def at_once(job: Callable[[], object]) -> None:
    """What takes the place of `IoThread.later` where there is no window."""
    job()


class IoThread:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "files")
        self._jobs: deque[tuple[Callable[[], bool], Callable[[], None]]] = deque()

    def later(
        self, job: Callable[[], T], then: Callable[[T], object] = lambda result: None
    ) -> Future[T]:
        """`then` is given the result, on the thread that collects."""
        future = self._worker.submit(copy_context().run, job)

        def deliver() -> None:
            then(future.result())

        self._jobs.append((future.done, deliver))
        return future

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def collect(self, wait: bool = False) -> None:
        """Deliver what finished jobs returned, or raise what they raised. No frame may wait."""
        while self._jobs and (wait or self._jobs[0][0]()):
            _, deliver = self._jobs.popleft()
            deliver()

    def finish(self) -> None:
        """Wait for all that has been asked, and deliver none of it."""
        self._worker.submit(lambda: None).result()

    def close(self) -> None:
        self._worker.shutdown()
