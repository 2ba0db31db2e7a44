"""Keeps a frame short. What it has no time to make, the next frames make, and then it is shown."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class NotReadyError(Exception):
    """Ends the drawing of a frame that can't be finished now. All that it has made is kept."""


class _ThisThread(threading.local):
    until: float | None = None
    has_made = False
    wanted: Callable[[], object] | None = None


_here = _ThisThread()


@contextmanager
def ending_by(until: float | None) -> Iterator[None]:
    """By `time.perf_counter`. Only None lets the drawing wait for a `Painting`."""
    before = _here.until
    _here.until, _here.has_made = until, False
    try:
        yield
    finally:
        _here.until = before


def only_while(wanted: Callable[[], object]) -> None:
    """For a worker's thread: `check` ends its job once nobody wants the result."""
    _here.wanted = wanted


def is_set() -> bool:
    return _here.until is not None


def check() -> None:
    """Before making something. A frame always makes one thing, so that it gets on."""
    late = _here.has_made and _here.until is not None and time.perf_counter() > _here.until
    if late or (_here.wanted and not _here.wanted()):
        raise NotReadyError


def note_made() -> None:
    _here.has_made = True


def result(future: Future[T]) -> T:
    """Waits for another thread for as long as the frame has left."""
    until = _here.until
    if until is None or until == math.inf:
        return future.result()
    try:
        return future.result(max(0.001, until - time.perf_counter()))
    except TimeoutError:
        raise NotReadyError from None
