"""A thread for the network, so that it never blocks a frame, and a stalled frame never drops it."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from threading import Thread

from tabletop.net.messages import encode
from tabletop.net.transport import Connection, TransportError


async def end_tasks(tasks: "Iterable[asyncio.Task[object]]") -> None:
    """Each is given time to hang up, so that the other end knows at once."""
    if running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=1)


class NetThread:
    def __init__(self, work: Callable[[], Coroutine[object, object, None]]) -> None:
        # Windows' usual loop stops listening for good if one caller hangs up while being accepted.
        self.loop = asyncio.SelectorEventLoop()
        self._task = self.loop.create_task(work())
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self.loop.run_until_complete(self._task)
        left = asyncio.all_tasks(self.loop)  # A library's, which it didn't await.
        self.loop.run_until_complete(end_tasks(left))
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
        self._messages: asyncio.Queue[Iterable[object]] = asyncio.Queue()
        self._last: object = None
        self.task = self._loop.create_task(self._send())

    def post(self, message: object) -> None:
        self.post_each([message])

    def post_each(self, messages: Iterable[object]) -> None:
        """Each is asked for, on the network's thread, once the line has taken the one before."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._messages.put_nowait, messages)

    def end_with(self, message: object) -> None:
        """Whatever still waits is dropped."""
        self._last = message
        self.post_each(())

    async def _send(self) -> None:
        with suppress(TransportError):
            await self._send_all()
            await self._connection.send(encode(self._last))
            await self._connection.close()

    async def _send_all(self) -> None:
        while self._last is None:
            for message in await self._messages.get():
                await self._connection.send(encode(message))
                await asyncio.sleep(0)  # A fast line never blocks, and other guests must be heard.
                if self._last is not None:
                    return
