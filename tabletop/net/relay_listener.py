"""The host's end at the relays: one waiting call at each, for its code and each awaited friend."""

import asyncio
from contextlib import AsyncExitStack, suppress
from functools import cache, partial

from tabletop.base.address import Address
from tabletop.net.handshake import sealed_as_host
from tabletop.net.identity import own_identity
from tabletop.net.internet import Internet
from tabletop.net.listener import Answer, Expected
from tabletop.net.net_thread import end_tasks
from tabletop.net.passwords import Password
from tabletop.net.relay import RelayCaller
from tabletop.net.transport import Connection, TransportError

LOOK_SECONDS = 0.1
SEATING_SECONDS = 1.0  # By then a friend has its seat, and needs no second call.
_Place = tuple[Address, Password]


class RelayListener:
    def __init__(self, internet: Internet) -> None:
        self.internet = internet
        self.reachable: bool | None = None  # Whether any relay answers. None while none is asked.
        self._talks: dict[asyncio.Task[None], Address] = {}

    async def serve(self, answer: Answer, expected: Expected) -> None:
        """Until cancelled."""
        with_friend = cache(partial(own_identity().password_with, role="host"))
        caller_at = cache(lambda relay, password: RelayCaller(relay, password.token, "host"))
        waits: dict[_Place, asyncio.Task[None]] = {}
        try:
            while True:
                relays, code = self.internet.in_use, expected.code if expected.has_room else None
                passwords = filter(None, (code, *map(with_friend, expected.friends)))
                places = {(relay, password) for password in passwords for relay in relays}
                for place in waits.keys() - places:
                    waits.pop(place).cancel()
                for place in places - waits.keys():
                    wait = self._wait(caller_at(*place), place[1], answer)
                    waits[place] = asyncio.create_task(wait)
                for talk, relay in self._talks.items():
                    if relay not in relays:
                        talk.cancel()
                answers = {caller_at(*place).answers for place in places}
                self.reachable = True if True in answers else False if answers == {False} else None
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            await end_tasks([*waits.values(), *self._talks])

    async def _wait(self, caller: RelayCaller, password: Password, answer: Answer) -> None:
        while True:
            with suppress(TransportError):
                async with AsyncExitStack() as call:
                    pipe = await call.enter_async_context(caller.meet())
                    connection = await call.enter_async_context(sealed_as_host(pipe, [password]))
                    talk = asyncio.create_task(self._talk(call.pop_all(), connection, answer))
                    self._talks[talk] = caller.relay
                    talk.add_done_callback(self._talks.pop)
                await asyncio.sleep(SEATING_SECONDS)

    async def _talk(self, call: AsyncExitStack, connection: Connection, answer: Answer) -> None:
        async with call:
            await answer(connection)
