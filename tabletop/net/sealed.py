"""Messages that nobody between the two ends can read, alter, repeat, reorder or hold back unseen.

Each is compressed, padded and cut into frames of libsodium's secretstream. An empty frame is a
heartbeat.
"""

import asyncio
import time
import zlib
from contextlib import suppress

from nacl import bindings as sodium
from nacl.exceptions import CryptoError

from tabletop.net.allowance import Allowance
from tabletop.net.messages import RefusalError
from tabletop.net.passwords import derive
from tabletop.net.transport import LARGEST_FRAME, Entry, Pipe, Role, TransportError

LONGEST_SILENCE = 8.0  # Seconds.
HEARTBEATS = 8 / 3  # In that time.
BLOCK = 128  # A message's size is rounded up to it, so that it tells little.
PART = (LARGEST_FRAME - sodium.crypto_secretstream_xchacha20poly1305_ABYTES) // BLOCK * BLOCK
_HEADER = sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES
_MORE = sodium.crypto_secretstream_xchacha20poly1305_TAG_MESSAGE
_LAST = sodium.crypto_secretstream_xchacha20poly1305_TAG_PUSH


class SealedConnection:
    """A `Connection`, once each end has checked the other's `proof`."""

    def __init__(self, pipe: Pipe, key: bytes, role: Role, entry: Entry, largest: int) -> None:
        self.address, self.entry, self.binding = pipe.address, entry, derive(key, "binding")
        self._pipe, self._largest = pipe, largest
        self._their_key = derive(key, "guest" if role == "host" else "host")
        self._out = sodium.crypto_secretstream_xchacha20poly1305_state()
        self._in = sodium.crypto_secretstream_xchacha20poly1305_state()
        header = sodium.crypto_secretstream_xchacha20poly1305_init_push(
            self._out, derive(key, role)
        )
        self.proof = header + self._seal(b"", _MORE)  # That this end has the key.
        self._packer, self._unpacker = zlib.compressobj(), zlib.decompressobj()
        self._sending, self._sent_at = asyncio.Lock(), time.monotonic()
        self._heartbeats = Allowance(20, 200)

    def accepts(self, proof: bytes) -> bool:
        with suppress(CryptoError, TransportError):
            header = proof[:_HEADER]
            sodium.crypto_secretstream_xchacha20poly1305_init_pull(
                self._in, header, self._their_key
            )
            return self._open(proof[_HEADER:]) == (b"", _MORE)
        return False

    async def send(self, data: bytes) -> None:
        packed = self._packer.compress(data) + self._packer.flush(zlib.Z_SYNC_FLUSH)
        padded = sodium.sodium_pad(packed, BLOCK)
        for start in range(0, len(padded), PART):
            end = start + PART
            await self._send_frame(padded[start:end], _MORE if end < len(padded) else _LAST)

    async def receive(self) -> bytes:
        message = bytearray()
        while True:
            part, tag = await self._receive_frame()
            try:
                if tag == _LAST:
                    part = sodium.sodium_unpad(part, BLOCK)
                elif len(part) != PART:
                    raise RefusalError("rubbish")
                message += self._unpacker.decompress(part, self._largest + 1 - len(message))
            except (CryptoError, zlib.error) as error:
                raise RefusalError("rubbish") from error
            if len(message) > self._largest or self._unpacker.eof:
                raise RefusalError("rubbish")
            if tag == _LAST:
                return bytes(message)

    async def close(self) -> None:
        await self._pipe.close()

    async def beat(self) -> None:
        """So a live line is never silent, and a frame that was held back is soon missed."""
        with suppress(TransportError):
            while True:
                due = self._sent_at + LONGEST_SILENCE / HEARTBEATS - time.monotonic()
                await (asyncio.sleep(due) if due > 0 else self._send_frame(b"", _MORE))

    async def _send_frame(self, part: bytes, tag: int) -> None:
        async with self._sending:
            await self._pipe.send(self._seal(part, tag))
            self._sent_at = time.monotonic()

    async def _receive_frame(self) -> tuple[bytes, int]:
        while True:
            await asyncio.sleep(0)  # A full pipe never blocks, and others must have their turn.
            try:
                async with asyncio.timeout(LONGEST_SILENCE):
                    part, tag = self._open(await self._pipe.receive())
            except TimeoutError:
                raise TransportError from None
            if part:
                return part, tag
            if not self._heartbeats.take():
                raise RefusalError("hasty")

    def _seal(self, part: bytes, tag: int) -> bytes:
        return sodium.crypto_secretstream_xchacha20poly1305_push(self._out, part, None, tag)

    def _open(self, frame: bytes) -> tuple[bytes, int]:
        try:
            return sodium.crypto_secretstream_xchacha20poly1305_pull(self._in, frame)
        except CryptoError as error:
            raise TransportError from error
