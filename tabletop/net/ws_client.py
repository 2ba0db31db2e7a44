"""A guest's connection. It calls again and again, until it is closed or refused for good."""

import asyncio
import socket
from collections import deque
from collections.abc import Callable
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from tabletop.net import DEFAULT_PORT, messages, net_thread
from tabletop.net.messages import Admitted, FromHost, Greeting, Hello, RefusalError, Refused
from tabletop.net.seat_keys import SeatKey, SeatKeyFile

RETRY_SECONDS = 0.2, 0.5, 1.0, 2.0
Trouble = Literal["unknown", "refused", "unreachable", "stranger", "lost"]
PASSING = ("silent", "hasty")  # The refusals that a new connection may well not meet.


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    @classmethod
    def of(cls, text: str) -> "Address":
        """Raises ValueError for anything but a name or number, with or without a port."""
        text = text.strip()
        parts = urlsplit(f"//[{text}]" if text.count(":") > 1 and "[" not in text else f"//{text}")
        host = parts.hostname or ""
        if not host or parts.port == 0 or not all(c.isalnum() or c in ".-_:[]" for c in text):
            raise ValueError(text)
        host.encode("idna")
        return cls(host, parts.port or DEFAULT_PORT)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == DEFAULT_PORT else f"{host}:{self.port}"


class Failed(NamedTuple):
    trouble: Trouble


class Line:
    """`news` gets what `digest` makes of each message, and each call that has Failed."""

    def __init__(self, address: Address, name: str, digest: Callable[[Any], Any]) -> None:
        self.address, self.name, self._digest = address, name, digest
        self.news: deque[Any] = deque()
        self.has: str | None = None
        self._outbox: net_thread.Outbox | None = None
        self._keys = SeatKeyFile()

    def open(self) -> None:
        self._thread = net_thread.NetThread(self._call)

    def post(self, message: Any) -> None:
        """It is lost if the line is down."""
        if outbox := self._outbox:
            outbox.post(message)

    def note_playing(self, playing: bool) -> None:
        """Called on the network's thread."""
        if (key := self._keys.key) and key.playing != playing:
            self._keys.keep(SeatKey(key.table, key.secret, str(self.address), playing))

    def close(self) -> None:
        self._thread.close(
            wait=0.1
        )  # For the ticket's lock, in case the player comes straight back.

    async def _call(self) -> None:
        failures = 0
        try:
            while True:
                try:
                    trouble = await self._try()
                except RefusalError as refusal:
                    if refusal.reason not in PASSING:
                        return self.news.append(Refused(refusal.reason))
                    trouble = "lost"
                self.news.append(Failed(trouble))
                failures = 0 if trouble == "lost" else failures + 1
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
        finally:
            self._keys.close()

    async def _try(self) -> Trouble:
        # Only now, when `wire` has seen to its import of ssl.
        from websockets.asyncio.client import connect
        from websockets.exceptions import ConnectionClosed, WebSocketException

        host = f"[{self.address.host}]" if ":" in self.address.host else self.address.host
        options: dict[str, Any] = {"proxy": None, "max_size": messages.LARGEST_FROM_HOST}
        try:
            # Named apart from the URL too, so that a redirection can't lead anywhere else.
            calling = connect(
                f"ws://{host}:{self.address.port}",
                host=self.address.host,
                port=self.address.port,
                **options,
                **net_thread.SETTINGS,
            )
            async with calling as connection:
                outbox = net_thread.Outbox(connection)
                try:
                    await self._listen(connection, outbox)
                finally:
                    self._outbox = None
                    outbox.task.cancel()
        except ConnectionClosed:
            return "lost"
        except socket.gaierror:
            return "unknown"
        except ConnectionRefusedError:
            return "refused"
        except (WebSocketException, ValueError):
            return "stranger"
        except OSError:
            return "unreachable"
        return "lost"

    async def _listen(self, connection: Any, outbox: net_thread.Outbox) -> None:
        table = ""
        message = messages.decode(
            await asyncio.wait_for(connection.recv(), net_thread.PATIENCE), FromHost
        )
        while True:
            if isinstance(message, Refused):
                raise RefusalError(message.reason)
            if isinstance(message, Greeting):
                table, secret = message.table, self._keys.secret_for(message.table)
                proof = messages.proof(secret, message.challenge) if secret else None
                outbox.post(
                    Hello(messages.VERSION, self.name[: messages.LONGEST_NAME], proof, self.has)
                )
                self._outbox = outbox
            elif isinstance(message, Admitted):
                self._keys.keep(SeatKey(table, message.secret, str(self.address)))
            self.news.append(self._digest(message))
            message = messages.decode(await connection.recv(), FromHost)
