"""Writes a board, as a save holds it, as a Tiled map that plays and looks the same."""

import math
from base64 import b64encode
from collections.abc import Iterator, Sequence
from itertools import count, groupby, pairwise
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, SubElement

from tabletop.base.geometry import Point, Track, curve, rotated
from tabletop.content.pictures import Album
from tabletop.games.kingkobold.board.editing.scenery import BACKGROUND
from tabletop.games.kingkobold.board.model import Board, Prop, Road, Square, TileLayer, pack_cells
from tabletop.games.kingkobold.board.reach import ImageLayer
from tabletop.games.kingkobold.board.saved_layers import Background, SavedLayer, layers_of
from tabletop.games.kingkobold.board.terrain.layers import as_tmx
from tabletop.games.kingkobold.board.written_tilesets import (
    Cut,
    WrittenTilesets,
    as_text,
    cut_of,
    our_tile,
)

_MOST_CSV_CELLS = 400_000  # In all. More might not fit in a map's file.


def map_files(board: Board, album: Album, name: str) -> dict[str, bytes]:
    """The map by that name, and its own pictures. Raises ValueError."""
    writer = _Writer(board, album)
    return {name: as_tmx(writer.written()), **writer.tilesets.files}


class _Writer:
    def __init__(self, board: Board, album: Album) -> None:
        self._board, self._land = board, board.land
        self._numbers = self._squares_by_prop()
        self._drawn = list(layers_of(board.land, self._numbers))
        self.tilesets = WrittenTilesets(self._cuts(), album)
        self._layers: list[Element] = []
        self._ids = count(len(board.squares) + 1)  # A square's is its number, from 1.
        self._trails: list[Element] = []

    def written(self) -> Element:
        land, road = self._land, self._drawn.index(Road())
        self._add_layers(self._drawn[:road])
        lines = self._add_layer("objectgroup", "path")
        lines.append(self._line(self._board.path, type="path"))
        self._add_layers(self._drawn[road + 1 :])
        if bare := sorted({*range(len(self._board.squares))} - {*self._numbers.values()}):
            self._add_layer("objectgroup", "squares").extend([self._point(n) for n in bare])
        lines.extend(self._trails)
        keys = {
            "version": "1.8",
            "orientation": "orthogonal",
            "renderorder": land.order,
            "width": land.columns,
            "height": land.rows,
            "tilewidth": land.cell[0],
            "tileheight": land.cell[1],
            "infinite": 0,
            **({"backgroundcolor": land.colour} if land.colour else {}),
            "nextlayerid": len(self._layers) + 1,
            "nextobjectid": next(self._ids),
        }
        root = Element("map", {key: str(value) for key, value in keys.items()})
        root.extend([*self.tilesets.nodes, *self._layers])
        return root

    def _squares_by_prop(self) -> dict[int, int]:
        """Each square's number, by the `id` of the prop that shows it."""
        layers = self._land.layers
        props = [each for each in layers[layers.index(Road()) :] if isinstance(each, Prop)]
        by_place: dict[Point, list[Prop]] = {}
        for prop in props:
            by_place.setdefault(prop.centre, []).append(prop)
        numbers: dict[int, int] = {}
        for number, square in enumerate(self._board.squares):
            there = by_place.get(square.at, [])
            if square.kind == "ruby":  # Its place is where the road comes nearest to its picture.
                track = Track(self._board.path)
                there = [
                    p for p in props if math.dist(track.nearest(p.centre).spot, square.at) < 0.01
                ]
            free = [prop for prop in there if id(prop) not in numbers]
            if free and not square.bare:
                numbers[id(max(free, key=lambda prop: self._fit(prop, square)))] = number
        return numbers

    def _fit(self, prop: Prop, square: Square) -> tuple[bool, float]:
        return self._kind_of(prop) == square.kind, -math.dist(prop.centre, square.at)

    def _kind_of(self, prop: Prop) -> str:
        """The class that comes with its tile."""
        ours = our_tile(cut_of(self._land.tiles[prop.tile], in_cell=False))
        return ours.kind if ours else ""

    def _cuts(self) -> Iterator[Cut]:
        land = self._land
        for layer in self._drawn:
            if isinstance(layer, TileLayer):
                used = sorted(set(land.cells(layer)) - {0})
                yield from (cut_of(land.tiles[cell - 1], in_cell=True) for cell in used)
            elif isinstance(layer, Prop | Background):
                prop = layer if isinstance(layer, Prop) else layer.prop
                yield cut_of(land.tiles[prop.tile], in_cell=False)

    def _add_layers(self, drawn: Sequence[SavedLayer]) -> None:
        for style, run in groupby(drawn, self._style):
            layers = list(run)
            if style:
                self._add_objects([each for each in layers if isinstance(each, Prop)], *style)
            for layer in layers:
                if isinstance(layer, TileLayer):
                    self._add_tiles(layer)
                elif isinstance(layer, Background):
                    self._add_background(layer.prop)
                elif isinstance(layer, ImageLayer):
                    self._add_image(layer)

    def _style(self, layer: SavedLayer) -> tuple[float, str | None] | None:
        """Objects may share a layer if they share this."""
        if isinstance(layer, Prop):
            return layer.opacity, self._land.tiles[layer.tile].tint
        return None

    def _add_layer(
        self, tag: str, name: str, opacity: float = 1, tint: str | None = None, at: Point = (0, 0)
    ) -> Element:
        self._layers.append(node := Element(tag, id=str(len(self._layers) + 1), name=name))
        node.attrib |= {"opacity": as_text(opacity)} if opacity != 1 else {}
        node.attrib |= {"tintcolor": tint} if tint else {}
        node.attrib |= {"offsetx": as_text(at[0]), "offsety": as_text(at[1])} if any(at) else {}
        return node

    def _add_tiles(self, layer: TileLayer) -> None:
        """The brush knows a layer of terrain by its tileset's name."""
        land, cells = self._land, self._land.cells(layer)
        if not (tiles := {cell: land.tiles[cell - 1] for cell in sorted(set(cells) - {0})}):
            return
        ours = (our_tile(cut_of(tile, in_cell=True)) for tile in tiles.values())
        names = {PurePosixPath(each.tileset).stem if each else "tiles" for each in ours}
        name, tint = names.pop() if len(names) == 1 else "tiles", next(iter(tiles.values())).tint
        node = self._add_layer("layer", name, layer.opacity, tint, layer.offset)
        node.attrib |= {"width": str(land.columns), "height": str(land.rows)}
        gids = {0: 0} | {cell: self.tilesets.gid(tile, True) for cell, tile in tiles.items()}
        numbers = [gids[cell] for cell in cells]
        if len(cells) * sum(isinstance(each, TileLayer) for each in land.layers) > _MOST_CSV_CELLS:
            data = SubElement(node, "data", encoding="base64", compression="zlib")
            data.text = b64encode(pack_cells(numbers)).decode()
        else:
            rows = (numbers[at : at + land.columns] for at in range(0, len(cells), land.columns))
            text = ",\n".join(",".join(map(str, row)) for row in rows)
            SubElement(node, "data", encoding="csv").text = f"\n{text}\n"

    def _add_background(self, prop: Prop) -> None:
        tint = self._land.tiles[prop.tile].tint
        layer = self._add_layer("objectgroup", BACKGROUND, prop.opacity, tint)
        layer.set("locked", "1")
        layer.append(node := self._object(prop))
        node.attrib.setdefault("type", BACKGROUND)

    def _add_image(self, layer: ImageLayer) -> None:
        placing = layer.placing
        node = self._add_layer(
            "imagelayer", "picture", placing.opacity, placing.tint, placing.offset
        )
        node.attrib |= {
            f"repeat{way}": "1" for way, on in zip("xy", layer.repeats, strict=True) if on
        }
        node.append(self.tilesets.image(self._land.tiles[layer.tile].picture, layer.size))

    def _add_objects(self, props: list[Prop], opacity: float, tint: str | None) -> None:
        """Tiled draws a layer from the top down, so one begins where the order starts again."""
        objects = [self._object(prop) for prop in props]
        heights = [float(each.attrib["y"]) for each in objects]
        starts = [0, *(n for n in range(1, len(props)) if heights[n] < heights[n - 1])]
        # The road is drawn under the first layer that has a square.
        first = next((n for n, prop in enumerate(props) if id(prop) in self._numbers), 0)
        by_index = len(starts) > 8 or any(0 < start <= first for start in starts)
        for start, end in pairwise([*([0] if by_index else starts), len(props)]):
            has_squares = any(id(prop) in self._numbers for prop in props[start:end])
            node = self._add_layer(
                "objectgroup", "squares" if has_squares else "scenery", opacity, tint
            )
            node.attrib |= {"draworder": "index"} if by_index else {}
            node.extend(objects[start:end])

    def _object(self, prop: Prop) -> Element:
        (x, y), (width, height), number = prop.centre, prop.size, self._numbers.get(id(prop))
        x, y = rotated((x - width / 2, y + height / 2), prop.centre, prop.angle)
        node = Element("object", id=str(next(self._ids) if number is None else number + 1))
        kind = "" if number is None else self._board.squares[number].kind
        if kind != self._kind_of(prop):
            node.set("type", kind or "scenery")
        node.set("gid", str(self.tilesets.gid(self._land.tiles[prop.tile], in_cell=False)))
        place = {"x": x, "y": y, "width": width, "height": height}
        place |= {"rotation": prop.angle} if prop.angle else {}
        node.attrib |= {key: as_text(value) for key, value in place.items()}
        if number is not None:
            self._add_shortcut(node, number)
        return node

    def _point(self, number: int) -> Element:
        square = self._board.squares[number]
        x, y = map(as_text, square.at)
        node = Element("object", id=str(number + 1), type=square.kind, x=x, y=y)
        self._add_shortcut(node, number)
        SubElement(node, "point")
        return node

    def _add_shortcut(self, node: Element, number: int) -> None:
        squares = self._board.squares
        if not (shortcut := squares[number].shortcut):
            return
        values = [
            ("colour", "color", f"#ff{shortcut.colour[1:]}"),
            ("to", "object", shortcut.to + 1),
        ]
        if shortcut.trail != curve(squares[number].at, squares[shortcut.to].at):
            drawn = shortcut.trail[1:-1] if len(shortcut.trail) > 3 else shortcut.trail
            self._trails.append(trail := self._line(drawn))
            values.append(("trail", "object", trail.attrib["id"]))
        properties = SubElement(node, "properties")
        for name, kind, value in values:
            SubElement(properties, "property", name=name, type=kind, value=str(value))

    def _line(self, points: Sequence[Point], **keys: str) -> Element:
        left, top = points[0]
        node = Element("object", {"id": str(next(self._ids)), **keys})
        node.attrib |= {"x": as_text(left), "y": as_text(top)}
        pairs = (f"{as_text(x - left)},{as_text(y - top)}" for x, y in points)
        SubElement(node, "polyline", points=" ".join(pairs))
        return node
