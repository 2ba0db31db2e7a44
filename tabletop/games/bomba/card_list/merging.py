"""The deck that a list would make, and the edit that makes it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from bomba.cards import FEWEST_PLANETS
from tabletop.content.deck_document import DeckDocument
from tabletop.games.bomba.card_list.reading import Reading
from tabletop.games.bomba.card_list.rows import KINDS, Kind
from tabletop.games.bomba.deck import BombaDeck
from tabletop.i18n.translate import tr, trn


class Going(NamedTuple):
    """A card of the deck's that the list replaces."""

    kind: Kind
    id: str
    name: str


class Prospect(NamedTuple):
    """It counts only the rows that are right."""

    patrol: int  # Cards, with the Eagle.
    aliens: int
    planets: int
    lacking: str  # Why it would not play.
    warning: str
    going: list[Going]


def _typed_kinds(readings: Sequence[Reading]) -> set[Kind]:
    return {reading.kind for reading in readings if reading.card}


def prospect_of(deck: BombaDeck, readings: Sequence[Reading], replaces: bool) -> Prospect:
    emptied = _typed_kinds(readings) if replaces else set()
    cards: dict[str, dict[str, Any]] = {
        kind: {} if kind in emptied else {card.id: card for card in getattr(deck, kind)}
        for kind in KINDS
    }
    for number, reading in enumerate(readings):
        if card := reading.card:
            card = card if reading.own else replace(card, id=f"\0{number}")
            cards[reading.kind][card.id] = card
    patrol, aliens = (
        sum(card.copies for kind in side for card in cards[kind].values())
        for side in (("weapon", "patrol"), ("alien", "sultan"))
    )
    planets, lacking, warning = len(cards["planet"]), "", ""
    if planets < FEWEST_PLANETS:
        lacking = trn(
            "Type {count} more planet: a duel needs {fewest}.",
            "Type {count} more planets: a duel needs {fewest}.",
            FEWEST_PLANETS - planets,
            fewest=FEWEST_PLANETS,
        )
    else:
        sections: dict[str, Any] = {kind: list(cards[kind].values()) for kind in KINDS}
        try:
            warning = "".join(map(_as_a_sentence, BombaDeck(**sections).warnings()))
        except ValueError as error:
            lacking = _as_a_sentence(str(error))
    if not _typed_kinds(readings):
        lacking = tr("Type a card in each row, or paste a list.")
    going = [
        Going(kind, card.id, card.name)
        for kind in KINDS
        if kind in emptied
        for card in getattr(deck, kind)
        if card.id not in cards[kind]
    ]
    return Prospect(patrol + 1, aliens, planets, lacking, warning, going)


def _as_a_sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def put_in(document: DeckDocument, readings: Sequence[Reading], going: Sequence[Going]) -> None:
    """A card that the deck has already keeps its place, its picture and its comments.

    Only the cards that were told of are removed, and none that has come into the file since.
    """
    present = {(kind, card.get("id")) for kind in KINDS for card in document.cards(kind)}
    for kind, _, own, card, numbers, *_ in readings:
        if card and own:
            for key, value in numbers.items():
                document.set(kind, card.id, key, value)
        elif card:
            document.add(kind, msgspec.to_builtins(card))
    for kind, name, _ in going:
        if (kind, name) in present:
            document.remove(kind, name)
