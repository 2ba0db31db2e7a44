"""A game's own pictures cross in pieces, so that a cut line goes on from where it stopped."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, read_bytes, write_whole
from tabletop.content.pictures import LARGEST_ALBUM, MOST_PICTURES, Album
from tabletop.net import private_files
from tabletop.net.messages import AlbumPart, History

PIECE = 64 * 1024
LARGEST_FILE = LARGEST_ALBUM + MEGABYTE  # With their names.


def _sizes(album: Album) -> dict[str, int]:
    return {name: len(picture) for name, picture in album.items()}


def _id_of(album: Album) -> str:
    digest = hashlib.sha256(msgspec.json.encode(_sizes(album)))
    for picture in album.values():
        digest.update(picture)
    return digest.hexdigest()


class Upload:
    """The pictures end to end. It is used on the network's thread."""

    def __init__(self, album: Album) -> None:
        self._album, self.sizes = album, _sizes(album)
        self.size = sum(self.sizes.values())

    @cached_property
    def id(self) -> str:
        return _id_of(self._album)

    def pieces(self, start: int) -> Iterator[bytes]:
        for picture in self._album.values():
            for at in range(max(0, start), len(picture), PIECE):
                yield picture[at : at + PIECE]
            start -= len(picture)


class Download:
    """It outlasts connections, games and restarts. It raises ValueError for what makes no sense."""

    def __init__(self) -> None:
        self.held: AlbumPart | None = None
        self.size = 0
        self.album: Album | None = None  # Once it is whole.
        self._sizes: dict[str, int] = {}
        self._data = bytearray()
        self._file = private_files.folder() / "last.pictures"
        self._is_new = False

    def recall(self) -> None:
        """Start with the last that arrived. If they are damaged, no host has their id.

        They are checked again for each game, as any others are.
        """
        with suppress(BadFileError, msgspec.MsgspecError, ValueError):
            data = read_bytes(self._file, LARGEST_FILE)
            self.album = msgspec.msgpack.decode(data, type=Album)
            self.size = sum(map(len, self.album.values()))
            self.held = AlbumPart(_id_of(self.album), self.size)

    def remember(self) -> None:
        if self.album and self._is_new:
            self._is_new = False
            with suppress(OSError):
                self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
                write_whole(self._file, msgspec.msgpack.encode(self.album))

    def expect(self, history: History) -> None:
        part, size = history.album, sum(history.pictures.values())
        if part == self.held:
            return
        if part.size or size > LARGEST_ALBUM or len(history.pictures) > MOST_PICTURES:
            raise ValueError("the pictures can't be put together")
        self.held, self.size, self.album = part, size, None
        self._sizes, self._data = history.pictures, bytearray()
        self._grow(part, b"")

    def add(self, piece: bytes) -> None:
        held = self.held
        if held is None or self.album is not None or not 0 < len(piece) <= self.size - held.size:
            raise ValueError("no picture is due")
        self._grow(held, piece)

    def _grow(self, held: AlbumPart, piece: bytes) -> None:
        data = self._data
        data += piece
        self.held = AlbumPart(held.id, len(data))
        if len(data) < self.size:
            return
        album = {}
        for name, size in self._sizes.items():
            album[name] = bytes(data[:size])
            del data[:size]
        if _id_of(album) != held.id:
            raise ValueError("the pictures are damaged")
        self.album, self._is_new = album, True
