"""The cards in the box: what the sets hold, and what each kind of card does."""

from dataclasses import replace

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Play, Target
from tests.support.duel_positions import (
    AFTER_HOURS,
    BASKET,
    BUS,
    CUSTOMS,
    CYBORG,
    DODUPYZAUR,
    DUPA,
    DYNAMITE,
    GALWAX,
    GLOVEBOX,
    GRENADE,
    INVASION,
    KARAOKE,
    KURVINOX,
    MKBEWE,
    MUNCHER,
    NOWHERE,
    PARCEL,
    PIANO,
    PIEROGION,
    PTEROKOSMITE,
    REHEATED,
    RIFLE,
    ROADWORKS,
    RULES,
    SHORTCUT,
    SIGNPOST,
    SKURWOL,
    SNORER,
    TERMINATOR,
    TOW_TRUCK,
    USUAL,
    captain,
    facing,
    sultan,
)

CARDS = USUAL.rules.cards


@pytest.mark.parametrize("kit", [USUAL, AFTER_HOURS], ids=["usual", "after hours"])
def test_a_set_has_54_patrol_cards_with_the_eagle_and_44_alien_cards(kit):
    assert [copies.total() for copies in kit.rules.cards.copies] == [44, 54 - 1]


def test_the_usual_deck_has_what_the_rulebook_fixes():
    assert [CARDS.firepower([RIFLE] * count) for count in (1, 2, 3)] == [0, 1, 3]
    assert (CARDS.firepower([GRENADE] * 2), DYNAMITE in CARDS.weapons) == (1, True)
    named = SKURWOL, DODUPYZAUR, TERMINATOR, PTEROKOSMITE
    assert [CARDS.aliens[alien].strength for alien in named] == [2, 2, 2, 3]
    assert [CARDS.planets[planet].strength for planet in (KURVINOX, NOWHERE)] == [1, 9]
    assert (len(CARDS.planets), GALWAX in CARDS.planets, CARDS.has_abilities) == (10, True, False)
    for card in (MKBEWE, DUPA):
        assert replace(CARDS.tricks[card], copies=0) == replace(RULES.cards.tricks[card], copies=0)


def test_after_hours_has_thirty_new_cards_each_with_its_own_picture_and_words_in_both_languages():
    old = {card.id for card in USUAL.deck.cards}
    new = [c for c in (*AFTER_HOURS.deck.cards, *AFTER_HOURS.deck.planet) if c.id not in old]
    assert len({card.picture for card in new}) == len(new) >= 30
    assert all(card.title.keys() == card.story.keys() == {"en", "pl"} for card in new)


def test_weapons_count_by_sets_and_the_sets_add_up():
    cards = RULES.cards
    assert [cards.firepower([RIFLE] * count) for count in range(1, 8)] == [0, 1, 3, 5, 7, 9, 11]
    assert cards.firepower([RIFLE, GRENADE, DYNAMITE, RIFLE, GRENADE, RIFLE]) == 3 + 1 + 1


def test_mkbewe_opens_the_fight_to_any_number_of_aliens():
    game = captain(MKBEWE, *[RIFLE] * 4, **facing(*[KURVINOX] * 5))
    game.play(MKBEWE)
    assert {len(move.aliens) for move in game.offered(Fight)} == {1, 2, 3, 4, 5}


def test_kapitan_dupa_makes_the_next_card_act_twice():
    game = captain(DUPA, PARCEL)
    game.make(Play(DUPA), Play(PARCEL))
    assert len(game.hand(CAPTAIN)) == 4


def test_the_shortcut_moves_the_eagle_to_another_planet_in_time_to_fight():
    game = captain(SHORTCUT, DYNAMITE, on={NOWHERE: [KURVINOX]}, eagle=GALWAX)
    assert {move.target.planet for move in game.offered(Play)} == {NOWHERE, PIEROGION}
    game.play(SHORTCUT, planet=NOWHERE)
    assert game.offered(Fight) == {Fight((KURVINOX,), (DYNAMITE,))}


def test_the_parcel_draws_two_cards():
    game = captain(PARCEL, top=[DYNAMITE, RIFLE])
    game.play(PARCEL)
    assert game.hand(CAPTAIN) == [DYNAMITE, RIFLE]


def test_the_glovebox_recovers_a_weapon_and_nothing_else():
    game = captain(GLOVEBOX, used=[PIANO, GRENADE])
    assert game.offered(Play) == {Play(GLOVEBOX, Target(GRENADE))}
    game.play(GLOVEBOX, GRENADE)
    assert (game.hand(CAPTAIN), game.state.discards[CAPTAIN]) == ([GRENADE], [PIANO])


def test_reheated_reinforcements_recover_an_alien():
    game = sultan(REHEATED, used=[SNORER, BUS])
    game.play(REHEATED, SNORER)
    assert (game.hand(SULTAN), game.state.discards[SULTAN]) == ([SNORER], [BUS])


@pytest.mark.parametrize(
    ("side", "card", "victim", "hand"),
    [(captain, KARAOKE, SULTAN, [CYBORG, BUS]), (sultan, CUSTOMS, CAPTAIN, [PIANO, RIFLE])],
)
def test_karaoke_and_customs_cost_the_opponent_one_card_at_random(side, card, victim, hand):
    lost = set()
    for seed in range(12):
        game = side(card, other=hand)
        game.chance.seed(seed)
        game.play(card)
        lost.add(tuple(game.state.discards[victim]))
    assert lost == {(hand[0],), (hand[1],)}


@pytest.mark.parametrize(("side", "card"), [(captain, SIGNPOST), (sultan, BUS)])
def test_the_signpost_and_the_bus_move_one_alien_to_another_planet(side, card):
    game = side(card, on={GALWAX: [CYBORG, CYBORG]})
    assert {move.target.to for move in game.offered(Play)} == {NOWHERE, PIEROGION}
    game.play(card, CYBORG, GALWAX, to=NOWHERE)
    assert game.aliens(GALWAX) == game.aliens(NOWHERE) == [CYBORG]


def test_the_piano_slays_an_alien_of_up_to_3_on_any_planet():
    game = captain(PIANO, on={GALWAX: [CYBORG, MUNCHER], NOWHERE: [KURVINOX]})
    assert {move.target.card for move in game.offered(Play)} == {CYBORG, KURVINOX}
    game.play(PIANO, CYBORG, GALWAX)
    assert (game.state.trophies, game.aliens(GALWAX)) == ([CYBORG], [MUNCHER])


@pytest.mark.parametrize(("side", "card", "by"), [(captain, ROADWORKS, +3), (sultan, BASKET, -4)])
def test_roadworks_and_the_gift_basket_change_a_planets_strength(side, card, by):
    game = side(card)
    game.play(card, planet=NOWHERE)
    assert game.strength(NOWHERE) == 9 + by


def test_the_tow_truck_drags_the_eagle_into_space():
    game = sultan(TOW_TRUCK, eagle=GALWAX)
    game.play(TOW_TRUCK)
    assert game.state.eagle is None


def test_the_package_invasion_draws_two_and_lands_up_to_three_aliens_anywhere():
    game = sultan(INVASION, SKURWOL, SKURWOL, top=[CYBORG, SNORER])
    game.play(INVASION)
    assert game.hand(SULTAN) == [CYBORG, SNORER, SKURWOL, SKURWOL]
    game.choose(SNORER, GALWAX)
    game.choose(SKURWOL, NOWHERE)
    game.choose(CYBORG, GALWAX)
    assert (game.aliens(GALWAX), game.aliens(NOWHERE)) == ([CYBORG, SNORER], [SKURWOL])
    assert game.to_act == CAPTAIN
