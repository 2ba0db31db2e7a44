"""The host's port. Only messages that fit the schema, the size and the rate get past it."""

import asyncio
import os
import secrets
import socket
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from tabletop.base.errors import UserError
from tabletop.i18n.library_errors import translate_error
from tabletop.i18n.translate import tr
from tabletop.net import DEFAULT_PORT, messages, net_thread
from tabletop.net.messages import FromGuest, Greeting, Hello, Play, RefusalError, Refused

SPARE_PORTS = 10
MOST_FROM_ONE_ADDRESS = 16
RATE = 60  # Messages in a second, and in a burst.


@dataclass(eq=False)
class Peer:
    outbox: net_thread.Outbox
    address: str
    challenge: str
    hello: Hello

    def refuse(self, reason: messages.Reason) -> None:
        self.outbox.post(Refused(reason), last=True)


def _listen(bind: str, ports: range) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((bind, port), family=family)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error)
    words = tr(
        "can't host on {address}, port {port}: {cause}",
        address=bind,
        port=ports[0],
        cause=translate_error(cause.lower()),
    )
    raise UserError(words)


class Door:
    """`news` gets each caller with its Hello, then its Plays, then None when it has gone."""

    def __init__(self, table: str, bind: str, port: int | None) -> None:
        ports = (
            range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS)
            if port is None
            else range(port, port + 1)
        )
        self._socket = _listen(bind, ports)
        self.port: int = self._socket.getsockname()[1]
        self.table = table
        self.news: deque[tuple[Peer, Hello | Play | None]] = deque()
        self._callers: Counter[str] = Counter()
        self._thread = net_thread.NetThread(self._serve)

    def close(self) -> None:
        self._thread.close(wait=0.3)  # Long enough to free the port, for hosting again at once.

    async def _serve(self) -> None:
        # A web page sends an Origin, and has no business here.
        async with serve(
            self._answer,
            sock=self._socket,
            origins=[None],
            server_header=None,
            max_size=messages.LARGEST_FROM_GUEST,
            **net_thread.SETTINGS,
        ):
            await asyncio.Future()

    async def _answer(self, connection: ServerConnection) -> None:
        address, outbox = str((connection.remote_address or "?")[0]), net_thread.Outbox(connection)
        self._callers[address] += 1
        try:
            if self._callers[address] > MOST_FROM_ONE_ADDRESS:
                raise RefusalError("full")
            await self._talk(connection, outbox, address)
        except RefusalError as refusal:
            outbox.post(Refused(refusal.reason), last=True)
            with suppress(TimeoutError):
                await asyncio.wait_for(outbox.task, net_thread.PATIENCE)
        except ConnectionClosed:
            pass
        finally:
            self._callers -= Counter([address])
            outbox.task.cancel()

    async def _talk(
        self, connection: ServerConnection, outbox: net_thread.Outbox, address: str
    ) -> None:
        challenge = secrets.token_hex(16)
        outbox.post(Greeting(messages.VERSION, self.table, challenge))
        try:
            hello = messages.decode(
                await asyncio.wait_for(connection.recv(), net_thread.PATIENCE), Hello
            )
        except TimeoutError:
            raise RefusalError("silent") from None
        peer = Peer(outbox, address, challenge, hello)
        self.news.append((peer, hello))
        allowance, then = float(RATE), time.monotonic()
        try:
            async for data in connection:
                now = time.monotonic()
                allowance, then = min(RATE, allowance + RATE * (now - then)) - 1, now
                if allowance < 0:
                    raise RefusalError("hasty")
                if not isinstance(play := messages.decode(data, FromGuest), Play):
                    raise RefusalError("rubbish")
                self.news.append((peer, play))
        finally:
            self.news.append((peer, None))
