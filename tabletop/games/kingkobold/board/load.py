"""Makes a board from a Tiled map."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.geometry import rotated
from tabletop.content.pictures import Album, limit_album, limit_album_pixels
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.course import (
    SQUARES,
    Course,
    MapObject,
    plain_colour,
    plain_word,
)
from tabletop.games.kingkobold.board.model import (
    FARTHEST,
    Board,
    Land,
    Prop,
    Road,
    TileLayer,
    limit_size,
    pack_cells,
)
from tabletop.games.kingkobold.board.own_pictures import copy_pictures
from tabletop.games.kingkobold.board.paint_limits import limit_painting
from tabletop.games.kingkobold.board.reach import ImageLayer, Reach
from tabletop.games.kingkobold.board.tiles import Tiles
from tabletop.games.kingkobold.board.tmx import Layer, OpenMap, bad_number, open_map
from tabletop.i18n.translate import tr, trn

ORDERS = ("right-up", "left-down", "left-up")


class BoardDraft(NamedTuple):
    """A board as far as it can be made out. It can be played only if it has no mistakes."""

    board: Board
    course: Course
    left_out: list[Remark]  # What the map has, and the game can't draw as it was meant.

    def doubts(self) -> list[Remark]:
        return [*self.left_out, *self.course.doubts()]


def load_board(path: Path, album: Album) -> Board:
    board, course, _ = read_board_draft(path, album)
    if course.mistakes:
        raise BadFileError(path, course.mistakes[0].words)
    return board


def read_board_draft(path: Path, album: Album) -> BoardDraft:
    try:
        reader = _Reader(opened := open_map(path), Tiles(path.parent, opened))
        for layer in opened.layers:
            reader.read(layer)
        course = Course(reader.objects)
        board = Board(course.squares, course.line, reader.land())
        # All that pytmx made points back to its map, and collecting that later would hold a frame.
        vars(opened.tiled).clear()
        # Only decoding checks the limits, and a board must not be one that its save would refuse.
        limit_size(len(held := msgspec.json.encode(board)))
        board = msgspec.json.decode(held, type=Board)
        board.land.verify_areas(reader.tiles.sizes)
        limit_painting(board, reader.tiles.sizes)
        copy_pictures(board, reader.tiles.sources, album)
        limit_album(album)
        limit_album_pixels(album)
        return BoardDraft(board, course, [*reader.stale, *reader.tiles.doubts()])
    except RecursionError as error:
        raise BadFileError(path, tr("its groups are nested too deeply")) from error
    except msgspec.ValidationError as error:
        cause = tr(
            "an opacity is not from 0 to 1, or something lies over {limit} pixels away",
            limit=f"{FARTHEST:,}",
        )
        raise BadFileError(path, cause) from error
    except ValueError as error:
        raise BadFileError(path, bad_number(error) or str(error)) from error
    except OverflowError as error:
        raise BadFileError(path, tr("a number in the map is too large")) from error


@dataclass
class _Reader:
    opened: OpenMap
    tiles: Tiles
    objects: list[MapObject] = field(default_factory=list)
    drawn: list[TileLayer | Prop | ImageLayer | Road] = field(default_factory=list)
    stale: list[Remark] = field(default_factory=list)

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
            gids = layer.cells
            used = zip(dict.fromkeys(gids), layer.content.data[0], strict=True)
            found = {gid: self.tiles.add(own, placing.tint) for gid, own in used if own}
            numbers = dict.fromkeys(gids, 0)
            numbers |= {gid: n + 1 for gid, n in found.items() if n is not None}
            cells = pack_cells([numbers[gid] for gid in gids])
            self.drawn.append(TileLayer(cells, placing.offset, placing.opacity))
            if None in found.values():
                self._stale_cells(layer, [n for n, g in enumerate(gids) if found.get(g, 0) is None])
        elif placing.visible:
            tile = self.tiles.add_picture(layer.content.source, layer.content.trans, placing.tint)
            across, down = (layer.node.get(key) == "1" for key in ("repeatx", "repeaty"))
            self.drawn.append(ImageLayer(tile, self.tiles.natural(tile), placing, (across, down)))

    def _stale_cells(self, layer: Layer, places: Sequence[int]) -> None:
        tiled, shift, offset = self.opened.tiled, self.opened.shift, layer.placing.offset
        (y, x), across, down = divmod(places[0], tiled.width), tiled.tilewidth, tiled.tileheight
        words = trn(
            'the layer "{layer}" has {count} tile that no tileset has, in cell {x}, {y}; '
            "paint over it",
            'the layer "{layer}" has {count} tiles that no tileset has, the first in cell '
            "{x}, {y}; paint over them",
            len(places),
            layer=layer.name,
            x=x - round(shift[0] / across),
            y=y - round(shift[1] / down),
        )
        at = (x + 0.5) * across + offset[0], (y + 0.5) * down + offset[1]
        self.stale.append(Remark(words, at))

    def land(self) -> Land:
        tiled, tiles = self.opened.tiled, self.tiles
        cell = tiled.tilewidth, tiled.tileheight
        colour = plain_colour(tiled.background_color) if tiled.background_color else None
        order: Any = tiled.renderorder if tiled.renderorder in ORDERS else "right-down"
        land = Land(tiled.width, tiled.height, cell, colour, tiles.made, [Road()], order)
        Reach(land, tiles.sizes).lay(self.drawn if Road() in self.drawn else [*self.drawn, Road()])
        return land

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
                    id=max(0, item.id),
                    limit=f"{FARTHEST:,}",
                )
            )
        centre = pivot[0] + size[0] / 2, pivot[1] + size[1] / 2
        prop, picture, tiles = None, "", self.tiles
        number = tiles.add(item.gid, layer.placing.tint, in_cell=False) if item.gid else None
        if number is not None:
            natural, picture = tiles.natural(number), tiles.made[number].picture
            if min(natural) < 1:
                raise ValueError(tr("the tile of object {id} has no size", id=max(0, item.id)))
            size = size[0] or natural[0], size[1] or natural[1]
            (across, down), (x, y) = tiles.anchor(item.gid), tiles.offset(item.gid)
            centre = (
                pivot[0] + size[0] * (0.5 - across + x / natural[0]),
                pivot[1] + size[1] * (0.5 - down + y / natural[1]),
            )
        elif item.gid:
            across, down = tiles.anchor(item.gid)
            centre = centre[0] - size[0] * across, centre[1] - size[1] * down
        elif points:
            xs, ys = zip(*points, strict=True)
            centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        centre = rotated(centre, pivot, item.rotation)
        if item.gid and number is None:
            words = tr(
                'object {id} in the layer "{layer}" has a tile that no tileset has; '
                "replace its tile, or delete it",
                id=max(0, item.id),
                layer=layer.name,
            )
            self.stale.append(Remark(words, centre))
        elif number is not None and item.visible and layer.placing.visible:
            shown = tiles.filled(item.gid, size, natural)
            opacity = layer.placing.opacity * float(getattr(item, "opacity", 1))
            prop = Prop(number, centre, shown, item.rotation, opacity)
        kind = plain_word(item.type or item.properties.get("type") or "")
        points = [rotated(point, pivot, item.rotation) for point in points]
        return MapObject(
            item.id, kind, centre, points, item.properties, prop, picture, layer.placing.locked
        )
