"""A bounded cache for the innermost loops, smaller and quicker to read than `lru_cache`."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` is `make(key)`, worked out once. When it is full it starts afresh.

    An entry takes `size(key, value)` of the room, or else 1. One that can't fit is not kept.
    """

    __slots__ = ("_make", "_room", "_size", "_used")

    def __init__(
        self, make: Callable[[K], V], room: int, size: Callable[[K, V], int] | None = None
    ) -> None:
        self._make, self._room, self._size, self._used = make, room, size, 0

    def __missing__(self, key: K) -> V:
        value = self._make(key)
        size = self._size(key, value) if self._size else 1
        if size <= self._room:
            if self._used + size > self._room:
                self.clear()
                self._used = 0
            self[key] = value
            self._used += size
        return value
