"""A map's tilesets while it is edited: what their tiles are, and adding those that it lacks."""

import posixpath
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from tabletop.base.errors import BadFileError
from tabletop.base.geometry import Point
from tabletop.base.paths import shipped
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import shipped_twin
from tabletop.games.kingkobold.board.editing.folder import Folder, named_from
from tabletop.games.kingkobold.board.tile_data import FLIPS, NUMBER
from tabletop.games.kingkobold.board.tiled_file import read_tiled_file
from tabletop.games.kingkobold.board.tiles import anchor_of

FLIPPED = FLIPS["h"]  # From left to right.


class MapTile:
    def __init__(self, tileset: "MapTileset", number: int, node: Element) -> None:
        self.tileset, self.number, self.node = tileset, number, node
        self.kind = node.get("class") or node.get("type") or ""
        self._image = node.find("image")

    @cached_property
    def file(self) -> str:
        """Of its own picture, or of the sheet that it is cut from."""
        image = self.tileset.node.find("image") if self._image is None else self._image
        return "" if image is None else self.tileset.named(image)

    @cached_property
    def picture(self) -> str:
        """Its name, such as `map/bush`, if it is one of the game's."""
        try:
            folder = self.tileset.folder
            return shipped_twin(folder.path / self.file, folder.read(self.file)) or ""
        except BadFileError:
            return ""

    @cached_property
    def size(self) -> Size:
        if "width" in self.node.attrib:
            return int(self.node.get("width", 1)), int(self.node.get("height", 1))
        if self._image is not None:
            return self.tileset.folder.picture_size(self.file)
        return self.tileset.tile_size


class MapTileset:
    """`file` is where it is kept, or empty if the map holds it."""

    def __init__(self, folder: Folder, file: str, node: Element) -> None:
        self.folder, self.file, self.node = folder, file, node
        self.tile_size = int(node.get("tilewidth", 1)), int(node.get("tileheight", 1))
        self.anchor = anchor_of(node.get("objectalignment", "unspecified"))
        moved = next(node.iter("tileoffset"), Element(""))
        self.offset: Point = float(moved.get("x", 0)), float(moved.get("y", 0))
        numbered = ((int(tile.get("id", 0)), tile) for tile in node.findall("tile"))
        self.tiles = {number: MapTile(self, number, tile) for number, tile in numbered}
        self._cut: dict[int, MapTile] = {}

    def named(self, image: Element) -> str:
        return named_from(self.file, image.get("source", ""))

    def tile(self, number: int) -> MapTile | None:
        if number not in self.tiles and self.node.find("image") is not None:
            return self._cut.setdefault(number, MapTile(self, number, Element("tile")))
        return self.tiles.get(number)

    def count(self) -> int:
        count = max(int(self.node.get("tilecount", 0)), max(self.tiles, default=0) + 1)
        sheet = self.node.find("image")
        if sheet is not None and self.folder.has(self.named(sheet)):
            width, height = self.folder.picture_size(self.named(sheet))
            across, down = (max(1, side) for side in self.tile_size)
            return max(count, (width // across) * (height // down))
        return count


class Tilesets:
    def __init__(self, root: Element, folder: Folder, used: Callable[[], set[int]]) -> None:
        self._root, self._folder, self._used = root, folder, used
        self._opened: dict[str | Element, MapTileset] = {}
        self._whole: dict[str, int] = {}
        self._tiles: dict[int, MapTile | None] = {}

    def __iter__(self) -> Iterator[tuple[int, MapTileset]]:
        """Each with its first gid."""
        for node in self._root.findall("tileset"):
            yield int(node.get("firstgid", 1)), self.opened(node)

    def opened(self, node: Element, named_in: str = "") -> MapTileset:
        """One that can't be read has no tiles."""
        file = named_from(named_in, node.attrib["source"]) if node.get("source") else ""
        if (key := file or node) not in self._opened:
            try:
                held = self._folder.tiled_file(file, "tileset") if file else node
            except BadFileError:
                held = Element("tileset")
            self._opened[key] = MapTileset(self._folder, file, held)
        return self._opened[key]

    def tile(self, gid: int) -> MapTile | None:
        if (number := gid & NUMBER) not in self._tiles:
            below = [node for node in self._root.findall("tileset") if _first(node) <= number]
            node = max(below, key=_first, default=None)
            found = None if node is None else self.opened(node).tile(number - _first(node))
            self._tiles[number] = found
        return self._tiles[number]

    def gid(self, tile: MapTile) -> int:
        """A template's tile may be of a tileset that the map has yet to name."""
        first = next((first for first, each in self if each is tile.tileset), None)
        return (first or self.listed(tile.tileset.file)) + tile.number

    def find(self, name: str) -> int | None:
        """The first gid of a shipped tileset, known by its pictures wherever it is kept."""
        wanted = _pictures(_shipped_tileset(name)).items()
        return next((first for first, each in self if wanted <= _pictures(each.node).items()), None)

    def shipped(self, name: str) -> int:
        name = name.removesuffix(".tsx")
        if name not in self._whole:
            first = self.find(name) or self._copied(name)
            self._add_lost_pictures(dict(self)[first])
            self._whole[name] = first
        return self._whole[name]

    def listed(self, file: str) -> int:
        """The first gid of a tileset in the map's folder, which is added to the map if need be."""
        if file in self._opened and not len(self._opened[file].node):
            del self._opened[file]  # It was missing until now.
        if not (first := next((first for first, each in self if each.file == file), None)):
            last = max(self, key=lambda pair: pair[0], default=None)
            # A tile that no tileset has must not become one of these.
            first = max(last[0] + last[1].count() if last else 1, max(self._used(), default=0) + 1)
            heads = ("editorsettings", "properties", "tileset")
            at = max((n + 1 for n, node in enumerate(self._root) if node.tag in heads), default=0)
            self._root.insert(at, Element("tileset", firstgid=str(first), source=file))
        self._tiles.clear()
        return first

    def close(self) -> None:
        for tileset in self._opened.values():
            vars(tileset).clear()  # Its tiles point back to it.

    def unlist(self, tileset: MapTileset) -> None:
        for node in self._root.findall("tileset"):
            if self.opened(node) is tileset:
                self._root.remove(node)
        self._tiles.clear()

    def _copied(self, name: str) -> int:
        file = f"{name}.tsx"
        images = _shipped_tileset(name).iter("image")
        files = [file, *(named_from(file, image.attrib["source"]) for image in images)]
        place = self._folder.add({each: shipped(f"maps/{each}").read_bytes() for each in files})
        return self.listed(place + file)

    def _add_lost_pictures(self, tileset: MapTileset) -> None:
        for name in map(tileset.named, tileset.node.iter("image")):
            ours = shipped("maps/images") / posixpath.basename(name)
            inside = not name.startswith(("../", "/")) and ":" not in name
            if inside and not self._folder.has(name) and ours.is_file():
                self._folder.added[name] = ours.read_bytes()


def _first(node: Element) -> int:
    return int(node.get("firstgid", 1))


@cache
def _shipped_tileset(name: str) -> Element:
    return read_tiled_file(shipped(f"maps/{name.removesuffix('.tsx')}.tsx"), "tileset")


def _pictures(tileset: Element) -> dict[str | None, str]:
    """By their tiles' ids. A sheet has none."""
    owners = [(None, tileset), *((tile.get("id"), tile) for tile in tileset.findall("tile"))]
    return {
        number: PurePosixPath(image.get("source", "").replace("\\", "/")).name
        for number, owner in owners
        for image in owner.findall("image")
    }
