"""Lay a map's land along the shapes in its object layer `outlines`. docs/art.md describes them.

Usage: python -m tools.lay_land MAP.tmx ...
"""

import math
import os
import sys
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from tabletop.base.files import write_whole
from tabletop.base.geometry import rotated
from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.terrain.areas import (
    Area,
    Outside,
    Polygon,
    Stroke,
    curve_through,
)
from tabletop.games.kingkobold.board.terrain.ground import Ground, Sheet
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KIND_OF, KINDS
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK

FLAGS = {"h": 1 << 31, "v": 1 << 30, "d": 1 << 29}


def _area(shape: Element, properties: dict[str, str]) -> Area:
    x, y, width, height, angle = (
        float(shape.get(key, 0)) for key in ("x", "y", "width", "height", "rotation")
    )
    drawn = shape.find("*[@points]")
    if drawn is not None:
        pairs = (pair.split(",") for pair in drawn.attrib["points"].split())
        points = curve_through([(float(a), float(b)) for a, b in pairs], drawn.tag == "polygon")
    elif shape.find("ellipse") is not None:
        turns = (step * math.tau / 90 for step in range(90))
        points = [(width * (1 + math.cos(t)) / 2, height * (1 + math.sin(t)) / 2) for t in turns]
    else:
        points = [(0, 0), (width, 0), (width, height), (0, height)]
    points = [rotated((x + a, y + b), (x, y), angle) for a, b in points]
    if drawn is not None and drawn.tag == "polyline":
        return Stroke(points, float(properties.get("width", 2 * CELL)))
    return Polygon(points)


def ground_of(root: Element) -> Ground:
    outlines = root.find("objectgroup[@name='outlines']")
    if outlines is None or {root.get("tilewidth"), root.get("tileheight")} != {str(CELL)}:
        raise ValueError(f'it needs an object layer "outlines", and tiles of {CELL} pixels')
    ground = Ground(int(root.attrib["width"]), int(root.attrib["height"]))
    for shape in outlines.iter("object"):
        if (name := shape.get("name", "")) not in KIND_OF:
            raise ValueError(f"object {shape.get('id')} must be named one of {', '.join(KIND_OF)}")
        properties = {each.attrib["name"]: each.get("value", "") for each in shape.iter("property")}
        area = _area(shape, properties)
        area = Outside(area) if properties.get("outside") == "true" else area
        (ground.erase if properties.get("erase") == "true" else ground.paint)(name, area)
    return ground


def _layer(sheet: Sheet, first: int, old: Element) -> Element:
    """It keeps the old one's tint and opacity."""
    layer = Element("layer", old.attrib, width=str(sheet.columns), height=str(sheet.rows))
    gids = {
        cell: first + piece.number + sum(FLAGS[flip] for flip in piece.flips)
        for cell, piece in sheet.pieces().items()
    }
    rows = (
        ",".join(str(gids.get((x, y), 0)) for x in range(sheet.columns)) for y in range(sheet.rows)
    )
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    return layer


def _first_free(root: Element, folder: Path) -> int:
    """The tile number after those of all the map's tilesets."""
    first = 1
    for node in root.findall("tileset"):
        tileset = ElementTree.parse(folder / node.attrib["source"]).getroot()
        ids = (int(tile.attrib["id"]) + 1 for tile in tileset.findall("tile"))
        first = max(
            first, int(node.attrib["firstgid"]) + max(int(tileset.attrib["tilecount"]), *ids)
        )
    return first


def lay(file: Path) -> None:
    """Replaces the layers that are named for a kind, and so undoes what a brush did to them."""
    root = ElementTree.parse(file).getroot()
    ground = ground_of(root)
    old = {node.attrib["name"]: node for node in root.findall("layer") if node.get("name") in KINDS}
    for node in list(root):
        if node in old.values() or Path(node.get("source", "")).parent.name == "terrain":
            root.remove(node)
    first, tilesets, layers = _first_free(root, file.parent), [], []
    for name, sheet in ground.sheets.items():
        source = Path(os.path.relpath(shipped(f"maps/terrain/{name}.tsx"), file.parent))
        tilesets.append(Element("tileset", firstgid=str(first), source=source.as_posix()))
        if name not in old:
            ids = (int(node.get("id", 0)) for node in (*root, *old.values()))
            number = max(int(root.get("nextlayerid", 1)), max(ids) + 1)
            old[name] = Element("layer", id=str(number), name=name)
            root.set("nextlayerid", str(number + 1))
        layers.append(_layer(sheet, first, old[name]))
        first += BLOCK * len(sheet.kind.levels)
    place = sum(node.tag in ("editorsettings", "properties", "tileset") for node in root)
    root[place:place] = [*tilesets, *layers]
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    write_whole(file, f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode())


def main(names: list[str]) -> None:
    for name in names:
        try:
            lay(Path(name))
        except (ValueError, OSError, ElementTree.ParseError) as error:
            sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
