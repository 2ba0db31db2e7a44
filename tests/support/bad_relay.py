"""A relay on loopback that spoils a frame when told to, or gives a wrong answer to every call."""

import asyncio
import socket
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from tabletop.base.address import Address
from tabletop.net.net_thread import NetThread
from tabletop.net.transport import LARGEST_FRAME
from tests.support.network import LOOPBACK

FAULTS = "flip", "drop", "repeat", "reorder", "reflect", "shorten", "tear", "flood", "flood empty"
WHOLE_FLOOD = 256 << 20  # Bytes, if the other end takes them all.
NOISE = Random(1).randbytes(LARGEST_FRAME)


def framed(frame):
    return len(frame).to_bytes(2) + frame


@dataclass
class Fault:
    kind: str
    sender: str  # "host" or "guest".
    frame: int | None = None  # Its number on a pipe. None is whichever comes next.
    done: bool = False
    hung_up: bool = False  # One of the two ends has, since. The relay never does so first.


@dataclass
class _End:
    side: str
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    partner: "_End | None" = None
    faults: list = field(default_factory=list)


class BadRelay:
    def __init__(self):
        self.faults = deque()  # Each is done once, in this order, and each on a pipe of its own.
        self.answer = None  # If set, it pairs nobody. It says this, and then floods if `floods`.
        self.floods = False
        self.calls = {"host": [], "guest": []}  # When each came.
        self.most_taken = 0  # Of any one flood.
        self._ends, self._waiting = [], {}
        self._server = socket.create_server((LOOPBACK, 0))
        self.address = Address(*self._server.getsockname())
        self._thread = NetThread(self._serve)

    def close(self):
        self._thread.close(wait=5)

    def open_calls(self, side):
        return sum(end.side == side for end in list(self._ends))

    def hang_up(self):
        self._thread.loop.call_soon_threadsafe(self._abort)

    def _abort(self):
        for end in self._ends:
            end.writer.transport.abort()

    async def _serve(self):
        server = await asyncio.start_server(self._take_call, sock=self._server)
        try:
            await asyncio.Future()
        finally:
            server.close()
            self._abort()

    async def _take_call(self, reader, writer):
        end = None
        with suppress(OSError, EOFError, asyncio.CancelledError):
            _, _, token, _, _, side = (await reader.readuntil()).decode().split()
            self._ends.append(end := _End(side.rstrip("_"), reader, writer))
            self.calls[end.side].append(time.monotonic())
            if self.answer is None:
                self._pair(token, end)
                await self._carry(end)
            else:
                writer.write(self.answer)
                if self.floods:
                    await self._flood(end, NOISE)
                while await reader.read(1 << 16):
                    pass
        writer.transport.abort()
        if end:
            self._ends.remove(end)
            for fault in end.faults:
                fault.hung_up = True
            if end.partner:
                end.partner.writer.close()

    def _pair(self, token, end):
        other = self._waiting.pop(token, None)
        if other and other.side != end.side and not other.writer.is_closing():
            end.partner, other.partner, end.faults = other, end, other.faults
            for each in (end, other):
                each.writer.write(b"ok\n")
        else:
            self._waiting[token] = end

    async def _carry(self, end):
        number, held = 0, b""
        while True:
            size = int.from_bytes(await end.reader.readexactly(2))
            frame = await end.reader.readexactly(size)
            out = framed(frame) + held
            kind, held = self._fault_for(end, number), b""
            if kind == "flip":
                out = framed(frame[:-2] + bytes([frame[-2] ^ 1]) + frame[-1:])
            elif kind == "drop":
                out = b""
            elif kind == "repeat":
                out *= 2
            elif kind == "reorder":
                out, held = b"", out
            elif kind == "reflect":
                end.writer.write(out)
            elif kind == "shorten":
                out = framed(frame[: size // 2])
            elif kind == "tear":  # The next frame's length is then read from the wrong place.
                out = out[: 2 + size // 2]
            elif kind:
                await self._flood(end.partner, b"\0" * 4096 if "empty" in kind else framed(NOISE))
            if not end.partner.writer.is_closing():
                end.partner.writer.write(out)
            number += 1

    def _fault_for(self, end, number):
        fault = self.faults[0] if self.faults and not end.faults else None
        if not (fault and fault.sender == end.side and fault.frame in (None, number)):
            return None
        end.faults.append(self.faults.popleft())
        fault.done = True
        return fault.kind

    async def _flood(self, end, data):
        for taken in range(0, WHOLE_FLOOD, len(data)):
            self.most_taken = max(self.most_taken, taken)
            if end.writer.is_closing():
                return
            end.writer.write(data)
            await end.writer.drain()
            await asyncio.sleep(0)
