"""Keeps the process small on Linux."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def give_back_freed_memory() -> None:
    """Left alone, glibc learns to keep the space of freed pictures, in one heap a thread."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):  # Another C library.
            glibc = ctypes.CDLL(None)
            glibc.mallopt(_M_MMAP_THRESHOLD, 1 << 17)
            glibc.mallopt(_M_ARENA_MAX, 1)
            glibc.malloc_trim(0)
