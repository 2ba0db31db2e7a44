"""What the engine promises to a program that uses it."""

from dataclasses import replace
from random import Random

import pytest

import bomba
from bomba import CAPTAIN, SULTAN, events
from bomba.legal import Refusal
from bomba.moves import Choose, Exchange, Fight, Fly, Place, Play, Take, Target
from bomba.state import Marker, Site, Trap
from tests.support.duel_positions import (
    BUS,
    CUSTOMS,
    CYBORG,
    DUPA,
    DYNAMITE,
    GALWAX,
    GLOVEBOX,
    INVASION,
    KARAOKE,
    KURVINOX,
    MOTH,
    NOWHERE,
    PARCEL,
    PIANO,
    PIEROGION,
    RIFLE,
    ROADWORKS,
    SKURWOL,
    SNORER,
    TEN_ALIENS,
    TOW_TRUCK,
    WOBBLOID,
    captain,
    facing,
    sultan,
    trick,
)


def test_the_public_names_are_pinned():
    assert " ".join(bomba.__all__) == (
        "CAPTAIN SULTAN Ability Alien Cards Effect IllegalMoveError Planet Rules Trick Weapon"
    )


def small_set(**changes):
    usual = {
        "weapons": [bomba.Weapon("sling", 9, (1,), further=1)],
        "patrol": [bomba.Trick("hop", 2, (bomba.Effect("eagle_to_planet"),), star=True)],
        "aliens": [bomba.Alien("blob", 20, 3)],
        "sultan": [],
        "planets": [bomba.Planet(name, 2) for name in "abcdefg"],
    }
    return bomba.Cards(**usual | changes)


def test_the_public_names_suffice_to_play_a_duel():
    rules, chance = bomba.Rules(small_set()), Random(0)
    state = rules.start(chance)
    while rules.to_act(state) is not None:
        rules.play(state, chance.choice(rules.moves(state)), chance)
    assert rules.winner(state) in (bomba.SULTAN, bomba.CAPTAIN)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"aliens": [bomba.Alien("sling", 1, 1)]}, '2 cards have the id "sling"'),
        ({"planets": [bomba.Planet("a", 1)] * 7}, '7 planets have the id "a"'),
        ({"patrol": [trick()]}, "no effect"),
        ({"patrol": [trick(("draw", 1), ("deploy", 1))]}, "only the Sultan"),
        ({"sultan": [trick(("double",))]}, "only the Captain"),
        ({"sultan": [trick(("multi_fight",))]}, "only the Captain"),
        ({"sultan": [trick(("eliminate", 1))]}, "only the Captain"),
        ({"weapons": [bomba.Weapon("sling", 1, ())]}, "no Strength"),
        ({"aliens": [bomba.Alien("", 1, 1)]}, "needs an id"),
    ],
)
def test_a_set_that_cannot_be_played_is_refused(changes, complaint):
    with pytest.raises(ValueError, match=complaint):
        small_set(**changes)


def after(game, *moves):
    game.make(*moves)
    return game


def armed():
    return captain(RIFLE, RIFLE, RIFLE, PIANO, **facing(KURVINOX, SKURWOL, SNORER))


CRAMPED = {GALWAX: [bomba.Ability("there", "landing_limit", 1)]}
GUARDING = {MOTH: [bomba.Ability("there", "guard")]}
REFUSALS = [
    ("OVER", after(sultan(on={KURVINOX: [MOTH]}, taken=4), Take(KURVINOX)), Exchange()),
    ("OTHER_SIDE", sultan(), Fly(GALWAX)),
    ("OTHER_SIDE", captain(), Exchange()),
    ("OTHER_SIDE", captain(on={KURVINOX: [MOTH]}), Take(KURVINOX)),
    ("CHOOSE_FIRST", after(sultan(INVASION, MOTH), Play(INVASION)), Place(GALWAX, (MOTH,))),
    ("NOTHING_TO_CHOOSE", sultan(), Choose()),
    ("NO_SUCH_PLANET", sultan(MOTH), Place(KURVINOX, (MOTH,))),
    ("NO_SUCH_PLANET", sultan(), Take("Earth")),
    ("NO_SUCH_PLANET", captain(), Fly("Earth")),
    ("NOT_IN_HAND", sultan(MOTH), Place(GALWAX, (MOTH, MOTH))),
    ("NOT_IN_HAND", sultan(), Play(BUS)),
    ("NOT_IN_HAND", captain(RIFLE), Fly(GALWAX, (RIFLE, RIFLE))),
    ("NOT_IN_HAND", armed(), Fight((KURVINOX,), (DYNAMITE,))),
    ("NO_ALIEN_PICKED", sultan(MOTH), Place(GALWAX, ())),
    ("NO_ALIEN_PICKED", sultan(MOTH, BUS), Place(GALWAX, (BUS,))),
    ("TOO_MANY_ALIENS", sultan(*[SKURWOL] * 4), Place(GALWAX, (SKURWOL,) * 4)),
    ("ALIENS_TOO_WEAK", sultan(), Take(GALWAX)),
    ("HAS_ALIENS", sultan(MOTH), Exchange()),
    ("ALREADY_THERE", armed(), Fly(GALWAX)),
    ("TOO_MANY_DISCARDS", armed(), Fly(NOWHERE, (PIANO, RIFLE, RIFLE, RIFLE))),
    ("IN_SPACE", captain(DYNAMITE, on={GALWAX: [KURVINOX]}), Fight((KURVINOX,), (DYNAMITE,))),
    ("NOT_AT_EAGLE", armed(), Fight((MOTH,), (RIFLE,) * 3)),
    ("NOBODY_TO_FIGHT", captain(DYNAMITE, eagle=GALWAX), Fight((), (DYNAMITE,))),
    ("NO_FOE_PICKED", armed(), Fight((), (RIFLE,))),
    ("ONE_AT_A_TIME", armed(), Fight((KURVINOX, SKURWOL), (RIFLE,) * 3)),
    ("NO_WEAPON_PICKED", armed(), Fight((KURVINOX,), ())),
    ("NOT_A_WEAPON", armed(), Fight((KURVINOX,), (PIANO,))),
    ("WEAPONS_TOO_WEAK", armed(), Fight((SNORER,), (RIFLE,) * 3)),
    ("NOT_A_TRICK", armed(), Play(RIFLE)),
    ("BAD_TARGET", armed(), Play(PIANO, Target(SNORER, GALWAX))),
    ("BAD_TARGET", after(sultan(INVASION), Play(INVASION)), Choose(Target(MOTH, GALWAX))),
    ("ALREADY_WAITING", after(captain(DUPA, DUPA), Play(DUPA)), Play(DUPA)),
    ("EAGLE_IN_SPACE", sultan(TOW_TRUCK), Play(TOW_TRUCK)),
    ("NOTHING_TO_DRAW", captain(PARCEL, deck=[]), Play(PARCEL)),
    ("EMPTY_HAND", captain(KARAOKE), Play(KARAOKE)),
    ("NOTHING_TO_RECOVER", captain(GLOVEBOX, used=[PIANO]), Play(GLOVEBOX, Target(PIANO))),
    ("LANDING_LIMIT", sultan(MOTH, MOTH, abilities=CRAMPED), Place(GALWAX, (MOTH, MOTH))),
    (
        "GUARD_FIRST",
        captain(DYNAMITE, **facing(KURVINOX, MOTH), abilities=GUARDING),
        Fight((KURVINOX,), (DYNAMITE,)),
    ),
    ("NOTHING_HIDDEN", captain("home-made", card=trick(("reveal", 1))), Play("home-made")),
    ("NO_ALIENS", sultan(BUS), Play(BUS)),
    ("NO_WEAK_ALIEN", captain(PIANO, **facing(SNORER)), Play(PIANO, Target(SNORER, GALWAX))),
]


@pytest.mark.parametrize(("reason", "game", "move"), REFUSALS, ids=[row[0] for row in REFUSALS])
def test_a_refusal_gives_its_reason(reason, game, move):
    assert game.refusal(move) is Refusal[reason]
    with pytest.raises(bomba.IllegalMoveError, match=Refusal[reason]):
        game.rules.play(game.state, move, Random(0))


def test_every_reason_has_a_case():
    assert {row[0] for row in REFUSALS} == set(Refusal.__members__)


def test_play_takes_a_moves_cards_in_any_order():
    game = sultan(CYBORG, SKURWOL)
    game.rules.play(game.state, Place(GALWAX, (SKURWOL, CYBORG)), Random(0))
    assert game.aliens(GALWAX) == [CYBORG, SKURWOL]


@pytest.mark.parametrize(
    ("move", "ends"), [(Play(TOW_TRUCK), False), (Play(INVASION), False), (Exchange(), True)]
)
def test_ends_turn_foresees_without_changing_anything(move, ends):
    game = sultan(TOW_TRUCK, INVASION, eagle=GALWAX)
    before = repr(game.state)
    assert (game.rules.ends_turn(game.state, move), repr(game.state)) == (ends, before)


def test_ends_turn_foresees_a_move_that_takes_luck():
    game = sultan(CUSTOMS, other=[RIFLE])
    assert not game.rules.ends_turn(game.state, Play(CUSTOMS))


def test_two_copies_of_a_card_are_one_move():
    assert sultan(INVASION, INVASION).moves.count(Play(INVASION)) == 1


def test_fights_keep_their_order_since_a_seed_picks_moves_by_place():
    game = captain(DYNAMITE, **facing(KURVINOX, WOBBLOID))
    assert [m.aliens for m in game.moves if isinstance(m, Fight)] == [(WOBBLOID,), (KURVINOX,)]


def test_a_set_of_no_weapons_has_no_strength():
    assert bomba.Weapon("sling", 9, (2, 3)).strength(0) == 0


def test_the_first_planets_lie_in_the_three_slots():
    state = bomba.Rules(small_set()).start(Random(0))
    assert [site.slot for site in state.sites.values()] == [0, 1, 2]


def test_events_tell_a_turn_in_order():
    game = sultan(CUSTOMS, **facing(SNORER, CYBORG), other=[RIFLE], top=[MOTH, BUS])
    coming = game.state.planet_deck[-1]
    game.make(Play(CUSTOMS), Take(GALWAX))
    assert game.events == [
        events.Played(SULTAN, CUSTOMS, doubled=False),
        events.Discarded(CAPTAIN, (RIFLE,), "forced"),
        events.Took(GALWAX, (SNORER, CYBORG), eagle=True),
        events.PlanetRevealed(coming),
        events.Cleared(SULTAN, (CUSTOMS,)),
        events.Drew(SULTAN, 2, (MOTH, BUS)),
        events.TurnBegan(CAPTAIN),
    ]


def sites(first):
    return {"sites": {GALWAX: first, NOWHERE: Site(1), PIEROGION: Site(2)}}


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"hands": [[MOTH]]}, "two sides"),
        ({"discards": [[], [], []]}, "two sides"),
        ({"active": 2}, "seat"),
        ({"planet_deck": []}, "its planets"),
        ({"taken": [GALWAX]}, "its planets"),
        ({"eagle": KURVINOX}, "off the table"),
        (sites(Site(3)), "off the table"),
        (sites(Site(1)), "number of planets"),
        (sites(Site(0, [RIFLE])), "where it can't"),
        (sites(Site(0, [], (Marker("forged", 1),))), "where it can't"),
        ({"trophies": [BUS]}, "where it can't"),
        ({"hands": [[], [RIFLE]]}, "its cards"),
        ({"hands": [[RIFLE], [MOTH]]}, "its cards"),
        ({"trophies": [MOTH]}, "its cards"),
        ({"played": ["forged"]}, "its cards"),
        ({"pending": [bomba.Effect("deploy", 1)]}, "choice"),
        ({"turns": -1}, "impossible number"),
        ({"turns": 10**9}, "impossible number"),
        (sites(Site(0, [], (Marker(ROADWORKS, 99),))), "impossible number"),
        (sites(Site(0, [], (Marker(MOTH, -1),))), "impossible number"),
        (sites(Site(0, [], (Marker("", -1),))), "impossible number"),
        (sites(Site(0, traps=(Trap(PIANO, 3),))), "impossible number"),
        (sites(Site(0, traps=(Trap(MOTH, 3),))), "where it can't"),
        ({"shown": ((CYBORG,), ())}, "where it can't"),
        ({"power": 1}, "Sultan's turn"),
        ({"double": True}, "Sultan's turn"),
        ({"multi_fight": True}, "Sultan's turn"),
        ({"ending": "planets"}, "ending"),
        ({"ending": "species"}, "ending"),
    ],
    ids=str,
)
def test_verify_rejects_a_damaged_state(damage, complaint):
    game = sultan(MOTH, other=[RIFLE])
    with pytest.raises(ValueError, match=complaint):
        game.rules.verify(replace(game.state, **damage))


@pytest.mark.parametrize("ending", [None, "draw"])
def test_verify_rejects_a_win_that_went_unnoticed(ending):
    game = captain(DYNAMITE, **facing(WOBBLOID), trophies=TEN_ALIENS)
    game.make(Fight((WOBBLOID,), (DYNAMITE,)))
    with pytest.raises(ValueError, match="ending"):
        game.rules.verify(replace(game.state, ending=ending))


def test_verify_rejects_a_duel_that_goes_on_after_the_fifth_planet():
    game = sultan(taken=4)
    game.state.taken.append(game.state.planet_deck.pop())
    with pytest.raises(ValueError, match="number of planets"):
        game.rules.verify(game.state)


def test_verify_lets_every_species_and_every_cards_marker_lie_on_the_table():
    rules = bomba.Rules(small_set(patrol=[], sultan=[trick(("modify_planet", 1))]))
    state = rules.start(Random(0))
    site = next(iter(state.sites.values()))
    state.decks[SULTAN].remove("blob")
    site.aliens, site.markers = ["blob"], (Marker("home-made", 1),)
    rules.verify(state)
    site.markers = (Marker("home-made", 2),)
    with pytest.raises(ValueError, match="impossible number"):
        rules.verify(state)


@pytest.mark.parametrize(
    "forged", [("deploy", 0), ("deploy", 4), ("draw", 1), ("draw", 3)], ids=str
)
def test_verify_lets_an_effect_wait_only_as_printed_or_as_a_deploy_part_done(forged):
    game = sultan("home-made", MOTH, CYBORG, card=trick(("draw", 2), ("deploy", 3)))
    game.play("home-made")
    game.choose(MOTH, GALWAX)
    game.choose(CYBORG, GALWAX)
    assert game.state.pending == [bomba.Effect("deploy", 1)]
    with pytest.raises(ValueError, match="last card lacks"):
        game.rules.verify(replace(game.state, pending=[bomba.Effect(*forged)]))


def test_verify_rejects_a_marker_of_a_card_that_leaves_none():
    rules = bomba.Rules(small_set(patrol=[], sultan=[trick(("draw", 2))]))
    state = rules.start(Random(0))
    next(iter(state.sites.values())).markers = (Marker("home-made", 2),)
    with pytest.raises(ValueError, match="impossible number"):
        rules.verify(state)


def test_verify_does_not_let_a_deploy_take_the_amount_of_another_effect():
    game = sultan("home-made", card=trick(("draw", 3), ("deploy", 1)))
    game.play("home-made")
    with pytest.raises(ValueError, match="last card lacks"):
        game.rules.verify(replace(game.state, pending=[bomba.Effect("deploy", 2)]))
