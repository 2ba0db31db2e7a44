"""Makes a board from a Tiled map."""

import math
import re
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Any, get_args

import msgspec

from tabletop.content.board import (
    FARTHEST,
    MOST_POINTS,
    MOST_SQUARES,
    Board,
    Land,
    Prop,
    Road,
    Shortcut,
    Square,
    SquareKind,
    Tile,
    TileLayer,
    pack_cells,
)
from tabletop.content.geometry import Point, curve, length_of, nearest_on, rotated
from tabletop.content.pictures import Album, adopt, picture_size
from tabletop.content.tmx import Layer, in_plain_words, open_map
from tabletop.errors import BadFileError
from tabletop.language import tr

TRAIL_COLOURS = ("#ff8a2b", "#ff6fb5", "#19c9c0", "#9560f0")
_SQUARES = get_args(SquareKind)


@dataclass
class _Thing:
    """An object of the map, in the map's own coordinates."""

    id: int
    kind: str
    centre: Point
    points: list[Point]
    properties: dict[str, str]
    prop: Prop | None

    def __str__(self) -> str:
        x, y = self.centre
        blanks = {"kind": self.kind or "object", "x": round(x), "y": round(y), "id": self.id}
        return tr("the {kind} at {x}, {y} (object {id})", **blanks)


def load_board(path: Path, album: Album) -> Board:
    try:
        tiled, layers = open_map(path)
        reader = _Reader(path, tiled, album)
        for layer in layers:
            reader.read(layer)
        board = Board(*_course(reader.things), reader.land())
        board.land.verify_pictures(album)
        # Only decoding checks the limits, and a board must not be one that its save would refuse.
        return msgspec.json.decode(msgspec.json.encode(board), type=Board)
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
    things: list[_Thing] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    drawn: list[TileLayer | Prop | Road] = field(default_factory=list)
    _numbers: dict[tuple[int, bool], int] = field(default_factory=dict)
    _pictures: dict[tuple[str, str | None], str] = field(default_factory=dict)
    _sizes: dict[str, tuple[int, int]] = field(default_factory=dict)

    def read(self, layer: Layer) -> None:
        placing = layer.placing
        if layer.node.tag == "objectgroup":
            objects = list(layer.content)
            if layer.node.get("draworder") != "index":
                objects.sort(key=lambda item: item.y)
            things = [self._thing(item, layer) for item in objects]
            self.things += things
            if Road() not in self.drawn and any(t.prop and t.kind in _SQUARES for t in things):
                self.drawn.append(Road())
            self.drawn += [thing.prop for thing in things if thing.prop]
        elif placing.visible and layer.node.tag == "layer":
            cells = [gid and self._tile(gid) + 1 for row in layer.content.data for gid in row]
            self.drawn.append(TileLayer(pack_cells(cells), placing.offset, placing.opacity))
        elif placing.visible:
            picture = self._picture(layer.content.source, layer.content.trans)
            size = self._sizes[picture]
            centre = placing.offset[0] + size[0] / 2, placing.offset[1] + size[1] / 2
            self.tiles.append(Tile(picture, None))
            self.drawn.append(Prop(len(self.tiles) - 1, centre, size, opacity=placing.opacity))

    def land(self) -> Land:
        tiled = self.tiled
        layers = self.drawn if Road() in self.drawn else [*self.drawn, Road()]
        cell = tiled.tilewidth, tiled.tileheight
        colour = _colour(tiled.background_color) if tiled.background_color else None
        return Land(tiled.width, tiled.height, cell, colour, self.tiles, layers)

    def _picture(self, file: str, clear: str | None) -> str:
        if (file, clear) not in self._pictures:
            try:
                name = adopt(self.path.parent / file, self.album, clear and _colour(clear))
            except BadFileError as error:
                raise ValueError(tr("its picture {error}", error=error)) from error
            self._pictures[file, clear] = name
            self._sizes[name] = picture_size(name, self.album)
        return self._pictures[file, clear]

    def _tile(self, gid: int, in_cell: bool = True) -> int:
        """A tile object gets a tile with no offset, since its centre takes that in."""
        if (gid, in_cell) not in self._numbers:
            tiled = self.tiled
            flags = dict(tiled.gidmap[tiled.tiledgidmap[gid]])[gid]
            flipped = flags.flipped_diagonally, flags.flipped_horizontally, flags.flipped_vertically
            flips = "".join(letter for letter, on in zip("dhv", flipped, strict=True) if on)
            offset = self._offset(gid) if in_cell else (0, 0)
            self._numbers[gid, in_cell] = len(self.tiles)
            self.tiles.append(Tile(*self._cut(gid), offset, flips))
        return self._numbers[gid, in_cell]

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

    def _thing(self, item: Any, layer: Layer) -> _Thing:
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
        prop = None
        if item.gid:
            number = self._tile(item.gid, in_cell=False)
            tile = self.tiles[number]
            natural = tile.area[2:] if tile.area else self._sizes[tile.picture]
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
            prop = Prop(number, centre, size, item.rotation, layer.placing.opacity)
        kind = (item.type or item.properties.get("type") or "").strip().lower()
        points = [rotated(point, pivot, item.rotation) for point in points]
        return _Thing(item.id, kind, centre, points, item.properties, prop)

    def _anchor(self, gid: int) -> Point:
        """The point of a tile object that its position names, as shares of its size."""
        alignment = getattr(self._tileset(gid), "objectalignment", "unspecified")
        if alignment == "unspecified":
            return 0, 1
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _only(things: list[_Thing], kind: str) -> _Thing:
    found = [thing for thing in things if thing.kind == kind]
    if len(found) != 1:
        has = (
            tr("{count}, such as {one} and {other}", count=len(found), one=found[0], other=found[1])
            if found
            else tr("none")
        )
        raise ValueError(
            tr('a board needs one object of class "{kind}", and this has {has}', kind=kind, has=has)
        )
    return found[0]


def _course(things: list[_Thing]) -> tuple[list[Square], list[Point]]:
    path, start, ruby = (_only(things, kind) for kind in ("path", "start", "ruby"))
    line = path.points
    if not 2 <= len(line) <= MOST_POINTS or not length_of(line):
        raise ValueError(
            tr(
                "{path} must be a polyline of 2 to {limit} points",
                path=path,
                limit=f"{MOST_POINTS:,}",
            )
        )
    if nearest_on(line, start.centre)[0] > nearest_on(line, ruby.centre)[0]:
        line = line[::-1]
    steps = [thing for thing in things if thing.kind in ("square", "star", "arrow")]
    if len(steps) > MOST_SQUARES:
        raise ValueError(tr("a board may have at most {limit} squares", limit=f"{MOST_SQUARES:,}"))
    ordered = [start, *sorted(steps, key=lambda thing: nearest_on(line, thing.centre)[0]), ruby]
    squares = [Square(msgspec.convert(t.kind, SquareKind), t.centre, not t.prop) for t in ordered]
    if ruby.prop:
        # The Ruby's picture is a whole shrine, and the winner stands where the road meets it.
        squares[-1].at = nearest_on(line, ruby.centre)[1]
    colours = cycle(TRAIL_COLOURS)
    for number, thing in enumerate(ordered):
        if thing.kind == "arrow":
            squares[number].shortcut = _shortcut(number, ordered, things, next(colours))
    return squares, line


def _shortcut(number: int, ordered: list[_Thing], things: list[_Thing], colour: str) -> Shortcut:
    arrow = ordered[number]
    ids = [str(thing.id) for thing in ordered]
    to = (arrow.properties.get("to") or "").strip()
    if to == "0" or to not in ids[number + 1 : -1]:  # Tiled writes 0 for a property left unset.
        raise ValueError(
            tr('{arrow} needs an object property "to" that names a later square', arrow=arrow)
        )
    if ids.count(to) > 1:
        raise ValueError(
            tr("{arrow} leads to object {to}, and several squares have that id", arrow=arrow, to=to)
        )
    end = ordered[ids.index(to, number + 1)].centre
    trail = curve(arrow.centre, end)
    if (named := (arrow.properties.get("trail") or "").strip()) not in ("", "0"):
        drawn = next((thing.points for thing in things if str(thing.id) == named), [])
        if not 2 <= len(drawn) <= MOST_POINTS:
            raise ValueError(
                tr(
                    'the "trail" of {arrow} must name a polyline of 2 to {limit} points',
                    arrow=arrow,
                    limit=f"{MOST_POINTS:,}",
                )
            )
        backward = math.dist(drawn[0], arrow.centre) > math.dist(drawn[-1], arrow.centre)
        trail = [arrow.centre, *(drawn[::-1] if backward else drawn), end]
    try:
        colour = _colour(arrow.properties.get("colour") or colour)
    except ValueError as error:
        raise ValueError(f"{arrow}: {error}") from error
    return Shortcut(ids.index(to), colour, trail)


def _colour(text: str) -> str:
    """Tiled writes #AARRGGBB or #RRGGBB."""
    if not (found := re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.strip().lower())):
        raise ValueError(tr('"{text}" is not a colour such as #ff8a2b', text=text))
    return f"#{found[1]}"
