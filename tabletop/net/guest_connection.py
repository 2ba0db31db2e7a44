"""A guest's connection. It calls again and again, until it is closed or refused for good."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from tabletop.base.graphemes import cut_to
from tabletop.net import messages
from tabletop.net.game_reader import CaughtUp, GameReader, News
from tabletop.net.messages import (
    Admitted,
    Dressed,
    FromSeat,
    Greeting,
    Hello,
    History,
    RefusalError,
    Refused,
    Resigned,
)
from tabletop.net.net_thread import NetThread, Outbox
from tabletop.net.seat_keys import SeatKey, SeatKeyFile
from tabletop.net.step_decoder import ReceivedStep
from tabletop.net.transport import (
    PATIENCE,
    Connection,
    Connector,
    Search,
    Sought,
    TransportError,
    Trouble,
)

RETRY_SECONDS = 0.2, 0.5, 1.0, 2.0
HEAD_START = 0.25  # Seconds that each of a table's addresses has on the next.
PASSING = ("silent", "hasty")  # The refusals that a new connection may well not meet.


class Failed(NamedTuple):
    trouble: Trouble
    address: str


class GuestConnection:
    """`news` gets what the reader makes of each message, and each call that has Failed."""

    def __init__(
        self,
        connector: Connector,
        name: str,
        reader: GameReader,
        sought: Sought | None,
        search: Search | None,
        hat: str = "",
    ) -> None:
        self.news: deque[News | Failed] = deque()
        self.connector = connector  # The last that reached the table.
        self._name, self._reader, self._sought, self._search = name, reader, sought, search
        self.hat = hat
        self._outbox: Outbox | None = None  # Only while this guest is in its seat.
        self._keys = SeatKeyFile()
        self._thread = NetThread(self._keep_calling)

    def post(self, message: FromSeat) -> None:
        """It is lost if the connection is down."""
        if outbox := self._outbox:
            outbox.post(message)

    def wear(self, hat: str) -> None:
        """If the connection is down, the next Hello tells it."""
        self.hat = hat
        self.post(Dressed(hat))

    def close(self) -> None:
        self._thread.close(wait=0.1)  # For the key's lock, in case the player comes straight back.

    async def _keep_calling(self) -> None:
        failures = 0
        self._reader.download.recall()
        try:
            while isinstance(end := await self._call_all(self._ways()), Failed):
                self.news.append(end)
                failures = 0 if end.trouble == "lost" else failures + 1
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            self.news.append(end)
        finally:
            self._keys.close()
            if self._search:
                self._search.stop()

    def _ways(self) -> Sequence[Connector]:
        found = self._search.ways_to(self._sought) if self._search and self._sought else []
        return list({way.address: way for way in (*found, self.connector)}.values())

    async def _call_all(self, ways: Sequence[Connector]) -> Failed | Refused:
        """The first at which the table answers is kept. Failing all, the most telling failure."""
        calls: list[asyncio.Task[Failed | Refused]] = []
        async with asyncio.TaskGroup() as group:
            for number, way in enumerate(ways):
                calls.append(group.create_task(self._call(way, number * HEAD_START, calls)))
        ends = [call.result() for call in calls if not call.cancelled()]
        order = get_args(Trouble)
        return min(
            ends, key=lambda end: order.index(end.trouble) if isinstance(end, Failed) else -1
        )

    async def _call(
        self, way: Connector, delay: float, rivals: "Sequence[asyncio.Task[object]]"
    ) -> Failed | Refused:
        await asyncio.sleep(delay)
        try:
            async with way.connect() as connection:
                greeting = await self._greeting(connection)
                for rival in rivals:
                    if rival is not asyncio.current_task():
                        rival.cancel()
                if self._search:
                    self._search.stop()
                self.connector = way
                await self._talk(connection, greeting)
        except TransportError as error:
            return Failed(error.trouble, way.address)
        except RefusalError as refusal:
            if refusal.reason not in PASSING:
                return Refused(refusal.reason)
        return Failed("lost", way.address)

    async def _greeting(self, connection: Connection) -> Greeting:
        try:
            message = messages.from_host(await asyncio.wait_for(connection.receive(), PATIENCE))
        except TimeoutError:
            raise TransportError("unreachable") from None
        if not isinstance(message, Greeting):
            raise RefusalError(message.reason if isinstance(message, Refused) else "rubbish")
        if (
            (sought := self._sought)
            and sought.only
            and not sought.fits(message.table, message.game)
        ):
            raise TransportError("other table")
        return message

    async def _talk(self, connection: Connection, greeting: Greeting) -> None:
        outbox = Outbox(connection)
        try:
            outbox.post(self._hello(greeting))
            self._seek(greeting.table)
            self.news.append(greeting)
            while True:
                message = messages.from_host(await connection.receive())
                if isinstance(message, Refused):
                    raise RefusalError(message.reason)
                news = await self._reader.read(message)
                if isinstance(message, Admitted):
                    key = SeatKey(greeting.table, message.secret, self.connector.address)
                    self._keys.keep(replace(key, player=self._reader.player))
                elif isinstance(message, History) or isinstance(
                    news, CaughtUp | ReceivedStep | Resigned
                ):
                    self._note_game()
                    self._seek(greeting.table)
                    self._outbox = outbox
                if news is not None:
                    self.news.append(news)
        finally:
            self._outbox = None
            outbox.task.cancel()

    def _hello(self, greeting: Greeting) -> Hello:
        key = self._keys.find(greeting.table, greeting.game)
        return Hello(
            messages.VERSION,
            cut_to(self._name, messages.LONGEST_NAME),
            messages.proof(key.secret, greeting.challenge)
            if key and key.table == greeting.table
            else None,
            key.seat if key and key.game == greeting.game else None,
            self._reader.download.held,
            self.hat,
        )

    def _note_game(self) -> None:
        if (key := self._keys.key) and (history := self._reader.history):
            address, playing = self.connector.address, not self._reader.over
            self._keys.keep(
                replace(key, address=address, playing=playing, game=history.id, seat=history.seat)
            )

    def _seek(self, table: str) -> None:
        """Whoever has no game to finish may as well ask at the host's next table."""
        key = self._keys.key
        self._sought = key.sought if key and key.playing else Sought(table, only=False)
