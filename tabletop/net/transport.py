"""What carries messages between a host and its guests. It knows nothing of what they say.

Its coroutines run on the network's thread.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Literal, NamedTuple, Protocol

PATIENCE = 5.0  # Seconds for a handshake or a hello.
# Why a call failed, with the most telling first.
Trouble = Literal["lost", "other table", "refused", "stranger", "unreachable", "unknown"]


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


class Sought(NamedTuple):
    """A table that a guest looks for. If its host has lost its keys, only its game tells it."""

    table: str
    game: str | None = None
    only: bool = True  # Whether to pass over another table that answers in its place.

    def fits(self, table: str, game: str | None) -> bool:
        return table == self.table or (game is not None and game == self.game)


class Search(Protocol):
    """Finds a table that may have moved."""

    def ways_to(self, sought: Sought) -> Sequence[Connector]:
        """Those known so far, with the best first. It looks for more until it is stopped."""

    def stop(self) -> None: ...
