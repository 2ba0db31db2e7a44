"""The changes that the form makes. Each works on the card as the file then has it."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from itertools import chain, count
from typing import Any

from tabletop.base.errors import UserError
from tabletop.base.faults import Place
from tabletop.content.deck_document import DeckDocument, reworded
from tabletop.content.deck_file import LONGEST_PHRASE
from tabletop.content.new_picture import NewPicture
from tabletop.i18n.translate import tr, trn
from tabletop.screens.workshop.cards.fields import Limits

Alter = Callable[[Any], Any]  # From a value to its next. None is no value.
Picture = str | NewPicture


def just_changed() -> UserError:
    return UserError(tr("That card has just changed. Try again."))


def altered(card: Mapping[str, Any], place: Place, alter: Alter) -> Any:
    """The next value of the card's key with which that place begins."""
    holder: Any = deepcopy(dict(card))
    whole = holder
    try:
        for step in place[:-1]:
            holder = holder[step]
        last = place[-1]
        holder[last] = alter(holder.get(last) if isinstance(last, str) else holder[last])
        if holder[last] is None:
            del holder[last]
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise just_changed() from error
    return whole.get(place[0])


def alter_card(document: DeckDocument, section: str, name: str, place: Place, alter: Alter) -> None:
    value = altered(document.card(section, name), place, alter)
    document.set(section, name, str(place[0]), value)


def becoming(value: Any) -> Alter:
    return lambda old: deepcopy(value)


def stepped(by: int, limits: Limits, default: int) -> Alter:
    """A number that may have either sign keeps it: one more than back 2 is back 3."""

    def step(old: Any) -> int | None:
        number = default if old is None else int(float(old))  # It may be in quotes.
        size = limits.sizes().held(abs(number) + by)
        new = -size if number < 0 else size
        return None if old is None and new == default else new

    return step


def with_item(item: Any, lengths: Limits) -> Alter:
    def add(old: list[Any] | None) -> list[Any]:
        if len(old := old or []) >= lengths.most:
            raise UserError(
                trn(
                    "There is room for only {count}.",
                    "There is room for only {count}.",
                    lengths.most,
                )
            )
        return [*old, deepcopy(item)]

    return add


def without_item(index: int, lengths: Limits) -> Alter:
    def remove(old: list[Any]) -> list[Any]:
        if len(old) <= lengths.least:
            raise UserError(tr("This card must do something. Click the icon to change what."))
        del old[index]
        return old

    return remove


class Typed:
    """Text on its way to the file. Until it is saved, later letters can join it."""

    def __init__(self, key: str, text: str) -> None:
        self.key, self.text = key, text
        self.begun = False

    def replaced_by(self, text: str) -> bool:
        # In this order, as the I/O thread sets `begun` and then reads the text.
        self.text = text
        return not self.begun

    def shown(self, old: Any) -> Any:
        return reworded(self.key, old, self.text)

    def save(self, document: DeckDocument, section: str, name: str) -> None:
        self.begun = True
        document.set(section, name, self.key, self.text)


def _named(document: DeckDocument, picture: Picture) -> str:
    if isinstance(picture, str):
        return picture
    document.files[picture.name] = picture.data
    return picture.name


def set_picture(document: DeckDocument, section: str, name: str, picture: Picture) -> None:
    document.set(section, name, "picture", _named(document, picture))


def _with_a_free_title(
    document: DeckDocument, section: str, card: dict[str, Any]
) -> dict[str, Any]:
    """Such as "Blob (2)", with the same number in each of its languages."""

    def spellings(title: Any) -> dict[str, str]:
        return {k: str(v) for k, v in (title if isinstance(title, dict) else {"": title}).items()}

    def numbered(number: int) -> dict[str, str]:
        stems = {
            k: re.sub(r" \(\d+\)$", "", text)[: LONGEST_PHRASE - 10] for k, text in own.items()
        }
        return {k: f"{stem} ({number})" for k, stem in stems.items()}

    own = spellings(card.get("title"))
    taken = {t for each in document.cards(section) for t in spellings(each.get("title")).values()}
    free = next(t for t in chain([own], map(numbered, count(2))) if taken.isdisjoint(t.values()))
    return card | {"title": free.get("", free)}


def add_card(
    document: DeckDocument,
    section: str,
    values: dict[str, Any],
    picture: Picture | None,
    numbered: bool,
) -> None:
    values = _with_a_free_title(document, section, values) if numbered else values
    document.add(section, values | {"picture": picture and _named(document, picture)})


def copy_card(document: DeckDocument, section: str, name: str, numbered: bool) -> None:
    card = document.card(section, name)
    document.add(section, _with_a_free_title(document, section, card) if numbered else card)


def remove_card(document: DeckDocument, section: str, name: str, fewest: int, why: str) -> None:
    if len(document.cards(section)) <= fewest:
        raise UserError(why)
    document.remove(section, name)
