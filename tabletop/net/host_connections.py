"""The host's connections. Only messages that fit the schema and the rate get past them."""

import asyncio
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from tabletop.net import messages
from tabletop.net.allowance import Allowance
from tabletop.net.identity import Identity, own_identity, signer
from tabletop.net.listener import Expected, Listener
from tabletop.net.messages import AlbumPart, FromGuest, Greeting, Hello, RefusalError, Refused
from tabletop.net.net_thread import NetThread, Outbox
from tabletop.net.transport import PATIENCE, Connection, Entry, TransportError

MOST_FROM_ONE_ADDRESS = 16
RATE = 60  # Messages in a second, and in a burst.


@dataclass(eq=False)
class Peer:
    """Someone who has said hello."""

    outbox: Outbox
    address: str  # Through a relay there is none.
    entry: Entry
    binding: bytes
    key: str  # Its computer's public one, which it has shown to be its own.
    hello: Hello
    album: AlbumPart | None  # What it has of a game's pictures.

    @property
    def name(self) -> str:
        return messages.shown_name(self.hello.name)

    def refuse(self, reason: messages.Reason) -> None:
        self.outbox.end_with(Refused(reason))


class HostConnections:
    """`news` gets each peer with its Hello, then all that it says, then None at its end."""

    def __init__(self, listeners: Sequence[Listener], expected: Expected, table: str) -> None:
        self.news: deque[tuple[Peer, FromGuest | None]] = deque()
        self.game: str | None = None
        self._table = table
        self._by_address: Counter[str] = Counter()

        async def serve() -> None:
            async with asyncio.TaskGroup() as group:
                for listener in listeners:
                    group.create_task(listener.serve(self._answer, expected))

        self._thread = NetThread(serve)

    @cached_property
    def _identity(self) -> Identity:
        return own_identity()

    def close(self) -> None:
        self._thread.close(wait=0.3)  # Long enough to free a port, for hosting again at once.

    async def _answer(self, connection: Connection) -> None:
        address, outbox = connection.address, Outbox(connection)
        self._by_address[address] += 1
        try:
            if self._by_address[address] > MOST_FROM_ONE_ADDRESS:
                raise RefusalError("full")
            await self._talk(connection, outbox)
        except RefusalError as refusal:
            outbox.end_with(Refused(refusal.reason))
            with suppress(TimeoutError):
                await asyncio.wait_for(outbox.task, PATIENCE)
        except TransportError:
            pass
        finally:
            self._by_address -= Counter([address])
            outbox.task.cancel()

    async def _talk(self, connection: Connection, outbox: Outbox) -> None:
        binding = connection.binding
        signature = self._identity.sign(binding, "host")
        outbox.post(Greeting(messages.VERSION, self._table, self.game, signature))
        try:
            hello = messages.from_guest(await asyncio.wait_for(connection.receive(), PATIENCE))
        except TimeoutError:
            raise RefusalError("silent") from None
        if not isinstance(hello, Hello):
            raise RefusalError("rubbish")
        key = signer(hello.signature, binding, "guest")
        peer = Peer(outbox, connection.address, connection.entry, binding, key, hello, hello.album)
        self.news.append((peer, hello))
        allowance = Allowance(RATE, RATE)
        try:
            while True:
                data = await connection.receive()
                if not allowance.take():
                    raise RefusalError("hasty")
                if isinstance(message := messages.from_guest(data), Hello):
                    raise RefusalError("rubbish")
                self.news.append((peer, message))
        finally:
            self.news.append((peer, None))
