"""Copies, views and imagined states, on one position in which no field has its default."""

from dataclasses import fields, replace
from random import Random

import pytest

from kingkobold import Board, Card, Rules
from kingkobold.state import Phase, State
from tests.support.races import move

RULES = Rules(Board(9), [Card(name, move(+1)) for name in "abcdef"], players=3)
STATE = State(
    positions=[4, 4, 7],
    turns_to_miss=[0, 2, 0],
    deck=list("fedcb"),
    discards=["a"],
    phase=Phase.FIGHT,
    first=2,
    active=1,
    rollers=[1, 0],
    rolls=[5],
    effects=list(move(+1)),
    landed=True,
    took_shortcut=True,
    extra_rolls=3,
    cards_this_turn=4,
    turns=20,
    rounds=6,
    winner=2,
    runners_up=[1],
)


def test_a_copy_keeps_every_field():
    assert RULES.copy(STATE) == STATE


@pytest.mark.parametrize("name", [field.name for field in fields(State) if field.name != "deck"])
def test_a_view_shows_everything_but_the_deck(name):
    value = getattr(STATE, name)
    assert getattr(RULES.view(STATE, 0), name) == (tuple(value) if type(value) is list else value)


def test_a_view_counts_the_deck_and_names_the_next_to_roll_and_the_leader():
    view = RULES.view(replace(STATE, winner=None, runners_up=[]), None)
    assert (view.deck_size, view.to_act, view.leader) == (5, 0, 2)


def test_nobody_leads_while_all_stand_on_start():
    assert RULES.view(RULES.start(Random(0)), None).leader is None


def test_an_imagined_state_differs_only_in_the_order_of_the_deck():
    imagined = RULES.imagine(RULES.view(STATE, 0), Random(0))
    assert imagined.deck != sorted(imagined.deck) == sorted(STATE.deck)
    assert replace(imagined, deck=STATE.deck) == STATE
