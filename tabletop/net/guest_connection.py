"""A guest's talk with its host. It calls until it is closed, or refused for good."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from functools import cached_property, partial

from msgspec.structs import replace

from tabletop.base.graphemes import cut_to
from tabletop.net import friends, messages
from tabletop.net.caller import Caller, Failed
from tabletop.net.game_reader import CaughtUp, GameReader, News
from tabletop.net.identity import Identity, own_identity, signer
from tabletop.net.internet import Internet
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
    Roster,
)
from tabletop.net.net_thread import NetThread, Outbox
from tabletop.net.seat_keys import SeatKey, SeatKeyFile
from tabletop.net.step_decoder import ReceivedStep
from tabletop.net.transport import PATIENCE, Connection, Connector, Search, Sought, TransportError


class GuestConnection:
    """`news` gets what the reader makes of each message, and why its calls have Failed."""

    def __init__(
        self,
        search: Search,
        internet: Internet,
        name: str,
        reader: GameReader,
        sought: Sought | None,
        hat: str = "",
    ) -> None:
        self.news: deque[News | Failed] = deque()
        self.address = ""  # Where the table last answered, unless that was through a relay.
        self.sought, self.hat = sought, hat
        self._name, self._reader, self._internet = name, reader, internet
        self._code = sought.code if sought else None
        self._outbox: Outbox | None = None  # Only while this guest is in its seat.
        self._keys = SeatKeyFile()
        self._caller = Caller(self, search, internet, self.news.append)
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

    @cached_property
    def _identity(self) -> Identity:
        return own_identity()

    async def _keep_calling(self) -> None:
        self._reader.download.recall()
        try:
            self.news.append(Refused(await self._caller.until_refused()))
        finally:
            self._keys.close()

    async def greet(self, way: Connector, connection: Connection) -> Callable[[], Awaitable[None]]:
        try:
            async with asyncio.timeout(PATIENCE):
                message = messages.from_host(await connection.receive())
        except TimeoutError:
            raise TransportError("unreachable") from None
        if not isinstance(message, Greeting):
            raise RefusalError(message.reason if isinstance(message, Refused) else "rubbish")
        host = signer(message.signature, connection.binding, "host")
        if self.sought and not self.sought.accepts(message.table, message.game, host):
            raise TransportError("other table")
        self.address = way.address
        return partial(self._talk, connection, message)

    async def _talk(self, connection: Connection, greeting: Greeting) -> None:
        outbox = Outbox(connection)
        try:
            outbox.post(self._hello(greeting, connection.binding))
            self._seek(greeting, self.sought.code if self.sought else None)
            self.news.append(greeting)
            while True:
                message = messages.from_host(await connection.receive())
                if isinstance(message, Refused):
                    raise RefusalError(message.reason)
                news = await self._reader.read(message)
                if isinstance(message, Admitted):
                    self._take_seat(greeting, message)
                elif isinstance(message, Roster):
                    self._seek(greeting)  # From now on the host waits for this computer itself.
                elif isinstance(message, History) or isinstance(
                    news, CaughtUp | ReceivedStep | Resigned
                ):
                    self._note_game(greeting)
                    self._seek(greeting)
                    self._outbox = outbox
                if news is not None:
                    self.news.append(news)
        except asyncio.CancelledError:
            self._keys.close()  # Now, as hanging up on a dead line takes a while.
            raise
        finally:
            self._outbox = None
            outbox.task.cancel()

    def _hello(self, greeting: Greeting, binding: bytes) -> Hello:
        key = self._keys.find(greeting.table, greeting.game, greeting.signature.key)
        return Hello(
            messages.VERSION,
            cut_to(self._name, messages.LONGEST_NAME),
            self._identity.sign(binding, "guest"),
            messages.proof(key.secret, binding) if key and key.table == greeting.table else None,
            key.seat if key and key.game == greeting.game else None,
            self._reader.download.held,
            self.hat,
        )

    def _take_seat(self, greeting: Greeting, admitted: Admitted) -> None:
        name = messages.shown_name(admitted.host)
        key = SeatKey(greeting.table, admitted.secret, "", player=self._reader.player, host=name)
        self._keep(key, greeting)
        friends.remember(greeting.signature.key, name)

    def _note_game(self, greeting: Greeting) -> None:
        if (key := self._keys.key) and (history := self._reader.history):
            playing = not self._reader.over
            self._keep(replace(key, playing=playing, game=history.id, seat=history.seat), greeting)

    def _keep(self, key: SeatKey, greeting: Greeting) -> None:
        """With the way back to the seat."""
        way = {"address": self.address or key.address, "code": self._code or key.code}
        relays = {"internet": bool(self._internet.relays), "relay": self._internet.named_relay}
        self._keys.keep(replace(key, friend=greeting.signature.key, **way, **relays))

    def _seek(self, greeting: Greeting, code: str | None = None) -> None:
        """Whoever has no game to finish may as well ask at the host's next table."""
        key = self._keys.key
        sought = key.sought if key and key.playing else Sought(greeting.table, only=False)
        self.sought = sought._replace(friend=greeting.signature.key, code=code)
