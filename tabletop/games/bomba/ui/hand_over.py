"""How far two people at one screen have come in changing places."""

from dataclasses import dataclass

LINGER_SECONDS = 1.8  # To read the cards just drawn.
FACE_DOWN_SECONDS = 0.6  # Then they lie face down, before the curtain calls the next player.


@dataclass
class HandOver:
    headphones: bool = False  # The player is the only one who can hear.
    _left: float = 0  # Until the curtain falls.

    @property
    def face_down(self) -> bool:
        return self._left <= FACE_DOWN_SECONDS

    @property
    def done(self) -> bool:
        return self._left <= 0

    def begin(self) -> None:
        self._left = LINGER_SECONDS + FACE_DOWN_SECONDS

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def skip(self) -> None:
        self._left = 0
