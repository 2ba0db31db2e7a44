"""A hand-driven guest, a bad line on loopback, and a transport that needs no socket."""

import asyncio
import json
import math
import socket
import threading
import time
from collections import deque
from contextlib import asynccontextmanager, suppress

from websockets.sync.client import connect

from tabletop.net import messages
from tabletop.net.transport import TransportError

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
    """Says whatever it is told to, and keeps all that it hears."""

    def __init__(self, host, name="Ola", secret=None, hello=True, **said):
        self.host, self.heard = host, []
        self._calling = connect(
            f"ws://{LOOPBACK}:{host.listener.port}", proxy=None, max_size=None, max_queue=None
        )
        self.socket = self._calling.__enter__()
        self.challenge = self.hear("greeting")["challenge"]
        if hello:
            proof = secret and messages.proof(secret, self.challenge)
            self.say("hello", version=messages.VERSION, name=name, proof=proof, **said)

    def say(self, say, **fields):
        self.socket.send(json.dumps({"say": say, **fields}))

    def hear(self, say):
        def next_one():
            with suppress(TimeoutError):
                self.heard.append(json.loads(self.socket.recv(0)))
                return self.heard[-1] if self.heard[-1]["say"] == say else None
            return None

        return eventually(next_one, self.host, seconds=20)

    def close(self):
        self._calling.__exit__(None, None, None)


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
    address = "memory"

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
    """Both a listener and a connector. `tamper` may change each message on its way to a guest."""

    address, bind, port = "memory", "", 0

    def __init__(self, tamper=lambda data: data):
        self.calls, self.tamper = deque(), tamper

    async def serve(self, answer):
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
    async def connect(self):
        up, down = deque(), deque()
        self.calls.append(MemoryConnection(up, down))
        connection = MemoryConnection(down, up, self.tamper)
        try:
            yield connection
        finally:
            await connection.close()
