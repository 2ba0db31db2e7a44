"""How lively decoration is. It comes to rest when nothing happens, and so does the processor."""

LIVELY_SECONDS = 8


class Liveliness:
    def __init__(self) -> None:
        self.life = 1.0  # From 0 to 1.
        self._stirred = 0.0

    def stir(self, now: float) -> None:
        self._stirred = now

    def update(self, now: float, seconds: float, reduced_motion: bool) -> None:
        step = seconds if now - self._stirred < LIVELY_SECONDS else -seconds
        self.life = 0 if reduced_motion else max(0.0, min(1.0, self.life + step))

    def is_still(self, now: float) -> bool:
        return self.life == 0 and now - self._stirred > 1
