"""Checks that what a save names is in its game: seats, squares, pips, cards and planets."""

from collections.abc import Container, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

import bomba
import kingkobold
from bomba.state import State as DuelState
from kingkobold.state import Phase
from kingkobold.state import State as RaceState
from tabletop.contract import AnyRules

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


def verify_state(state: Any, rules: AnyRules) -> None:
    """The engine's own check, and then the numbers that it takes on trust."""
    rules.verify(state)
    if isinstance(rules, kingkobold.Rules):
        _verify_race(state, rules)
    elif isinstance(rules, bomba.Rules):
        _verify_duel(state, rules)


def _verify_race(state: RaceState, rules: kingkobold.Rules) -> None:
    counts = state.extra_rolls, state.cards_this_turn, state.turns, state.rounds
    if not all(count in _COUNT for count in (*counts, *state.turns_to_miss)):
        raise ValueError("it holds an impossible number")
    crowned = [seat for seat, square in enumerate(state.positions) if square == rules.board.ruby]
    if crowned != ([] if state.winner is None else [state.winner]):
        raise ValueError("its winner is not the kobold at the Ruby")
    if state.effects and state.phase is not Phase.OVER:
        drawn = rules.cards[state.discards[-1]].effects if state.discards else ()
        if not set(state.effects) <= set(drawn):
            raise ValueError("it waits for an effect that the last card lacks")


def _verify_duel(state: DuelState, rules: bomba.Rules) -> None:
    markers = (marker for site in state.sites.values() for marker in site.markers)
    if state.turns not in _COUNT or any(abs(marker.strength) > 99 for marker in markers):
        raise ValueError("it holds an impossible number")
    for effect in state.pending:
        # A deploy counts down as its aliens land.
        lesser = effect.kind == "deploy" and effect.amount > 0
        if not any(
            effect == printed or (lesser and printed.amount > effect.amount)
            for printed in rules.cards.tricks[state.played[-1]].effects
        ):
            raise ValueError("it waits for an effect that the last card lacks")
