"""The Captain's traps, and his cards that add to a fight."""

from bomba import CAPTAIN, Ability, events
from bomba.moves import Fight, Fly, Place
from tests.support.duel_positions import (
    CYBORG,
    DUPA,
    GALWAX,
    KURVINOX,
    MOTH,
    MUNCHER,
    NOWHERE,
    RIFLE,
    SKURWOL,
    TEN_ALIENS,
    WOBBLOID,
    captain,
    facing,
    trapped,
    trick,
)


def test_ruling_15_a_trap_catches_the_strongest_newcomer_that_it_can_and_is_used_up():
    game = trapped(KURVINOX, SKURWOL, CYBORG, on={GALWAX: [MOTH]})
    game.make(Place(GALWAX, (CYBORG, KURVINOX, SKURWOL)))
    assert (game.state.trophies, game.state.sites[GALWAX].traps) == ([SKURWOL], ())
    assert game.told(events.TrapSprung) == [events.TrapSprung(GALWAX, "home-made", SKURWOL)]


def test_ruling_15_a_trap_waits_while_stronger_aliens_land():
    game = trapped(CYBORG)
    game.make(Place(GALWAX, (CYBORG,)))
    assert (game.state.trophies, len(game.state.sites[GALWAX].traps)) == ([], 1)


def test_ruling_15_a_trapped_alien_is_defeated_before_it_can_use_its_landing():
    abilities = [Ability("landing", "modify_planet", -3), Ability("defeated", "modify_planet", -1)]
    game = trapped(MOTH, abilities={MOTH: abilities})
    game.make(Place(GALWAX, (MOTH,)))
    assert game.strength(GALWAX) == 7 - 1


def test_ruling_15_a_trap_can_win_the_duel_in_the_sultans_turn():
    game = trapped(WOBBLOID, trophies=TEN_ALIENS)
    game.make(Place(GALWAX, (WOBBLOID,)))
    assert (game.winner, game.events[-1]) == (CAPTAIN, events.Ended(CAPTAIN, "aliens"))


def test_ruling_16_power_adds_to_the_fight_can_be_doubled_and_still_takes_a_weapon():
    game = captain(DUPA, "home-made", RIFLE, **facing(MUNCHER), card=trick(("power", 2), star=True))
    game.play(DUPA)
    game.play("home-made")
    assert game.offered(Fight) == {Fight((MUNCHER,), (RIFLE,))}
    game.make(Fight((MUNCHER,), (RIFLE,)))
    assert (game.told(events.Fought)[0].strength, game.state.power) == (4, 0)


def test_ruling_16_power_lapses_at_the_end_of_the_turn():
    game = captain("home-made", card=trick(("power", 2), star=True))
    game.play("home-made")
    game.make(Fly(NOWHERE))
    assert game.state.power == 0
