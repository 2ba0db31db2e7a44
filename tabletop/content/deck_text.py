"""Writes a deck that was read, as from a save, as a file again."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from tabletop.content.pictures import OWN, Album
from tabletop.content.references import suffix_for

_FIRST = ("id", "title", "picture", "copies")


def deck_files(deck: object, album: Album, name: str) -> dict[str, bytes]:
    """Its file by that name, and its pictures."""
    files: dict[str, bytes] = {}
    blocks = []
    for section, value in msgspec.to_builtins(deck).items():
        heading = f"[[{section}]]" if isinstance(value, list) else f"[{section}]"
        for table in value if isinstance(value, list) else [value]:
            if data := album.get(table.get("picture")):
                table["picture"] = picture_file(table["picture"], data)
                files[table["picture"]] = data
            blocks.append("\n".join([heading, *_lines(table), ""]))
    return {name: "\n".join(blocks).encode(), **files}


def picture_file(name: str, data: bytes) -> str:
    """Where a picture of an album goes, beside a board or a deck."""
    stem = re.sub(r"\W", "", name.removeprefix(OWN), flags=re.ASCII)[:20]
    return f"pictures/{stem}{suffix_for(data)}"


def _lines(table: dict[str, Any]) -> Iterator[str]:
    for key in dict.fromkeys([*(key for key in _FIRST if key in table), *table]):
        if table[key] is not None:
            yield f"{_key(key)} = {_value(table[key])}"


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_lines(value))} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
