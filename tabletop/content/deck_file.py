"""What the deck files of both games have in common."""

import codecs
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from tabletop.content.pictures import Album, adopt, shipped_picture
from tabletop.errors import BadFileError
from tabletop.files import MEGABYTE, read_bytes

LARGEST_DECK_FILE = 4 * MEGABYTE
MOST_CARDS = 10_000

Id = Annotated[str, Meta(min_length=1, max_length=100)]
Copies = Annotated[int, Meta(ge=1, le=1000)]
Phrase = Annotated[str, Meta(max_length=500)]
Words = Phrase | Annotated[dict[str, Phrase], Meta(min_length=1)]  # Or one for each language.

T = TypeVar("T")


class Strict(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A misspelt key is an error, never ignored."""


class Face(Strict, kw_only=True):
    """What a player sees of a card."""

    id: Id
    title: Words
    text: Words = ""
    picture: str | None = None

    @property
    def name(self) -> str:
        return in_english(self.title)


def in_english(words: Words) -> str:
    return words if isinstance(words, str) else words.get("en", next(iter(words.values())))


def limit_size(copies: Iterable[int]) -> None:
    if sum(copies) > MOST_CARDS:
        raise ValueError(f"a deck may hold at most {MOST_CARDS:,} cards")


def read_toml(path: Path) -> dict[str, Any]:
    data = read_bytes(path, LARGEST_DECK_FILE)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return tomllib.loads(data.decode("utf-16" if wide else "utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BadFileError(path, "this is not UTF-8 text; save it as UTF-8") from error
    except RecursionError as error:
        raise BadFileError(path, "its brackets are nested too deeply") from error
    except ValueError as error:
        raise BadFileError(path, f"this is not valid TOML: {error}") from error


def convert(path: Path, table: dict[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(table, kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadFileError(path, _explain(str(error), table)) from error


def _explain(message: str, table: dict[str, Any]) -> str:
    """Turn "… - at `$.card[3].copies`" into words that name the card."""
    cause, _, place = message.partition(" - at `$.")
    for jargon, plain in (
        ("Object contains unknown field", "there is no such key as"),
        ("Object missing required field", "it lacks the key"),
        ("Invalid value", "there is no such effect as"),
    ):
        cause = cause.replace(jargon, plain)
    cause = cause[:1].lower() + cause[1:]
    if not (found := re.fullmatch(r"(\w+)\[(\d+)\]\.?(.*)`", place)):
        return f"{place.rstrip('`')}: {cause}" if place else cause
    section, index, key = found[1], int(found[2]), found[3]
    entry = table[section][index]
    name = f' ("{entry["id"]}")' if isinstance(entry, dict) and "id" in entry else ""
    return f"{section} {index + 1}{name}{', ' + key if key else ''}: {cause}"


def gather_pictures(path: Path, faces: Iterable[Face], album: Album) -> None:
    """Replace the name of each picture file beside the deck by its name in the album."""
    for face in faces:
        if face.picture is not None and not shipped_picture(face.picture):
            try:
                face.picture = adopt(path.parent / face.picture, album)
            except (BadFileError, ValueError) as error:
                raise BadFileError(path, f'the picture of "{face.id}": {error}') from error
