"""What carries messages between a host and its guests. It knows nothing of what they say.

Its coroutines run on the network's thread.
"""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import Literal, Protocol

PATIENCE = 5.0  # Seconds for a handshake, a hello, or the answer to a ping.
Trouble = Literal["unknown", "refused", "unreachable", "stranger", "lost"]


class TransportError(Exception):
    def __init__(self, trouble: Trouble = "lost") -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Connection(Protocol):
    """Whole messages, in order. Once it is closed, both ends raise TransportError."""

    address: str  # Of the other end.

    async def send(self, data: bytes) -> None: ...
    async def receive(self) -> str | bytes: ...
    async def close(self) -> None: ...


class Listener(Protocol):
    """The host's end."""

    bind: str  # With the port, where to listen when the game is hosted again.
    port: int

    async def serve(self, answer: Callable[[Connection], Awaitable[None]]) -> None:
        """Answer each caller, and close its connection afterwards, until cancelled."""


class Connector(Protocol):
    """A guest's end."""

    address: str  # The host's, as it is shown and remembered.

    def connect(self) -> AbstractAsyncContextManager[Connection]:
        """Raises TransportError with what went wrong."""
