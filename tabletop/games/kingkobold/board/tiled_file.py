"""Reads one of Tiled's files, a map, a tileset or a template, from XML or JSON."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, read_bytes
from tabletop.base.spelling import at_line, shortened
from tabletop.games.kingkobold.board.tmj import as_xml
from tabletop.i18n.translate import mark, tr

Tag = Literal["map", "tileset", "template"]

LARGEST_MAP_FILE = 8 * MEGABYTE
DAMAGED = mark("the file is damaged; open it in Tiled, and save it again")
_CUT_OFF = mark("line {line} is damaged or cut off; save the file again from Tiled")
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
        cause = _syntax_mistake(data, error)
        begins_well = first_letter(data) in (b"<", b"{")
        raise BadFileError(path, cause if begins_well else tr(_NOT_A[tag])) from error
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise BadFileError(path, tr(DAMAGED)) from error
    if (root.tag, tag) == ("tileset", "map"):
        raise BadFileError(path, tr("this is a tileset; name the map (.tmx or .tmj) that uses it"))
    if root.tag != tag:
        raise BadFileError(path, tr(_NOT_A[tag]))
    return root


def _syntax_mistake(data: bytes, error: ElementTree.ParseError | json.JSONDecodeError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return tr(_CUT_OFF, line=error.lineno)
    line, complaint = error.position[0], expat.errors.messages.get(error.code)
    if complaint == expat.errors.XML_ERROR_TAG_MISMATCH:
        words = tr("a closing tag doesn't match; </{tag}> is due here", tag=_left_open(data))
        return at_line(line, words)
    if complaint == expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE:
        return at_line(line, tr("a tag has the same attribute twice; keep only one"))
    return tr(_CUT_OFF, line=line)


def _left_open(data: bytes) -> str:
    """The innermost tag, where the parser gives up."""
    parser, tags = expat.ParserCreate(), list[str]()
    parser.StartElementHandler = lambda tag, _: tags.append(tag)
    parser.EndElementHandler = lambda _: tags.pop()
    with suppress(expat.ExpatError):
        parser.Parse(data.lstrip(b" \t\r\n"))
    return shortened("".join(tags[-1:]))


def _parsed(data: bytes) -> Element:
    if first_letter(data) == b"{":
        return as_xml(json.loads(data))
    return ElementTree.fromstring(data.lstrip(b" \t\r\n"))
