"""Write Ogg Vorbis files that come out the same, byte for byte, on every run."""

import io
import zlib
from pathlib import Path

import soundfile  # type: ignore[import-untyped, unused-ignore]

from tools.sounds.synth import RATE, Wave

MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _checksum(page: bytes) -> bytes:
    # Ogg's CRC is zlib's with the bits mirrored and no inversions.
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)


def _with_serial(data: bytes, serial: int) -> bytes:
    """Replace the stream's serial number, which libsndfile picks at random."""
    pages = []
    start = 0
    while start < len(data):
        body = start + 27 + data[start + 26]
        page = bytearray(data[start : body + sum(data[start + 27 : body])])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = _checksum(bytes(page))
        pages.append(page)
        start += len(page)
    return b"".join(pages)


def write(path: Path, stereo: Wave, compression: float) -> None:
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, 2, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # The encoder keeps a whole write on the stack, and a long one overflows it.
        for start in range(0, len(stereo), RATE):
            file.write(stereo[start : start + RATE])
    path.write_bytes(_with_serial(buffer.getvalue(), zlib.crc32(path.stem.encode()) >> 1))


def read(path: Path) -> Wave:
    stereo: Wave = soundfile.read(path)[0]
    return stereo
