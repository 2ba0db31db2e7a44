"""Long work done a slice at a time, so that it never holds up a frame and can just be dropped."""

import math
import time
from collections.abc import Generator
from typing import Generic, TypeVar, cast

T = TypeVar("T")
Sliced = Generator[None, None, T]  # It pauses every few milliseconds.

SLICE_SECONDS = 0.008  # Half a frame.


class SlicedTask(Generic[T]):
    def __init__(self, work: Sliced[T]) -> None:
        self._work = work
        self.done = False
        self.result: T | None = None

    def run(self, seconds: float = SLICE_SECONDS) -> T | None:
        """The result, or None if there is more to do."""
        until = time.perf_counter() + seconds
        try:
            while not self.done and time.perf_counter() < until:
                next(self._work)
        except StopIteration as end:
            self.done, self.result = True, end.value
        return self.result


def run_to_end(work: Sliced[T]) -> T:
    return cast(T, SlicedTask(work).run(math.inf))  # With no limit, None can only be its result.
