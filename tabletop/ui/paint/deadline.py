"""Keeps a frame short. What it has no time to make, the next frames make, and then it is shown."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

LONGEST_PRIORITY = 0.012  # Seconds. A longer frame may be waiting for a worker.


class NotReadyError(Exception):
    """Ends the drawing of a frame that can't be finished now. All that it has made is kept."""


class _ThisThread(threading.local):
    until: float | None = None
    has_made = False
    wanted: Callable[[], object] | None = None


class _Frames:
    def __init__(self) -> None:
        self.between = threading.Event()
        self.between.set()
        self.first_until = 0.0


_here, _frames = _ThisThread(), _Frames()


@contextmanager
def going_first() -> Iterator[None]:
    """Round a frame. Workers wait at their next `check`, as each of their steps holds the GIL."""
    _frames.first_until = time.perf_counter() + LONGEST_PRIORITY
    _frames.between.clear()
    try:
        yield
    finally:
        _frames.between.set()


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
    if _here.wanted and not _frames.between.is_set():
        _frames.between.wait(_frames.first_until - time.perf_counter())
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
