"""The first rulings for Kapitan Bomba, numbered as in docs/rules.md."""

from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Ability, events
from bomba.legal import Refusal
from bomba.moves import Choose, Exchange, Fight, Fly, Place, Play, Take, Target
from tests.support.duel_positions import (
    BASKET,
    BUS,
    CUSTOMS,
    CYBORG,
    DYNAMITE,
    GALWAX,
    GRENADE,
    INVASION,
    KARAOKE,
    KURVINOX,
    NOWHERE,
    PARCEL,
    PIANO,
    PIEROGION,
    REHEATED,
    RIFLE,
    ROADWORKS,
    RULES,
    SKURWOL,
    SNORER,
    WOBBLOID,
    captain,
    facing,
    sultan,
    trick,
)


def test_ruling_1_no_star_card_can_follow_the_action():
    game = sultan(CYBORG, CUSTOMS, other=[RIFLE])
    game.make(Place(GALWAX, (CYBORG,)))
    assert game.refusal(Play(CUSTOMS)) is Refusal.NOT_IN_HAND


def test_ruling_1_a_star_card_brings_no_draw():
    game = sultan(CUSTOMS, other=[RIFLE])
    game.play(CUSTOMS)
    assert (game.hand(SULTAN), game.to_act) == ([], SULTAN)


@pytest.mark.parametrize(("left", "drawn_to"), [(0, 2), (2, 4), (3, 5), (4, 5), (5, 5)])
def test_ruling_1_the_sultan_draws_two_but_not_beyond_five(left, drawn_to):
    game = sultan(CYBORG, *[SKURWOL] * left)
    game.make(Place(GALWAX, (CYBORG,)))
    assert len(game.hand(SULTAN)) == drawn_to


@pytest.mark.parametrize(("left", "drawn_to"), [(0, 3), (1, 4), (2, 5), (4, 5), (5, 5)])
def test_ruling_1_the_captain_draws_three_but_not_beyond_five(left, drawn_to):
    game = captain(*[RIFLE] * left)
    game.make(Fly(GALWAX))
    assert len(game.hand(CAPTAIN)) == drawn_to


def test_ruling_1_an_effect_may_take_a_hand_above_five_and_it_stays_there():
    game = captain(PARCEL, *[RIFLE] * 4)
    game.make(Play(PARCEL), Fly(GALWAX))
    assert len(game.hand(CAPTAIN)) == 6


def test_ruling_1_nothing_is_played_in_the_others_turn():
    game = sultan(CYBORG, other=[KARAOKE])
    assert game.refusal(Play(KARAOKE)) is Refusal.NOT_IN_HAND


def test_ruling_2_a_captain_without_cards_must_fly():
    assert captain(eagle=GALWAX).moves == [Fly(NOWHERE), Fly(PIEROGION)]


def test_ruling_2_a_sultan_with_one_alien_must_place_it():
    assert sultan(CYBORG).moves == [Place(p, (CYBORG,)) for p in (GALWAX, NOWHERE, PIEROGION)]


def test_ruling_2_a_sultan_without_cards_must_exchange():
    game = sultan()
    assert game.moves == [Exchange()]
    game.make(Exchange())
    assert len(game.hand(SULTAN)) == 2


def test_ruling_3_the_eagle_starts_in_space():
    assert RULES.start(Random(0)).eagle is None


def test_ruling_3_the_eagle_flies_to_any_other_planet_with_aliens_or_without():
    game = captain(on={NOWHERE: [CYBORG]}, eagle=GALWAX)
    assert game.offered(Fly) == {Fly(NOWHERE), Fly(PIEROGION)}


def test_ruling_3_up_to_three_cards_are_discarded_in_flight():
    game = captain(*[RIFLE] * 5)
    assert {len(move.discards) for move in game.offered(Fly)} == {0, 1, 2, 3}


def test_ruling_3_a_flight_leaves_no_action_for_a_fight():
    game = captain(DYNAMITE, on={GALWAX: [KURVINOX]})
    game.make(Fly(GALWAX))
    assert game.refusal(Fight((KURVINOX,), (DYNAMITE,))) is Refusal.OTHER_SIDE


def test_ruling_4_markers_add_up_and_stay():
    game = captain(ROADWORKS, ROADWORKS, other=[BASKET, CYBORG])
    game.play(ROADWORKS, planet=NOWHERE)
    game.play(BASKET, planet=NOWHERE)
    game.play(ROADWORKS, planet=NOWHERE)
    game.make(Place(GALWAX, (CYBORG,)))
    assert game.strength(NOWHERE) == 9 + 3 - 4 + 3


@pytest.mark.parametrize(("eagle", "strength"), [(None, 1), (GALWAX, 1), (KURVINOX, 2)])
def test_ruling_4_a_planet_is_at_least_1_and_the_eagle_adds_to_that(eagle, strength):
    game = sultan(BASKET, on={KURVINOX: []}, eagle=eagle)
    game.play(BASKET, planet=KURVINOX)
    assert game.strength(KURVINOX) == strength


def test_ruling_4_a_planet_marked_down_to_2_is_2():
    game = sultan("home-made", card=trick(("modify_planet", -5)))
    game.play("home-made", planet=GALWAX)
    assert game.strength(GALWAX) == 2


def test_ruling_4_the_floor_of_1_applies_to_the_sum_of_the_markers():
    game = sultan(BASKET, on={KURVINOX: []}, other=[ROADWORKS])
    game.play(BASKET, planet=KURVINOX)
    game.play(ROADWORKS, planet=KURVINOX)
    assert game.strength(KURVINOX) == 1


def test_ruling_4_the_eagles_point_leaves_with_it():
    game = captain(eagle=NOWHERE)
    assert game.strength(NOWHERE) == 10
    game.make(Fly(GALWAX))
    assert game.strength(NOWHERE) == 9


def test_ruling_4_markers_go_with_a_planet_that_is_taken():
    game = captain(ROADWORKS, on={KURVINOX: [SNORER]})
    game.play(ROADWORKS, planet=KURVINOX)
    game.make(Take(KURVINOX))
    assert [site.markers for site in game.state.sites.values()] == [(), (), ()]


def test_ruling_4_a_planet_is_never_taken_without_the_sultan_choosing_to():
    game = sultan(SNORER, CYBORG, on={KURVINOX: []})
    game.make(Place(KURVINOX, (SNORER,)), Fly(GALWAX), Place(GALWAX, (CYBORG,)))
    assert (game.state.taken, game.aliens(KURVINOX)) == ([], [SNORER])


def test_ruling_5_a_fight_that_would_be_lost_cannot_be_played():
    assert not captain(RIFLE, RIFLE, GRENADE, **facing(SKURWOL)).offered(Fight)


def test_ruling_5_even_an_alien_of_no_strength_takes_a_weapon():
    no_strength = {WOBBLOID: [Ability("there", "armour", -1)]}
    game = captain(RIFLE, **facing(WOBBLOID), abilities=no_strength)
    assert game.offered(Fight) == {Fight((WOBBLOID,), (RIFLE,))}
    assert game.refusal(Fight((WOBBLOID,), ())) is Refusal.NO_WEAPON_PICKED


def test_ruling_5_a_fight_may_spend_more_weapons_than_it_needs():
    game = captain(DYNAMITE, GRENADE, RIFLE, **facing(KURVINOX))
    game.make(Fight((KURVINOX,), (DYNAMITE, GRENADE, RIFLE)))
    assert game.state.discards[CAPTAIN] == [DYNAMITE, GRENADE, RIFLE]


@pytest.mark.parametrize(
    "kill", [Fight((KURVINOX,), (DYNAMITE,)), Play(PIANO, Target(KURVINOX, GALWAX))]
)
def test_ruling_6_a_slain_alien_is_a_trophy_and_never_returns(kill):
    game = captain(DYNAMITE, PIANO, **facing(KURVINOX), other=[REHEATED])
    game.make(kill)
    assert (game.state.trophies, game.state.discards[SULTAN]) == ([KURVINOX], [])
    assert game.refusal(Play(REHEATED, Target(KURVINOX))) is Refusal.NOTHING_TO_RECOVER


def test_ruling_6_the_aliens_of_a_taken_planet_are_discarded():
    game = sultan(on={GALWAX: [SNORER, SKURWOL]})
    game.make(Take(GALWAX))
    assert (game.state.discards[SULTAN], game.state.trophies) == ([SNORER, SKURWOL], [])


def test_ruling_6_a_taken_planets_aliens_join_the_cards_already_discarded():
    game = sultan(on={KURVINOX: [SKURWOL]}, used=[CYBORG])
    game.make(Take(KURVINOX))
    assert game.state.discards[SULTAN] == [CYBORG, SKURWOL]


def test_ruling_7_a_card_whose_first_effect_cannot_happen_cannot_be_played():
    game = sultan("home-made", card=trick(("eagle_to_space",), ("draw", 1)))
    assert game.refusal(Play("home-made")) is Refusal.EAGLE_IN_SPACE


def test_ruling_7_later_effects_do_as_much_as_they_can():
    card = trick(("draw", 1), ("eagle_to_space",), ("move_alien",), ("discard", 3), star=True)
    game = sultan("home-made", card=card, top=[CYBORG], other=[RIFLE, RIFLE])
    game.play("home-made")
    assert (game.hand(SULTAN), game.hand(CAPTAIN), game.state.pending) == ([CYBORG], [], [])


def test_ruling_7_the_player_chooses_the_target_of_each_effect():
    game = captain("home-made", card=trick(("eagle_to_planet",), ("modify_planet", 2)))
    game.play("home-made", planet=GALWAX)
    assert game.moves == [Choose(Target(planet=p)) for p in (GALWAX, NOWHERE, PIEROGION)]
    game.choose(planet=NOWHERE)
    assert (game.state.eagle, game.strength(NOWHERE), game.to_act) == (GALWAX, 11, SULTAN)


def test_ruling_7_the_player_chooses_the_card_to_recover():
    game = sultan(REHEATED, used=[CYBORG, BUS, SNORER])
    assert {move.target.card for move in game.offered(Play)} == {CYBORG, SNORER}


def test_ruling_7_deploy_may_place_none():
    game = sultan(INVASION, top=[CYBORG, SKURWOL])
    game.play(INVASION)
    game.choose()
    assert (game.told(events.Placed), game.to_act) == ([], CAPTAIN)


def test_ruling_7_a_deploy_is_finished_before_the_next_effect():
    game = sultan("home-made", SKURWOL, CYBORG, card=trick(("deploy", 2), ("draw", 1)))
    game.play("home-made", SKURWOL, GALWAX)
    assert game.hand(SULTAN) == [CYBORG]


def test_ruling_7_a_card_that_begins_with_deploy_needs_an_alien_in_hand():
    card = trick(("deploy", 2))
    assert sultan("home-made", card=card).refusal(Play("home-made")) is Refusal.NO_ALIEN_PICKED
    assert sultan("home-made", CYBORG, card=card).refusal(Play("home-made")) is None
