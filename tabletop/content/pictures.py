"""How boards and decks name pictures: shipped ones by name, and all others by their content."""

import io
import os
import re
import struct
import zlib
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, read_bytes
from tabletop.base.paths import shipped
from tabletop.i18n.translate import tr

if TYPE_CHECKING:
    import pygame

Album = dict[str, bytes]  # The pictures that the game doesn't ship. A save carries them.

LARGEST_PICTURE = 16 * MEGABYTE
LARGEST_ALBUM = 64 * MEGABYTE
LONGEST_SIDE = 8192  # Pixels.
_PNG = b"\x89PNG"
_SIGNATURES = (_PNG, b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF")


def shipped_picture(name: str) -> Path | None:
    """The file behind a name such as `menu/gear` or `map/boat`."""
    if not re.fullmatch(r"[a-z-]{1,100}/[\w@-]{1,100}", name, re.ASCII):
        return None
    folder, stem = name.split("/")
    base = shipped("maps/images" if folder == "map" else f"assets/sprites/{folder}")
    files = (base / f"{stem}{suffix}" for suffix in (".webp", ".png", ".jpg"))
    return next((file for file in files if file.is_file()), None)


def shipped_pictures() -> list[str]:
    files = shipped("assets/sprites").glob("*/*.*")
    return sorted(f"{file.parent.name}/{file.stem}" for file in files)


def add_picture(file: Path, album: Album, clear: str | None = None) -> str:
    """The name by which the game knows a picture file from now on. `clear` is a colour to drop."""
    data = read_bytes(file, LARGEST_PICTURE)
    twin = shipped_picture(name := f"map/{file.stem}")
    # By content, so that a board in a copy of `maps/` also gets small saves and the sharp pictures.
    if twin and not clear and read_bytes(twin, LARGEST_PICTURE) == data:
        return name
    try:
        _measure(data)
        data = _cleared(data, clear) if clear else data
    except ValueError as error:
        raise BadFileError(file, str(error)) from error
    import hashlib  # Late, as the main menu waits for this module.

    name = f"own/{hashlib.sha256(data).hexdigest()[:20]}"
    album[name] = data
    if sum(map(len, album.values())) > LARGEST_ALBUM:
        raise BadFileError(
            file, tr("the pictures add up to over {limit} MB", limit=LARGEST_ALBUM // MEGABYTE)
        )
    return name


def picture_size(name: str, album: Album) -> tuple[int, int]:
    """Raises ValueError for a picture that is missing or can't be drawn."""
    if name in album:
        return _measure(album[name])
    if not (file := shipped_picture(name)):
        raise ValueError(tr('there is no picture called "{name}"', name=name))
    with file.open("rb") as opened:
        return _png_size(opened.read(24)) or _measure(file.read_bytes())


def _png_size(data: bytes) -> tuple[int, int] | None:
    return struct.unpack(">II", data[16:24]) if data.startswith(_PNG) and data[23:24] else None


@lru_cache(maxsize=8)
def _measure(data: bytes) -> tuple[int, int]:
    if not data.startswith(_SIGNATURES):
        raise ValueError(tr("this is not a PNG, JPEG, GIF, BMP or WebP picture"))
    if data.startswith(_PNG) and not _is_whole_png(data):
        raise ValueError(tr("the picture is damaged"))
    # A small PNG can unpack to gigabytes, so its header is asked first.
    size = _png_size(data) or (0, 0)
    if max(size) <= LONGEST_SIDE:
        size = _decoded(data).get_size()
    if not all(1 <= side <= LONGEST_SIDE for side in size):
        raise ValueError(
            tr("a picture may be at most {limit} pixels on a side", limit=LONGEST_SIDE)
        )
    return size


def _is_whole_png(data: bytes) -> bool:
    """libpng would find out too, but it prints a complaint of its own."""
    start = 8
    while start < len(data):
        end = start + 8 + int.from_bytes(data[start : start + 4])
        if zlib.crc32(data[start + 4 : end]).to_bytes(4) != data[end : end + 4]:
            return False
        if data[start + 4 : start + 8] == b"IEND":
            return True
        start = end + 4
    return False


def _decoded(data: bytes) -> "pygame.Surface":
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    try:
        return pygame.image.load(io.BytesIO(data))
    except pygame.error as error:
        raise ValueError(tr("the picture is damaged")) from error


def _cleared(data: bytes, colour: str) -> bytes:
    picture = _decoded(data)
    import pygame

    cleared = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    cleared.blit(picture, (0, 0))
    with pygame.PixelArray(cleared) as pixels:
        pixels.replace(pygame.Color(colour), (0, 0, 0, 0))
    pygame.image.save(cleared, saved := io.BytesIO(), "png")
    return saved.getvalue()
