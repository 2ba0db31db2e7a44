"""The cards in the box: their numbers, and what each one does."""

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Play, Target
from tests.support.duel_positions import (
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
    MOTH,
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
    SQUID,
    TERMINATOR,
    TOW_TRUCK,
    WOBBLOID,
    captain,
    facing,
    sultan,
)

CARDS = RULES.cards


def test_the_box_has_54_patrol_cards_with_the_eagle_44_alien_cards_and_10_planets():
    assert CARDS.copies[CAPTAIN].total() + 1 == 54
    assert (CARDS.copies[SULTAN].total(), len(CARDS.planets)) == (44, 10)


@pytest.mark.parametrize(
    ("weapon", "copies", "strengths"),
    [
        (RIFLE, 18, [0, 1, 3, 5, 7, 9, 11]),
        (GRENADE, 12, [0, 1, 4, 6, 8, 10, 12]),
        (DYNAMITE, 6, [1, 2, 5, 7, 9, 11, 13]),
    ],
)
def test_weapons_count_by_sets(weapon, copies, strengths):
    assert CARDS.copies[CAPTAIN][weapon] == copies
    assert [CARDS.firepower([weapon] * cards) for cards in range(1, 8)] == strengths


def test_sets_of_different_weapons_add_up():
    assert CARDS.firepower([RIFLE, GRENADE, DYNAMITE, RIFLE, GRENADE, RIFLE]) == 3 + 1 + 1


def test_the_aliens_have_their_copies_and_strengths():
    assert {alien.id: (alien.copies, alien.strength) for alien in CARDS.aliens.values()} == {
        KURVINOX: (5, 1),
        WOBBLOID: (1, 1),
        SKURWOL: (5, 2),
        DODUPYZAUR: (3, 2),
        TERMINATOR: (3, 2),
        MOTH: (2, 2),
        PTEROKOSMITE: (5, 3),
        CYBORG: (3, 3),
        SQUID: (2, 3),
        MUNCHER: (1, 4),
        SNORER: (1, 5),
    }


@pytest.mark.parametrize(
    ("seat", "star", "copies"),
    [
        (
            CAPTAIN,
            True,
            {MKBEWE: 3, DUPA: 2, SHORTCUT: 4, PARCEL: 2, GLOVEBOX: 1, KARAOKE: 1, SIGNPOST: 1},
        ),
        (CAPTAIN, False, {PIANO: 1, ROADWORKS: 2}),
        (SULTAN, True, {REHEATED: 2, BUS: 2, TOW_TRUCK: 3, CUSTOMS: 3}),
        (SULTAN, False, {INVASION: 2, BASKET: 1}),
    ],
)
def test_the_other_cards_have_their_sides_stars_and_copies(seat, star, copies):
    own = [card for card in CARDS.tricks.values() if card.id in CARDS.copies[seat]]
    assert {card.id: card.copies for card in own if card.star == star} == copies


def test_the_planets_have_their_strengths():
    assert {planet.id: planet.strength for planet in CARDS.planets.values()} == {
        "kurvinox": 1,
        "galwax": 7,
        "lost-sock-prime": 9,
        "w-dupie": 9,
        "lay-by-minor": 11,
        "pierogion": 11,
        "perpetual-monday": 12,
        "queuetopia": 12,
        "drizzle-iv": 13,
        "technically-a-moon": 13,
    }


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
