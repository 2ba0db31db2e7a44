"""Makes a board from a Tiled map."""

import math
import re
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Any, get_args

import msgspec

from tabletop.content.board import (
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
from tabletop.content.geometry import Point, curve, nearest_on, rotated
from tabletop.content.pictures import Album, adopt
from tabletop.content.tmx import Layer, open_map
from tabletop.errors import BadFileError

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
        return f"the {self.kind} at {self.centre[0]:.0f}, {self.centre[1]:.0f} (object {self.id})"


def load_board(path: Path, album: Album) -> Board:
    try:
        tiled, layers = open_map(path)
        reader = _Reader(path, tiled, album)
        for layer in layers:
            reader.read(layer)
        board = Board(*_course(reader.things), reader.land())
        # Only decoding checks the limits, and a board must not be one that its save would refuse.
        return msgspec.json.decode(msgspec.json.encode(board), type=Board)
    except RecursionError as error:
        raise BadFileError(path, "its groups are nested too deeply") from error
    except (ValueError, OverflowError, msgspec.ValidationError) as error:
        raise BadFileError(path, str(error)) from error


@dataclass
class _Reader:
    path: Path
    tiled: Any
    album: Album
    things: list[_Thing] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    drawn: list[TileLayer | Prop | Road] = field(default_factory=list)
    _numbers: dict[int, int] = field(default_factory=dict)
    _pictures: dict[str, str] = field(default_factory=dict)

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
            image = layer.node.findall("image")[0]
            size = float(image.get("width", 0)), float(image.get("height", 0))
            centre = placing.offset[0] + size[0] / 2, placing.offset[1] + size[1] / 2
            file = self.path.parent / image.attrib["source"]
            self.tiles.append(Tile(self._picture(str(file)), None))
            self.drawn.append(Prop(len(self.tiles) - 1, centre, size, opacity=placing.opacity))

    def land(self) -> Land:
        tiled = self.tiled
        layers = self.drawn if Road() in self.drawn else [*self.drawn, Road()]
        cell = tiled.tilewidth, tiled.tileheight
        colour = _colour(tiled.background_color) if tiled.background_color else None
        return Land(tiled.width, tiled.height, cell, colour, self.tiles, layers)

    def _picture(self, file: str) -> str:
        if file not in self._pictures:
            try:
                self._pictures[file] = adopt(Path(file), self.album)
            except BadFileError as error:
                raise ValueError(f"its picture {error}") from error
        return self._pictures[file]

    def _tile(self, gid: int) -> int:
        if gid not in self._numbers:
            tiled = self.tiled
            if not tiled.images[gid]:
                raise ValueError(f"no tileset has tile {tiled.tiledgidmap[gid]}")
            file, area, _ = tiled.images[gid]
            flags = dict(tiled.gidmap[tiled.tiledgidmap[gid]])[gid]
            flipped = flags.flipped_diagonally, flags.flipped_horizontally, flags.flipped_vertically
            flips = "".join(letter for letter, on in zip("dhv", flipped, strict=True) if on)
            x, y = map(float, tiled.get_tileset_from_gid(gid).offset)
            self._numbers[gid] = len(self.tiles)
            self.tiles.append(Tile(self._picture(file), area, (x, y), flips))
        return self._numbers[gid]

    def _thing(self, item: Any, layer: Layer) -> _Thing:
        dx, dy = layer.placing.offset
        pivot = item.x + dx, item.y + dy
        points = [(x + dx, y + dy) for x, y in getattr(item, "points", ())]
        size = item.width, item.height
        across, down = self._anchor(item.gid) if item.gid else (0.0, 0.0)
        centre = pivot[0] + size[0] * (0.5 - across), pivot[1] + size[1] * (0.5 - down)
        if points:
            xs, ys = zip(*points, strict=True)
            centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        centre = rotated(centre, pivot, item.rotation)
        prop = None
        if item.gid and item.visible and layer.placing.visible:
            prop = Prop(self._tile(item.gid), centre, size, item.rotation, layer.placing.opacity)
        kind = (item.type or item.properties.get("type") or "").strip().lower()
        points = [rotated(point, pivot, item.rotation) for point in points]
        return _Thing(item.id, kind, centre, points, item.properties, prop)

    def _anchor(self, gid: int) -> Point:
        """The point of a tile object that its position names, as shares of its size."""
        alignment = getattr(self.tiled.get_tileset_from_gid(gid), "objectalignment", "unspecified")
        if alignment == "unspecified":
            return 0, 1
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _only(things: list[_Thing], kind: str) -> _Thing:
    found = [thing for thing in things if thing.kind == kind]
    if len(found) != 1:
        raise ValueError(f'a board needs one object of class "{kind}", and this has {len(found)}')
    return found[0]


def _course(things: list[_Thing]) -> tuple[list[Square], list[Point]]:
    path, start, ruby = (_only(things, kind) for kind in ("path", "start", "ruby"))
    line = path.points
    if len(line) < 2:
        raise ValueError(f"{path} must be a polyline")
    if nearest_on(line, start.centre)[0] > nearest_on(line, ruby.centre)[0]:
        line = line[::-1]
    steps = [thing for thing in things if thing.kind in ("square", "star", "arrow")]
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
    if to not in ids[number + 1 : -1]:
        raise ValueError(f'{arrow} needs an object property "to" that names a later square')
    end = ordered[ids.index(to, number + 1)].centre
    trail = curve(arrow.centre, end)
    if (named := arrow.properties.get("trail")) not in (None, "0"):
        drawn = next((thing.points for thing in things if str(thing.id) == named), [])
        if len(drawn) < 2:
            raise ValueError(f'the "trail" of {arrow} must name a polyline')
        backward = math.dist(drawn[0], arrow.centre) > math.dist(drawn[-1], arrow.centre)
        trail = [arrow.centre, *(drawn[::-1] if backward else drawn), end]
    chosen = arrow.properties.get("colour")
    return Shortcut(ids.index(to, number + 1), _colour(chosen) if chosen else colour, trail)


def _colour(text: str) -> str:
    """Tiled writes #AARRGGBB or #RRGGBB."""
    if not (found := re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.strip().lower())):
        raise ValueError(f'"{text}" is not a colour such as #ff8a2b')
    return f"#{found[1]}"
