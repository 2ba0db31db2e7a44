"""What can be told from a picture file, or taken out of it, without decoding it."""

import re
import struct
import sys
import zlib
from collections import Counter
from collections.abc import Collection, Iterator

from tabletop.i18n.translate import tr

Size = tuple[int, int]
Area = tuple[int, int, int, int]  # Left, top, right and bottom.

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
JPEG_END = b"\xff\xd9"
TIFF = b"II*\0", b"MM\0*"
_HEIC_BRANDS = re.compile(rb"he[iv][cxms]")
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# A usual JPEG's frame, tables and scans, and the two notes on its colours at their bare length.
_JPEG_PIXELS = re.compile(rb"\xff(?:[\xc0-\xc2\xc4\xda\xdb\xdd]|\xe0\0\x10JFIF|\xee\0\x0eAdobe)")
_PLAIN_PNG = re.compile(rb"IHDR(?:PLTE)?(?:IDAT)+IEND")
_LENGTHS = {b"IHDR": [13], b"PLTE": range(3, 769, 3), b"IEND": [0]}
_CHANNELS = {0: 1, 2: 3, 3: 1, 6: 4}  # By a PNG's colour type.
# Where each pass of an interlaced PNG begins, and its steps.
_PASSES = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
_PASSES += [(0, 1, 1, 2)]
MOST_SCANS = 64  # Of a JPEG. A progressive one has about ten, and each is a pass over every pixel.


def verify_format(data: bytes) -> None:
    """By its content, as a phone's HEIC is often named .jpg."""
    if data[4:8] == b"ftyp" and _HEIC_BRANDS.search(data[8:40]):
        if sys.platform == "darwin":
            how = tr("open it in Preview, choose File > Export, and set Format to JPEG")
        elif sys.platform == "win32":
            how = tr("open it in Photos, choose Save as, and set the type to JPG")
        else:
            how = tr('run "heif-convert photo.heic photo.jpg", or export it from GIMP')
        raise ValueError(
            tr("this is a HEIC photo, as iPhones take; to make it a JPEG, {how}", how=how)
        )
    if not data.startswith((PNG[:4], JPEG, b"GIF8", b"BM", b"RIFF", *TIFF)):
        raise ValueError(
            tr("this is not a PNG, JPEG, GIF, BMP, TIFF or WebP picture; export it as PNG")
        )


def size_in_header(data: bytes) -> Size | None:
    """Of a PNG or a lossless WebP, from its first 25 bytes."""
    if data.startswith(PNG) and data[24:25]:
        return struct.unpack(">II", data[16:24])
    if data[8:16] == b"WEBPVP8L":
        bits = int.from_bytes(data[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return None


def png_chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Each one's kind, and all of its bytes. Its content is `[8:-4]` of those."""
    start, kind, whole = len(PNG), b"", memoryview(data)
    while kind != b"IEND":
        end = start + 8 + int.from_bytes(data[start : start + 4])
        if end > len(data) or zlib.crc32(whole[start + 4 : end]).to_bytes(4) != data[end : end + 4]:
            raise ValueError(tr("the picture is damaged"))
        yield (kind := data[start + 4 : start + 8]), whole[start : end + 4]
        start = end + 4


def bare_png(data: bytes, also: Collection[bytes] = ()) -> bytes:
    kept = (b"IHDR", b"IDAT", b"IEND", *also)
    return b"".join([PNG, *(chunk for kind, chunk in png_chunks(data) if kind in kept)])


def is_plain(data: bytes) -> bool:
    """Whether it is a usual PNG or JPEG of one picture, with nothing beside its pixels.

    Every decoder finds the same size in such a file, and no more work than that size takes.
    """
    if data.startswith(JPEG):
        if bare_jpeg(data) != data:
            return False
        kinds = Counter(part[1] for part in _jpeg_parts(data))
        return kinds[0xC0] + kinds[0xC1] + kinds[0xC2] == 1 and kinds[0xDA] <= MOST_SCANS
    if not data.startswith(PNG):
        return False
    kinds_in_order, length = bytearray(), len(PNG)
    for kind, chunk in png_chunks(data):
        kinds_in_order += kind
        length += len(chunk)
        if kind in _LENGTHS and len(chunk) - 12 not in _LENGTHS[kind]:
            return False
    if length != len(data) or not _PLAIN_PNG.fullmatch(kinds_in_order):
        return False
    usual = data[24] <= 8 and data[25] in _CHANNELS and data[26:29] in (b"\0\0\0", b"\0\0\1")
    return usual and _ends_with_its_rows(data)


def png_stream(data: bytes) -> Iterator[memoryview]:
    """Its compressed rows, in small pieces."""
    chunks = (chunk[8:-4] for kind, chunk in png_chunks(data) if kind == b"IDAT")
    return (chunk[at : at + 65536] for chunk in chunks for at in range(0, len(chunk), 65536))


def _ends_with_its_rows(data: bytes) -> bool:
    """Pillow forgives too few and stops at the last, but libpng inflates all that follows."""
    due, stream = _size_of_rows(data), zlib.decompressobj()
    try:
        for piece in png_stream(data):
            rows = stream.decompress(piece, 1 << 20)
            while rows and (due := due - len(rows)) >= 0:
                rows = b"" if stream.eof else stream.decompress(stream.unconsumed_tail, 1 << 20)
            if due < 0 or stream.unused_data:
                return False
    except zlib.error:
        return False
    return stream.eof and due == 0


def _size_of_rows(data: bytes) -> int:
    (width, height), bits = struct.unpack(">II", data[16:24]), data[24] * _CHANNELS[data[25]]
    size = 0
    for x, y, across, down in _PASSES if data[28] else [(0, 0, 1, 1)]:
        if pixels := len(range(x, width, across)):
            size += len(range(y, height, down)) * (1 + (pixels * bits + 7) // 8)
    return size


def bare_jpeg(data: bytes) -> bytes | None:
    """Without its notes and thumbnails, or a second picture or a film after its end.

    None if it is of a rare kind, which not every decoder reads.
    """
    bare = bytearray(data[:2])
    for part in _jpeg_parts(data):
        if _JPEG_PIXELS.match(part):
            bare += part
        elif part[1] < 0xE0:
            return None
    return bytes(bare + JPEG_END)


def _jpeg_parts(data: bytes) -> Iterator[bytes]:
    """Each marker, with all that belongs to it."""
    at = 2
    while (found := _MARKER.search(data, at)) and found[0] != JPEG_END:
        start, kind = found.start(), found[0][1]
        at = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if kind == 0xDA:  # A scan runs on to the next marker.
            at = after.start() if (after := _MARKER.search(data, at)) else len(data)
        yield data[start:at]
