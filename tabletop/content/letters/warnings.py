"""Tells the maker of a file about letters that would be drawn as boxes."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

import msgspec

from tabletop.base.errors import printable
from tabletop.base.graphemes import graphemes
from tabletop.content.letters.typefaces import is_common
from tabletop.i18n.translate import ENGLISH, tr

MOST_WARNINGS, MOST_LETTERS = 10, 3  # In one file, and in one warning.


def undrawable(text: str) -> Iterator[str]:
    """Its graphemes that no font here has. Every typeface falls back on the same letters."""
    text = unicodedata.normalize("NFC", printable(text))
    if not is_common(text):
        from tabletop.content.letters.choice import FontChoice

        fonts = FontChoice(text, "bold", ENGLISH)
        yield from (each for each in dict.fromkeys(graphemes(text)) if not fonts.font_for(each))


def letter_warnings(texts: Iterable[tuple[str, str]]) -> list[str]:
    """Each text comes after the words that say where it is."""
    lacking = ((place, [*islice(undrawable(text), MOST_LETTERS)]) for place, text in texts)
    warnings = (
        tr(
            "{place}: no font on this computer has {letters}, so a box is shown; "
            "install a font that has, or reword it",
            place=place,
            letters=", ".join(map(_with_codes, letters)),
        )
        for place, letters in lacking
        if letters
    )
    return list(islice(warnings, MOST_WARNINGS))


def _with_codes(grapheme: str) -> str:
    return f"{grapheme[:8]} ({' '.join(f'U+{ord(letter):04X}' for letter in grapheme[:8])})"


def deck_texts(deck: msgspec.Struct) -> Iterator[tuple[str, str]]:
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
