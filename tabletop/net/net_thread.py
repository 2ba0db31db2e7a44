"""A thread for the network, so that it never blocks a frame, and a stalled frame never drops it."""

import asyncio
import logging
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from importlib.util import find_spec
from threading import Thread
from types import ModuleType
from typing import Any

import msgspec
from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

if "ssl" not in sys.modules and find_spec("ssl") is None:
    # The frozen build leaves out OpenSSL. websockets' client imports it, but only wss: uses it.
    sys.modules["ssl"] = ModuleType("ssl")

QUIET = logging.getLogger("tabletop.net.websockets")
QUIET.disabled = True  # It would write a traceback for each stranger's rubbish.
PATIENCE = 5.0  # Seconds for a handshake, a hello, or the answer to a ping.
SETTINGS: dict[str, Any] = {
    "compression": None,
    "open_timeout": PATIENCE,
    "ping_interval": PATIENCE,
    # A ping waits behind a game's pictures, which may take a while to cross.
    "ping_timeout": 3 * PATIENCE,
    "close_timeout": 1,
    "logger": QUIET,
}


class NetThread:
    def __init__(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.loop = asyncio.new_event_loop()
        self._task = self.loop.create_task(work())
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self.loop.run_until_complete(self._task)
        self.loop.close()

    def close(self, wait: float = 0) -> None:
        with suppress(RuntimeError):  # It has ended by itself.
            self.loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(wait)


class Outbox:
    """Any thread may post to it. Messages are encoded on the network's."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._messages: asyncio.Queue[Any] = asyncio.Queue()
        self.task = self._loop.create_task(self._send())

    def post(self, message: Any, last: bool = False) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._messages.put_nowait, (message, last))

    async def _send(self) -> None:
        with suppress(ConnectionClosed):
            last = False
            while not last:
                message, last = await self._messages.get()
                await self._connection.send(msgspec.json.encode(message), text=True)
            await self._connection.close()
