"""A JSON map as an XML tree, whose changes are carried back to the tables that it was made of."""

from collections.abc import Hashable, Iterable
from typing import Any
from xml.etree.ElementTree import Element

from tabletop.games.kingkobold.board.editing.json_text import JsonText
from tabletop.games.kingkobold.board.tmj import Table, as_xml
from tabletop.games.kingkobold.board.tmx import LAYERS

_TEXTS = ("name", "type", "class", "source", "template", "draworder", "value")
_SWITCHES = ("visible", "locked", "repeatx", "repeaty", "infinite")
_LAYER: Table = {"x": 0, "y": 0, "opacity": 1, "visible": True}
# Tiled takes what is left out of JSON for nought, or for false.
_NEW: dict[str, Table] = {
    "layer": {"type": "tilelayer", **_LAYER},
    "objectgroup": {"type": "objectgroup", "draworder": "topdown", **_LAYER},
    "imagelayer": {"type": "imagelayer", **_LAYER},
    "group": {"type": "group", **_LAYER},
    "object": {"name": "", "width": 0, "height": 0, "rotation": 0, "visible": True},
    "property": {"type": "string"},
}


class TmjText:
    def __init__(self, text: str) -> None:
        self._json, self._tables = JsonText(text), dict[Element, Table]()
        self.root = as_xml(self._json.value, self._tables)
        self._note()

    def written(self) -> str:
        self._table(self.root)
        self._note()
        return self._json.written()

    def _note(self) -> None:
        self._attributes = {node: dict(node.attrib) for node in self._tables}
        self._parts = {node: _parts(node) for node in self._tables}

    def _table(self, node: Element) -> Table:
        table = self._tables.setdefault(node, dict(_NEW.get(node.tag, {})))
        old, parts = self._attributes.get(node, {}), _parts(node)
        for key in old.keys() - node.attrib.keys():
            table.pop(key, None)
            if key in _NEW.get(node.tag, {}):
                table[key] = _NEW[node.tag][key]
        for key, text in node.items():
            if text != old.get(key):
                table[key] = _typed(node, key, text)
        before = self._parts.get(node, {})
        for tag in parts.keys() | before.keys():
            if parts.get(tag) != before.get(tag):
                self._set_part(table, tag, node.find(tag))
        if node.tag == "map":
            self._fill(table, "tilesets", node.findall("tileset"))
        if node.tag in ("map", "group"):
            self._fill(table, "layers", (child for child in node if child.tag in LAYERS))
        if node.tag == "objectgroup":
            self._fill(table, "objects", node.findall("object"))
        return table

    def _fill(self, table: Table, key: str, nodes: Iterable[Element]) -> None:
        tables = [self._table(node) for node in nodes]
        if tables or key in table:
            table.setdefault(key, [])[:] = tables

    def _set_part(self, table: Table, tag: str, part: Element | None) -> None:
        if part is None:
            table.pop(tag, None)
        elif tag == "properties" and isinstance(old := table.get(tag), dict):  # Before Tiled 1.2.
            table[tag] = {
                each["name"]: each.get("value", old.get(each["name"]))
                for each in map(self._table, part)
            }
        elif tag == "properties":
            self._fill(table, tag, part)
        elif tag in ("polyline", "polygon"):
            pairs = (pair.split(",") for pair in part.get("points", "").split())
            table[tag] = [{"x": _number(x), "y": _number(y)} for x, y in pairs]
        elif tag == "image":
            table[tag] = part.get("source", "")
        elif tag == "data" and self.root.get("infinite") == "1":
            self._fill(table, "chunks", part)
            for chunk in part:
                if (data := _data(part, chunk)) != self._tables[chunk].get(tag):
                    self._tables[chunk][tag] = data
        elif tag == "data":
            table[tag] = _data(part, part)
        else:
            table[tag] = True


def _parts(node: Element) -> dict[str, Hashable]:
    """The children that JSON holds as values, in a form that can be compared."""
    tags = "properties", "polyline", "polygon", "point", "ellipse", "image", "data"
    return {
        part.tag: tuple((tuple(each.items()), each.text) for each in part.iter())
        for part in node
        if part.tag in tags
    }


def _data(form: Element, part: Element) -> str | list[int]:
    text = (part.text or "").strip()
    return [int(gid) for gid in text.split(",")] if form.get("encoding") == "csv" else text


def _number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def _typed(node: Element, key: str, text: str) -> Any:
    kind = node.get("type") if (node.tag, key) == ("property", "value") else None
    if key in _SWITCHES or kind == "bool":
        return text in ("1", "true")
    if kind in ("object", "int", "float") or not (key in _TEXTS or text.startswith("#")):
        try:
            return _number(text)
        except ValueError:
            return text
    return text
