"""How much a host may ask of a guest's computer in one visit. A new visit begins afresh."""

import asyncio

from tabletop.base.files import MEGABYTE
from tabletop.net.allowance import Allowance

MOST_GAMES = 200  # Each may leave a result.
MOST_SAVED = 1024 * MEGABYTE  # Pictures cross once, but each finished game's save holds them.
MOST_ADMISSIONS = 50  # Each may leave a seat's key.
A_SECOND, AT_ONCE = 50, 200  # Messages that are neither a move nor a picture.


class Visit:
    """It raises ValueError once the host has asked too much."""

    def __init__(self) -> None:
        self._saved: dict[str, int] = {}  # By game.
        self._admissions = 0
        self._messages = Allowance(A_SECOND, AT_ONCE)

    def begin(self, game: str) -> None:
        if game not in self._saved:
            if len(self._saved) >= MOST_GAMES or sum(self._saved.values()) >= MOST_SAVED:
                raise ValueError("there have been too many games")
            self._saved[game] = 0

    def save(self, game: str, size: int) -> None:
        """A game that is told again is saved only once."""
        self._saved[game] = max(self._saved[game], size)

    def admit(self) -> None:
        self._admissions += 1
        if self._admissions > MOST_ADMISSIONS:
            raise ValueError("there have been too many seats")

    async def pace(self) -> None:
        """A flood is left waiting on the line, where it takes neither memory nor a frame's time."""
        while not self._messages.take():
            await asyncio.sleep(1 / A_SECOND)
