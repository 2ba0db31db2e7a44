"""What carries messages between a host and its guests. It knows nothing of what they say.

Its coroutines run on the network's thread.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Literal, NamedTuple, Protocol

PATIENCE = 5.0  # Seconds for a step of a handshake, or for a hello.
LARGEST_FRAME = 16 * 1024
Role = Literal["host", "guest"]
# What a guest has shown that it knows. On the home network, anyone may come and ask.
Entry = Literal["open", "code", "friend"]
# Why a guest is not connected, with the most telling first.
Trouble = Literal[
    "idle",
    "lost",
    "other table",
    "no relay",
    "absent",
    "refused",
    "stranger",
    "unreachable",
    "unknown",
]


class TransportError(Exception):
    def __init__(self, trouble: Trouble = "lost") -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Pipe(Protocol):
    """Frames, which anyone on the way may have changed. Once closed, it raises TransportError."""

    address: str  # Of the other end. Through a relay there is none.

    async def send(self, frame: bytes, /) -> None: ...
    async def receive(self) -> bytes: ...
    async def close(self) -> None: ...


class Connection(Pipe, Protocol):
    """Whole messages, in order, as the other end sent them."""

    entry: Entry
    binding: bytes  # Only its two ends have it, so a proof made with it is of no use elsewhere.


class Connector(Protocol):
    """A guest's end."""

    address: str  # The host's, as it is shown and remembered. Through a relay there is none.

    def connect(self, waiting: Callable[[], object]) -> AbstractAsyncContextManager[Connection]:
        """Raises TransportError. It calls `waiting` if the line is sound but the host is away."""


class Sought(NamedTuple):
    """A table that a guest looks for. If its host has lost its seats' keys, its game tells it."""

    table: str = ""
    game: str | None = None
    only: bool = True  # Whether to pass over another table that answers in its place.
    friend: str | None = None  # Its host's public key. No other host will do.
    code: str | None = None

    def fits(self, table: str, game: str | None) -> bool:
        return table == self.table or (game is not None and game == self.game)

    def accepts(self, table: str, game: str | None, host: str) -> bool:
        return self.friend in (None, host) and (not self.only or self.fits(table, game))


class Search(Protocol):
    """Finds a table, near or far."""

    def ways_to(self, sought: Sought | None) -> Sequence[Connector]:
        """Those known so far, with the best first. It looks for more until it is stopped."""

    def stop(self) -> None: ...
