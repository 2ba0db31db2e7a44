"""What the deck files of all games have in common."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, inspect

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, found_from, read_text
from tabletop.content.pictures import (
    Album,
    add_picture,
    picture_size,
    shipped_picture,
    shipped_pictures,
)
from tabletop.i18n.library_errors import translate_error
from tabletop.i18n.translate import ENGLISH, current_locale, tr

LARGEST_DECK_FILE = MEGABYTE
# A key of 32 dotted parts. tomllib's time and memory grow with the square of their number.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\n\\]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
MOST_CARDS = 10_000
LONGEST_PHRASE = 500

Id = Annotated[str, Meta(min_length=1, max_length=100)]
Copies = Annotated[int, Meta(ge=1, le=1000)]
Phrase = Annotated[str, Meta(max_length=LONGEST_PHRASE)]
Words = Phrase | Annotated[dict[str, Phrase], Meta(min_length=1)]  # Or one for each language.

T = TypeVar("T")

_FREE_TEXT = ("id", "title", "text", "picture")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")
_JARGON = {
    "Object missing required field": "it lacks the key",
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`str | null`": "text",
    "`object | str`": "text",
    "`str | object`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "of length >= 1": "that is not empty",
    "of length <=": "no longer than",
    ">=": "of at least",
    "<=": "of at most",
    "`": '"',
}


class Strict(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A misspelt key is an error, never ignored."""


class Face(Strict, kw_only=True):
    """What a player sees of a card."""

    id: Id
    title: Words
    text: Words = ""
    picture: str | None = None

    def __post_init__(self) -> None:
        self.title, self.text = on_one_line(self.title), on_one_line(self.text)

    @property
    def name(self) -> str:
        return in_language(self.title)


def on_one_line(words: Words) -> Words:
    """Without the control characters and loose accents that a font draws as boxes, or fails on."""
    if isinstance(words, str):
        return _tidy(words)
    return {language: _tidy(text) for language, text in words.items()}


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _CONTROLS.sub(" ", text)).strip()[:LONGEST_PHRASE]


def in_language(words: Words) -> str:
    """Failing the reader's language, English, and failing that any."""
    if not isinstance(words, str):
        code = current_locale().code
        codes = code.lower(), code.partition("_")[0], ENGLISH, *words
        words = words[next(code for code in codes if code in words)]
    return words


def verify_faces(faces: Iterable[Face], album: Album) -> None:
    """Raises ValueError for a picture that is missing or can't be drawn."""
    for face in faces:
        if face.picture is not None:
            picture_size(face.picture, album)


def limit_size(copies: Iterable[int]) -> None:
    if sum(copies) > MOST_CARDS:
        raise ValueError(tr("a deck may hold at most {limit} cards", limit=f"{MOST_CARDS:,}"))


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, LARGEST_DECK_FILE)
    if not text.strip():
        raise BadFileError(path, tr("the file is empty"))
    try:
        if _DEEP_KEY.search(text):
            raise BadFileError(path, tr("its keys are nested too deeply"))
        table: dict[str, Any] = _folded(
            tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n")), path
        )
        return table
    except RecursionError as error:
        raise BadFileError(path, tr("its brackets are nested too deeply")) from error
    except ValueError as error:
        raise BadFileError(
            path,
            tr(
                "this is not valid TOML: {error}",
                error=translate_error(str(error)) + _advice(text, str(error)),
            ),
        ) from error


def _advice(text: str, complaint: str) -> str:
    """For what a word processor, or a Windows path, does to a line."""
    found = re.search(r"line (\d+)", complaint)
    line = "".join(text.splitlines()[int(found[1]) - 1 :][:1] if found else text.splitlines()[-1:])
    if re.search("[“”„\u2018\u2019]", line):
        return tr('; use straight quotes (") round text')
    if re.search("[\xa0\u2007\u202f\u2212–]", line):
        return tr("; retype its spaces and minus signs as plain ones")
    return tr("; write / in a path, not \\") if "\\" in line else ""


def _folded(value: Any, path: Path, key: str = "") -> Any:
    """Keys and the game's own words in lower case, and numbers as people type them."""
    if isinstance(value, list):
        return [_folded(item, path, key) for item in value]
    if isinstance(value, dict):
        keys = {name: name.strip().lower() for name in value}
        if len(set(keys.values())) < len(keys):
            twice = Counter(keys.values()).most_common(1)[0][0]
            raise BadFileError(
                path, tr('the key "{key}" is there twice, in different letter case', key=twice)
            )
        inner = key if key in _FREE_TEXT else None
        return {
            keys[name]: _folded(item, path, inner or keys[name]) for name, item in value.items()
        }
    if key in _FREE_TEXT:
        return str(value) if type(value) is int else value
    if isinstance(value, str):
        word = value.strip().lower().replace("−", "-")
        return (
            word.removeprefix("+") if re.fullmatch(r"[+-]?\d+", word) else re.sub("[ -]", "_", word)
        )
    return value


def convert(path: Path, table: dict[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(table, kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadFileError(path, _explain(str(error), table, kind)) from error


def _explain(message: str, table: dict[str, Any], kind: type) -> str:
    """Turn "… - at `$.card[3].copies`" into words that name the card."""
    parts = re.fullmatch(r"(.*?)(?: - at `\$\.([\w.\[\]]*)`)?", message, re.DOTALL)
    cause, place = (parts[1], parts[2] or "") if parts else (message, "")
    steps = [int(step) if step.isdigit() else step for step in re.findall(r"\w+", place)]
    cause = _in_plain_words(cause, *_follow(steps, table, inspect.type_info(kind)))
    if len(steps) == 1 and cause == "expected a list, got a table":
        return tr("write [[{key}]], with two pairs of brackets", key=steps[0])
    words: list[str] = []
    for step in steps:
        if isinstance(step, int):
            words[-1] = f"{words[-1].removesuffix('s')} {step + 1}"
        else:
            words.append(step)
    if len(steps) > 1 and isinstance(steps[1], int):
        entry = table[str(steps[0])][steps[1]]
        names = (entry.get("id"), entry.get("title")) if isinstance(entry, dict) else ()
        if name := next((name for name in names if isinstance(name, str)), None):
            words[0] += f' ("{name}")'
    return f"{', '.join(words)}: {cause}" if words else cause


def _follow(steps: list[int | str], value: Any, schema: Any) -> tuple[Any, list[str]]:
    """The value at a place in the file, and the words that are right there."""
    for step in steps:
        if isinstance(step, int):
            value, schema = value[step], schema.item_type
        elif step == "kind":
            return value[step], [effect.tag for effect in schema.types]
        else:
            fields = _fields(schema, value)
            value, schema = value[step], fields[step]
    if isinstance(schema, inspect.LiteralType):
        return value, [str(choice) for choice in schema.values]
    return value, list(_fields(schema, value))


def _fields(schema: Any, value: Any) -> dict[str, Any]:
    if isinstance(schema, inspect.UnionType) and isinstance(value, dict):
        effects = (kind for kind in schema.types if isinstance(kind, inspect.StructType))
        schema = next((effect for effect in effects if effect.tag == value.get("kind")), None)
    return {field.name: field.type for field in getattr(schema, "fields", ())}


def _in_plain_words(cause: str, value: Any, right: list[str]) -> str:
    if found := re.fullmatch("Object contains unknown field `(.*)`", cause, re.DOTALL):
        return tr(
            'there is no such key as "{key}"{hint}', key=found[1], hint=_hint(found[1], right)
        )
    if cause.startswith("Invalid value"):
        return tr(
            'there is no such effect as "{value}"{hint}', value=value, hint=_hint(str(value), right)
        )
    if cause.startswith("Invalid enum value"):
        return tr('it can\'t be "{value}"{hint}', value=value, hint=_hint(str(value), right))
    if cause.endswith("field `kind`") and (near := _nearest("kind", list(value))):
        return tr('there is no such key as "{key}"{hint}', key=near, hint=_hint(near, ["kind"]))
    if cause.startswith(("Object", "Expected")):
        for jargon, plain in _JARGON.items():
            cause = cause.replace(jargon, plain)
    return translate_error(cause[:1].lower() + cause[1:])


def _nearest(word: str, words: list[str]) -> str | None:
    folded = {other.lower(): other for other in words}
    return next((folded[near] for near in get_close_matches(word[:100].lower(), folded, 1)), None)


def _hint(word: str, right: list[str]) -> str:
    if near := _nearest(word, right):
        return tr('; did you mean "{near}"?', near=near)
    return (
        tr("; the choices are {choices}", choices=", ".join(right))
        if right
        else tr("; this effect takes only a kind")
    )


def gather_pictures(path: Path, faces: Iterable[Face], album: Album) -> None:
    """Replace the name of each picture file beside the deck by its name in the album."""
    for face in faces:
        if face.picture is not None and not shipped_picture(face.picture):
            try:
                file = found_from(path.parent, face.picture)
                if not file.exists() and shipped_picture(lowered := face.picture.strip().lower()):
                    face.picture = lowered
                else:
                    face.picture = add_picture(file, album)
            except (BadFileError, OSError, ValueError) as error:
                near = get_close_matches(str(face.picture), shipped_pictures(), 1, 0.85)
                hint = tr('; did you mean "{near}"?', near=near[0]) if near else ""
                raise BadFileError(
                    path,
                    tr('the picture of "{id}": {error}{hint}', id=face.id, error=error, hint=hint),
                ) from error
