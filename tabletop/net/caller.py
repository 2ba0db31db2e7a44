"""Calls a table by all its ways at once, again and again. The first to reach it is kept."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, Protocol, get_args

from tabletop.net.internet import Internet
from tabletop.net.messages import Reason, RefusalError
from tabletop.net.net_thread import end_tasks
from tabletop.net.transport import Connection, Connector, Search, Sought, TransportError, Trouble

RETRY_SECONDS = 0.2, 0.5, 1.0, 2.0
HEAD_START = 0.25  # Seconds that each of a table's ways has on the next.
LOOK_SECONDS = 0.1
PASSING = ("silent", "hasty")  # The refusals that a new connection may well not meet.


class Failed(NamedTuple):
    trouble: Trouble
    address: str


class Talker(Protocol):
    sought: Sought | None

    async def greet(self, way: Connector, connection: Connection) -> Callable[[], Awaitable[None]]:
        """Raises unless this is the table. Returns the rest of the talk."""


class Caller:
    def __init__(
        self, talker: Talker, search: Search, internet: Internet, tell: Callable[[Failed], None]
    ) -> None:
        self._talker, self._search, self._internet, self._tell = talker, search, internet, tell
        self._calls: dict[Connector, asyncio.Task[Reason]] = {}
        self._troubles: dict[Connector, Trouble] = {}  # What each way last met.
        self._told: Failed | None = None
        self._kept: Connector | None = None

    async def until_refused(self) -> Reason:
        try:
            while True:
                if self._kept is None:
                    self._follow_the_search()
                elif not self._kept.address and self._internet.idle:
                    self._drop(self._kept)
                    self._kept = None
                await asyncio.sleep(LOOK_SECONDS)
                for call in self._calls.values():
                    if call.done():
                        return call.result()
        finally:
            self._search.stop()
            await end_tasks(self._calls.values())

    def _follow_the_search(self) -> None:
        ways = self._search.ways_to(self._talker.sought)
        for way in self._calls.keys() - set(ways):
            self._drop(way)
        for number, way in enumerate(ways):
            if way not in self._calls:
                self._calls[way] = asyncio.create_task(self._keep_calling(way, number * HEAD_START))
        self._report()

    def _drop(self, way: Connector) -> None:
        self._calls.pop(way).cancel()
        self._troubles.pop(way, None)

    def _note(self, way: Connector, trouble: Trouble) -> None:
        self._troubles[way] = trouble
        if self._kept is None:
            self._report()

    def _report(self) -> None:
        """Once every way has been tried. A relay that answers makes up for one that doesn't."""
        met = [Failed(trouble, way.address) for way, trouble in self._troubles.items()]
        if any(failed.trouble == "absent" for failed in met):
            met = [failed for failed in met if failed.trouble != "no relay"]
        if self._internet.idle or not self._calls:
            met.append(Failed("idle" if self._internet.idle else "absent", ""))
        elif len(self._troubles) < len(self._calls):
            return
        failed = min(met, key=lambda failed: get_args(Trouble).index(failed.trouble))
        if failed != self._told:
            self._told = failed
            self._tell(failed)

    async def _keep_calling(self, way: Connector, delay: float) -> Reason:
        failures = 0
        await asyncio.sleep(delay)
        while True:
            trouble: Trouble = "lost"
            try:
                await self._call(way)
            except TransportError as error:
                trouble = error.trouble
            except RefusalError as refusal:
                if refusal.reason not in PASSING:
                    return refusal.reason
            failures = 0 if way is self._kept else failures + 1
            if way is self._kept:
                self._kept = None
            self._note(way, trouble)
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])

    async def _call(self, way: Connector) -> None:
        async with way.connect(partial(self._note, way, "absent")) as connection:
            talk = await self._talker.greet(way, connection)
            for rival in self._calls.keys() - {way}:
                self._drop(rival)
            self._search.stop()
            self._kept, self._told = way, None
            await talk()
