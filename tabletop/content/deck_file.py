"""What the deck files of all games have in common."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Protocol, TypeVar

import msgspec
from msgspec import Meta

from tabletop.base.errors import BadFileError, printable
from tabletop.base.faults import Place
from tabletop.base.files import MEGABYTE, found_from, near_name, read_text
from tabletop.base.spelling import did_you_mean, nearest, shortened
from tabletop.content.deck_mistakes import MOST_MISTAKES, DeckMistakes, ListItem
from tabletop.content.pictures import (
    Album,
    add_picture,
    limit_album_pixels,
    picture_size,
    shipped_picture,
    shipped_pictures,
)
from tabletop.content.toml_mistakes import FREE_TEXT, same_key_mistake, syntax_mistake
from tabletop.content.toml_text import DEEP_KEY, straightened
from tabletop.i18n.translate import ENGLISH, current_locale, tr

LARGEST_DECK_FILE = MEGABYTE
MOST_CARDS = 10_000
LONGEST_PHRASE = 500

Id = Annotated[str, Meta(min_length=1, max_length=100)]
Copies = Annotated[int, Meta(ge=1, le=1000)]
Phrase = Annotated[str, Meta(max_length=LONGEST_PHRASE)]
Words = Phrase | Annotated[dict[str, Phrase], Meta(min_length=1)]  # Or one for each language.

T = TypeVar("T")

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
# What TOML makes of a Windows path such as "art\new.png".
_UNESCAPED = str.maketrans(
    {"\b": "/b", "\t": "/t", "\n": "/n", "\f": "/f", "\r": "/r", "\x1b": "/e"}
)


class CardError(ValueError):
    """What a deck's own checks find wrong with one key of the card that has that id."""

    def __init__(self, words: str, name: str, key: str, item: ListItem | None = None) -> None:
        super().__init__(words)
        self.name, self.key, self.item = name, key, item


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


class Pictured(Protocol):
    picture: str | None

    @property
    def id(self) -> str: ...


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


def verify_faces(faces: Iterable[Pictured], album: Album) -> None:
    """Raises ValueError for a picture that is missing or can't be drawn."""
    for name in dict.fromkeys(face.picture for face in faces):
        if name is not None:
            picture_size(name, album)


def limit_size(copies: Iterable[int]) -> None:
    if sum(copies) > MOST_CARDS:
        raise ValueError(tr("a deck may hold at most {limit} cards", limit=MOST_CARDS))


def refuse_same_ids(faces: Iterable[Face]) -> None:
    for name, count in Counter(face.id for face in faces).items():
        if count > 1:
            words = tr('another card has the id "{name}"; give each its own', name=name)
            raise CardError(words, name, "id")


def read_deck(
    path: Path, kind: type[T], faces: Callable[[T], Iterable[Pictured]], album: Album
) -> T:
    """The name of each picture file beside the deck is replaced by its name in the album."""
    text, table = _parsed(path)
    try:
        deck = msgspec.convert(table, kind, strict=False)
    except msgspec.ValidationError as error:
        mistakes, own = DeckMistakes(text, table, kind), error.__cause__
        if isinstance(own, CardError):
            raise BadFileError(
                path, mistakes.of_card(own.name, own.key, str(own), own.item)
            ) from error
        causes = list(mistakes.of_form()) or [str(error)]
        raise BadFileError(path, *causes) from error
    lacking = list(islice(_gather_pictures(path.parent, faces(deck), album), MOST_MISTAKES))
    if lacking:
        mistakes = DeckMistakes(text, table, kind)
        raise BadFileError(path, *(mistakes.of_card(name, "picture", why) for name, why in lacking))
    try:
        limit_album_pixels(album)
    except ValueError as error:
        raise BadFileError(path, str(error)) from error
    return deck


def mistake_in(path: Path, kind: type, where: Place | CardError, words: str) -> BadFileError:
    """One that shows only after `read_deck`, told with its line."""
    mistakes = DeckMistakes(*_parsed(path), kind)
    if isinstance(where, CardError):
        return BadFileError(path, mistakes.of_card(where.name, where.key, words, where.item))
    return BadFileError(path, mistakes.at(where, words))


def read_toml(path: Path) -> dict[str, Any]:
    return _parsed(path)[1]


def _parsed(path: Path) -> tuple[str, dict[str, Any]]:
    return parse_toml(path, read_text(path, LARGEST_DECK_FILE))


def parse_toml(path: Path, text: str) -> tuple[str, dict[str, Any]]:
    """Gives the text as it was read too: with plain line endings, and straightened if need be."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFileError(path, tr("the file is empty"))
    try:
        try:
            table = _loaded(path, text)
        except tomllib.TOMLDecodeError:
            table = _loaded(path, text := straightened(text))
        return text, _folded(table)
    except RecursionError as error:
        raise BadFileError(path, tr("its brackets are nested too deeply")) from error
    except _SameKeyError as error:
        raise BadFileError(path, same_key_mistake(text, str(error))) from error
    except ValueError as error:
        raise BadFileError(path, syntax_mistake(text, error)) from error


def _loaded(path: Path, text: str) -> dict[str, Any]:
    if DEEP_KEY.search(text):
        raise BadFileError(path, tr("its keys are nested too deeply"))
    return tomllib.loads(text)


class _SameKeyError(Exception):
    """Two keys of a table differ only in letter case."""


def _folded(value: Any, key: str = "") -> Any:
    """Keys and the game's own words in lower case, and numbers as people type them."""
    if isinstance(value, list):
        return [_folded(item, key) for item in value]
    if isinstance(value, dict):
        keys = {name: name.strip().lower() for name in value}
        if len(set(keys.values())) < len(keys):
            raise _SameKeyError(Counter(keys.values()).most_common(1)[0][0])
        inner = key if key in FREE_TEXT else None
        return {keys[name]: _folded(item, inner or keys[name]) for name, item in value.items()}
    if key in FREE_TEXT:
        return str(value) if type(value) is int else value
    if isinstance(value, str):
        word = value.strip().lower().replace("−", "-")
        return (
            word.removeprefix("+") if re.fullmatch(r"[+-]?\d+", word) else re.sub("[ -]", "_", word)
        )
    return value


def _gather_pictures(
    folder: Path, faces: Iterable[Pictured], album: Album
) -> Iterator[tuple[str, str]]:
    """Yields the id of each card whose picture can't be had, and why."""
    for face in faces:
        if face.picture is None or shipped_picture(typed := face.picture):
            continue
        if not typed.strip():
            face.picture = None
            continue
        try:
            face.picture = _own_picture(folder, typed, album)
        except (BadFileError, OSError, ValueError) as error:
            yield face.id, _why_no_picture(folder, typed, error)


def as_path(typed: str) -> str:
    return typed.translate(_UNESCAPED).replace("\\", "/").strip()


def _own_picture(folder: Path, typed: str, album: Album) -> str:
    if not (file := found_from(folder, typed, PICTURE_SUFFIXES)).exists():
        file = found_from(folder, as_path(typed), PICTURE_SUFFIXES)
    if not file.exists() and shipped_picture(lowered := as_path(typed).lower()):
        return lowered
    return add_picture(file, album)


def _why_no_picture(folder: Path, typed: str, error: Exception) -> str:
    name = as_path(typed)
    shown, last = shortened(printable(name)), name.rpartition("/")[2]
    if re.match("https?://", name):
        return tr("a picture can't come from the web; save it beside this file, and write its name")
    if isinstance(error, BadFileError) and not isinstance(error.__cause__, FileNotFoundError):
        return tr('the picture "{name}": {cause}', name=shown, cause=error.cause)
    near = None
    with suppress(OSError, ValueError):
        if near := near_name(found_from(folder, name)):
            near = name.removesuffix(last) + near
        elif (beside := found_from(folder, last, PICTURE_SUFFIXES)).is_file():
            near = beside.name
    hint = did_you_mean(near or nearest(name, shipped_pictures(), 0.85))
    return tr(
        'there is no picture "{name}"{hint}',
        name=shown,
        hint=hint or tr("; put it beside this file"),
    )
