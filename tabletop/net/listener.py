"""The host's end of a transport. Its coroutines run on the network's thread."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from tabletop.net.passwords import Invitation, Password
from tabletop.net.transport import Connection

Answer = Callable[[Connection], Awaitable[None]]


@dataclass
class Expected:
    """Whom a table waits for. The window changes it, and the network's thread follows."""

    invitation: Invitation | None = None
    friends: frozenset[str] = frozenset()
    has_room: bool = True

    @property
    def code(self) -> Password | None:
        invitation = self.invitation
        return invitation.password if invitation and invitation.password.usable else None


class Listener(Protocol):
    async def serve(self, answer: Answer, expected: Expected) -> None:
        """Answer each caller, and close its connection afterwards, until cancelled."""


class PortListener(Listener, Protocol):
    bind: str  # With the port, where to listen when the game is hosted again.
    port: int
