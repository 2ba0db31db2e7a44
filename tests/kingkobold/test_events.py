"""What each move tells, and which events can't be taken back."""

import pytest

from kingkobold import Roll, events
from kingkobold.state import Phase
from tests.support.races import MISS_TURN, NEXT_STAR, ROLL_AGAIN, SWAP, leader_back, opening, race


def test_a_tie_tells_who_rolls_again():
    game = opening(3, dice=[5, 2, 5])
    game.step(3)
    assert game.events[-1] == events.Tied((0, 2))


def test_two_dice_are_told_together():
    game = race("......", dice=[2, 5], two_dice=True)
    game.step()
    assert game.events == [events.RolledTwo(0, (2, 5))]


def test_a_shortcut_is_told_as_a_move_of_its_own():
    game = race(">...", to=[3], dice=[1])
    game.step()
    assert game.told(events.Moved) == [
        events.Moved(0, 0, 1, "die"),
        events.Moved(0, 1, 3, "shortcut"),
    ]


@pytest.mark.parametrize(
    ("card", "event"),
    [
        (ROLL_AGAIN, events.RollsAgain(0)),
        (MISS_TURN, events.FellAsleep(0)),
        (SWAP, events.Swapped(0, 1)),
        (NEXT_STAR, events.Moved(0, 1, 3, "card")),
        (leader_back(1), events.Moved(1, 5, 4, "card")),
    ],
)
def test_a_card_tells_what_it_did(card, event):
    game = race("*.*...", at=[0, 5], dice=[1], deck=[card])
    game.step(2)
    assert game.events[2:4] == [events.Drew(0, "card 0"), event]


@pytest.mark.parametrize(("pips", "kind"), [(1, events.Moved), (6, events.Overshot)])
def test_the_die_is_put_away_by_the_time_its_move_and_a_missed_turn_are_told(pips, kind):
    game, shown = race("...", dice=[pips], exact_finish=True), {}
    game.state.turns_to_miss[1] = 1

    def tell(event):
        shown[type(event)] = game.state.phase, game.state.rolls[:]

    game.rules.play(game.state, Roll(), game.chance, tell)
    assert shown[kind] == shown[events.TurnMissed] == (Phase.MOVE, [])


@pytest.mark.parametrize(
    ("event", "final"),
    [
        (events.Rolled(0, 1, Phase.MOVE), True),
        (events.RolledTwo(0, (1, 2)), True),
        (events.Drew(0, "card 0"), True),
        (events.TurnBegan(1), True),
        (events.Crowned(0), True),
        (events.CalledOff(), True),
        (events.Moved(0, 0, 1, "die"), False),
        (events.FightBegan(0, 1), False),
    ],
    ids=str,
)
def test_a_move_is_final_once_it_takes_luck_or_ends_the_turn(event, final):
    assert race("...").rules.is_final(event) is final
