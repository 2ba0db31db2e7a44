"""The files that one of Tiled's names, and how to rename them and change no other byte."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

from tabletop.base.errors import BadFileError
from tabletop.content.references import Reference, Replacement, codec_of, replaced
from tabletop.games.kingkobold.board.tiled_file import Tag, first_letter, parse_tiled_file
from tabletop.i18n.translate import tr

_TILESETS, _TEMPLATES = (".tsx", ".tsj", ".json", ".xml"), (".tx", ".tj", ".json", ".xml")
_ATTRIBUTE = re.compile(r"""([^\s=<>"']++)\s*+=\s*+("[^"]*+"|'[^']*+')""")
_TAG = re.compile(
    r"<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>"
    rf"|<(?P<tag>image|tileset|object|property|export)(?:\s++{_ATTRIBUTE.pattern})++",
    re.DOTALL,
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)""")
_JSON_TEXT = r'"(?:[^"\\]++|\\.)*+"'
_JSON_TOKEN = re.compile(rf"[{{}}]|({_JSON_TEXT})(?:\s*+:\s*+({_JSON_TEXT}))?")
# Each key of JSON that may name a file, with the tag and the attribute that it is in XML.
_AS_XML = {
    "image": ("image", "source"),
    "source": ("tileset", "source"),
    "template": ("object", "template"),
    "target": ("export", "target"),
    "value": ("property", "value"),
}


def _reference(tag: str, key: str, typed: str, of_a_file: bool) -> Reference | None:
    match tag, key:
        case _ if not typed:
            return None
        case "image", "source":
            return Reference(typed, "map picture")
        case "tileset", "source":
            return Reference(typed, "part", _TILESETS)
        case "object", "template":
            return Reference(typed, "part", _TEMPLATES)
        case "export", "target":
            return Reference(typed, "mention")
        case "property", "value" if of_a_file:
            return Reference(typed, "mention")
    return None


def tiled_references(path: Path, data: bytes) -> list[Reference]:
    """By the parsers that read a board, so that no way of writing a name can hide it."""
    try:
        root = _parsed(path, data)
    except RecursionError as error:
        raise BadFileError(path, tr("its groups are nested too deeply")) from error
    with suppress(AttributeError, LookupError, TypeError):
        if first_letter(data) == b"{":
            target = json.loads(data)["editorsettings"]["export"]["target"]
            ElementTree.SubElement(root, "export", target=str(target))
    found = (
        _reference(node.tag, key, typed, node.get("type") == "file")
        for node in root.iter()
        for key, typed in node.items()
    )
    return list(dict.fromkeys(filter(None, found)))


def _parsed(path: Path, data: bytes) -> ElementTree.Element:
    """As whichever it is. If it is none, its name tells which it was meant to be."""
    suffix = path.suffix.lower()
    meant: Tag = (
        "tileset" if suffix[:3] == ".ts" else "template" if suffix in _TEMPLATES[:2] else "map"
    )
    try:
        return parse_tiled_file(path, data, meant)
    except BadFileError:
        for tag in get_args(Tag):
            with suppress(BadFileError):
                return parse_tiled_file(path, data, tag)
        raise


def tiled_with_references(data: bytes, names: Mapping[Reference, str]) -> bytes:
    declared = _DECLARED.match(data)
    codec = declared[1].decode() if declared else codec_of(data)
    text = data.decode(codec)
    changes = _in_json(text, names) if first_letter(data) == b"{" else _in_xml(text, names)
    return replaced(text, changes).encode(codec, "xmlcharrefreplace")


def _in_xml(text: str, names: Mapping[Reference, str]) -> Iterator[Replacement]:
    for tag in _TAG.finditer(text):
        attributes = list(_ATTRIBUTE.finditer(text, *tag.span())) if tag["tag"] else []
        of_a_file = any((each[1], each[2][1:-1]) == ("type", "file") for each in attributes)
        for each in attributes:
            if (tag["tag"], each[1]) in _AS_XML.values():
                with suppress(ElementTree.ParseError):
                    typed = ElementTree.fromstring(f"<a b={each[2]}/>").attrib["b"]
                    reference = _reference(tag["tag"], each[1], typed, of_a_file)
                    if reference and reference in names:
                        escaped = re.sub("[&<>\"']", lambda s: f"&#{ord(s[0])};", names[reference])
                        yield each.start(2) + 1, each.end(2) - 1, escaped


def _in_json(text: str, names: Mapping[Reference, str]) -> Iterator[Replacement]:
    tables: list[list[tuple[str, str, tuple[int, int]]]] = [[]]  # The texts of those still open.
    for token in _JSON_TOKEN.finditer(text):
        if token[0] == "{":
            tables.append([])
        elif token[2]:
            tables[-1].append((json.loads(token[1]), json.loads(token[2]), token.span(2)))
        elif token[0] == "}":
            texts = tables.pop()
            of_a_file = any((key, typed) == ("type", "file") for key, typed, _ in texts)
            for key, typed, span in texts:
                reference = _reference(*_AS_XML.get(key, ("", "")), typed, of_a_file)
                if reference and reference in names:
                    yield *span, json.dumps(names[reference], ensure_ascii=False)
