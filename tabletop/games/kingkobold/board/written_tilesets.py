"""Tilesets for a board that is written as a map again: ours where they fit, and else new ones."""

import io
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from tabletop.base.paths import shipped
from tabletop.content.deck_text import picture_file
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import LONGEST_SIDE, Album, picture_size, shipped_picture
from tabletop.games.kingkobold.board.model import Tile
from tabletop.games.kingkobold.board.tile_data import FLIPS
from tabletop.games.kingkobold.board.tiled_file import read_tiled_file
from tabletop.i18n.translate import tr

if TYPE_CHECKING:
    from PIL.Image import Image

Area = tuple[int, int, int, int]  # Left, top, width and height.


class Cut(NamedTuple):
    """A tile as a tileset has it, with no flips or tint."""

    picture: str
    area: Area | None
    offset: tuple[float, float] = (0, 0)
    size: Size | None = None  # If it must be scaled to that.


class OurTile(NamedTuple):
    tileset: str
    number: int
    kind: str


def cut_of(tile: Tile, in_cell: bool) -> Cut:
    """An object has a size and a place of its own, and a tile in a cell has its tileset's."""
    if not in_cell:
        return Cut(tile.picture, tile.area)
    size = tile.size and (max(1, round(tile.size[0])), max(1, round(tile.size[1])))
    if size and "d" in tile.flips:
        size = size[1], size[0]
    return Cut(tile.picture, tile.area, tile.offset, size)


@cache
def _ours() -> tuple[dict[Cut, OurTile], dict[str, int]]:
    """Each shipped tile, and how many numbers each tileset takes."""
    tiles, counts, maps = {}, {}, shipped("maps")
    for file in sorted(maps.rglob("*.tsx")):
        root, name = read_tiled_file(file, "tileset"), file.relative_to(maps).as_posix()
        counts[name] = int(root.attrib["tilecount"])
        if (sheet := root.find("image")) is not None:
            width, height = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
            for number in range(counts[name]):
                row, column = divmod(number, int(root.attrib["columns"]))
                area = column * width, row * height, width, height
                tiles[Cut(_shipped_name(sheet), area)] = OurTile(name, number, "")
        for tile in root.findall("tile[image]"):
            number, picture = int(tile.attrib["id"]), _shipped_name(tile.findall("image")[0])
            tiles.setdefault(Cut(picture, None), OurTile(name, number, tile.get("type", "")))
            counts[name] = max(counts[name], number + 1)
    return tiles, counts


def _shipped_name(image: Element) -> str:
    return f"map/{PurePosixPath(image.attrib['source']).stem}"


def our_tile(cut: Cut) -> OurTile | None:
    return _ours()[0].get(cut)


def as_text(number: float) -> str:
    return f"{round(number, 4) + 0:.4f}".rstrip("0").removesuffix(".")


class WrittenTilesets:
    """`files` are the board's own pictures. The shipped files are only named."""

    def __init__(self, cuts: Iterable[Cut], album: Album) -> None:
        self.nodes: list[Element] = []
        self.files: dict[str, bytes] = {}
        self._album, self._gids, self._next = album, dict[Cut, int](), 1
        firsts: dict[str, int] = {}
        own = defaultdict(list)
        for cut in dict.fromkeys(cuts):
            if ours := our_tile(cut):
                if ours.tileset not in firsts:
                    firsts[ours.tileset] = self._next
                    self._add(_ours()[1][ours.tileset], source=ours.tileset)
                self._gids[cut] = firsts[ours.tileset] + ours.number
            else:
                sheet = (cut.picture, cut.area[2:], cut.size) if cut.area else None
                own[cut.offset, sheet].append(cut)
        for (offset, sheet), alike in own.items():
            node = self._add_sheet(alike) if sheet else self._add_pictures(alike)
            if any(offset):
                node.insert(0, Element("tileoffset", x=as_text(offset[0]), y=as_text(offset[1])))

    def gid(self, tile: Tile, in_cell: bool) -> int:
        return self._gids[cut_of(tile, in_cell)] + sum(FLIPS[letter] for letter in tile.flips)

    def image(self, picture: str, size: Size | None = None) -> Element:
        """Of a whole picture, which is scaled if it has another size."""
        natural = picture_size(picture, self._album)
        if size and size != natural:
            return self._made(self._opened(picture).resize(_limited(size)))
        file = f"images/{picture.removeprefix('map/')}.png"
        if picture in self._album or not shipped(f"maps/{file}").is_file():
            file = picture_file(picture, data := self._bytes(picture))
            self.files[file] = data
        return Element("image", source=file, width=str(natural[0]), height=str(natural[1]))

    def _add(self, count: int, **keys: str) -> Element:
        self.nodes.append(node := Element("tileset", {"firstgid": str(self._next), **keys}))
        self._next += count
        return node

    def _add_own(self, count: int, size: Size, columns: int) -> Element:
        sizes = {
            "tilewidth": size[0],
            "tileheight": size[1],
            "tilecount": count,
            "columns": columns,
        }
        keys = {key: str(number) for key, number in sizes.items()}
        return self._add(count, name=f"pictures {len(self.nodes) + 1}", **keys)

    def _add_pictures(self, cuts: Sequence[Cut]) -> Element:
        images = [self.image(cut.picture, cut.size) for cut in cuts]
        self._gids |= {cut: self._next + number for number, cut in enumerate(cuts)}
        width, height = (
            max(int(each.attrib[key]) for each in images) for key in ("width", "height")
        )
        node = self._add_own(len(cuts), (width, height), 0)
        for number, image in enumerate(images):
            SubElement(node, "tile", id=str(number)).append(image)
        return node

    def _add_sheet(self, cuts: Sequence[Cut]) -> Element:
        """A save knows no margins, so a sheet that has any is laid out anew."""
        areas = [cut.area for cut in cuts if cut.area]
        picture, size = cuts[0].picture, cuts[0].size or areas[0][2:]
        if all((x % w, y % h, (w, h)) == (0, 0, size) for x, y, w, h in areas):
            image = self.image(picture)
            places = [(x // w, y // h) for x, y, w, h in areas]
        else:
            across = math.ceil(math.sqrt(len(areas)))
            places = [divmod(number, across)[::-1] for number in range(len(areas))]
            image = self._made(_laid_out(self._opened(picture), areas, places, size))
        columns, rows = (
            int(image.attrib["width"]) // size[0],
            int(image.attrib["height"]) // size[1],
        )
        for cut, (column, row) in zip(cuts, places, strict=True):
            self._gids[cut] = self._next + row * columns + column
        node = self._add_own(columns * rows, size, columns)
        node.append(image)
        return node

    def _bytes(self, picture: str) -> bytes:
        file = None if picture in self._album else shipped_picture(picture)
        return file.read_bytes() if file else self._album[picture]

    def _opened(self, picture: str) -> "Image":
        from PIL import Image

        return Image.open(io.BytesIO(self._bytes(picture))).convert("RGBA")

    def _made(self, image: "Image") -> Element:
        if image.getchannel("A").getextrema() == (255, 255) and not image.getcolors(1 << 16):
            image.convert("RGB").save(saved := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        else:
            image.save(saved := io.BytesIO(), "PNG")
        file = picture_file(f"tiles{len(self.files) + 1}", saved.getvalue())
        self.files[file] = saved.getvalue()
        return Element("image", source=file, width=str(image.width), height=str(image.height))


def _limited(size: Size) -> Size:
    if max(size) > LONGEST_SIDE:
        words = tr("a picture may be at most {limit} pixels on a side", limit=LONGEST_SIDE)
        raise ValueError(words)
    return size


def _laid_out(sheet: "Image", areas: list[Area], places: Sequence[Size], size: Size) -> "Image":
    from PIL import Image

    columns, rows = (max(place[axis] for place in places) + 1 for axis in (0, 1))
    laid = Image.new("RGBA", _limited((columns * size[0], rows * size[1])))
    for (x, y, width, height), (column, row) in zip(areas, places, strict=True):
        tile = sheet.crop((x, y, x + width, y + height)).resize(size)
        laid.paste(tile, (column * size[0], row * size[1]))
    return laid
