"""Reads one of Tiled's files, a map, a tileset or a template, from XML or JSON."""

import json
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, read_bytes
from tabletop.games.kingkobold.board.tmj import as_xml
from tabletop.i18n.translate import mark, tr

Tag = Literal["map", "tileset", "template"]

LARGEST_MAP_FILE = 8 * MEGABYTE
DAMAGED = mark("the file is damaged; open it in Tiled, and save it again")
_NOT_A = {
    "map": mark("this is not a Tiled map"),
    "tileset": mark("this is not a Tiled tileset"),
    "template": mark("this is not a Tiled template"),
}


def first_letter(data: bytes) -> bytes:
    """Past any byte-order mark and blank lines, in UTF-8 or UTF-16."""
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]


def read_tiled_file(path: Path, tag: Tag) -> Element:
    return parse_tiled_file(path, read_bytes(path, LARGEST_MAP_FILE), tag)


def parse_tiled_file(path: Path, data: bytes, tag: Tag) -> Element:
    if not data.strip():
        raise BadFileError(path, tr("the file is empty"))
    try:
        root = _parsed(data)
    except (ElementTree.ParseError, json.JSONDecodeError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else error.position[0]
        cause = tr("line {line} is damaged or cut off; save the file again from Tiled", line=line)
        begins_well = first_letter(data) in (b"<", b"{")
        raise BadFileError(path, cause if begins_well else tr(_NOT_A[tag])) from error
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise BadFileError(path, tr(DAMAGED)) from error
    if (root.tag, tag) == ("tileset", "map"):
        raise BadFileError(path, tr("this is a tileset; name the map (.tmx or .tmj) that uses it"))
    if root.tag != tag:
        raise BadFileError(path, tr(_NOT_A[tag]))
    return root


def _parsed(data: bytes) -> Element:
    if first_letter(data) == b"{":
        return as_xml(json.loads(data))
    return ElementTree.fromstring(data.lstrip(b" \t\r\n"))
