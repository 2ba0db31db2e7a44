"""Lay a map's land along the shapes in its object layer `outlines`. docs/art.md describes them.

It undoes whatever a brush has done to the land. Usage: python -m tools.lay_land MAP.tmx ...
"""

import math
import os
import sys
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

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
from tabletop.games.kingkobold.board.terrain.ground import Ground
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KIND_OF, KINDS
from tabletop.games.kingkobold.board.terrain.layers import (
    Tileset,
    as_tmx,
    set_gids,
    terrain_tilesets,
)
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK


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


def laid(file: Path) -> bytes:
    """With new layers in place of those named for a kind. They keep their tint and opacity."""
    root = ElementTree.parse(file).getroot()
    ground = ground_of(root)
    old = {node.attrib["name"]: node for node in root.findall("layer") if node.get("name") in KINDS}
    number = max(int(root.get("nextlayerid", 1)), *(int(node.get("id", 0)) + 1 for node in root))
    for node in (*old.values(), *(node for node, _ in terrain_tilesets(root))):
        root.remove(node)
    first, tilesets, layers = _first_free(root, file.parent), [], []
    for name, sheet in ground.sheets.items():
        source = Path(os.path.relpath(shipped(f"maps/terrain/{name}.tsx"), file.parent))
        tilesets.append(Element("tileset", firstgid=str(first), source=source.as_posix()))
        layers.append(layer := old.get(name, Element("layer", id=str(number), name=name)))
        layer.attrib |= {"width": str(sheet.columns), "height": str(sheet.rows)}
        gids = {cell: Tileset(sheet.kind, first).gid(p) for cell, p in sheet.pieces().items()}
        set_gids(layer, sheet.columns, sheet.rows, gids)
        first, number = first + BLOCK * len(sheet.kind.levels), number + (name not in old)
    root.set("nextlayerid", str(number))
    place = sum(node.tag in ("editorsettings", "properties", "tileset") for node in root)
    root[place:place] = [*tilesets, *layers]
    return as_tmx(root)


def main(names: list[str]) -> None:
    for name in names:
        try:
            write_whole(Path(name), laid(Path(name)))
        except (ValueError, OSError, ElementTree.ParseError) as error:
            sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
