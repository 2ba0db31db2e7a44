"""The transport of a home network: the host listens on a port, and guests call it directly."""

import asyncio
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from websockets.asyncio.connection import Connection as WebSocket
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed, WebSocketException

from tabletop.base.address import DEFAULT_PORT, Address
from tabletop.base.errors import UserError
from tabletop.i18n.library_errors import system_words
from tabletop.i18n.translate import tr
from tabletop.net.handshake import sealed_as_guest, sealed_as_host
from tabletop.net.listener import Answer, Expected
from tabletop.net.passwords import Password
from tabletop.net.transport import LARGEST_FRAME, PATIENCE, Connection, TransportError

if "ssl" not in sys.modules and find_spec("ssl") is None:
    # The frozen build leaves out OpenSSL. websockets' client imports it, but only wss: uses it.
    sys.modules["ssl"] = ModuleType("ssl")

EVERYWHERE = "0.0.0.0"
SPARE_PORTS = 10
MOST_CALLS = 128  # Windows' selector fails beyond 512 sockets.
_QUIET = logging.getLogger(__name__)
_QUIET.disabled = True  # It would write a traceback for each stranger's rubbish.


def _settings() -> dict[str, Any]:
    return {
        "compression": None,
        "open_timeout": PATIENCE,
        "ping_interval": None,  # The sealed connection has its own heartbeat.
        "close_timeout": 0.5,
        "max_size": LARGEST_FRAME,
        "logger": _QUIET,
    }


class _Pipe:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self.address = str((websocket.remote_address or "?")[0])

    async def send(self, data: bytes) -> None:
        try:
            await self._websocket.send(data)
        except ConnectionClosed as error:
            raise TransportError from error

    async def receive(self) -> bytes:
        try:
            return await self._websocket.recv(decode=False)
        except ConnectionClosed as error:
            raise TransportError from error

    async def close(self) -> None:
        await self._websocket.close()


class WebSocketListener:
    """It takes its port at once. With none given, that is the first free one of the usual."""

    def __init__(self, bind: str | None = None, port: int | None = None) -> None:
        self.bind = bind or EVERYWHERE
        first, count = (DEFAULT_PORT, SPARE_PORTS) if port is None else (port, 1)
        self._socket = _listen(self.bind, range(first, first + count))
        self.port: int = self._socket.getsockname()[1]

    async def serve(self, answer: Answer, expected: Expected) -> None:
        calls: set[WebSocket] = set()

        async def take(websocket: WebSocket) -> None:
            passwords = [Password("open"), *filter(None, [expected.code])]
            with suppress(TransportError):
                async with sealed_as_host(_Pipe(websocket), passwords) as connection:
                    await answer(connection)

        class FromGuest(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                calls.add(self)
                if len(calls) > MOST_CALLS:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                calls.discard(self)
                super().connection_lost(exc)

        # A web page sends an Origin, and has no business here.
        async with serve(
            take,
            sock=self._socket,
            origins=[None],
            server_header=None,
            create_connection=FromGuest,
            **_settings(),
        ):
            await asyncio.Future()


def listen_again(bind: str, port: int | None) -> WebSocketListener:
    """Where a game was hosted before, or else as near to that as can be had."""
    for address in (bind, None):
        for number in (port, None, 0):
            with suppress(UserError):
                return WebSocketListener(address, number)
    return WebSocketListener()


def _listen(bind: str, ports: range) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((bind, port), family=family)
        except OSError as error:
            unknown = isinstance(error.__context__, socket.gaierror)
            cause = tr("this computer has no such address") if unknown else system_words(error)
    words = tr(
        "can't host on {address}, port {port}: {cause}",
        address=bind,
        port=ports[0],
        cause=cause,
    )
    raise UserError(words)


class WebSocketConnector:
    def __init__(self, address: Address, password: Password | None = None) -> None:
        self._password = password or Password("open")
        self._host, self._port = address
        self.address = str(address)

    @asynccontextmanager
    async def connect(self, waiting: Callable[[], object]) -> AsyncIterator[Connection]:
        # Only now that ssl has been seen to.
        from websockets.asyncio.client import connect

        name = f"[{self._host}]" if ":" in self._host else self._host
        try:
            # Named apart from the URL too, so that a redirection can't lead anywhere else.
            async with (
                connect(
                    f"ws://{name}:{self._port}",
                    host=self._host,
                    port=self._port,
                    proxy=None,
                    **_settings(),
                ) as websocket,
                sealed_as_guest(_Pipe(websocket), self._password) as connection,
            ):
                yield connection
        except socket.gaierror as error:
            raise TransportError("unknown") from error
        except ConnectionRefusedError as error:
            raise TransportError("refused") from error
        except (WebSocketException, ValueError) as error:
            raise TransportError("stranger") from error
        except OSError as error:
            raise TransportError("unreachable") from error
