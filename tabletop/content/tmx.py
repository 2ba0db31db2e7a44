"""Opens a Tiled map with pytmx, after rewriting what pytmx would refuse or misread."""

import base64
import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tabletop.content.board import FARTHEST, limit_cells
from tabletop.content.geometry import Point
from tabletop.errors import BadFileError
from tabletop.files import MEGABYTE, read_bytes
from tabletop.jargon import retold
from tabletop.language import tr

LARGEST_MAP_FILE = 8 * MEGABYTE
MOST_OBJECTS = 20_000
_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_LAYER_KEYS = ("width", "height", "draworder")
_SIZES = ("width", "height", "tilewidth", "tileheight")
# pytmx makes every attribute a field, even one that then hides a field of its own.
_KEYS = {
    "map": (*_SIZES, "backgroundcolor"),
    "tileset": ("firstgid", "tilewidth", "tileheight", "margin", "spacing", "objectalignment"),
    "tile": ("id", "type", "area"),
    "object": ("id", "type", "gid", "x", "y", "width", "height", "rotation", "visible"),
}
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
    if sum(1 for _ in root.iter("object")) > MOST_OBJECTS:
        raise BadFileError(
            path, tr("a map may have at most {limit} objects", limit=f"{MOST_OBJECTS:,}")
        )
    _refuse_unsupported(path, root)
    tilesets = [_embedded(path, node) for node in root.findall("tileset")]
    flat = list(_flatten(root, Placing()))
    _verify_cells(root, [node for node, _ in flat if node.tag == "layer"])
    root[:] = [*tilesets, *(node for node, _ in flat)]
    for number, (node, _) in enumerate(flat):
        node.attrib = {key: value for key, value in node.items() if key in _LAYER_KEYS}
        node.set("name", str(number))
    _plain_classes_and_properties(root)
    tiled = pytmx.TiledMap(invert_y=False, load_all=False)
    tiled.filename = str(path)
    tiled.reload_images = lambda: None  # It miscounts a sheet with a margin, so we cut our own.
    try:
        tiled.parse_xml(root)
    except Exception as error:  # pytmx raises anything, bare Exception included.
        raise BadFileError(
            path, tr("the map is damaged: {error}", error=in_plain_words(error))
        ) from error
    return tiled, [Layer(tiled.layernames[str(n)], *layer) for n, layer in enumerate(flat)]


def in_plain_words(error: Exception) -> str:
    """Python's own complaints about numbers mean nothing to the maker of a map."""
    text = re.sub(r"^could not convert string to float: (.*)", r"\1 is not a number", str(error))
    return re.sub(r"^invalid literal for int.*?: (.*)", r"\1 is not a whole number", text)


def _read_xml(path: Path, tag: str) -> Element:
    data = read_bytes(path, LARGEST_MAP_FILE)
    if not data.strip():
        raise BadFileError(path, tr("the file is empty"))
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        raise BadFileError(
            path, tr("this is JSON; in Tiled, save it in the XML format (.tmx, .tsx)")
        )
    try:
        root = ElementTree.fromstring(data.lstrip(b" \t\r\n"))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadFileError(
            path, tr("this is not a Tiled {tag}: {error}", tag=tag, error=retold(str(error)))
        ) from error
    if (root.tag, tag) == ("tileset", "map"):
        raise BadFileError(path, tr("this is a tileset; name the map (.tmx) that uses it"))
    if root.tag != tag:
        raise BadFileError(path, tr("this is not a Tiled {tag}", tag=tag))
    return root


def _refuse_unsupported(path: Path, root: Element) -> None:
    layers = root.findall(".//layer/data")
    advice = {
        tr("set Orientation to Orthogonal"): root.get("orientation", "orthogonal") != "orthogonal",
        tr("untick Infinite"): root.get("infinite") == "1",
        tr("set Tile Layer Format to CSV"): any(
            data.get("compression") == "zstd" or not data.get("encoding") for data in layers
        ),
    }
    for change, needed in advice.items():
        if needed:
            raise BadFileError(path, tr("in Tiled's Map Properties, {change}", change=change))
    if any("template" in node.attrib for node in root.iter("object")):
        raise BadFileError(
            path, tr("it uses templates; select those objects in Tiled and Detach them")
        )
    for node in (node for node in root.iter() if node.tag in _LAYERS):
        advice = {
            tr("reset Tint Color"): node.get("tintcolor", "").lower().strip("#f") != "",
            tr("untick Repeat X and Repeat Y"): "1" in (node.get("repeatx"), node.get("repeaty")),
            tr("set Blend Mode to Normal"): node.get("mode", "normal") != "normal",
        }
        for change, needed in advice.items():
            if needed:
                layer = node.get("name", "")
                raise BadFileError(
                    path,
                    tr(
                        'in Tiled, select the layer "{layer}" and {change}',
                        layer=layer,
                        change=change,
                    ),
                )


def _verify_cells(root: Element, layers: list[Element]) -> None:
    """pytmx unpacks a layer of any size, and takes one that is too long or too short."""
    for key in _SIZES:
        text = root.get(key, "").strip()
        if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= FARTHEST):
            raise ValueError(
                tr(
                    'the map\'s "{key}" must be a whole number from 1 to {limit}',
                    key=key,
                    limit=f"{FARTHEST:,}",
                )
            )
    cells = int(root.attrib["width"]) * int(root.attrib["height"])
    limit_cells(cells, len(layers))
    for layer in layers:
        data = layer.find("data")
        if data is None or _count_cells(data, cells + 1) != cells:
            name = layer.get("name", "")
            raise ValueError(
                tr(
                    'the layer "{name}" is damaged: it should have {cells} cells',
                    name=name,
                    cells=f"{cells:,}",
                )
            )
        layer.attrib |= {key: root.attrib[key] for key in ("width", "height")}


def _count_cells(data: Element, most: int) -> float:
    text = data.text or ""
    if data.get("encoding") == "csv":
        return text.count(",") + 1
    try:
        packed = base64.b64decode(text)
        if data.get("compression"):
            either_header = zlib.MAX_WBITS + 32
            packed = zlib.decompressobj(either_header).decompress(packed, 4 * most)
    except (ValueError, zlib.error):
        return 0
    return len(packed) / 4


def _embedded(path: Path, tileset: Element) -> Element:
    if source := tileset.get("source"):
        first = tileset.get("firstgid", "1")
        try:
            tileset = _read_xml(path.parent / source, "tileset")
        except BadFileError as error:
            raise BadFileError(path, tr("its tileset {error}", error=error)) from error
        tileset.set("firstgid", first)
    name = tr('the tileset "{name}"', name=tileset.get("name", ""))
    if tileset.get("tilerendersize") == "grid":
        raise BadFileError(
            path, tr("in Tiled, set Tile Render Size of {name} to Tile Size", name=name)
        )
    for image in tileset.iter("image"):
        if not (file := image.get("source")):
            raise BadFileError(
                path, tr("{name} has a picture that is not in a file of its own", name=name)
            )
        # As in Tiled, the picture's real size counts, and not the one written here.
        image.attrib |= {
            "source": str(Path(source or "").parent / file),
            "width": "0",
            "height": "0",
        }
    tileset[:] = [node for node in tileset if node.tag in ("image", "tile", "tileoffset")]
    for tile in tileset.findall("tile"):
        if "width" in tile.attrib:  # Since Tiled 1.9, a tile may be a part of its picture.
            tile.set("area", " ".join(tile.get(key, "0") for key in ("x", "y", "width", "height")))
        # pytmx would take a tile's collision shapes for a layer of the map.
        tile[:] = [node for node in tile if node.tag in ("image", "properties")]
    return tileset


def _flatten(parent: Element, placing: Placing) -> Iterator[tuple[Element, Placing]]:
    for node in parent:
        if node.tag == "group":
            yield from _flatten(node, placing.of(node))
        elif node.tag == "imagelayer" and not any(
            image.get("source") for image in node.findall("image")
        ):
            continue
        elif node.tag in _LAYERS:
            yield node, placing.of(node)


def _plain_classes_and_properties(root: Element) -> None:
    """pytmx knows `type` but not `class`, and fails on many properties that we don't read."""
    for node in list(root.iter()):
        if kind := node.get("class"):
            node.set("type", kind)
        if keys := _KEYS.get(node.tag):
            node.attrib = {key: value for key, value in node.items() if key in keys}
        for properties in node.findall("properties"):
            properties[:] = [
                Element("property", name=name, value=entry.get("value", ""))
                for entry in properties
                if (name := _OUR_PROPERTIES.get(entry.get("name", "").strip().lower()))
            ]
