"""Looking through the decks and the discard piles."""

from collections import Counter
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.ui.cards import CardFace
from tests.support.duel_positions import (
    CYBORG,
    GRENADE,
    PIANO,
    RIFLE,
    SKURWOL,
    captain,
    facing,
)
from tests.support.duels import rearranged


def listed(player, key):
    player.clicks(key)
    cards = [(counted.card, counted.copies) for counted in player.app.scene.cards]
    player.clicks("close")
    return cards


def mid_duel():
    return captain(RIFLE, GRENADE, used=[RIFLE], other=[CYBORG], taken=2, **facing(SKURWOL))


def test_a_discard_pile_opens_on_a_click(at_table):
    player = at_table(captain(used=[GRENADE, GRENADE, PIANO]))
    player.clicks(("discards", CAPTAIN))
    titles = {art.title for art in player.pictures() if isinstance(art, CardFace)}
    assert titles == {"Grenade", "Orbital Piano"}
    assert "×2" in player.words()


def test_each_deck_lists_what_has_not_been_seen(at_table):
    duel = mid_duel()
    player, state = at_table(duel), duel.state
    assert dict(listed(player, ("deck", CAPTAIN))) == Counter(state.decks[CAPTAIN])
    assert dict(listed(player, "planet deck")) == Counter(state.planet_deck)
    assert dict(listed(player, ("deck", SULTAN))) == Counter([*state.decks[SULTAN], CYBORG])
    player.clicks(("deck", SULTAN))
    assert "The deck and the hand together" in player.words()


@pytest.mark.parametrize("key", [("deck", SULTAN), ("deck", CAPTAIN), "planet deck"])
def test_no_list_depends_on_the_other_hand_or_on_the_order_of_a_deck(at_table, key):
    duel, twin = mid_duel(), mid_duel()
    twin.state = rearranged(twin.state, Random(1))
    assert listed(at_table(duel), key) == listed(at_table(twin), key)


def test_a_deck_that_is_read_aloud_at_a_shared_screen_does_not_give_the_hand_away(window):
    duel = mid_duel()
    options = {"speed": "instant", "settings": {"read_aloud": True}}
    player = window("bomba", "human,human", state=duel.state, **options)
    player.clicks("lift")
    together = Counter(duel.state.decks[CAPTAIN] + duel.state.hands[CAPTAIN])
    assert dict(listed(player, ("deck", CAPTAIN))) == together


def test_an_empty_deck_says_what_happens_next(at_table):
    duel = captain(RIFLE)
    duel.state.discards[CAPTAIN], duel.state.decks[CAPTAIN] = duel.state.decks[CAPTAIN], []
    player = at_table(duel)
    player.clicks(("deck", CAPTAIN))
    assert "will be shuffled" in player.words()
