"""How boards and decks name pictures: shipped ones by name, and all others by their content."""

import io
import math
import os
import re
import threading
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, read_bytes
from tabletop.base.paths import shipped
from tabletop.content.picture_bytes import (
    PNG,
    TIFF,
    Area,
    Size,
    is_plain,
    png_chunks,
    size_in_header,
    verify_format,
)
from tabletop.i18n.translate import tr

if TYPE_CHECKING:
    from PIL.Image import Image

    from tabletop.content.picture_copy import Original

Album = dict[str, bytes]  # Copies of the pictures that the game doesn't ship. A save carries them.
T = TypeVar("T")

OWN = "own/"  # How their names begin.
LARGEST_PICTURE = 64 * MEGABYTE
LARGEST_ALBUM = 64 * MEGABYTE
MOST_PICTURES = 20_000
MOST_MEGAPIXELS = 1_000  # A plain picture is small as a file, however long it takes to decode.
LONGEST_SIDE = 8192  # Pixels.
LONGEST_JPEG_SIDE = 16384  # One that is not progressive can be decoded at an eighth of its size.
CARD_SIDES = 720, 2048  # The shorter and the longer, at most: enough for 4K, and for 300 dpi.


class Header(NamedTuple):
    size: Size  # As it is stored.
    turned: bool  # Its metadata says to show it another way up.


class Pictured(Protocol):
    picture: str | None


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


def shipped_twin(file: Path, data: bytes) -> str | None:
    """By content, so that a board in a copy of `maps/` also gets small saves and sharp pictures."""
    twin = shipped_picture(name := f"map/{file.stem}")
    return name if twin and read_bytes(twin, LARGEST_PICTURE) == data else None


def add_picture(file: Path, album: Album) -> str:
    """The name by which the game knows a card's picture from now on. It may take a second."""
    data = read_bytes(file, LARGEST_PICTURE)
    try:
        name = shipped_twin(file, data) or _add_for_card(data, album)
        limit_album(album)
    except ValueError as error:
        raise BadFileError(file, str(error)) from error
    return name


def copy_for_cards(cards: Iterable[Pictured], originals: Album, album: Album) -> None:
    """Give the cards of a save such copies as a deck file's would get."""
    copy_of = cache(lambda name: _add_for_card(originals[name], album))
    for card in cards:
        if card.picture is not None and card.picture in originals:
            card.picture = copy_of(card.picture)


def _add_for_card(data: bytes, album: Album) -> str:
    size = read_header(data).size
    scale = min(most / side for most, side in zip(CARD_SIDES, sorted(size), strict=True))
    return add_copy(data, album, scaled(size, scale) if scale < 0.9 else size, upright=True)


def scaled(size: Size, scale: float) -> Size:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def add_copy(
    data: bytes,
    album: Album,
    size: Size,
    area: Area | None = None,
    clear: str | None = None,
    upright: bool = False,
) -> str:
    """As `Original.copy` makes it. Raises ValueError."""
    _limit(size, LONGEST_SIDE)
    how = size, area, clear, upright
    copy = _COPIES.of(data, how, lambda: _read(data, lambda original: original.copy(*how)))
    album[name := _name_of(copy)] = copy
    return name


def _name_of(copy: bytes) -> str:
    import hashlib  # Late, as the main menu waits for this module.

    return f"{OWN}{hashlib.sha256(copy).hexdigest()[:20]}"


def limit_album(album: Album) -> None:
    if sum(map(len, album.values())) > LARGEST_ALBUM:
        raise ValueError(
            tr("the pictures add up to over {limit} MB", limit=LARGEST_ALBUM // MEGABYTE)
        )
    if len(album) > MOST_PICTURES:
        raise ValueError(tr("it has more than {limit} pictures", limit=f"{MOST_PICTURES:,}"))


def limit_pixels(count: int) -> None:
    if count > MOST_MEGAPIXELS * 1_000_000:
        raise ValueError(
            tr("its pictures add up to over {limit} megapixels", limit=MOST_MEGAPIXELS)
        )


def limit_album_pixels(album: Album) -> None:
    limit_pixels(sum(math.prod(read_header(copy).size) for copy in album.values()))


def verify_copies(album: Album) -> None:
    """Raises ValueError unless each is just what `add_copy` makes, under the name that it gives.

    It is for a stranger's. Nothing is mended, so SDL sees none until Pillow has read it whole.
    """
    limit_album(album)
    sizes, pixels = {}, 0
    for name, data in album.items():
        _limit(size_in_header(data) or (1, 1), LONGEST_SIDE)
        if name != _name_of(data) or not is_plain(data):
            raise ValueError("the game makes no such picture")
        sizes[name] = size = _unmended(data, lambda original: original.size)
        _limit(size, LONGEST_SIDE)
        limit_pixels(pixels := pixels + math.prod(size))
    for name, size in sizes.items():
        _verify_whole(album[name], size)


def _verify_whole(data: bytes, size: Size) -> None:
    how = size, None, None, False
    if _COPIES.of(data, how, lambda: _unmended(data, lambda it: it.copy(*how))) != data:
        raise ValueError("the game makes no such picture")


def _unmended(data: bytes, use: "Callable[[Original], T]") -> T:
    from tabletop.content.picture_copy import Original

    try:
        return use(Original(data))
    except Exception as error:  # Pillow's decoders raise anything.
        raise ValueError(tr("the picture is damaged")) from error


def picture_size(name: str, album: Album) -> Size:
    """Raises ValueError for a picture that is missing or can't be drawn."""
    if name in album:
        size = read_header(album[name]).size
        add_copy(album[name], {}, size)  # Only decoding shows that it is whole.
        return size
    if not (file := shipped_picture(name)):
        raise ValueError(tr('there is no picture called "{name}"', name=name))
    with file.open("rb") as opened:
        return size_in_header(opened.read(25)) or read_header(file.read_bytes()).size


def read_header(data: bytes) -> Header:
    """Raises ValueError for what is no picture, or too large a one."""
    return _read(data, lambda original: Header(original.size, original.turn is not None))


def read_upright(data: bytes, scale_for: Callable[[Size], float]) -> "Image":
    """In sRGB, and never enlarged. `scale_for` is given its stored size. Raises ValueError."""
    return _read(data, lambda it: it.pixels(scaled(it.size, min(1, scale_for(it.size)))))


def _limit(size: Size, longest: int) -> None:
    if not all(1 <= side <= longest for side in size):
        raise _TooLargeError(tr("a picture may be at most {limit} pixels on a side", limit=longest))


class _TooLargeError(ValueError):
    pass


def _read(data: bytes, use: "Callable[[Original], T]") -> T:
    verify_format(data)
    from tabletop.content.picture_copy import Original

    def attempt(data: bytes) -> T:
        original = Original(data)
        _limit(original.size, LONGEST_JPEG_SIDE if original.can_be_drafted else LONGEST_SIDE)
        return use(original)

    try:
        return attempt(data)
    except (_TooLargeError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise anything.
        return attempt(_mended(data))


def _mended(data: bytes) -> bytes:
    """SDL forgives some faults that Pillow doesn't, and saves may hold such pictures."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    if data.startswith(TIFF):
        raise ValueError(tr("this TIFF is damaged, or of a rare kind; export it as PNG"))
    if data.startswith(PNG[:4]):
        list(png_chunks(data))  # libpng would find the damage too, but it prints a complaint.
        _limit(size_in_header(data) or (0, 0), LONGEST_SIDE)
    try:
        picture = pygame.image.load(io.BytesIO(data))
    except pygame.error as error:
        raise ValueError(tr("the picture is damaged")) from error
    _limit(picture.size, LONGEST_SIDE)
    plain = pygame.Surface(picture.size, pygame.SRCALPHA)
    plain.blit(picture)
    pygame.image.save(plain, saved := io.BytesIO(), "png")
    return saved.getvalue()


class _Copies:
    """The latest, so that a deck's list, preview and game shrink each photo once between them."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, bytes] = {}
        self._one_at_a_time = threading.Lock()

    def of(self, data: bytes, how: Hashable, make: Callable[[], bytes]) -> bytes:
        import hashlib

        key = hashlib.blake2b(data).digest(), how
        with self._one_at_a_time:
            copy = self._kept.pop(key) if key in self._kept else make()
            self._kept[key] = copy
            while sum(map(len, self._kept.values())) > LARGEST_ALBUM:
                del self._kept[next(iter(self._kept))]
            return copy


_COPIES = _Copies()
