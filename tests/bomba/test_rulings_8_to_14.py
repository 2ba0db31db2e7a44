"""The later rulings for Kapitan Bomba, numbered as in docs/rules.md."""

from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Cards, Planet, Rules, events
from bomba.legal import Refusal
from bomba.moves import Choose, Exchange, Fight, Fly, Play, Take, Target
from tests.support.duel_positions import (
    BASKET,
    BUS,
    CUSTOMS,
    CYBORG,
    DUPA,
    DYNAMITE,
    GALWAX,
    GLOVEBOX,
    GRENADE,
    INVASION,
    KARAOKE,
    KURVINOX,
    MKBEWE,
    NOWHERE,
    PARCEL,
    PIANO,
    RIFLE,
    RULES,
    SKURWOL,
    SNORER,
    TEN_ALIENS,
    WOBBLOID,
    captain,
    facing,
    sultan,
    trick,
)


def test_ruling_8_mkbewe_and_dupa_lapse_at_the_end_of_the_turn():
    game = captain(MKBEWE, DUPA, RIFLE, RIFLE, top=[PIANO], on={GALWAX: [SKURWOL, KURVINOX]})
    game.make(Play(MKBEWE), Play(DUPA), Fly(GALWAX), Exchange())
    assert game.refusal(Fight((KURVINOX, SKURWOL), (RIFLE, RIFLE))) is Refusal.ONE_AT_A_TIME
    assert game.refusal(Fight((SKURWOL,), (RIFLE, RIFLE))) is Refusal.WEAPONS_TOO_WEAK


@pytest.mark.parametrize("card", [MKBEWE, DUPA])
def test_ruling_8_neither_can_be_played_while_its_like_is_waiting(card):
    game = captain(card, card)
    game.play(card)
    assert game.refusal(Play(card)) is Refusal.ALREADY_WAITING


def test_ruling_8_a_second_dupa_can_follow_once_the_first_is_spent():
    game = captain(
        DUPA, DUPA, KARAOKE, "home-made", card=trick(("discard", 1), star=True), other=[SKURWOL] * 5
    )
    game.make(Play(DUPA), Play(KARAOKE), Play(DUPA), Play("home-made"))
    assert game.hand(SULTAN) == [SKURWOL]


def test_ruling_8_dupa_waits_through_mkbewe_for_the_fight():
    game = captain(DUPA, MKBEWE, RIFLE, RIFLE, **facing(KURVINOX, SKURWOL))
    game.make(Play(DUPA), Play(MKBEWE), Fight((KURVINOX, SKURWOL), (RIFLE, RIFLE)))
    assert game.state.trophies == [KURVINOX, SKURWOL]


def test_ruling_8_dupa_doubles_the_next_card_and_nothing_after_it():
    encore = trick(("discard", 1), star=True)
    game = captain(
        DUPA, KARAOKE, "home-made", RIFLE, card=encore, **facing(KURVINOX), other=[SKURWOL] * 5
    )
    game.make(Play(DUPA), Play(KARAOKE))
    assert (len(game.hand(SULTAN)), game.offered(Fight)) == (3, set())
    game.play("home-made")
    assert len(game.hand(SULTAN)) == 2


def test_ruling_8_a_doubled_card_chooses_afresh_and_is_one_action():
    game = captain(DUPA, PIANO, on={GALWAX: [CYBORG], NOWHERE: [SKURWOL]})
    game.play(DUPA)
    game.play(PIANO, CYBORG, GALWAX)
    assert game.moves == [Choose(Target(SKURWOL, NOWHERE))]
    game.choose(SKURWOL, NOWHERE)
    assert (game.state.trophies, game.to_act) == ([CYBORG, SKURWOL], SULTAN)


def test_ruling_8_a_doubled_star_card_still_takes_no_action():
    game = captain(DUPA, GLOVEBOX, used=[RIFLE, DYNAMITE])
    game.play(DUPA)
    game.play(GLOVEBOX, RIFLE)
    game.choose(DYNAMITE)
    assert (game.hand(CAPTAIN), game.to_act) == ([DYNAMITE, RIFLE], CAPTAIN)


def test_ruling_8_a_doubled_card_with_no_second_target_acts_once():
    game = captain(DUPA, PIANO, on={GALWAX: [CYBORG, SNORER]})
    game.play(DUPA)
    game.play(PIANO, CYBORG, GALWAX)
    assert (game.state.trophies, game.to_act) == ([CYBORG], SULTAN)


@pytest.mark.parametrize(
    ("weapons", "strength"),
    [
        ((RIFLE, RIFLE), 3),
        ((RIFLE,), 1),
        ((DYNAMITE, RIFLE, RIFLE), 1 + 3),
        ((GRENADE, GRENADE, RIFLE, RIFLE), 4 + 1),
        ((DYNAMITE, DYNAMITE, RIFLE, RIFLE, RIFLE), 5 + 3),
    ],
)
def test_ruling_8_the_weapon_that_gains_most_counts_as_two_within_its_set(weapons, strength):
    game = captain(DUPA, *weapons, **facing(KURVINOX))
    game.make(Play(DUPA), Fight((KURVINOX,), weapons))
    assert game.told(events.Fought)[0].strength == strength


def test_ruling_8_dupa_is_no_weapon_by_itself():
    game = captain(DUPA, **facing(KURVINOX))
    game.play(DUPA)
    assert not game.offered(Fight)


def test_ruling_9_an_exchange_is_followed_by_the_usual_draw():
    game = sultan(BUS, BASKET)
    game.make(Exchange())
    assert [drew.count for drew in game.told(events.Drew)] == [2, 2]


def test_ruling_9_an_exchange_discards_before_it_draws():
    game = sultan(BUS, BASKET, deck=[])
    game.make(Exchange())
    assert [type(e) for e in game.events[:3]] == [events.Discarded, events.Reshuffled, events.Drew]
    assert game.hand(SULTAN) == [BUS, BASKET]


def test_ruling_9_a_forced_discard_is_not_replaced_before_its_victims_own_draw():
    game = sultan(CUSTOMS, other=[RIFLE] * 5)
    game.make(Play(CUSTOMS), Exchange())
    assert len(game.hand(CAPTAIN)) == 4
    game.make(Fly(GALWAX))
    assert len(game.hand(CAPTAIN)) == 5


def test_ruling_10_a_played_card_cannot_be_drawn_again_in_the_same_turn():
    game = captain(PARCEL, deck=[], used=[RIFLE])
    game.play(PARCEL)
    assert (game.hand(CAPTAIN), game.state.played) == ([RIFLE], [PARCEL])


def test_ruling_10_played_cards_are_discarded_before_the_turns_draw():
    game = captain(DUPA, RIFLE, deck=[], **facing(KURVINOX))
    game.make(Play(DUPA), Fight((KURVINOX,), (RIFLE,)))
    assert (game.hand(CAPTAIN), game.state.played) == ([DUPA, RIFLE], [])


def test_ruling_10_the_last_of_the_old_deck_is_drawn_before_the_new_one_is_made():
    game = captain(deck=[DYNAMITE], used=[RIFLE] * 4)
    game.make(Fly(GALWAX))
    assert game.hand(CAPTAIN) == [DYNAMITE, RIFLE, RIFLE]


def test_ruling_10_an_empty_deck_stays_empty_until_a_card_must_be_drawn():
    game = captain(deck=[DYNAMITE] * 3, used=[RIFLE])
    game.make(Fly(GALWAX))
    assert (game.state.decks[CAPTAIN], game.state.discards[CAPTAIN]) == ([], [RIFLE])


def test_ruling_10_with_no_deck_and_no_discards_nothing_is_drawn():
    game = captain(RIFLE, deck=[])
    game.make(Fly(GALWAX))
    assert (game.hand(CAPTAIN), game.to_act) == ([RIFLE], SULTAN)


def test_ruling_11_a_win_cuts_a_card_short():
    game = captain(DUPA, PIANO, on={GALWAX: [CYBORG, CYBORG]}, trophies=TEN_ALIENS)
    game.play(DUPA)
    game.play(PIANO, CYBORG, GALWAX)
    assert (game.winner, game.moves, game.aliens(GALWAX)) == (CAPTAIN, [], [CYBORG])
    assert (game.events[-1], game.hand(CAPTAIN)) == (events.Ended(CAPTAIN, "aliens"), [])


def test_ruling_11_no_planet_or_card_is_drawn_after_the_fifth_planet():
    game = sultan(on={KURVINOX: [WOBBLOID]}, taken=4)
    game.make(Take(KURVINOX))
    assert game.events == [events.Took(KURVINOX, (WOBBLOID,)), events.Ended(SULTAN, "planets")]


@pytest.mark.parametrize(("seat", "hand"), [(SULTAN, (SNORER,)), (CAPTAIN, (PIANO,)), (None, ())])
def test_ruling_12_a_seat_sees_its_own_hand_and_all_that_lies_face_up(seat, hand):
    game = sultan(SNORER, other=[PIANO], used=[BUS], trophies=[SKURWOL], **facing(CYBORG))
    view = game.rules.view(game.state, seat)
    assert (view.hand, view.hand_sizes, view.deck_sizes) == (hand, (1, 1), (40, 52))
    assert (view.discards, view.trophies) == (((BUS,), ()), (SKURWOL,))
    assert (view.eagle, view.site(GALWAX).aliens) == (GALWAX, (CYBORG,))
    assert [card for card in (SNORER, PIANO) if card in repr(view)] == list(hand)


def test_ruling_12_only_the_one_who_draws_sees_the_cards():
    game = sultan(top=[SNORER, BUS])
    game.make(Exchange())
    (drew,) = game.told(events.Drew)
    seen = [game.rules.seen(drew, seat) for seat in (SULTAN, CAPTAIN, None)]
    assert [(event.count, event.cards) for event in seen] == [(2, (SNORER, BUS)), (2, ()), (2, ())]


def test_ruling_12_deploy_asks_even_without_aliens_so_as_not_to_betray_the_hand():
    game = sultan(INVASION, top=[BUS, BUS])
    game.play(INVASION)
    assert game.moves == [Choose()]


def test_ruling_13_the_duel_is_a_draw_after_100_turns_each():
    game = sultan(deck=[])
    for _ in range(100):
        game.make(Exchange())
        game.make(Fly(NOWHERE if game.state.eagle == GALWAX else GALWAX))
    assert (game.to_act, game.winner, game.events[-1]) == (None, None, events.Ended(None, "draw"))


def set_with(planets):
    planets = [Planet(str(n), 1) for n in range(planets)]
    aliens = list(RULES.cards.aliens.values())
    return Cards(weapons=[], patrol=[], aliens=aliens, sultan=[], planets=planets)


def test_ruling_14_six_planets_are_too_few():
    with pytest.raises(ValueError, match="7 planets or more"):
        set_with(planets=6)


def test_ruling_14_seven_planets_keep_three_on_the_table_to_the_end():
    rules, chance = Rules(set_with(planets=7)), Random(0)
    state = rules.start(chance)
    while moves := rules.moves(state):
        assert len(state.sites) == 3
        rules.play(state, next((m for m in moves if isinstance(m, Take)), moves[0]), chance)
    assert rules.winner(state) == SULTAN
