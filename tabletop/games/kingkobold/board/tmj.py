"""Rewrites Tiled's JSON maps, tilesets and templates as their XML, so that one reader has both."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

Table = dict[str, Any]


def as_xml(table: Table, sources: dict[Element, Table] | None = None) -> Element:
    """Raises AttributeError, LookupError or TypeError where a value is of the wrong kind.

    `sources` is told the table that each element was made of.
    """
    return _Rewriter({} if sources is None else sources).file(table)


def _text(value: object) -> str:
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return str(value)


def _cells(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join(map(_text, data))


class _Rewriter:
    def __init__(self, sources: dict[Element, Table]) -> None:
        self._sources = sources

    def file(self, table: Table) -> Element:
        if "layers" in table:
            root = self._element("map", table)
            root.extend([self._tileset(each) for each in table.get("tilesets", ())])
            root.extend([self._layer(each) for each in table["layers"]])
        elif "object" in table:
            root = Element("template")
            root.extend([self._tileset(table["tileset"])] if "tileset" in table else [])
            root.append(self._object(table["object"]))
        else:
            is_tileset = "tilewidth" in table and "height" not in table
            root = self._tileset(table) if is_tileset else Element("")
        return root

    def _element(self, tag: str, table: Table) -> Element:
        plain = {k: v for k, v in table.items() if isinstance(v, str | int | float) and v != ""}
        node = Element(tag, {key: _text(value) for key, value in plain.items() if key != "data"})
        self._sources[node] = table
        if properties := table.get("properties"):
            if isinstance(properties, dict):  # Before Tiled 1.2.
                properties = [{"name": name, "value": value} for name, value in properties.items()]
            entries = [self._element("property", each) for each in properties]
            SubElement(node, "properties").extend(entries)
        if file := node.attrib.pop("image", None):
            image = SubElement(node, "image", source=file)
            if clear := node.get("transparentcolor"):
                image.set("trans", clear)
        return node

    def _tileset(self, table: Table) -> Element:
        node, tiles = self._element("tileset", table), table.get("tiles", ())
        if isinstance(tiles, dict):  # Before Tiled 1.2.
            tiles = [{"id": number, **tile} for number, tile in tiles.items()]
        node.extend([self._element("tile", tile) for tile in tiles])
        if "tileoffset" in table:
            node.append(self._element("tileoffset", table["tileoffset"]))
        return node

    def _layer(self, table: Table) -> Element:
        tag = "layer" if table["type"] == "tilelayer" else _text(table["type"])
        node = self._element(tag, table)
        node.extend([self._layer(each) for each in table.get("layers", ())])
        node.extend([self._object(each) for each in table.get("objects", ())])
        if node.tag == "layer":
            form = {key: node.get(key, "") for key in ("encoding", "compression")}
            data = SubElement(node, "data", form, encoding=form["encoding"] or "csv")
            data.text = _cells(table.get("data", ""))
            for chunk in table.get("chunks", ()):
                data.append(part := self._element("chunk", chunk))
                part.text = _cells(chunk["data"])
        return node

    def _object(self, table: Table) -> Element:
        node = self._element("object", table)
        for shape in ("polyline", "polygon"):
            if shape in table:
                points = " ".join(f"{point['x']},{point['y']}" for point in table[shape])
                SubElement(node, shape, points=points)
        node.extend([Element(shape) for shape in ("point", "ellipse") if table.get(shape)])
        return node
