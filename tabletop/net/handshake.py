"""Two ends agree on a key by SPAKE2, which they get only if they have the same password.

    host   OPENING               guest   how it comes in, and its SPAKE2 message
    host   its SPAKE2 message    guest   its proof of the key
    host   its proof, or NO

The guest proves itself first. So only a wrong proof is a guess at a code, and a cut line is none.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import msgspec
from spake2 import SPAKE2_A, SPAKE2_B

from tabletop.net.messages import LARGEST_FROM_GUEST, LARGEST_FROM_HOST, RefusalError
from tabletop.net.passwords import Password
from tabletop.net.sealed import SealedConnection
from tabletop.net.transport import PATIENCE, Entry, Pipe, Role, TransportError

# The first version that was sealed. An older guest reads this, and says that the versions differ.
OPENING = b'{"version":7}'
NO = b"no"
EVEN_SECONDS = 0.05  # Several times what SPAKE2 takes.
_MARKS: dict[Entry, bytes] = {"open": b"o", "code": b"c", "friend": b"f"}


class _KeyExchange:
    def __init__(self, password: Password, role: Role) -> None:
        side = SPAKE2_A if role == "host" else SPAKE2_B
        self._spake = side(password.secret, idA=b"kobold-bomba host", idB=b"kobold-bomba guest")
        self._entry, self._role = password.entry, role
        self.message: bytes = self._spake.start()

    def finish(self, pipe: Pipe, theirs: bytes) -> SealedConnection:
        if len(theirs) != len(self.message):
            raise TransportError("stranger")
        try:
            key = self._spake.finish(theirs)
        except Exception as error:  # A bad point raises several kinds, and some are bare.
            raise TransportError from error
        largest = LARGEST_FROM_GUEST if self._role == "host" else LARGEST_FROM_HOST
        return SealedConnection(pipe, key, self._role, self._entry, largest)


@asynccontextmanager
async def sealed_as_host(
    pipe: Pipe, passwords: Sequence[Password]
) -> AsyncIterator[SealedConnection]:
    await pipe.send(OPENING)
    first = await _receive(pipe)
    password = next((p for p in passwords if _MARKS[p.entry] == first[:1]), None)
    if password is None:
        raise await _refuse(pipe)
    async with _in_even_time(password):
        exchange = _KeyExchange(password, "host")
        connection = exchange.finish(pipe, first[1:])
    await pipe.send(exchange.message)
    proof = await _receive(pipe)
    if not password.usable:  # Other callers may have spent it meanwhile.
        raise await _refuse(pipe)
    if not connection.accepts(proof):
        password.guesses -= 1
        raise await _refuse(pipe)
    await pipe.send(connection.proof)
    async with _beating(connection):
        yield connection


@asynccontextmanager
async def sealed_as_guest(pipe: Pipe, password: Password) -> AsyncIterator[SealedConnection]:
    async with _in_even_time(password):
        exchange = _KeyExchange(password, "guest")
    await pipe.send(_MARKS[password.entry] + exchange.message)
    _check_opening(await _receive(pipe))
    theirs = await _answer(pipe, password)
    async with _in_even_time(password):
        connection = exchange.finish(pipe, theirs)
    async with password.turn:
        if not password.usable:
            raise RefusalError("wrong code")
        password.guesses -= 1  # A false host could check one guess by the proof, and hang up.
        await pipe.send(connection.proof)
        if not connection.accepts(await _answer(pipe, password)):
            raise TransportError
        password.guesses += 1
    async with _beating(connection):
        yield connection


@asynccontextmanager
async def _in_even_time(password: Password) -> AsyncIterator[None]:
    """spake2's speed depends on the password, and a code is short enough for that to matter."""
    until = time.monotonic() + EVEN_SECONDS * (password.entry == "code")
    try:
        yield
    finally:
        await asyncio.sleep(until - time.monotonic())


def _check_opening(opening: bytes) -> None:
    if opening == OPENING:
        return
    with suppress(msgspec.MsgspecError, ValueError, RecursionError):
        if isinstance(said := msgspec.json.decode(opening), dict) and "version" in said:
            raise RefusalError("version")
    raise TransportError("stranger")


async def _answer(pipe: Pipe, password: Password) -> bytes:
    if (answer := await _receive(pipe)) != NO:
        return answer
    if password.entry != "code":
        raise TransportError
    password.guesses = 0  # To call again would spend the host's code on one slip.
    raise RefusalError("wrong code")


async def _refuse(pipe: Pipe) -> TransportError:
    await pipe.send(NO)
    await pipe.close()
    return TransportError()


async def _receive(pipe: Pipe) -> bytes:
    """A relay may have paired us with a connection that is long dead."""
    try:
        async with asyncio.timeout(PATIENCE):
            return await pipe.receive()
    except TimeoutError:
        raise TransportError("unreachable") from None


@asynccontextmanager
async def _beating(connection: SealedConnection) -> AsyncIterator[None]:
    heartbeats = asyncio.create_task(connection.beat())
    try:
        yield
    finally:
        heartbeats.cancel()
