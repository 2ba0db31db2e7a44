"""The files beside a map: those on the disk, and those that an edit will add."""

import posixpath
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

from tabletop.base.errors import BadFileError
from tabletop.base.files import found_from, read_bytes
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import LARGEST_PICTURE, read_header
from tabletop.games.kingkobold.board.tiled_file import Tag, parse_tiled_file


def named_from(file: str, name: str) -> str:
    """What a file calls `name`, as the map would call it."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), name.replace("\\", "/")))


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.added: dict[str, bytes] = {}
        self._parsed: dict[str, Element] = {}
        self._sizes: dict[str, Size] = {}

    def has(self, name: str) -> bool:
        return name in self.added or found_from(self.path, name).exists()

    def read(self, name: str) -> bytes:
        return self.added.get(name) or read_bytes(found_from(self.path, name), LARGEST_PICTURE)

    def tiled_file(self, name: str, tag: Tag) -> Element:
        if name not in self._parsed:
            self._parsed[name] = parse_tiled_file(self.path / name, self.read(name), tag)
        return self._parsed[name]

    def picture_size(self, name: str) -> Size:
        if name not in self._sizes:
            self._sizes[name] = read_header(self.read(name)).size
        return self._sizes[name]

    def add(self, files: Mapping[str, bytes]) -> str:
        """Returns the subfolder, such as `more-1/`, in which they go if their names are taken."""
        places = (f"more-{number}/" if number else "" for number in count())
        place = next(p for p in places if all(self._fits(p + n, files[n]) for n in files))
        self.added |= {place + n: data for n, data in files.items() if not self.has(place + n)}
        return place

    def _fits(self, name: str, data: bytes) -> bool:
        if any((self.path / folder).is_file() for folder in Path(name).parents):
            return False
        try:
            return not self.has(name) or self.read(name) == data
        except BadFileError:
            return False
