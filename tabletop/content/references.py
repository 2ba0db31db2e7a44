"""How one file names another, and how to change that name and no other byte."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from tabletop.base.files import as_text
from tabletop.content.deck_file import PICTURE_SUFFIXES, as_path, parse_toml
from tabletop.content.picture_bytes import JPEG, TIFF
from tabletop.content.pictures import shipped_picture
from tabletop.content.toml_text import signs_only, straightened

# A "part" may name further files. A "mention" is a path that nothing is read from.
Use = Literal["card picture", "map picture", "part", "mention"]
Replacement = tuple[int, int, str]  # Where it begins and ends, and what goes there.

_ASSIGNED = re.compile(r'(?<![\w"-])([\w-]++|"++)[^\S\n]*+=[^\S\n]*+("++|[\w+-]++)')


class Reference(NamedTuple):
    typed: str
    use: Use
    suffixes: tuple[str, ...] = PICTURE_SUFFIXES  # That its file may have, the usual one first.

    @property
    def as_path(self) -> str:
        return as_path(self.typed)


def suffix_for(picture: bytes) -> str:
    """By its content."""
    beginnings = {JPEG: ".jpg", b"GIF8": ".gif", b"BM": ".bmp", b"RIFF": ".webp"}
    beginnings |= dict.fromkeys(TIFF, ".tif")
    return next((end for start, end in beginnings.items() if picture.startswith(start)), ".png")


def codec_of(data: bytes) -> str:
    """One that keeps a byte-order mark as a letter, so that encoding gives the same bytes."""
    if data.startswith(codecs.BOM_UTF16_LE) or (data[:1] != b"\0" and data[1:2] == b"\0"):
        return "utf-16-le"
    return "utf-16-be" if data.startswith((codecs.BOM_UTF16_BE, b"\0")) else "utf-8"


def replaced(text: str, replacements: Iterable[Replacement]) -> str:
    pieces, done = [], 0
    for start, end, new in sorted(replacements):
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done:]])


def toml_references(path: Path, data: bytes) -> list[Reference]:
    """Of a deck or a mission. Raises BadFileError."""
    found = (_reference(*pair) for pair in _values(parse_toml(path, as_text(path, data))[1]))
    return list(dict.fromkeys(filter(None, found)))


def _values(value: object, key: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        pairs = value.items() if isinstance(value, dict) else ((key, item) for item in value)
        for name, item in pairs:
            yield from _values(item, name)
    else:
        yield key, value


def _reference(key: str, value: object) -> Reference | None:
    if not (isinstance(value, str) and value.strip()):
        return None
    if key == "picture" and not shipped_picture(value):
        return Reference(value, "card picture")
    return Reference(value, "part", (".toml",)) if key == "file" else None


def toml_with_references(data: bytes, names: Mapping[Reference, str]) -> bytes:
    codec = codec_of(data)
    text = data.decode(codec)
    replacements = []
    for found in _ASSIGNED.finditer(signs_only(re.sub(r"\r(?!\n)", "\n", text))):
        key, value = (_meant(text[slice(*found.span(group))]) for group in (1, 2))
        reference = _reference(key.strip().lower(), value)
        if reference and reference in names:
            replacements.append((*found.span(2), json.dumps(names[reference], ensure_ascii=False)))
    return replaced(text, replacements).encode(codec)


def _meant(typed: str) -> str:
    if not re.fullmatch(r"[\w+-]+", typed):
        for line in (f"key = {typed}", straightened(f"key = {typed}")):
            with suppress(tomllib.TOMLDecodeError):
                return str(tomllib.loads(line)["key"])
    return typed
