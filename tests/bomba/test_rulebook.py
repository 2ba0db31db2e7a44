"""The printed rules of Kapitan Bomba, with their examples and FAQ."""

from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, events
from bomba.legal import Refusal
from bomba.moves import Exchange, Fight, Fly, Place, Play, Take
from tests.support.duel_positions import (
    BASKET,
    BUS,
    CUSTOMS,
    CYBORG,
    DODUPYZAUR,
    DUPA,
    DYNAMITE,
    GALWAX,
    GRENADE,
    INVASION,
    KARAOKE,
    KURVINOX,
    MKBEWE,
    MUNCHER,
    NOWHERE,
    PARCEL,
    PTEROKOSMITE,
    RIFLE,
    ROADWORKS,
    RULES,
    SEVEN_SPECIES,
    SKURWOL,
    SNORER,
    TEN_ALIENS,
    TERMINATOR,
    TOW_TRUCK,
    USUAL,
    WOBBLOID,
    captain,
    facing,
    sultan,
)


def test_each_side_is_dealt_five_cards_from_its_own_deck():
    state = RULES.start(Random(0))
    assert [len(hand) for hand in state.hands] == [5, 5]
    assert [len(deck) for deck in state.decks] == [44 - 5, 53 - 5]
    assert RIFLE not in state.hands[SULTAN] + state.decks[SULTAN]


def test_three_planets_begin_face_up_and_seven_face_down():
    view = RULES.view(RULES.start(Random(0)), None)
    assert ([site.aliens for site in view.sites], view.planet_deck_size) == ([(), (), ()], 7)


def test_all_three_decks_are_shuffled():
    one, other = RULES.start(Random(1)), RULES.start(Random(2))
    assert one.decks[SULTAN] != other.decks[SULTAN]
    assert one.decks[CAPTAIN] != other.decks[CAPTAIN]
    assert one.planet_deck != other.planet_deck


def test_the_sultan_moves_first():
    assert {RULES.to_act(RULES.start(Random(seed))) for seed in range(10)} == {SULTAN}


def test_the_sides_alternate_with_one_action_each():
    game = sultan(CYBORG)
    game.make(Place(GALWAX, (CYBORG,)))
    assert game.to_act == CAPTAIN
    game.make(Fly(GALWAX))
    assert game.to_act == SULTAN


def test_example_two_kurvinoxes_and_a_cyborg_land_on_galwax():
    game = sultan(KURVINOX, KURVINOX, CYBORG, kit=USUAL)
    game.make(Place(GALWAX, (CYBORG, KURVINOX, KURVINOX)))
    assert game.aliens(GALWAX) == [CYBORG, KURVINOX, KURVINOX]


def test_one_two_or_three_aliens_can_land_but_not_four():
    game = sultan(*[SKURWOL] * 4)
    assert {len(move.aliens) for move in game.offered(Place)} == {1, 2, 3}


def test_one_action_lands_aliens_on_one_planet_only():
    game = sultan(SKURWOL, CYBORG)
    game.make(Place(GALWAX, (CYBORG,)))
    assert game.refusal(Place(NOWHERE, (SKURWOL,))) is Refusal.OTHER_SIDE


@pytest.mark.parametrize(("third", "can"), [(KURVINOX, False), (SKURWOL, True), (CYBORG, True)])
def test_a_planet_can_be_taken_by_aliens_at_least_as_strong(third, can):
    game = sultan(on={NOWHERE: [MUNCHER, PTEROKOSMITE, third]})
    assert (Take(NOWHERE) in game.moves) == can


def test_taking_a_planet_is_an_action_that_puts_it_with_the_sultan():
    game = sultan(on={GALWAX: [SNORER, SKURWOL]})
    game.make(Take(GALWAX))
    assert (game.state.taken, game.to_act) == ([GALWAX], CAPTAIN)
    assert GALWAX not in game.state.sites


@pytest.mark.parametrize(("eagle", "afterwards"), [(GALWAX, None), (NOWHERE, NOWHERE)])
def test_the_eagle_is_thrown_into_space_only_from_the_planet_taken(eagle, afterwards):
    game = sultan(on={GALWAX: [SNORER, CYBORG]}, eagle=eagle)
    game.make(Take(GALWAX))
    assert game.state.eagle == afterwards


def test_example_aliens_of_strength_10_take_a_planet_of_9_that_the_eagle_guards():
    game = sultan(
        on={NOWHERE: [PTEROKOSMITE, PTEROKOSMITE, DODUPYZAUR, TERMINATOR]}, eagle=NOWHERE, kit=USUAL
    )
    site = game.rules.view(game.state, None).site(NOWHERE)
    assert (site.alien_strength, site.strength, site.can_be_taken) == (10, 10, True)
    game.make(Take(NOWHERE))
    assert game.state.taken == [NOWHERE]


def test_example_with_one_point_less_the_eagle_saves_that_planet():
    game = sultan(
        on={NOWHERE: [PTEROKOSMITE, PTEROKOSMITE, DODUPYZAUR, KURVINOX]}, eagle=NOWHERE, kit=USUAL
    )
    assert game.refusal(Take(NOWHERE)) is Refusal.ALIENS_TOO_WEAK


def test_example_the_planet_kurvinox_falls_to_the_weakest_alien():
    game = sultan(on={KURVINOX: [WOBBLOID]}, kit=USUAL)
    assert (game.strength(KURVINOX), game.offered(Take)) == (1, {Take(KURVINOX)})


@pytest.mark.parametrize(("taken", "winner"), [(3, None), (4, SULTAN)])
def test_the_fifth_planet_wins(taken, winner):
    game = sultan(on={KURVINOX: [WOBBLOID]}, taken=taken)
    game.make(Take(KURVINOX))
    assert game.winner == winner


def test_aliens_and_weapons_cannot_be_played_like_other_cards():
    assert sultan(CYBORG).offered(Play) == captain(DYNAMITE).offered(Play) == set()


def test_the_sultan_plays_any_number_of_star_cards_and_still_acts():
    game = sultan(CUSTOMS, CUSTOMS, TOW_TRUCK, CYBORG, eagle=GALWAX, other=[RIFLE] * 5)
    game.make(Play(CUSTOMS), Play(CUSTOMS), Play(TOW_TRUCK), Place(GALWAX, (CYBORG,)))
    assert game.to_act == CAPTAIN


def test_the_captain_plays_any_number_of_star_cards_and_still_acts():
    game = captain(KARAOKE, PARCEL, PARCEL, other=[SKURWOL] * 5)
    game.make(Play(KARAOKE), Play(PARCEL), Play(PARCEL), Fly(GALWAX))
    assert game.to_act == SULTAN


@pytest.mark.parametrize(
    ("side", "card", "next_seat"), [(sultan, BASKET, CAPTAIN), (captain, ROADWORKS, SULTAN)]
)
def test_a_card_without_a_star_is_the_action(side, card, next_seat):
    game = side(card)
    game.play(card, planet=GALWAX)
    assert game.to_act == next_seat


def test_a_hand_without_aliens_can_be_exchanged_whole():
    game = sultan(BUS, BUS, BASKET, CUSTOMS, CUSTOMS, top=[SKURWOL] * 5)
    game.make(Exchange())
    assert (game.hand(SULTAN), game.to_act) == ([SKURWOL] * 5, CAPTAIN)
    assert sorted(game.state.discards[SULTAN]) == sorted([BUS, BUS, BASKET, CUSTOMS, CUSTOMS])


def test_a_hand_with_an_alien_cannot_be_exchanged():
    assert sultan(BUS, KURVINOX).refusal(Exchange()) is Refusal.HAS_ALIENS


def test_the_captain_fights_only_aliens_on_the_eagles_planet():
    game = captain(DYNAMITE, on={GALWAX: [KURVINOX], NOWHERE: [WOBBLOID]}, eagle=GALWAX)
    assert game.offered(Fight) == {Fight((KURVINOX,), (DYNAMITE,))}


def test_a_fight_is_against_one_alien():
    game = captain(*[RIFLE] * 5, **facing(KURVINOX, WOBBLOID))
    assert {move.aliens for move in game.offered(Fight)} == {(KURVINOX,), (WOBBLOID,)}


def test_example_one_rifle_has_no_strength_against_skurwol():
    game = captain(RIFLE, **facing(SKURWOL), kit=USUAL)
    assert game.rules.cards.firepower([RIFLE]) == 0
    assert game.refusal(Fight((SKURWOL,), (RIFLE,))) is Refusal.WEAPONS_TOO_WEAK


def test_example_two_rifles_and_two_grenades_make_2_and_slay_skurwol():
    weapons = GRENADE, GRENADE, RIFLE, RIFLE
    game = captain(*weapons, **facing(SKURWOL), kit=USUAL)
    assert game.offered(Fight) == {Fight((SKURWOL,), weapons)}
    game.make(Fight((SKURWOL,), weapons))
    assert (game.told(events.Fought)[0].strength, game.state.trophies) == (2, [SKURWOL])


def test_example_three_rifles_make_3_and_slay_skurwol():
    game = captain(RIFLE, RIFLE, RIFLE, **facing(SKURWOL), kit=USUAL)
    game.make(Fight((SKURWOL,), (RIFLE,) * 3))
    assert (game.told(events.Fought)[0].strength, game.state.trophies) == (3, [SKURWOL])


def test_cards_discarded_in_flight_are_replaced_by_the_draw():
    game = captain(RIFLE, RIFLE, RIFLE, GRENADE, MKBEWE, top=[DYNAMITE] * 2)
    game.make(Fly(GALWAX, (GRENADE, MKBEWE)))
    assert (game.state.eagle, game.state.discards[CAPTAIN]) == (GALWAX, [GRENADE, MKBEWE])
    assert game.hand(CAPTAIN) == [DYNAMITE, DYNAMITE, RIFLE, RIFLE, RIFLE]


def test_a_card_overrides_the_rules():
    game = sultan(INVASION, top=[CYBORG, SKURWOL])
    game.play(INVASION)
    game.choose(CYBORG, GALWAX)
    game.choose(SKURWOL, NOWHERE)
    assert (game.aliens(GALWAX), game.aliens(NOWHERE)) == ([CYBORG], [SKURWOL])


@pytest.mark.parametrize(
    ("trophies", "alien", "ending"),
    [
        (TEN_ALIENS[1:], KURVINOX, None),
        (TEN_ALIENS, KURVINOX, "aliens"),
        (SEVEN_SPECIES[1:], CYBORG, None),
        (SEVEN_SPECIES, KURVINOX, None),
        (SEVEN_SPECIES, CYBORG, "species"),
    ],
)
def test_eleven_aliens_or_eight_species_win(trophies, alien, ending):
    game = captain(RIFLE, RIFLE, RIFLE, **facing(alien), trophies=trophies)
    game.make(Fight((alien,), (RIFLE,) * 3))
    assert (game.state.ending, game.winner) == (ending, CAPTAIN if ending else None)


def test_faq_a_deck_that_runs_out_is_made_anew_from_its_own_discards_only():
    game = sultan(CYBORG, deck=[], used=[SKURWOL] * 3, other=[RIFLE])
    game.state.discards[CAPTAIN].append(game.state.hands[CAPTAIN].pop())
    game.make(Place(GALWAX, (CYBORG,)))
    assert (game.hand(SULTAN), game.state.decks[SULTAN]) == ([SKURWOL] * 2, [SKURWOL])
    assert game.state.discards == [[], [RIFLE]]


def test_faq_the_new_deck_is_shuffled():
    orders = set()
    for seed in range(5):
        game = sultan(deck=[], used=SEVEN_SPECIES)
        game.chance.seed(seed)
        game.make(Exchange())
        orders.add(tuple(game.state.decks[SULTAN]))
    assert len(orders) == 5


@pytest.mark.parametrize("weapon", [RIFLE, GRENADE, DYNAMITE])
def test_faq_kapitan_dupa_works_on_every_weapon(weapon):
    game = captain(DUPA, weapon, weapon, **facing(CYBORG))
    assert not game.offered(Fight)
    game.make(Play(DUPA), Fight((CYBORG,), (weapon, weapon)))
    assert game.state.trophies == [CYBORG]


def test_faq_a_new_planet_takes_the_place_of_a_captured_one():
    game = sultan(on={GALWAX: [], KURVINOX: [WOBBLOID]})
    coming = game.state.planet_deck[-1]
    game.make(Take(KURVINOX))
    slots = {planet: site.slot for planet, site in game.state.sites.items()}
    assert slots == {GALWAX: 0, coming: 1, NOWHERE: 2}


def test_faq_the_aliens_of_a_captured_planet_can_come_back_in_a_new_deck():
    game = sultan(on={GALWAX: [SNORER, SKURWOL]}, deck=[])
    game.make(Take(GALWAX))
    assert game.hand(SULTAN) == [SNORER, SKURWOL]


def test_faq_mkbewe_fights_the_chosen_aliens_with_their_strengths_added():
    game = captain(MKBEWE, RIFLE, RIFLE, RIFLE, **facing(KURVINOX, SKURWOL, TERMINATOR))
    game.play(MKBEWE)
    assert game.refusal(Fight((SKURWOL, TERMINATOR), (RIFLE,) * 3)) is Refusal.WEAPONS_TOO_WEAK
    game.make(Fight((KURVINOX, SKURWOL), (RIFLE,) * 3))
    assert (game.state.trophies, game.aliens(GALWAX)) == ([KURVINOX, SKURWOL], [TERMINATOR])
