"""What each move tells, and which events can't be taken back."""

import pytest

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Exchange, Fight, Fly, Place, Play, Target
from tests.support.duel_positions import (
    BUS,
    CYBORG,
    DUPA,
    DYNAMITE,
    GALWAX,
    GLOVEBOX,
    MKBEWE,
    MOTH,
    NOWHERE,
    PIANO,
    RIFLE,
    RULES,
    WOBBLOID,
    captain,
    facing,
    sultan,
    trick,
)


def test_a_landing_tells_the_planet_and_the_aliens():
    game = sultan(CYBORG, MOTH)
    game.make(Place(GALWAX, (CYBORG, MOTH)))
    assert game.events[0] == events.Placed(GALWAX, (CYBORG, MOTH))


def test_an_exchange_tells_the_discards_and_then_the_new_deck():
    game = sultan(BUS, deck=[])
    game.make(Exchange())
    assert game.events[:3] == [
        events.Discarded(SULTAN, (BUS,), "exchange"),
        events.Reshuffled(SULTAN),
        events.Drew(SULTAN, 1, (BUS,)),
    ]


def test_a_flight_tells_both_its_ends_and_then_the_discards():
    game = captain(RIFLE, eagle=GALWAX)
    game.make(Fly(NOWHERE, (RIFLE,)))
    assert game.events[:2] == [
        events.EagleMoved(CAPTAIN, GALWAX, NOWHERE),
        events.Discarded(CAPTAIN, (RIFLE,), "flight"),
    ]


def test_a_fight_tells_the_planet_the_aliens_the_weapons_and_their_strength():
    game = captain(DYNAMITE, DYNAMITE, **facing(WOBBLOID))
    game.make(Fight((WOBBLOID,), (DYNAMITE, DYNAMITE)))
    assert game.events[0] == events.Fought(GALWAX, (WOBBLOID,), (DYNAMITE, DYNAMITE), 2)


def test_a_fight_has_used_up_mkbewe_and_dupa_by_the_time_it_is_told():
    game, waiting = captain(MKBEWE, DUPA, DYNAMITE, **facing(MOTH)), set()
    game.make(Play(MKBEWE), Play(DUPA))

    def tell(event):
        waiting.add((game.state.multi_fight, game.state.double))

    game.rules.play(game.state, Fight((MOTH,), (DYNAMITE,)), game.chance, tell)
    assert waiting == {(False, False)}


@pytest.mark.parametrize(
    ("card", "target", "event"),
    [
        (GLOVEBOX, Target(RIFLE), events.Recovered(CAPTAIN, RIFLE)),
        (PIANO, Target(MOTH, GALWAX), events.Eliminated(GALWAX, MOTH)),
    ],
)
def test_a_card_tells_what_it_acted_on(card, target, event):
    game = captain(card, on={GALWAX: [MOTH]}, used=[RIFLE])
    game.make(Play(card, target))
    assert game.events[:2] == [events.Played(CAPTAIN, card, doubled=False), event]


def test_a_moved_alien_is_told_with_both_planets():
    game = sultan(BUS, on={GALWAX: [MOTH]})
    game.play(BUS, MOTH, GALWAX, NOWHERE)
    assert game.events[1] == events.AlienMoved(SULTAN, MOTH, GALWAX, NOWHERE)


def test_a_marker_is_told_with_its_planet_and_strength():
    game = captain("home-made", card=trick(("modify_planet", 4)))
    game.play("home-made", planet=NOWHERE)
    assert game.events[1] == events.Marked(CAPTAIN, NOWHERE, 4)


@pytest.mark.parametrize(
    ("event", "final"),
    [
        (events.Drew(SULTAN, 1, (MOTH,)), True),
        (events.Reshuffled(SULTAN), True),
        (events.PlanetRevealed(GALWAX), True),
        (events.Discarded(SULTAN, (MOTH,), "forced"), True),
        (events.TurnBegan(CAPTAIN), True),
        (events.Ended(None, "draw"), True),
        (events.Discarded(CAPTAIN, (RIFLE,), "flight"), False),
        (events.Played(SULTAN, BUS, doubled=False), False),
        (events.Placed(GALWAX, (MOTH,)), False),
    ],
    ids=str,
)
def test_a_move_is_final_once_it_reveals_a_card_or_ends_the_turn(event, final):
    assert RULES.is_final(event) is final
