"""Tells the maker of a file about letters that would be drawn as boxes."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

import msgspec

from tabletop.base.errors import printable
from tabletop.base.graphemes import graphemes
from tabletop.content.letters.typefaces import is_common
from tabletop.i18n.translate import ENGLISH, tr

Place = TypeVar("Place")

MOST_WARNINGS, MOST_LETTERS = 10, 3  # In one file, and in one warning.


def undrawable(text: str) -> Iterator[str]:
    """Its graphemes that no font here has. Every typeface falls back on the same letters."""
    if not is_common(text.replace("\n", " ")):
        from tabletop.content.letters.choice import FontChoice

        letters = _letters(text)
        fonts = FontChoice(" ".join(letters), "bold", ENGLISH)
        yield from (letter for letter in letters if not fonts.font_for(letter))


def with_undrawable(texts: Iterable[tuple[Place, str]]) -> list[tuple[Place, list[str]]]:
    """The first few places whose texts have such letters, each with a few of them."""
    texts = list(texts)
    everything = " ".join(text for _, text in texts)
    lacking = set(islice(undrawable(everything), MOST_WARNINGS * MOST_LETTERS))
    found = (
        (place, letters[:MOST_LETTERS])
        for place, text in (texts if lacking else ())
        if (letters := [letter for letter in _letters(text) if letter in lacking])
    )
    return list(islice(found, MOST_WARNINGS))


def no_font_for(letters: list[str]) -> str:
    return tr(
        "no font on this computer has {letters}, so a box is shown; "
        "install a font that does, or use other letters",
        letters=", ".join(map(_with_codes, letters)),
    )


def letter_warnings(name: str, content: object) -> list[str]:
    """For a board or a deck, which is listed under its file's name."""
    texts = [(tr("the file's name"), name)]
    texts += _deck_texts(content) if isinstance(content, msgspec.Struct) else ()
    return [f"{place}: {no_font_for(letters)}" for place, letters in with_undrawable(texts)]


def _letters(text: str) -> list[str]:
    """Each once, as it is drawn."""
    return list(dict.fromkeys(graphemes(unicodedata.normalize("NFC", printable(text)))))


def _with_codes(grapheme: str) -> str:
    return f"{grapheme[:8]} ({' '.join(f'U+{ord(letter):04X}' for letter in grapheme[:8])})"


def _deck_texts(deck: msgspec.Struct) -> Iterator[tuple[str, str]]:
    """The title and text of all that it holds, in every language."""
    for key, value in msgspec.structs.asdict(deck).items():
        for entry in value if isinstance(value, list | tuple) else [value]:
            if isinstance(entry, msgspec.Struct):
                name = getattr(entry, "id", key)
                places = {
                    "title": tr('the title of "{id}"', id=name),
                    "text": tr('the text of "{id}"', id=name),
                }
                for field, place in places.items():
                    words = getattr(entry, field, "")
                    yield place, words if isinstance(words, str) else " ".join(words.values())
