"""Makes a board from a Tiled map."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import found_from
from tabletop.base.geometry import Point, rotated
from tabletop.content.pictures import Album, add_picture, picture_size
from tabletop.games.kingkobold.board.course import SQUARES, Course, MapObject, plain_colour
from tabletop.games.kingkobold.board.model import (
    FARTHEST,
    Board,
    Land,
    Prop,
    Road,
    Tile,
    TileLayer,
    pack_cells,
)
from tabletop.games.kingkobold.board.tmx import Layer, in_plain_words, open_map
from tabletop.i18n.translate import tr

ORDERS = ("right-up", "left-down", "left-up")
MOST_REPEATS = 10_000  # Of one image layer.


class BoardDraft(NamedTuple):
    """A board as far as it can be made out. It can be played only if it has no mistakes."""

    board: Board
    course: Course


def load_board(path: Path, album: Album) -> Board:
    board, course = read_board_draft(path, album)
    if course.mistakes:
        raise BadFileError(path, course.mistakes[0].words)
    return board


def read_board_draft(path: Path, album: Album) -> BoardDraft:
    try:
        tiled, layers = open_map(path)
        reader = _Reader(path, tiled, album)
        for layer in layers:
            reader.read(layer)
        course = Course(reader.objects)
        board = Board(course.squares, course.line, reader.land())
        board.land.verify_pictures(album)
        # Only decoding checks the limits, and a board must not be one that its save would refuse.
        return BoardDraft(msgspec.json.decode(msgspec.json.encode(board), type=Board), course)
    except RecursionError as error:
        raise BadFileError(path, tr("its groups are nested too deeply")) from error
    except msgspec.ValidationError as error:
        cause = tr(
            "an opacity is not from 0 to 1, or something lies over {limit} pixels away",
            limit=f"{FARTHEST:,}",
        )
        raise BadFileError(path, cause) from error
    except ValueError as error:
        raise BadFileError(path, in_plain_words(error)) from error
    except OverflowError as error:
        raise BadFileError(path, tr("a number in the map is too large")) from error


@dataclass
class _Reader:
    path: Path
    tiled: Any
    album: Album
    objects: list[MapObject] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    drawn: list[TileLayer | Prop | Road] = field(default_factory=list)
    _numbers: dict[tuple[int, bool, str | None], int] = field(default_factory=dict)
    _pictures: dict[tuple[str, str | None], str] = field(default_factory=dict)
    _sizes: dict[str, tuple[int, int]] = field(default_factory=dict)

    def read(self, layer: Layer) -> None:
        placing = layer.placing
        if layer.node.tag == "objectgroup":
            objects = list(layer.content)
            if layer.node.get("draworder") != "index":
                objects.sort(key=lambda item: item.y)
            objects = [self._map_object(item, layer) for item in objects]
            self.objects += objects
            if Road() not in self.drawn and any(t.prop and t.kind in SQUARES for t in objects):
                self.drawn.append(Road())
            self.drawn += [map_object.prop for map_object in objects if map_object.prop]
        elif placing.visible and layer.node.tag == "layer":
            gids = [gid for row in layer.content.data for gid in row]
            numbers = {
                gid: gid and self._tile(gid, placing.tint) + 1 for gid in dict.fromkeys(gids)
            }
            cells = [numbers[gid] for gid in gids]
            self.drawn.append(TileLayer(pack_cells(cells), placing.offset, placing.opacity))
        elif placing.visible:
            self._image_layer(layer)

    def _image_layer(self, layer: Layer) -> None:
        tiled, placing = self.tiled, layer.placing
        picture = self._picture(layer.content.source, layer.content.trans)
        size, whole = (
            self._sizes[picture],
            (tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight),
        )
        corners: list[Sequence[float]] = []
        for key, start, step, end in zip(
            ("repeatx", "repeaty"), placing.offset, size, whole, strict=True
        ):
            counts = range(math.floor(-start / step), math.ceil((end - start) / step))
            corners.append(
                [start + step * n for n in counts] if layer.node.get(key) == "1" else [start]
            )
        if len(corners[0]) * len(corners[1]) > MOST_REPEATS:
            raise ValueError(
                tr("an image layer repeats more than {limit} times", limit=f"{MOST_REPEATS:,}")
            )
        self.tiles.append(Tile(picture, None, tint=placing.tint))
        self.drawn += [
            Prop(len(self.tiles) - 1, (x + size[0] / 2, y + size[1] / 2), size, 0, placing.opacity)
            for x, y in product(*corners)
        ]

    def land(self) -> Land:
        tiled = self.tiled
        layers = self.drawn if Road() in self.drawn else [*self.drawn, Road()]
        cell = tiled.tilewidth, tiled.tileheight
        colour = plain_colour(tiled.background_color) if tiled.background_color else None
        order: Any = tiled.renderorder if tiled.renderorder in ORDERS else "right-down"
        return Land(tiled.width, tiled.height, cell, colour, self.tiles, layers, order)

    def _picture(self, file: str, clear: str | None) -> str:
        if (file, clear) not in self._pictures:
            try:
                name = add_picture(
                    found_from(self.path.parent, file), self.album, clear and plain_colour(clear)
                )
            except BadFileError as error:
                raise ValueError(tr("its picture {error}", error=error)) from error
            self._pictures[file, clear] = name
            self._sizes[name] = picture_size(name, self.album)
        return self._pictures[file, clear]

    def _tile(self, gid: int, tint: str | None, in_cell: bool = True) -> int:
        """A tile object gets a tile with no offset, since its centre takes that in."""
        if (gid, in_cell, tint) not in self._numbers:
            tiled = self.tiled
            flags = dict(tiled.gidmap[tiled.tiledgidmap[gid]])[gid]
            flipped = flags.flipped_diagonally, flags.flipped_horizontally, flags.flipped_vertically
            flips = "".join(letter for letter, on in zip("dhv", flipped, strict=True) if on)
            offset = self._offset(gid) if in_cell else (0, 0)
            self._numbers[gid, in_cell, tint] = len(self.tiles)
            tile = Tile(*self._cut(gid), offset, flips, tint)
            self.tiles.append(self._on_grid(tile, self._tileset(gid)) if in_cell else tile)
        return self._numbers[gid, in_cell, tint]

    def _natural(self, tile: Tile) -> tuple[int, int]:
        return tile.area[2:] if tile.area else self._sizes[tile.picture]

    def _on_grid(self, tile: Tile, tileset: Any) -> Tile:
        if getattr(tileset, "tilerendersize", "") == "grid" and min(self._natural(tile)) > 0:
            cell = self.tiled.tilewidth, self.tiled.tileheight
            width, height = tile.size = _filled(cell, self._natural(tile), tileset)
            x, y = tile.offset
            tile.offset = x + (cell[0] - width) / 2, y - (cell[1] - height) / 2
        return tile

    def _tileset(self, gid: int) -> Any:
        try:
            return self.tiled.get_tileset_from_gid(gid)
        except ValueError as error:
            raise ValueError(
                tr("no tileset has tile {number}", number=self.tiled.tiledgidmap[gid])
            ) from error

    def _offset(self, gid: int) -> Point:
        x, y = map(float, self._tileset(gid).offset)
        return x, y

    def _cut(self, gid: int) -> tuple[str, tuple[int, int, int, int] | None]:
        """A tile's picture, and its part of that."""
        number, sheet = self.tiled.tiledgidmap[gid], self._tileset(gid)
        own = self.tiled.get_tile_properties_by_gid(gid) or {}
        if own.get("source"):
            picture = self._picture(own["source"], own["trans"])
            if "area" not in own:
                return picture, None
            x, y, width, height = map(int, own["area"].split())
            return picture, (x, y, width, height)
        width, height, margin, gap = sheet.tilewidth, sheet.tileheight, sheet.margin, sheet.spacing
        if sheet.source and min(width, height) > 0 and min(margin, gap) >= 0:
            picture = self._picture(sheet.source, sheet.trans)
            across, down = self._sizes[picture]
            xs = range(margin, across - width + 1, width + gap)
            ys = range(margin, down - height + 1, height + gap)
            if number - sheet.firstgid < len(xs) * len(ys):
                row, column = divmod(number - sheet.firstgid, len(xs))
                return picture, (xs[column], ys[row], width, height)
        raise ValueError(tr("no tileset has tile {number}", number=number))

    def _map_object(self, item: Any, layer: Layer) -> MapObject:
        dx, dy = layer.placing.offset
        pivot = item.x + dx, item.y + dy
        points = [(x + dx, y + dy) for x, y in getattr(item, "points", ())]
        size = item.width, item.height
        numbers = *pivot, *size, item.rotation, *(number for point in points for number in point)
        if not all(abs(number) <= FARTHEST for number in numbers) or min(size) < 0:
            raise ValueError(
                tr(
                    "object {id} has an impossible place or size; the limit is {limit}",
                    id=item.id,
                    limit=f"{FARTHEST:,}",
                )
            )
        centre = pivot[0] + size[0] / 2, pivot[1] + size[1] / 2
        prop, picture = None, ""
        if item.gid:
            number = self._tile(item.gid, layer.placing.tint, in_cell=False)
            tile = self.tiles[number]
            natural, picture = self._natural(tile), tile.picture
            if min(natural) < 1:
                raise ValueError(tr("the tile of object {id} has no size", id=item.id))
            size = size[0] or natural[0], size[1] or natural[1]
            (across, down), (x, y) = self._anchor(item.gid), self._offset(item.gid)
            centre = (
                pivot[0] + size[0] * (0.5 - across + x / natural[0]),
                pivot[1] + size[1] * (0.5 - down + y / natural[1]),
            )
        elif points:
            xs, ys = zip(*points, strict=True)
            centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        centre = rotated(centre, pivot, item.rotation)
        if item.gid and item.visible and layer.placing.visible:
            shown = _filled(size, natural, self._tileset(item.gid))
            opacity = layer.placing.opacity * float(getattr(item, "opacity", 1))
            prop = Prop(number, centre, shown, item.rotation, opacity)
        kind = (item.type or item.properties.get("type") or "").strip().lower()
        points = [rotated(point, pivot, item.rotation) for point in points]
        return MapObject(item.id, kind, centre, points, item.properties, prop, picture)

    def _anchor(self, gid: int) -> Point:
        """The point of a tile object that its position names, as shares of its size."""
        alignment = getattr(self._tileset(gid), "objectalignment", "unspecified")
        if alignment == "unspecified":
            return 0, 1
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _filled(room: Point, natural: Point, tileset: Any) -> Point:
    if getattr(tileset, "fillmode", "") != "preserve-aspect-fit":
        return room
    scale = min(room[0] / natural[0], room[1] / natural[1])
    return natural[0] * scale, natural[1] * scale
