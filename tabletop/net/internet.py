"""Which relays may be called, and for how long."""

import time
from collections.abc import Sequence

from tabletop.base.address import Address

IDLE_SECONDS = 30 * 60


class Internet:
    """The window changes it, and the network's thread follows."""

    def __init__(self, relays: Sequence[Address] = (), only: Address | None = None) -> None:
        self.relays = relays  # Empty until the player chooses the internet.
        self.only = only  # The one that the command line named, which the game then keeps to.
        self._stirred = time.monotonic()

    def stir(self) -> None:
        """The player is there, or the game has gone on."""
        self._stirred = time.monotonic()

    @property
    def named_relay(self) -> str | None:
        return self.only and self.only.with_port

    @property
    def idle(self) -> bool:
        return bool(self.relays) and time.monotonic() - self._stirred > IDLE_SECONDS

    @property
    def in_use(self) -> Sequence[Address]:
        return () if self.idle else self.relays
