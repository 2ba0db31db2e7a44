"""Finds a map's tiles in its tilesets, and their pictures on the disk."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tabletop.base.errors import BadFileError
from tabletop.base.files import found_from, read_bytes
from tabletop.base.geometry import Point
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import LARGEST_PICTURE, picture_size, read_header, shipped_twin
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.course import plain_colour
from tabletop.games.kingkobold.board.model import Tile
from tabletop.games.kingkobold.board.own_pictures import Source
from tabletop.games.kingkobold.board.tmx import OpenMap
from tabletop.i18n.translate import tr


class Tiles:
    """A `gid` is pytmx's number for a tile with its flips."""

    def __init__(self, folder: Path, opened: OpenMap) -> None:
        self.made: list[Tile] = []
        self.sizes: dict[str, Size] = {}
        self.sources: dict[str, Source] = {}  # The user's own pictures, still to be copied.
        self._folder, self._tiled, self._lost = folder, opened.tiled, opened.lost
        self._numbers: dict[tuple[int, bool, str | None], int] = {}
        self._pictures: dict[tuple[str, str | None], str] = {}
        self._tilesets: dict[int, Any] = {}
        self._turned: list[str] = []

    def add(self, gid: int, tint: str | None, in_cell: bool = True) -> int | None:
        """Its place in `made`, or None if no tileset has it.

        A tile object gets a tile with no offset, since its centre takes that in.
        """
        if (key := (gid, in_cell, tint)) not in self._numbers:
            if not (cut := self._cut(gid)):
                return None
            flags = dict(self._tiled.gidmap[self._tiled.tiledgidmap[gid]])[gid]
            flipped = flags.flipped_diagonally, flags.flipped_horizontally, flags.flipped_vertically
            flips = "".join(letter for letter, on in zip("dhv", flipped, strict=True) if on)
            self._numbers[key] = len(self.made)
            self.made.append(Tile(*cut, self.offset(gid) if in_cell else (0, 0), flips, tint))
            if in_cell and getattr(self._tileset(gid), "tilerendersize", "") == "grid":
                self._fit_to_cell(gid, self._numbers[key])
        return self._numbers[key]

    def add_picture(self, file: str, clear: str | None, tint: str | None) -> int:
        self.made.append(Tile(self._picture(file, clear), None, tint=tint))
        return len(self.made) - 1

    def natural(self, number: int) -> Size:
        tile = self.made[number]
        return tile.area[2:] if tile.area else self.sizes[tile.picture]

    def offset(self, gid: int) -> Point:
        x, y = map(float, self._tileset(gid).offset)
        return x, y

    def anchor(self, gid: int) -> Point:
        return anchor_of(getattr(self._tileset(gid), "objectalignment", "unspecified"))

    def filled(self, gid: int, room: Point, natural: Point) -> Point:
        if getattr(self._tileset(gid), "fillmode", "") != "preserve-aspect-fit":
            return room
        scale = min(room[0] / natural[0], room[1] / natural[1])
        return natural[0] * scale, natural[1] * scale

    def doubts(self) -> list[Remark]:
        """Once the whole map is read."""
        unused = (
            tr("{cause}; the board needs none of its tiles, so remove it in Tiled", cause=cause)
            for cause in self._lost.values()
        )
        turned = (
            tr(
                "{name} is drawn as Tiled shows it, and not upright; to turn it, export it again "
                "from a paint program",
                name=name,
            )
            for name in self._turned
        )
        return [Remark(words) for words in (*unused, *turned)]

    def _fit_to_cell(self, gid: int, number: int) -> None:
        tile, cell = self.made[number], (self._tiled.tilewidth, self._tiled.tileheight)
        if min(self.natural(number)) > 0:
            width, height = tile.size = self.filled(gid, cell, self.natural(number))
            x, y = tile.offset
            tile.offset = x + (cell[0] - width) / 2, y - (cell[1] - height) / 2

    def _tileset(self, gid: int) -> Any:
        if gid not in self._tilesets:  # pytmx sorts them all for each question.
            self._tilesets[gid] = None
            with suppress(ValueError):
                self._tilesets[gid] = self._tiled.get_tileset_from_gid(gid)
        return self._tilesets[gid]

    def _cut(self, gid: int) -> tuple[str, tuple[int, int, int, int] | None] | None:
        """A tile's picture, and its part of that."""
        if (sheet := self._tileset(gid)) is None:
            return None
        if sheet.firstgid in self._lost:
            raise ValueError(self._lost[sheet.firstgid])
        own = self._tiled.get_tile_properties_by_gid(gid) or {}
        if own.get("source"):
            picture = self._picture(own["source"], own["trans"])
            if "area" not in own:
                return picture, None
            x, y, width, height = map(int, own["area"].split())
            return picture, (x, y, width, height)
        width, height, margin, gap = sheet.tilewidth, sheet.tileheight, sheet.margin, sheet.spacing
        if sheet.source and min(width, height) > 0 and min(margin, gap) >= 0:
            picture = self._picture(sheet.source, sheet.trans)
            across, down = self.sizes[picture]
            xs = range(margin, across - width + 1, width + gap)
            ys = range(margin, down - height + 1, height + gap)
            if (index := self._tiled.tiledgidmap[gid] - sheet.firstgid) < len(xs) * len(ys):
                row, column = divmod(index, len(xs))
                return picture, (xs[column], ys[row], width, height)
        return None

    def _picture(self, name: str, clear: str | None) -> str:
        if (name, clear) not in self._pictures:
            file = found_from(self._folder, name)
            self._pictures[name, clear] = self._measured(file, clear and plain_colour(clear))
        return self._pictures[name, clear]

    def _measured(self, file: Path, clear: str | None) -> str:
        """A shipped picture's name, or one that will do until the copy is made."""
        read = partial(read_bytes, file, LARGEST_PICTURE)
        try:
            data = read()
            if not clear and (twin := shipped_twin(file, data)):
                self.sizes[twin] = picture_size(twin, {})
                return twin
            header = read_header(data)
        except (BadFileError, ValueError) as error:
            raise _blamed(file, error) from error
        name = str(len(self.sources))
        self.sizes[name] = header.size
        self.sources[name] = Source(header.size, read, clear, partial(_blamed, file))
        self._turned += [file.name] if header.turned else []
        return name


def anchor_of(alignment: str) -> Point:
    """The point of a tile object that its position names, as shares of its size."""
    if alignment == "unspecified":
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _blamed(file: Path, error: Exception) -> ValueError:
    named = error if isinstance(error, BadFileError) else BadFileError(file, str(error))
    return ValueError(tr("its picture {error}", error=named))
