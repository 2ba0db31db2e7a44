"""The host's connections. Only messages that fit the schema and the rate get past them."""

import asyncio
import secrets
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from tabletop.base.errors import printable
from tabletop.base.graphemes import cut_to
from tabletop.net import messages
from tabletop.net.messages import AlbumPart, FromGuest, Greeting, Hello, RefusalError, Refused
from tabletop.net.net_thread import NetThread, Outbox
from tabletop.net.transport import PATIENCE, Connection, Listener, TransportError

MOST_FROM_ONE_ADDRESS = 16
RATE = 60  # Messages in a second, and in a burst.


@dataclass(eq=False)
class Peer:
    """Someone who has said hello."""

    outbox: Outbox
    address: str
    challenge: str
    hello: Hello
    album: AlbumPart | None  # What it has of a game's pictures.

    @property
    def name(self) -> str:
        return cut_to(printable(self.hello.name).strip(), messages.LONGEST_NAME)

    def refuse(self, reason: messages.Reason) -> None:
        self.outbox.end_with(Refused(reason))


class HostConnections:
    """`news` gets each peer with its Hello, then all that it says, then None at its end."""

    def __init__(self, listener: Listener, table: str) -> None:
        self.news: deque[tuple[Peer, FromGuest | None]] = deque()
        self.game: str | None = None
        self._table = table
        self._by_address: Counter[str] = Counter()
        self._thread = NetThread(partial(listener.serve, self._answer))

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
        challenge = secrets.token_hex(16)
        outbox.post(Greeting(messages.VERSION, self._table, challenge, self.game))
        try:
            hello = messages.from_guest(await asyncio.wait_for(connection.receive(), PATIENCE))
        except TimeoutError:
            raise RefusalError("silent") from None
        if not isinstance(hello, Hello):
            raise RefusalError("rubbish")
        peer = Peer(outbox, connection.address, challenge, hello, hello.album)
        self.news.append((peer, hello))
        allowance, then = float(RATE), time.monotonic()
        try:
            while True:
                data, now = await connection.receive(), time.monotonic()
                allowance, then = min(RATE, allowance + RATE * (now - then)) - 1, now
                if allowance < 0:
                    raise RefusalError("hasty")
                if isinstance(message := messages.from_guest(data), Hello):
                    raise RefusalError("rubbish")
                self.news.append((peer, message))
        finally:
            self.news.append((peer, None))
