"""A guest's connection. It calls again and again, until it is closed or refused for good."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from tabletop.net import messages
from tabletop.net.messages import Admitted, FromHost, Greeting, Hello, Play, RefusalError, Refused
from tabletop.net.net_thread import NetThread, Outbox
from tabletop.net.seat_keys import SeatKey, SeatKeyFile
from tabletop.net.transport import PATIENCE, Connection, Connector, TransportError, Trouble

News = TypeVar("News")

RETRY_SECONDS = 0.2, 0.5, 1.0, 2.0
PASSING = ("silent", "hasty")  # The refusals that a new connection may well not meet.


class Failed(NamedTuple):
    trouble: Trouble


class GuestConnection(Generic[News]):
    """`news` gets what `decode` makes of each message, and each call that has Failed."""

    def __init__(self, connector: Connector, name: str, decode: Callable[[FromHost], News]) -> None:
        self.news: deque[News | Failed | Refused] = deque()
        self.has: str | None = None  # The game whose kit needn't be sent again.
        self._connector, self._name, self._decode = connector, name, decode
        self._outbox: Outbox | None = None
        self._keys = SeatKeyFile()

    def open(self) -> None:
        self._thread = NetThread(self._call)

    def post(self, message: Play) -> None:
        """It is lost if the connection is down."""
        if outbox := self._outbox:
            outbox.post(message)

    def note_playing(self, playing: bool) -> None:
        """Called on the network's thread."""
        if (key := self._keys.key) and key.playing != playing:
            self._keys.keep(SeatKey(key.table, key.secret, self._connector.address, playing))

    def close(self) -> None:
        self._thread.close(wait=0.1)  # For the key's lock, in case the player comes straight back.

    async def _call(self) -> None:
        failures = 0
        try:
            while True:
                trouble: Trouble = "lost"
                try:
                    async with self._connector.connect() as connection:
                        await self._talk(connection)
                except TransportError as error:
                    trouble = error.trouble
                except RefusalError as refusal:
                    if refusal.reason not in PASSING:
                        return self.news.append(Refused(refusal.reason))
                self.news.append(Failed(trouble))
                failures = 0 if trouble == "lost" else failures + 1
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
        finally:
            self._keys.close()

    async def _talk(self, connection: Connection) -> None:
        try:
            data = await asyncio.wait_for(connection.receive(), PATIENCE)
        except TimeoutError:
            raise TransportError("unreachable") from None
        table, outbox = "", Outbox(connection)
        try:
            while True:
                message = messages.from_host(data)
                if isinstance(message, Refused):
                    raise RefusalError(message.reason)
                if isinstance(message, Greeting):
                    table = message.table
                    outbox.post(self._hello(message))
                    self._outbox = outbox
                elif isinstance(message, Admitted):
                    self._keys.keep(SeatKey(table, message.secret, self._connector.address))
                self.news.append(self._decode(message))
                data = await connection.receive()
        finally:
            self._outbox = None
            outbox.task.cancel()

    def _hello(self, greeting: Greeting) -> Hello:
        secret = self._keys.secret_for(greeting.table)
        proof = messages.proof(secret, greeting.challenge) if secret else None
        return Hello(messages.VERSION, self._name[: messages.LONGEST_NAME], proof, self.has)
