"""A hand-driven guest, a bad line on loopback, and a transport that needs no socket."""

import asyncio
import json
import math
import os
import socket
import threading
import time
from collections import deque
from contextlib import asynccontextmanager, suppress

import msgspec

from tabletop.base.address import Address
from tabletop.net import messages
from tabletop.net.identity import Identity
from tabletop.net.net_thread import NetThread
from tabletop.net.relay import dial
from tabletop.net.transport import TransportError
from tabletop.net.websocket import WebSocketConnector

LOOPBACK = "127.0.0.1"


def eventually(condition, *pollers, seconds=60):
    until = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < until, "it never happened"
        for poller in pollers:
            poller.poll()
        time.sleep(0.002)
    return outcome


class RawGuest:
    """Says whatever it is told to, over a sealed connection, and keeps all that it hears."""

    def __init__(self, host, name="Ola", secret=None, hello=True, identity=None, **said):
        self.host, self.heard, self.ended = host, [], False
        self._inbox, self._connection = deque(), None
        self._thread = NetThread(self._listen)
        self.hear("greeting")
        if hello:
            binding = self._connection.binding
            signature = (identity or Identity(os.urandom(32))).sign(binding, "guest")
            said |= {"signature": msgspec.to_builtins(signature)}
            proof = secret and messages.proof(secret, binding)
            self.say("hello", **{"version": messages.VERSION, "name": name, "proof": proof, **said})

    async def _listen(self):
        way = WebSocketConnector(Address(LOOPBACK, self.host.listener.port))
        with suppress(TransportError):
            async with way.connect(lambda: None) as self._connection:
                while True:
                    self._inbox.append(await self._connection.receive())
        self.ended = True

    def send(self, data):
        sending = self._connection.send(data if isinstance(data, bytes) else data.encode())
        with suppress(RuntimeError):  # It has ended.
            sent = asyncio.run_coroutine_threadsafe(sending, self._thread.loop)
            eventually(lambda: sent.done() or self._thread.loop.is_closed())
        sending.close()

    def say(self, say, **fields):
        self.send(json.dumps({"say": say, **fields}))

    def hear(self, say):
        def next_one():
            ended = self.ended
            if not self._inbox:
                if ended:
                    raise TransportError
                return None
            self.heard.append(json.loads(self._inbox.popleft()))
            return self.heard[-1] if self.heard[-1]["say"] == say else None

        return eventually(next_one, self.host, seconds=20)

    def close(self):
        self._thread.close(wait=5)


async def dial_on_loopback(relay):
    """In place of `dial`. Any other relay is out of reach, and its name is not looked up."""
    if relay.host != LOOPBACK:
        raise TransportError("no relay")
    return await dial(relay)


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


class Relay:
    """Passes on 64 kB at most after each delay. It can hold all back, or cut every connection."""

    def __init__(self, to, delay):
        self.to, self.delay, self.sockets = to, delay, []
        self.calls = self.carried = 0
        self.allowance = math.inf  # Beyond so many bytes, the line is silent.
        self.server = socket.create_server((LOOPBACK, 0))
        self.port = self.server.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self.server.accept()[0]:
                try:
                    far = socket.create_connection((LOOPBACK, self.to))
                except OSError:
                    near.close()
                    continue
                self.sockets += [near, far]
                self.calls += 1
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                time.sleep(self.delay)
                if self.carried < self.allowance:
                    self.carried += len(data)
                    sink.sendall(data)
        self._cut([source, sink])

    def _cut(self, sockets):
        for end in sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def cut(self):
        sockets, self.sockets = self.sockets, []
        self._cut(sockets)

    def close(self):
        self._cut([self.server])
        self.cut()


class MemoryConnection:
    address, entry, binding = "memory", "open", b"memory"

    def __init__(self, inbox, outbox, tamper=lambda data: data):
        self.inbox, self.outbox, self.tamper = inbox, outbox, tamper

    async def send(self, data):
        self.outbox.append(data)

    async def receive(self):
        while not self.inbox:
            await asyncio.sleep(0.001)
        if self.inbox[0] is None:
            raise TransportError
        return self.tamper(self.inbox.popleft())

    async def close(self):
        self.inbox.append(None)
        self.outbox.append(None)


class MemoryTransport:
    """A listener, a search and a connector. `tamper` may change each message to a guest."""

    address, bind, port = "memory", "", 0

    def __init__(self, tamper=lambda data: data):
        self.calls, self.tamper = deque(), tamper

    def ways_to(self, sought):
        return [self]

    def stop(self):
        pass

    async def serve(self, answer, expected):
        async def take(connection):
            try:
                await answer(connection)
            finally:
                await connection.close()

        async with asyncio.TaskGroup() as calls:
            while True:
                while self.calls:
                    calls.create_task(take(self.calls.popleft()))
                await asyncio.sleep(0.001)

    @asynccontextmanager
    async def connect(self, waiting):
        up, down = deque(), deque()
        self.calls.append(MemoryConnection(up, down))
        connection = MemoryConnection(down, up, self.tamper)
        try:
            yield connection
        finally:
            await connection.close()
