"""The rules hold for moves and positions that are too large to list."""

from collections import Counter
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Rules
from bomba.cards import Alien, Cards, Effect, Planet, Trick, Weapon
from bomba.fights import strongest_volley
from bomba.legal import few_moves
from bomba.moves import Fight, Play
from bomba.sample import MOST_EFFECTS
from bomba.subsets import count_subsets, subsets

PINS, AXES = ("pin",) * 100, ("axe",) * 100
CARDS = Cards(
    weapons=[
        Weapon("pin", 100, (1,), 1),
        Weapon("axe", 100, (1,), 2),
        Weapon("fickle", 9, (1, 9, 0), 0),
    ],
    patrol=[Trick("more", 100, (Effect("draw", 1),), True)],
    aliens=[Alien("ant", 100, 50), Alien("bee", 100, 1)],
    sultan=[],
    planets=[Planet(f"p{n}", 99) for n in range(7)],
)
RULES = Rules(CARDS)


def facing(aliens, hand):
    state = RULES.start(Random(0))
    state.active, state.eagle = CAPTAIN, next(iter(state.sites))
    state.sites[state.eagle].aliens = list(aliens)
    for seat, named in ((SULTAN, aliens), (CAPTAIN, hand)):
        state.decks[seat] = list((CARDS.copies[seat] - Counter(named)).elements())
    state.hands = [[], []]
    state.hands[CAPTAIN] = list(hand)
    RULES.verify(state)
    return state


def test_a_huge_fight_spends_just_its_own_weapons():
    state, laid = facing(["ant"], AXES + PINS), AXES[:60] + PINS[:30]
    RULES.play(state, Fight(("ant",), laid), Random(0))
    assert Counter(state.discards[CAPTAIN]) == Counter(laid)
    assert Counter(state.hands[CAPTAIN]) == {"axe": 40, "pin": 70}


def test_a_huge_fight_needs_every_weapon_in_hand():
    state = facing(["ant"], AXES[:99] + PINS)
    assert RULES.refusal(state, Fight(("ant",), AXES))
    assert not RULES.refusal(state, Fight(("ant",), AXES[:99]))


def test_a_doubled_set_stops_where_more_would_weaken_it():
    assert strongest_volley(CARDS, ("fickle",) * 3, doubled=True) == ("fickle",)


def test_the_doubled_weapon_is_the_one_that_gains_most():
    assert CARDS.best_to_double(("axe", "pin")) == "axe"
    assert CARDS.best_to_double(("axe", "fickle", "pin")) == "fickle"
    assert CARDS.best_to_double(("fickle", "fickle", "pin")) == "pin"


@pytest.mark.parametrize("cards", ["", "a", "aab", "aaabbcd"])
def test_subsets_are_counted_without_listing_them(cards):
    assert count_subsets(cards) == len(subsets(tuple(cards), len(cards)))


def test_moves_are_not_listed_for_a_crowd_or_a_tall_pile():
    state = facing(["bee"], ["pin"])
    assert few_moves(CARDS, state, 256) == RULES.moves(state)
    assert few_moves(CARDS, state, len(RULES.moves(state)) - 1) is None
    crowded, piled = state.copy(), state.copy()
    for site in crowded.sites.values():
        site.aliens = ["bee"] * 20
    piled.discards[CAPTAIN] = list(AXES)
    assert few_moves(CARDS, crowded, 256) is few_moves(CARDS, piled, 256) is None


def test_the_computer_is_offered_no_card_after_a_long_turn_but_a_person_is():
    state = facing([], ["more"] * 5)
    for _ in range(MOST_EFFECTS):
        assert Play("more") in RULES.some_moves(state)
        state.hands[CAPTAIN] = ["more"] * 5
        RULES.play(state, Play("more"), Random(0))
    assert RULES.some_moves(state)
    assert Play("more") not in RULES.some_moves(state)
    assert not RULES.refusal(state, Play("more"))


def test_a_sample_has_a_fight_that_needs_many_weapons():
    state = facing(["ant"], PINS)
    assert any(isinstance(move, Fight) for move in RULES.some_moves(state))
