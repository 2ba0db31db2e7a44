"""Copies, views and imagined states, on one position in which no field has its default."""

from dataclasses import fields, replace
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Effect
from bomba.moves import Play
from bomba.state import Marker
from bomba.view import SiteView
from tests.support.duel_positions import (
    CYBORG,
    DUPA,
    GALWAX,
    GRENADE,
    MKBEWE,
    MOTH,
    RIFLE,
    ROADWORKS,
    RULES,
    SNORER,
    WOBBLOID,
    captain,
    facing,
)

MARKERS = (Marker(ROADWORKS, 2),)


@pytest.fixture
def state():
    table = {"other": [MOTH], "used": [GRENADE], "trophies": [WOBBLOID], "taken": 1}
    game = captain(MKBEWE, DUPA, RIFLE, **facing(SNORER, CYBORG), **table)
    game.make(Play(MKBEWE), Play(DUPA))
    game.state.sites[GALWAX].markers = MARKERS
    return replace(game.state, turns=8, pending=[Effect("draw", 1)], ending="draw")


def test_a_copy_keeps_every_field(state):
    assert RULES.copy(state) == state


def test_a_view_shows_the_whole_table(state):
    view = RULES.view(state, CAPTAIN)
    assert (view.seat, view.hand, view.turns, view.ending) == (CAPTAIN, (RIFLE,), 8, "draw")
    assert (view.multi_fight, view.double, view.pending) == (True, True, (Effect("draw", 1),))
    assert view.taken == tuple(state.taken)
    assert view.site(GALWAX) == SiteView(GALWAX, 0, (SNORER, CYBORG), MARKERS, 10, 8, False)


def test_a_view_lists_each_species_once_in_the_order_in_which_it_fell(state):
    state.trophies = [MOTH, CYBORG, MOTH]
    assert RULES.view(state, None).species == (MOTH, CYBORG)


@pytest.mark.parametrize("seat", [SULTAN, CAPTAIN, None])
def test_an_imagined_state_differs_only_in_where_the_hidden_cards_lie(state, seat):
    view = RULES.view(state, seat)
    imagined = RULES.imagine(view, Random(0))
    assert RULES.view(imagined, seat) == view
    differing = {
        f.name for f in fields(state) if getattr(imagined, f.name) != getattr(state, f.name)
    }
    assert differing == {"hands", "decks", "planet_deck"}
    assert sorted(imagined.planet_deck) == sorted(state.planet_deck)
    for side in (SULTAN, CAPTAIN):
        one, other = (sorted(s.hands[side] + s.decks[side]) for s in (imagined, state))
        assert one == other
