"""Opens a Tiled map with pytmx, after rewriting what pytmx would refuse or misread."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tabletop.content.board import MOST_CELLS
from tabletop.content.geometry import Point
from tabletop.errors import BadFileError
from tabletop.files import MEGABYTE, read_bytes

LARGEST_MAP_FILE = 32 * MEGABYTE
_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_LAYER_KEYS = ("width", "height", "draworder")
_OUR_PROPERTIES = {"to": "to", "colour": "colour", "color": "colour", "trail": "trail"}


@dataclass(frozen=True)
class Placing:
    """How a layer is shown, with all that its groups add."""

    offset: Point = (0, 0)
    opacity: float = 1
    visible: bool = True

    def of(self, node: Element) -> "Placing":
        x, y = (float(node.get(key, 0)) for key in ("offsetx", "offsety"))
        return Placing(
            (self.offset[0] + x, self.offset[1] + y),
            self.opacity * float(node.get("opacity", 1)),
            self.visible and node.get("visible") != "0",
        )


@dataclass(frozen=True)
class Layer:
    content: Any  # The pytmx layer.
    node: Element
    placing: Placing


def open_map(path: Path) -> tuple[Any, list[Layer]]:
    """The pytmx map, and its layers from the bottom up."""
    # Importing pytmx imports pygame, whose greeting would spoil --json.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    root = _read_xml(path, "map")
    _refuse_unsupported(path, root)
    tilesets = [_embedded(path, node) for node in root.findall("tileset")]
    flat = list(_flatten(root, Placing()))
    root[:] = [*tilesets, *(node for node, _ in flat)]
    for number, (node, _) in enumerate(flat):
        node.attrib = {key: value for key, value in node.items() if key in _LAYER_KEYS}
        node.set("name", str(number))
    _plain_classes_and_properties(root)
    tiled = pytmx.TiledMap(invert_y=False, load_all=False)
    tiled.filename = str(path)
    try:
        tiled.parse_xml(root)
    except Exception as error:  # pytmx raises anything, bare Exception included.
        raise BadFileError(path, f"the map is damaged ({error})") from error
    return tiled, [Layer(tiled.layernames[str(n)], *layer) for n, layer in enumerate(flat)]


def _read_xml(path: Path, tag: str) -> Element:
    data = read_bytes(path, LARGEST_MAP_FILE)
    if data.lstrip().startswith(b"{"):
        raise BadFileError(path, "this is JSON; in Tiled, save it in the XML format (.tmx, .tsx)")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadFileError(path, f"this is not a Tiled {tag}: {error}") from error
    if root.tag != tag:
        raise BadFileError(path, f"this is not a Tiled {tag}")
    return root


def _refuse_unsupported(path: Path, root: Element) -> None:
    layers = list(root.iter("data"))
    advice = {
        "set Orientation to Orthogonal": root.get("orientation") != "orthogonal",
        "untick Infinite": root.get("infinite") == "1",
        "set Tile Layer Format to CSV": any(
            data.get("compression") == "zstd" or not data.get("encoding") for data in layers
        ),
    }
    for change, needed in advice.items():
        if needed:
            raise BadFileError(path, f"in Tiled's Map Properties, {change}")
    if any("template" in node.attrib for node in root.iter("object")):
        raise BadFileError(path, "it uses templates; select those objects in Tiled and Detach them")
    if int(root.get("width", 0)) * int(root.get("height", 0)) > MOST_CELLS:
        raise BadFileError(path, f"a map may have at most {MOST_CELLS:,} cells")


def _embedded(path: Path, tileset: Element) -> Element:
    if source := tileset.get("source"):
        first = tileset.get("firstgid", "1")
        try:
            tileset = _read_xml(path.parent / source, "tileset")
        except BadFileError as error:
            raise BadFileError(path, f"its tileset {error}") from error
        tileset.set("firstgid", first)
        for image in tileset.iter("image"):
            image.set("source", str(Path(source).parent / image.get("source", "")))
    tileset[:] = [node for node in tileset if node.tag in ("image", "tile", "tileoffset")]
    for tile in tileset.findall("tile"):
        # pytmx would take a tile's collision shapes for a layer of the map.
        tile[:] = [node for node in tile if node.tag in ("image", "properties")]
    return tileset


def _flatten(parent: Element, placing: Placing) -> Iterator[tuple[Element, Placing]]:
    for node in parent:
        if node.tag == "group":
            yield from _flatten(node, placing.of(node))
        elif node.tag == "imagelayer" and not node.findall("image[@source]"):
            continue
        elif node.tag in _LAYERS:
            yield node, placing.of(node)


def _plain_classes_and_properties(root: Element) -> None:
    """pytmx knows `type` but not `class`, and fails on many properties that we don't read."""
    for node in list(root.iter()):
        if "class" in node.attrib:
            node.set("type", node.attrib.pop("class"))
        for properties in node.findall("properties"):
            properties[:] = [
                Element("property", name=name, value=entry.get("value", ""))
                for entry in properties
                if (name := _OUR_PROPERTIES.get(entry.get("name", "").strip().lower()))
            ]
