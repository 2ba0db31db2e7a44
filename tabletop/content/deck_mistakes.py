"""Says what is wrong with a deck that is good TOML: on which line, in which card, and the mend."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from msgspec import inspect

from tabletop.base.faults import Fault, Place, faults_in
from tabletop.base.spelling import at_line, shortened
from tabletop.content.toml_text import Outline
from tabletop.i18n.translate import tr

MOST_MISTAKES = 20


class ListItem(NamedTuple):
    section: str  # Cards of different sections may have the same id.
    number: int  # From 0.


class DeckMistakes:
    def __init__(self, text: str, table: dict[str, Any], kind: type) -> None:
        self._outline, self._table, self._kind = Outline(text), table, kind
        deck = inspect.type_info(kind)
        assert isinstance(deck, inspect.StructType)
        self._sections = {field.name: field.type for field in deck.fields}

    def of_form(self) -> Iterator[str]:
        faults = list(islice(faults_in(self._table, self._kind), MOST_MISTAKES))
        moves: dict[Place, str] = {}  # One for each table, however many of its keys it concerns.
        for fault in faults:
            if words := self._misplaced(fault):
                moves.setdefault(fault.place[:-1], self.at(fault.place, words))
        yield from moves.values() or (self.at(fault.place, _mend(fault)) for fault in faults)

    def of_card(self, name: str, key: str, words: str, item: ListItem | None = None) -> str:
        """At that key of the last card with that id, or at one item of the key's list."""
        places = (
            (section, index, key, item.number) if item else (section, index, key)
            for section, cards in self._table.items()
            if isinstance(cards, list) and (item is None or item.section == section)
            for index, card in enumerate(cards)
            if isinstance(card, dict) and card.get("id") == name and key in card
        )
        # What is not a card, such as a mission's opponent, has a table of that name.
        last = max(places, key=lambda at: self._outline.line_of(at) or 0, default=(name, key))
        return self.at(last, words)

    def at(self, place: Place, words: str) -> str:
        if (line := self._outline.line_of(place)) is None:
            return words
        if len(place) > 1 and isinstance(place[1], int):
            card = self._table[str(place[0])][place[1]]
            names = (card.get("id"), card.get("title")) if isinstance(card, dict) else ()
            if name := next((name for name in names if name and isinstance(name, str)), None):
                return tr(
                    'line {line} ("{name}"): {cause}', line=line, name=shortened(name), cause=words
                )
        return at_line(line, words)

    def _misplaced(self, fault: Fault) -> str | None:
        """For a key that is right, but not where it stands."""
        key = str(fault.place[-1])
        if fault.wanted is not None:
            return None
        section = self._sections.get(key)
        if len(fault.place) > 1 and section and _is_like(fault.found, section):
            return tr('move "{key}" to the top of the file, above every [[heading]]', key=key)
        owners = [name for name, section in self._sections.items() if key in _keys(section)]
        if len(fault.place) == 1 and owners:
            best = max(owners, key=lambda name: len(_keys(self._sections[name]) & set(self._table)))
            return tr("put a line such as [[{section}]] above this card", section=best)
        return None


def _is_like(value: object, section: inspect.Type) -> bool:
    return isinstance(value, list) or not isinstance(section, inspect.ListType)


def _keys(section: inspect.Type) -> set[str]:
    card = getattr(section, "item_type", None)
    return {field.name for field in getattr(card, "fields", ())}


def _mend(fault: Fault) -> str:
    """In TOML's own terms, where they say more than the type does."""
    place, words, wanted, found = fault
    key = next(step for step in reversed(place) if isinstance(step, str))
    if wanted is None:
        return words
    if len(place) == 1 and isinstance(wanted, inspect.StructType):
        return tr("write [{key}], with one pair of brackets", key=key)
    item = getattr(wanted, "item_type", None)
    is_section = len(place) == 1 and isinstance(item, inspect.StructType)
    if is_section and not found:
        return tr("the deck needs at least one [[{key}]]", key=key)
    if is_section and not isinstance(found, list):
        return tr("write [[{key}]], with two pairs of brackets", key=key)
    if found is None or isinstance(wanted, inspect.ListType | inspect.StructType):
        if isinstance(place[-1], int):
            wanted = inspect.ListType(wanted)
        example = f"{key} = {_example(wanted)}"
        return tr("{mistake}. For example: {line}", mistake=words, line=example)
    return words


def _example(wanted: inspect.Type) -> str:
    match wanted:
        case inspect.IntType():
            return "2"
        case inspect.LiteralType():
            return f'"{wanted.values[0]}"'
        case inspect.ListType():
            return f"[{_example(wanted.item_type)}]"
        case inspect.UnionType():
            return _example(wanted.types[0])
        case inspect.StructType():
            keys = [f'{wanted.tag_field} = "{wanted.tag}"'] if wanted.tag else []
            needed = (field for field in wanted.fields if field.required)
            keys += [f"{field.name} = {_example(field.type)}" for field in needed]
            return f"{{ {', '.join(keys)} }}"
    return '"…"'
