"""Checks that what a save names is in its game: seats, squares, pips, cards and planets."""

from collections.abc import Container, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

import bomba
import kingkobold
from tabletop.play.protocols import AnyRules

Terms = Mapping[str, Container[Any]]  # What a field of each name may hold.

_COUNT = range(1_000_000_000)


def terms_of(rules: AnyRules) -> Terms:
    seats = range(rules.seats)
    terms: dict[tuple[str, ...], Container[Any]] = {}
    if isinstance(rules, kingkobold.Rules):
        terms = {
            ("seat", "seats", "other", "challenger", "holder", "winner", "loser"): seats,
            ("start", "end"): range(rules.board.ruby + 1),
            ("pips",): range(1, 7),
            ("card",): rules.cards,
        }
    elif isinstance(rules, bomba.Rules):
        cards = rules.cards
        terms = {
            ("seat", "winner"): seats,
            ("planet", "start", "end", "to"): cards.planets,
            ("alien", "aliens"): cards.aliens,
            ("weapons",): cards.weapons,
            ("card", "cards", "discards"): {*cards.aliens, *cards.weapons, *cards.tricks},
            ("count",): range(1, max(copies.total() for copies in cards.copies) + 1),
            ("strength",): range(-99, _COUNT.stop),
        }
    return {name: allowed for names, allowed in terms.items() for name in names}


def verify_mentions(told: Any, terms: Terms) -> None:
    """Raise ValueError for a move or an event that names something which isn't there."""
    for field in fields(told):
        value = getattr(told, field.name)
        if is_dataclass(value):
            verify_mentions(value, terms)
        elif field.name in terms and value is not None:
            for item in value if isinstance(value, tuple) else (value,):
                if item not in terms[field.name]:
                    raise ValueError(f'"{field.name}" can\'t be {item!r} in this game')
