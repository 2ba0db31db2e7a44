"""A deck's file, to be changed card by card with nothing else of it lost."""

import codecs
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any, Concatenate, ParamSpec

from tabletop.base.change import Change, Edit
from tabletop.base.errors import UserError
from tabletop.base.files import as_text
from tabletop.content.deck_file import in_language, on_one_line, parse_toml
from tabletop.content.toml_document import TomlDocument
from tabletop.i18n.translate import current_locale, tr

P = ParamSpec("P")

_IN_LANGUAGES = "title", "text", "story"
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class DeckDocument:
    """A section is a list of cards, such as `weapon`. One table, such as `eagle`, has the id "".

    Values are plain: text, numbers, truths, lists and dicts. Those that are read have their keys
    and the game's own words in lower case, but a number may still be in quotes.
    """

    def __init__(self, path: Path, data: bytes) -> None:
        self.files: dict[str, bytes] = {}  # New pictures, by their paths from the deck's folder.
        self._data = data
        text = as_text(path, data)
        self._table = parse_toml(path, text)[1]
        self._toml = TomlDocument(text)

    def cards(self, section: str) -> list[dict[str, Any]]:
        cards = self._table.get(section, [])
        if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
            raise _gone()
        return cards

    def card(self, section: str, name: str) -> dict[str, Any]:
        return self._found(section, name)[1]

    def set(self, section: str, name: str, key: str, value: Any) -> None:
        """None removes the key. Text for a title in several languages changes the reader's."""
        place, card = self._found(section, name)
        old = card.get(key)
        if key in _IN_LANGUAGES and isinstance(value, str):
            value = reworded(key, old, value)
        self._toml.write((*place, key), old, value)
        if value is None:
            card.pop(key, None)
        else:
            card[key] = value

    def add(self, section: str, values: Mapping[str, Any]) -> str:
        """Gives the id that is made for the card, which comes last in its section."""
        cards = self._table[section] = self.cards(section)
        lists = (each for each in self._table.values() if isinstance(each, list))
        taken = {card.get("id") for each in lists for card in each if isinstance(card, dict)}
        name = next(
            n for number in count(len(cards) + 1) if (n := f"{section}-{number}") not in taken
        )
        card = {"id": name} | {k: v for k, v in values.items() if k != "id" and v is not None}
        self._toml.write((section, len(cards)), None, card)
        cards.append(card)
        return name

    def remove(self, section: str, name: str) -> None:
        """Comments among its lines go with it. Those above and below it stay."""
        place, card = self._found(section, name)
        self._toml.write(place, card, None)
        self.cards(section).remove(card)

    def change(self) -> Change:
        return Change(_encoded_like(self._data, self._toml.text), self.files)

    def _found(self, section: str, name: str) -> tuple[tuple[str | int, ...], dict[str, Any]]:
        if not name:
            if isinstance(table := self._table.setdefault(section, {}), dict):
                return (section,), table
        else:
            for number, card in enumerate(self.cards(section)):
                if card.get("id") == name:
                    return (section, number), card
        raise _gone()


def deck_edit(
    function: Callable[Concatenate[DeckDocument, P], object], *args: P.args, **named: P.kwargs
) -> Edit:
    def edit(path: Path, data: bytes) -> Change:
        document = DeckDocument(path, data)
        function(document, *args, **named)
        return document.change()

    return edit


def _encoded_like(data: bytes, text: str) -> bytes:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return mark + text.encode(encoding)
    if data[:2].count(0) == 1:
        return text.encode("utf-16-le" if data[0] else "utf-16-be")
    return text.encode()


def _gone() -> UserError:
    return UserError(tr("That card is no longer in the deck."))


def reworded(key: str, old: Any, text: str) -> Any:
    """With that text for the reader, and the other languages as they were."""
    is_needed = key == "title"
    if isinstance(old, str):
        return old if on_one_line(old) == text else text if text or is_needed else None
    if not (isinstance(old, dict) and old and all(isinstance(v, str) for v in old.values())):
        return text if text or is_needed else None
    if in_language(on_one_line(old)) == text:
        return old
    code = current_locale().code.lower()
    return old | {code if code in old else code.partition("_")[0]: text}
