"""What aliens' abilities and planets' traits do, each on a tiny position."""

from dataclasses import replace
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Ability, events
from bomba.abilities import TRIGGERS
from bomba.legal import Refusal
from bomba.moves import Fight, Fly, Place, Take
from bomba.state import OWN_ABILITY, Marker
from tests.support.duel_positions import (
    AFTER_HOURS,
    BUS,
    CYBORG,
    DYNAMITE,
    GALWAX,
    GRENADE,
    INVASION,
    KURVINOX,
    MKBEWE,
    MOTH,
    MUNCHER,
    NOWHERE,
    PIANO,
    RIFLE,
    SHORTCUT,
    SKURWOL,
    SNORER,
    TEN_ALIENS,
    WOBBLOID,
    captain,
    facing,
    sultan,
)

RIFLES = (RIFLE,) * 3


def has(owner, *ability):
    return {"abilities": {owner: [Ability(*ability)]}}


def meter(game, planet):
    return game.rules.view(game.state, None).site(planet).alien_strength


@pytest.mark.parametrize("owner", [SKURWOL, GALWAX])
@pytest.mark.parametrize(("armour", "fewest"), [(1, 3), (-1, 2), (-9, 1)])
def test_armour_changes_the_firepower_needed_and_not_the_meter(owner, armour, fewest):
    game = captain(*RIFLES, **facing(SKURWOL), **has(owner, "there", "armour", armour))
    assert min(len(move.weapons) for move in game.offered(Fight)) == fewest
    assert meter(game, GALWAX) == 2


def test_a_card_that_defeats_an_alien_heeds_neither_armour_nor_guards():
    abilities = {SKURWOL: [Ability("there", "armour", 9)], SNORER: [Ability("there", "guard")]}
    game = captain(PIANO, **facing(SKURWOL, SNORER), abilities=abilities)
    game.play(PIANO, SKURWOL, GALWAX)
    assert game.state.trophies == [SKURWOL]


def test_every_guard_falls_before_the_others_or_in_the_same_fight():
    table = facing(KURVINOX, KURVINOX, WOBBLOID) | has(KURVINOX, "there", "guard")
    game = captain(MKBEWE, *RIFLES, **table)
    assert {move.aliens for move in game.offered(Fight)} == {(KURVINOX,)}
    game.play(MKBEWE)
    assert game.refusal(Fight((KURVINOX, WOBBLOID), RIFLES)) is Refusal.GUARD_FIRST
    game.make(Fight((KURVINOX, KURVINOX, WOBBLOID), RIFLES))


@pytest.mark.parametrize(("owner", "added"), [(SKURWOL, 2 * 2), (GALWAX, 3 * 2)])
def test_a_boost_adds_for_each_other_alien_or_on_a_planet_for_each(owner, added):
    game = sultan(on={GALWAX: [SKURWOL, KURVINOX, KURVINOX]}, **has(owner, "there", "boost", 2))
    assert (meter(game, GALWAX), game.offered(Take)) == (4 + added, {Take(GALWAX)})


def test_a_landing_limit_binds_the_action_and_not_a_card():
    game = sultan(INVASION, MOTH, MOTH, **has(GALWAX, "there", "landing_limit", 1))
    assert {(m.planet, len(m.aliens)) for m in game.offered(Place) if m.planet == GALWAX} == {
        (GALWAX, 1)
    }
    game.play(INVASION)
    game.choose(MOTH, GALWAX)
    game.choose(MOTH, GALWAX)
    assert game.aliens(GALWAX) == [MOTH, MOTH]


def test_an_eagle_bonus_counts_only_while_the_eagle_is_there():
    game = captain(**has(GALWAX, "there", "eagle_bonus", 3))
    assert game.strength(GALWAX) == 7
    game.make(Fly(GALWAX))
    assert game.strength(GALWAX) == 7 + 1 + 3


def test_a_planet_may_let_him_fight_several_without_a_card():
    game = captain(*RIFLES, **facing(KURVINOX, SKURWOL), **has(GALWAX, "there", "multi_fight"))
    game.make(Fight((KURVINOX, SKURWOL), RIFLES))
    assert game.state.trophies == [KURVINOX, SKURWOL]


def test_ruling_17_each_alien_that_lands_fires_and_then_the_planet_once():
    weaken = Ability("landing", "modify_planet", -1)
    game = sultan(MOTH, MOTH, abilities={MOTH: [weaken], GALWAX: [replace(weaken, amount=3)]})
    game.make(Place(GALWAX, (MOTH, MOTH)))
    markers = Marker(MOTH, -1), Marker(MOTH, -1), Marker(OWN_ABILITY, 3)
    assert game.state.sites[GALWAX].markers == markers
    assert game.events[1:3] == [
        events.Triggered(GALWAX, MOTH, weaken),
        events.Marked(SULTAN, GALWAX, -1),
    ]


def test_an_alien_that_is_moved_or_summoned_does_not_land():
    table = {"on": {NOWHERE: [MOTH]}, "used": [MOTH, KURVINOX, CYBORG]}
    game = sultan(BUS, **table, **has(MOTH, "landing", "summon", 2))
    game.play(BUS, MOTH, NOWHERE, to=GALWAX)
    assert not game.told(events.Triggered)
    game = sultan(MOTH, used=table["used"], **has(MOTH, "landing", "summon", 2))
    game.make(Place(GALWAX, (MOTH,)))
    assert (game.aliens(GALWAX), len(game.told(events.Triggered))) == ([MOTH, MOTH], 1)


def test_an_ability_that_can_do_nothing_is_not_told():
    game = sultan(MOTH, used=[CYBORG], **has(MOTH, "landing", "summon", 2))
    game.make(Place(GALWAX, (MOTH,)))
    assert (game.aliens(GALWAX), game.told(events.Triggered)) == ([MOTH], [])


def test_an_ability_may_make_the_other_side_draw_in_secret():
    game = sultan(MOTH, **has(MOTH, "landing", "draw", 2, CAPTAIN))
    game.make(Place(GALWAX, (MOTH,)))
    drew = game.told(events.Drew)[0]
    assert (drew.seat, sorted(drew.cards)) == (CAPTAIN, game.hand(CAPTAIN))
    assert game.rules.seen(drew, SULTAN) == events.Drew(CAPTAIN, 2, ())


def test_a_defeat_may_cause_another_and_the_strongest_within_reach_falls():
    table = facing(KURVINOX, WOBBLOID, SKURWOL, SNORER) | has(KURVINOX, "defeated", "eliminate", 3)
    game = captain(DYNAMITE, **table)
    game.make(Fight((KURVINOX,), (DYNAMITE,)))
    assert game.state.trophies == [KURVINOX, SKURWOL]


def test_a_planet_fires_for_each_alien_that_is_defeated_there():
    table = facing(KURVINOX, SKURWOL) | has(GALWAX, "defeated", "modify_planet", -2)
    game = captain(MKBEWE, *RIFLES, **table)
    game.play(MKBEWE)
    game.make(Fight((KURVINOX, SKURWOL), RIFLES))
    assert game.strength(GALWAX) == 7 - 4 + 1


def test_ruling_17_nothing_fires_once_the_duel_is_won():
    table = facing(WOBBLOID) | has(WOBBLOID, "defeated", "eagle_to_space")
    game = captain(DYNAMITE, **table, trophies=TEN_ALIENS)
    game.make(Fight((WOBBLOID,), (DYNAMITE,)))
    assert (game.winner, game.state.eagle) == (CAPTAIN, GALWAX)


@pytest.mark.parametrize(("eagle", "afterwards"), [(GALWAX, None), (NOWHERE, NOWHERE)])
def test_an_ability_drives_the_eagle_only_from_its_own_planet(eagle, afterwards):
    table = {"on": {GALWAX: [MOTH]}, "eagle": eagle} | has(MOTH, "defeated", "eagle_to_space")
    game = captain(PIANO, **table)
    game.play(PIANO, MOTH, GALWAX)
    assert game.state.eagle == afterwards


def test_ruling_17_the_eagle_arrives_after_the_flights_discards():
    game = captain(RIFLE, GRENADE, deck=[], **has(GALWAX, "eagle", "discard", 1, CAPTAIN))
    game.make(Fly(GALWAX, (RIFLE,)))
    lost = [(event.cards, event.reason) for event in game.told(events.Discarded)]
    assert lost == [((RIFLE,), "flight"), ((GRENADE,), "forced")]


def test_the_eagle_arrives_by_a_card_too():
    game = captain(SHORTCUT, used=[RIFLE, DYNAMITE], **has(GALWAX, "eagle", "recover", 0, CAPTAIN))
    game.play(SHORTCUT, planet=GALWAX)
    assert game.rules.view(game.state, SULTAN).shown[CAPTAIN] == (DYNAMITE,)


@pytest.mark.parametrize(("owner", "returns"), [(MUNCHER, MUNCHER), (GALWAX, SNORER)])
def test_an_alien_may_return_to_the_hand_as_its_planet_is_taken(owner, returns):
    game = sultan(on={GALWAX: [MUNCHER, SNORER]}, **has(owner, "taken", "send_back"))
    game.make(Take(GALWAX))
    assert (game.state.taken, game.state.shown[SULTAN]) == ([GALWAX], (returns,))
    assert game.state.discards[SULTAN] == list({MUNCHER, SNORER} - {returns})


@pytest.mark.parametrize(
    ("owner", "ability", "complaint"),
    [
        (MOTH, ("eagle", "draw", 1), 'can\'t have "draw" when "eagle"'),
        (MOTH, ("there", "eagle_bonus", 1), "can't have"),
        (GALWAX, ("taken", "summon", 1), "can't have"),
        (GALWAX, ("there", "landing_limit", 0), "1 or more"),
        (GALWAX, ("landing", "draw", 1, 2), "nobody has"),
    ],
)
def test_an_ability_that_could_not_work_is_refused(owner, ability, complaint):
    with pytest.raises(ValueError, match=complaint):
        sultan(**has(owner, *ability))


def test_after_hours_uses_the_whole_vocabulary_and_leaves_no_alien_or_planet_plain():
    cards = AFTER_HOURS.rules.cards
    owners = [*cards.aliens.values(), *cards.planets.values()]
    assert all(owner.abilities for owner in owners)
    assert {ability.kind for owner in owners for ability in owner.abilities} == set(TRIGGERS)
    openings = {frozenset(AFTER_HOURS.rules.start(Random(seed)).sites) for seed in range(30)}
    assert len(openings) > 25
