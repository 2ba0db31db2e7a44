"""A map as a tree to change, which is written back with all that was not changed as it was."""

import copy
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec
from xml.etree.ElementTree import Element

from tabletop.base.change import Change, Edit
from tabletop.base.errors import BadFileError
from tabletop.games.kingkobold.board.editing.cells import Place, write_chunks, write_grid
from tabletop.games.kingkobold.board.editing.folder import Folder
from tabletop.games.kingkobold.board.editing.tilesets import Tilesets
from tabletop.games.kingkobold.board.editing.tmj_text import TmjText
from tabletop.games.kingkobold.board.editing.xml_text import XmlText
from tabletop.games.kingkobold.board.tile_data import (
    NUMBER,
    cells_of,
    grid_size,
    painted_cells,
    straighten,
)
from tabletop.games.kingkobold.board.tiled_file import DAMAGED, first_letter, parse_tiled_file
from tabletop.games.kingkobold.board.tmx import LAYERS, Placing, bad_number, object_ids
from tabletop.i18n.translate import tr

P = ParamSpec("P")


class MapLayer(NamedTuple):
    node: Element
    parent: Element
    placing: Placing  # Its offset leads to the loaded board's coordinates.

    @property
    def is_open(self) -> bool:
        """Whether its maker has left it to be worked on."""
        return self.placing.visible and not self.placing.locked


class MapDocument:
    """`root` is the map's XML, even if the file is JSON. Places are those of the loaded board."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.folder = path, Folder(path.parent)
        self.root = parse_tiled_file(path, data, "map")
        self._data, self._encoding = data, _encoding(data)
        text = data.decode(self._encoding)
        self._mark = "\ufeff" * text.startswith("\ufeff")
        self._text = text.removeprefix(self._mark)
        self._writer: XmlText | TmjText
        if first_letter(data) == b"{":
            self._writer = TmjText(self._text)
            self.root = self._writer.root
        else:
            self._writer = XmlText(self._text, self.root)
        self.tilesets = Tilesets(self.root, self.folder, self.used_gids)
        self.first_ids = object_ids(self.root)
        self.shared_ids = {
            id for id, count in Counter(self.first_ids.values()).items() if count > 1
        }
        self.is_infinite = self.root.get("infinite") == "1"
        cropped = copy.deepcopy(self.root) if self.is_infinite else self.root
        self._shift = straighten(cropped)[0] if self.is_infinite else (0, 0)
        self.columns, self.rows, across, down = grid_size(cropped)
        self.cell, self.size = (across, down), (self.columns * across, self.rows * down)
        self._next_ids: dict[str, int] = {}

    def change(self) -> Change:
        text = self._writer.written()
        if text == self._text:
            return Change(self._data, self.folder.added)
        data = (self._mark + text).encode(self._encoding, "xmlcharrefreplace")
        return Change(data, self.folder.added)

    def close(self) -> None:
        """Frees it at once. Left to the garbage collector, it would hold a frame."""
        self.tilesets.close()
        del self.tilesets

    def tileset(self, name: str) -> int:
        """The first gid of a shipped tileset, such as `terrain/grass`. It is added if need be."""
        return self.tilesets.shipped(name)

    def extent(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the grid, with the pictures that reach past it."""
        xs, ys = [0.0, self.size[0]], [0.0, self.size[1]]
        for node, _, placing in self.layers("imagelayer"):
            source = next((image.get("source") for image in node.findall("image")), None)
            if placing.visible and source and "1" not in (node.get("repeatx"), node.get("repeaty")):
                (x, y), (width, height) = placing.offset, self.folder.picture_size(source)
                xs, ys = [*xs, x, x + width], [*ys, y, y + height]
        return min(xs), min(ys), max(xs), max(ys)

    def layers(self, tag: str | None = None) -> list[MapLayer]:
        """From the bottom up, without the groups that hold them."""
        found = self._layers_in(self.root, Placing())
        return [layer for layer in found if tag in (None, layer.node.tag)]

    def _layers_in(self, parent: Element, placing: Placing) -> Iterator[MapLayer]:
        for node in parent:
            if node.tag == "group":
                yield from self._layers_in(node, placing.of(node))
            elif node.tag in LAYERS:
                shift = (0, 0) if node.tag == "layer" else self._shift
                yield MapLayer(node, parent, placing.of(node).moved(shift))

    def layer(self, tag: str, name: str, before: MapLayer | None = None) -> MapLayer:
        """The open layer of that name, or else a new one."""
        named = [
            each for each in self.layers(tag) if each.is_open and each.node.get("name") == name
        ]
        return named[-1] if named else self.add_layer(tag, name, before)

    def add_layer(self, tag: str, name: str, before: MapLayer | None = None) -> MapLayer:
        """On top, or under `before`: under its whole group, if that would hide, move or tint it."""
        node = Element(tag, id=str(self._new_id("nextlayerid", LAYERS)), name=name)
        parent, above = (before.parent, before.node) if before else (self.root, None)
        groups = [group for group in self.root.iter("group") if above in list(group.iter())]
        if any(Placing().of(group) != Placing() for group in groups):
            parent, above = self.root, groups[0]
        parent.insert(len(parent) if above is None else list(parent).index(above), node)
        if tag == "layer":
            node.attrib |= {key: self.root.attrib[key] for key in ("width", "height")}
            self.set_cells(node, {})
        return next(layer for layer in self.layers() if layer.node is node)

    def new_object_id(self) -> int:
        return self._new_id("nextobjectid", ("object",))

    def _new_id(self, counter: str, tags: tuple[str, ...]) -> int:
        if counter not in self._next_ids:
            ids = [node.get("id", "") for tag in tags for node in self.root.iter(tag)]
            used = max((int(each) for each in ids if each.isdecimal()), default=0)
            noted = self.root.get(counter, "")
            self._next_ids[counter] = max(used + 1, int(noted) if noted.isdecimal() else 1)
        self._next_ids[counter] += 1
        self.root.set(counter, str(self._next_ids[counter]))
        return self._next_ids[counter] - 1

    def cells(self, layer: Element) -> dict[Place, int]:
        """The gid of each cell that has a tile."""
        if self.is_infinite:
            dx, dy = self._shift_in_cells()
            return {(x + dx, y + dy): gid for (x, y), gid in painted_cells(layer).items()}
        gids = cells_of(layer, layer.find("data"), self.columns * self.rows)
        return {(n % self.columns, n // self.columns): gid for n, gid in enumerate(gids) if gid}

    def set_cells(self, layer: Element, gids: Mapping[Place, int]) -> None:
        """All other cells are emptied."""
        if self.is_infinite:
            dx, dy = self._shift_in_cells()
            write_chunks(layer, {(x - dx, y - dy): gid for (x, y), gid in gids.items()})
        else:
            write_grid(layer, self.columns, self.rows, gids)

    def _shift_in_cells(self) -> Place:
        return self._shift[0] // self.cell[0], self._shift[1] // self.cell[1]

    def used_gids(self) -> set[int]:
        """Without their flips."""
        gids = {int(node.get("gid", 0)) for node in self.root.iter("object")}
        for layer in self.root.iter("layer"):
            gids.update(self.cells(layer).values())
        return {gid & NUMBER for gid in gids}


def map_edit(
    function: Callable[Concatenate[MapDocument, P], object], *args: P.args, **kwargs: P.kwargs
) -> Edit:
    def edit(path: Path, data: bytes) -> Change:
        try:
            with closing(MapDocument(path, data)) as document:
                function(document, *args, **kwargs)
                return document.change()
        except (ValueError, OverflowError, RecursionError) as error:
            # The file may have been spoilt outside since it was last shown.
            raise BadFileError(path, bad_number(error) or tr(DAMAGED)) from error

    return edit


def _encoding(data: bytes) -> str:
    """One that keeps a byte-order mark as a letter."""
    found = json.detect_encoding(data)
    if found in ("utf-16", "utf-32"):
        return f"{found}-le" if data.startswith(b"\xff") else f"{found}-be"
    declared = re.match(rb"\s*<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)", data)
    return declared[1].decode() if declared else found.removesuffix("-sig")
