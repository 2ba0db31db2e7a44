"""A thread for the network, so that it never blocks a frame, and a stalled frame never drops it."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread

import msgspec

from tabletop.net.transport import Connection, TransportError


class NetThread:
    def __init__(self, work: Callable[[], Coroutine[object, object, None]]) -> None:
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
        self._messages: asyncio.Queue[tuple[object, bool]] = asyncio.Queue()
        self.task = self._loop.create_task(self._send())

    def post(self, message: object, last: bool = False) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._messages.put_nowait, (message, last))

    async def _send(self) -> None:
        with suppress(TransportError):
            last = False
            while not last:
                message, last = await self._messages.get()
                await self._connection.send(msgspec.json.encode(message))
            await self._connection.close()
