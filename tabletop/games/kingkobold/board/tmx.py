"""Opens a Tiled map with pytmx, after rewriting what pytmx would refuse or misread."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tabletop.base.errors import BadFileError
from tabletop.base.files import found_from
from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.course import plain_colour, plain_word
from tabletop.games.kingkobold.board.tile_data import SIZES, straighten
from tabletop.games.kingkobold.board.tiled_file import DAMAGED, read_tiled_file
from tabletop.i18n.translate import tr

MOST_OBJECTS = 20_000
LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_LAYER_KEYS = ("width", "height", "draworder", "repeatx", "repeaty")
_SPARE_GIDS = 1 << 20
# pytmx makes every attribute a field, even one that then hides a field of its own.
_KEYS = {
    "map": (*SIZES, "backgroundcolor", "renderorder"),
    "tileset": (
        "firstgid",
        "tilewidth",
        "tileheight",
        "margin",
        "spacing",
        "objectalignment",
        "tilerendersize",
        "fillmode",
    ),
    "tile": ("id", "type", "area"),
    "object": ("id", "type", "gid", "x", "y", "width", "height", "rotation", "visible", "opacity"),
}
OUR_PROPERTIES = {"to": "to", "colour": "colour", "color": "colour", "trail": "trail"}


@dataclass(frozen=True)
class Placing:
    """How a layer is shown, with all that its groups add."""

    offset: Point = (0, 0)
    opacity: float = 1
    visible: bool = True
    tint: str | None = None
    locked: bool = False

    def moved(self, by: Point) -> "Placing":
        return replace(self, offset=(self.offset[0] + by[0], self.offset[1] + by[1]))

    def of(self, node: Element) -> "Placing":
        x, y = (float(node.get(key, 0)) for key in ("offsetx", "offsety"))
        opacity, tint = self.opacity * float(node.get("opacity", 1)), self.tint
        if own := node.get("tintcolor", "").strip().removeprefix("#"):
            pairs = zip(
                *(bytes.fromhex(c[1:]) for c in (plain_colour(own), tint or "#ffffff")), strict=True
            )
            tint = f"#{bytes(a * b // 255 for a, b in pairs).hex()}"
            opacity *= int(own[:-6] or "ff", 16) / 255
        return Placing(
            (self.offset[0] + x, self.offset[1] + y),
            opacity,
            self.visible and node.get("visible") != "0",
            None if tint == "#ffffff" else tint,
            self.locked or node.get("locked") == "1",
        )


@dataclass(frozen=True)
class Layer:
    content: Any  # The pytmx layer.
    name: str
    node: Element
    placing: Placing
    cells: Sequence[int]  # Of a tile layer, as Tiled numbers them. `content` has each just once.


class OpenMap(NamedTuple):
    tiled: Any  # The pytmx map.
    layers: list[Layer]  # From the bottom up.
    shift: Point  # How far an infinite map was moved, to begin at 0, 0.
    lost: dict[int, str]  # Why each tileset can't be read, by its first tile's number.


def open_map(path: Path) -> OpenMap:
    # Importing pytmx imports pygame, whose greeting would spoil --json.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    root = read_tiled_file(path, "map")
    if sum(1 for _ in root.iter("object")) > MOST_OBJECTS:
        raise BadFileError(
            path, tr("a map may have at most {limit} objects", limit=f"{MOST_OBJECTS:,}")
        )
    _refuse_unsupported(path, root)
    for node, named in object_ids(root).items():
        node.set("id", named)
    _detach_templates(path, root)
    tilesets, lost = [], {}
    for node in root.findall("tileset"):
        try:
            tilesets.append(_embedded(path, node))
        except BadFileError as error:  # It matters only if the map uses it.
            tilesets.append(Element("tileset", firstgid=node.get("firstgid", "1")))
            lost[int(node.get("firstgid", "1"))] = error.cause
    shift, grids = straighten(root)
    flat = [
        (node, placing if node.tag == "layer" else placing.moved(shift))
        for node, placing in _flatten(root, Placing())
    ]
    root[:] = [*tilesets, *(node for node, _ in flat)]
    names = [node.get("name", "") for node, _ in flat]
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
        raise BadFileError(path, bad_number(error) or tr(DAMAGED)) from error
    layers = [
        Layer(tiled.layernames[str(n)], names[n], node, placing, grids.get(node, ()))
        for n, (node, placing) in enumerate(flat)
    ]
    return OpenMap(tiled, layers, shift, lost)


def object_ids(root: Element) -> dict[Element, str]:
    """An object written by hand may have none. It gets one below nought, so an edit can name it."""
    return {node: node.get("id") or str(-n) for n, node in enumerate(root.iter("object"), 1)}


def bad_number(error: Exception) -> str | None:
    """Python's own complaints about numbers mean nothing to the maker of a map."""
    if found := re.match(r"could not convert string to float: (.*)", str(error)):
        return tr("{text} is not a number", text=found[1])
    if found := re.match(r"invalid literal for int.*?: (.*)", str(error)):
        return tr("{text} is not a whole number", text=found[1])
    return tr("{text} is not a number", text="'nan'") if "float NaN" in str(error) else None


def _refuse_unsupported(path: Path, root: Element) -> None:
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise BadFileError(path, tr("in Tiled's Map Properties, set Orientation to Orthogonal"))
    for node in root.iter():
        if node.tag in LAYERS and node.get("mode", "normal") != "normal":
            cause = tr(
                'in Tiled, set Blend Mode of the layer "{layer}" to Normal',
                layer=node.get("name", ""),
            )
            raise BadFileError(path, cause)


def _detach_templates(path: Path, root: Element) -> None:
    """An object gets all that its template has and it lacks."""
    templates: dict[str, Element] = {}
    for node in [node for node in root.iter("object") if node.get("template")]:
        source = node.attrib["template"]
        if source not in templates:
            templates[source] = _template(path, root, source)
        model = templates[source]
        if node.get("type") or node.get("class"):
            node.set("class", node.get("class") or node.attrib["type"])
        node.attrib = {**model.attrib, **node.attrib}
        properties = Element("properties")
        for owner in (model, node):
            properties.extend(owner.findall("properties/property"))
        shapes = ([child for child in of if child.tag != "properties"] for of in (node, model))
        node[:] = [properties, *next(filter(None, shapes), [])]


def _template(path: Path, root: Element, source: str) -> Element:
    file = found_from(path.parent, source)
    try:
        template = read_tiled_file(file, "template")
    except BadFileError as error:
        raise BadFileError(path, tr("its template {error}", error=error)) from error
    model, own = template.find("object"), template.find("tileset")
    if model is None:
        raise BadFileError(path, tr("its template {name} holds no object", name=source))
    if own is not None and model.get("gid"):
        # A template counts its tiles from its own tileset, which the map may not even use.
        wanted = os.path.normpath(Path(source).parent / own.get("source", ""))
        tilesets = root.findall("tileset")
        used = next((t for t in tilesets if os.path.normpath(t.get("source", "")) == wanted), None)
        if used is None:
            first = max((int(t.get("firstgid", 1)) for t in tilesets), default=0) + _SPARE_GIDS
            root.append(used := Element("tileset", firstgid=str(first), source=wanted))
        shift = int(used.get("firstgid", 1)) - int(own.get("firstgid", 1))
        model.set("gid", str(int(model.attrib["gid"]) + shift))
    return model


def _embedded(path: Path, tileset: Element) -> Element:
    if source := tileset.get("source"):
        first = tileset.get("firstgid", "1")
        try:
            tileset = read_tiled_file(found_from(path.parent, source), "tileset")
        except BadFileError as error:
            raise BadFileError(path, tr("its tileset {error}", error=error)) from error
        tileset.set("firstgid", first)
    name = tr('the tileset "{name}"', name=tileset.get("name", ""))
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
    tileset[:] = [
        node
        for node in tileset
        if node.tag in ("image", "tile", "tileoffset") and not _is_only_for_brushes(node)
    ]
    for tile in tileset.findall("tile"):
        if "width" in tile.attrib:  # Since Tiled 1.9, a tile may be a part of its picture.
            tile.set("area", " ".join(tile.get(key, "0") for key in ("x", "y", "width", "height")))
        # pytmx would take a tile's collision shapes for a layer of the map.
        tile[:] = [node for node in tile if node.tag in ("image", "properties")]
    return tileset


def _is_only_for_brushes(tile: Element) -> bool:
    return len(tile) == 0 and tile.attrib.keys() == {"id", "probability"}


def _flatten(parent: Element, placing: Placing) -> Iterator[tuple[Element, Placing]]:
    for node in parent:
        if node.tag == "group":
            yield from _flatten(node, placing.of(node))
        elif node.tag == "imagelayer" and not any(
            image.get("source") for image in node.findall("image")
        ):
            continue
        elif node.tag in LAYERS:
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
                if (name := OUR_PROPERTIES.get(plain_word(entry.get("name", ""))))
            ]
