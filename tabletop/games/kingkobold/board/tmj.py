"""Rewrites Tiled's JSON maps, tilesets and templates as their XML, so that one reader has both."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

Table = dict[str, Any]


def as_xml(table: Table) -> Element:
    """Raises AttributeError, LookupError or TypeError where a value is of the wrong kind."""
    if "layers" in table:
        root = _element("map", table)
        root.extend([*map(_tileset, table.get("tilesets", ())), *map(_layer, table["layers"])])
    elif "object" in table:
        root = Element("template")
        root.extend([_tileset(table["tileset"])] if "tileset" in table else [])
        root.append(_object(table["object"]))
    else:
        root = _tileset(table) if "tilewidth" in table and "height" not in table else Element("")
    return root


def _text(value: object) -> str:
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return str(value)


def _element(tag: str, table: Table) -> Element:
    plain = {k: v for k, v in table.items() if isinstance(v, str | int | float) and v != ""}
    node = Element(tag, {key: _text(value) for key, value in plain.items() if key != "data"})
    if properties := table.get("properties"):
        if isinstance(properties, dict):  # Before Tiled 1.2.
            properties = [{"name": name, "value": value} for name, value in properties.items()]
        SubElement(node, "properties").extend([_element("property", p) for p in properties])
    if file := node.attrib.pop("image", None):
        image = SubElement(node, "image", source=file)
        if clear := node.get("transparentcolor"):
            image.set("trans", clear)
    return node


def _tileset(table: Table) -> Element:
    node, tiles = _element("tileset", table), table.get("tiles", ())
    if isinstance(tiles, dict):  # Before Tiled 1.2.
        tiles = [{"id": number, **tile} for number, tile in tiles.items()]
    node.extend([_element("tile", tile) for tile in tiles])
    if "tileoffset" in table:
        node.append(_element("tileoffset", table["tileoffset"]))
    return node


def _layer(table: Table) -> Element:
    node = _element("layer" if table["type"] == "tilelayer" else _text(table["type"]), table)
    node.extend([*map(_layer, table.get("layers", ())), *map(_object, table.get("objects", ()))])
    if node.tag == "layer":
        form = {key: node.get(key, "") for key in ("encoding", "compression")}
        data = SubElement(node, "data", form, encoding=form["encoding"] or "csv")
        data.text = _cells(table.get("data", ""))
        for chunk in table.get("chunks", ()):
            data.append(part := _element("chunk", chunk))
            part.text = _cells(chunk["data"])
    return node


def _cells(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join(map(_text, data))


def _object(table: Table) -> Element:
    node = _element("object", table)
    for shape in ("polyline", "polygon"):
        if shape in table:
            points = " ".join(f"{point['x']},{point['y']}" for point in table[shape])
            SubElement(node, shape, points=points)
    node.extend([Element(shape) for shape in ("point", "ellipse") if table.get(shape)])
    return node
