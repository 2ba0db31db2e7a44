"""Magic Wormhole's transit relay, which joins two callers who give it the same token."""

import asyncio
import random
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from tabletop.base.address import Address
from tabletop.net.handshake import sealed_as_guest
from tabletop.net.messages import RefusalError
from tabletop.net.passwords import Password
from tabletop.net.transport import (
    LARGEST_FRAME,
    PATIENCE,
    Connection,
    Pipe,
    Role,
    TransportError,
    Trouble,
)

PAUSES = 0.5, 1, 2, 4, 8, 15, 30  # Seconds before the next call, after each short one in a row.
LASTING_SECONDS = 10  # A call of this length ends such a row.
SETTLING_SECONDS = 1.0  # By then, whatever is no relay has answered or hung up.
LONGEST_WAIT = 120  # Seconds for a partner. A router may forget a connection that is silent.
# Nothing may be sent while we wait, so the system checks the line. The first is macOS's name.
_KEEP_ALIVE = {"TCP_KEEPALIVE": 5, "TCP_KEEPIDLE": 5, "TCP_KEEPINTVL": 1, "TCP_KEEPCNT": 4}


class _Pipe:
    """Each frame follows its length."""

    address = ""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def send(self, frame: bytes) -> None:
        try:
            if self._writer.is_closing():
                raise TransportError
            self._writer.write(len(frame).to_bytes(2) + frame)
            await self._writer.drain()
        except OSError as error:
            raise TransportError from error

    async def receive(self) -> bytes:
        try:
            if (size := int.from_bytes(await self._reader.readexactly(2))) > LARGEST_FRAME:
                raise TransportError
            return await self._reader.readexactly(size)
        except (OSError, EOFError) as error:
            raise TransportError from error

    async def close(self) -> None:
        self._writer.close()
        with suppress(OSError):
            async with asyncio.timeout(1):
                await self._writer.wait_closed()


async def dial(relay: Address) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    try:
        async with asyncio.timeout(PATIENCE):
            return await asyncio.open_connection(*relay, happy_eyeballs_delay=0.25)
    except (OSError, ValueError) as error:
        raise TransportError("no relay") from error


class RelayCaller:
    """Calls one relay with one token, and less often while its calls come to nothing."""

    def __init__(self, relay: Address, token: str, role: Role) -> None:
        self.relay = relay
        self.answers: bool | None = None  # None until that is known.
        # A fixed side, or a restarted program could be paired with its own dead connection.
        self._request = f"please relay {token} for side {role:_<16}\n".encode()
        self._short_calls = self._failures = 0
        self._due = 0.0

    @asynccontextmanager
    async def meet(self, waiting: Callable[[], object] = lambda: None) -> AsyncIterator[Pipe]:
        await asyncio.sleep(self._due - time.monotonic())
        began, writer = None, None
        try:
            reader, writer = await dial(self.relay)
            began = time.monotonic()
            _keep_alive(writer)
            writer.write(self._request)
            await self._wait_for_partner(reader, waiting)
            self._note_answer()
            yield _Pipe(reader, writer)
        except TransportError as error:
            # One failure says little: a relay hangs up on the spare callers of a token.
            self._failures += error.trouble == "no relay"
            if self._failures > 1:
                self.answers = False
            raise
        finally:
            if writer:
                writer.transport.abort()
            self._back_off(began)

    def _back_off(self, began: float | None) -> None:
        if began is not None and time.monotonic() - began > LASTING_SECONDS:
            self._short_calls = 0
        pause = PAUSES[min(self._short_calls, len(PAUSES) - 1)]
        self._short_calls += 1
        self._due = time.monotonic() + pause * random.uniform(0.8, 1)  # Not all at one moment.

    def _note_answer(self) -> None:
        self.answers, self._failures = True, 0

    async def _wait_for_partner(
        self, reader: asyncio.StreamReader, waiting: Callable[[], object]
    ) -> None:
        trouble: Trouble = "no relay"

        def settle() -> None:
            nonlocal trouble
            trouble = "absent"
            self._note_answer()
            waiting()

        settling = asyncio.get_running_loop().call_later(SETTLING_SECONDS, settle)
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                answer = await reader.readexactly(3)
        except (OSError, EOFError) as error:
            raise TransportError(trouble) from error
        finally:
            settling.cancel()
        if answer != b"ok\n":
            raise TransportError("no relay")


def _keep_alive(writer: asyncio.StreamWriter) -> None:
    line = writer.get_extra_info("socket")
    with suppress(OSError):
        line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEP_ALIVE.items():
        with suppress(OSError, AttributeError):
            line.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


class RelayConnector:
    address = ""

    def __init__(self, relay: Address, password: Password) -> None:
        self._caller, self._password = RelayCaller(relay, password.token, "guest"), password

    @asynccontextmanager
    async def connect(self, waiting: Callable[[], object]) -> AsyncIterator[Connection]:
        sealed = False
        try:
            async with (
                self._caller.meet(waiting) as pipe,
                sealed_as_guest(pipe, self._password) as connection,
            ):
                sealed = True
                yield connection
        except RefusalError as refusal:
            if sealed or refusal.reason == "wrong code":
                raise
            raise TransportError from refusal  # The relay may have said it, and not the host.
        except TransportError as error:
            if sealed:
                raise
            raise TransportError(
                "no relay" if self._caller.answers is False else "absent"
            ) from error
