"""How often something may happen."""

import time


class Allowance:
    def __init__(self, per_second: float, at_once: float) -> None:
        self._rate, self._most = per_second, at_once
        self._left, self._then = at_once, time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._then = min(self._most, self._left + self._rate * (now - self._then)), now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed
