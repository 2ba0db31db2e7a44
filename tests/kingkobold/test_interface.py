"""What the engine promises to a program that uses it."""

from dataclasses import replace
from random import Random

import pytest

import kingkobold
from kingkobold import Board, Card, Draw, Effect, IllegalMoveError, Roll, Rules, events
from kingkobold.rules import Refusal
from kingkobold.state import Phase
from tests.support.races import move, race


def test_the_public_names_are_pinned():
    names = ["Board", "Card", "Draw", "Effect", "IllegalMoveError", "Pick", "Roll", "Rules"]
    assert kingkobold.__all__ == sorted([*names, "Keep"])


def test_the_public_names_suffice_to_run_a_race():
    board = Board(12, stars=frozenset({3, 7}), arrows={5: 9})
    rules = Rules(board, [Card("gust", (Effect("move", 2),), copies=3)], players=3)
    chance = Random(1)
    state = rules.start(chance)
    while rules.to_act(state) is not None:
        rules.play(state, Draw() if Draw() in rules.moves(state) else Roll(), chance)
    assert rules.view(state, None).positions[rules.winner(state)] == 13


@pytest.mark.parametrize(
    ("dice", "wrong", "reason"),
    [
        ([], Draw(), Refusal.ROLL_FIRST),
        ([2], Draw(), Refusal.ROLL_FIRST),
        ([1], Roll(), Refusal.DRAW_FIRST),
        ([6], Roll(), Refusal.OVER),
        ([6], Draw(), Refusal.OVER),
    ],
)
def test_a_refusal_gives_its_reason(dice, wrong, reason):
    game = race("*..", at=[0, 2], dice=dice)
    game.step(len(dice))
    assert game.rules.refusal(game.state, wrong) is reason
    with pytest.raises(IllegalMoveError, match=reason):
        game.rules.play(game.state, wrong, Random(0))


def test_events_tell_a_turn_in_order():
    game = race("..*...", at=[1, 3], dice=[2, 6, 1, 2], deck=[move(+1)])
    game.take_turn()
    assert game.events == [
        events.Rolled(0, 2, Phase.MOVE),
        events.Moved(0, 1, 3, "die"),
        events.FightBegan(0, 1),
        events.Rolled(0, 6, Phase.FIGHT),
        events.Rolled(1, 1, Phase.FIGHT),
        events.FightWon(0, 1),
        events.Rolled(1, 2, Phase.FALL_BACK),
        events.Moved(1, 3, 1, "fall_back"),
        events.Drew(0, "card 0"),
        events.Moved(0, 3, 4, "card"),
        events.TurnBegan(1),
    ]


@pytest.mark.parametrize(
    ("stars", "arrows"),
    [({0}, {}), ({6}, {}), ((), {6: 7}), ((), {3: 3}), ((), {3: 1}), ((), {3: 6}), ({3}, {3: 4})],
)
def test_a_board_with_a_misplaced_star_or_arrow_is_refused(stars, arrows):
    with pytest.raises(ValueError, match="square"):
        Board(5, frozenset(stars), arrows)


@pytest.mark.parametrize("deck", [[], [Card("a", move(1), 0)], [Card("a", move(1))] * 2])
def test_a_deck_with_no_card_or_with_twin_ids_is_refused(deck):
    with pytest.raises(ValueError, match="a deck needs"):
        Rules(Board(5), deck, 2)


FIGHT = {"phase": Phase.FIGHT, "positions": [2, 2, 0], "rollers": [0, 1]}
PICK = {"phase": Phase.PICK, "rolls": [1, 6]}


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"deck": []}, "its cards"),
        ({"discards": ["card 0"]}, "its cards"),
        ({"deck": ["forged"]}, "its cards"),
        ({"positions": [1, 2]}, "number of kobolds"),
        ({"turns_to_miss": []}, "number of kobolds"),
        ({"positions": [-1, 2, 0]}, "off the path"),
        ({"positions": [6, 2, 0]}, "off the path"),
        ({"active": 3}, "seat"),
        ({"first": -1}, "seat"),
        ({"rollers": [7]}, "seat"),
        ({"phase": Phase.OVER, "winner": 3}, "seat"),
        ({"rollers": []}, "nobody has the die"),
        ({"rolls": [3]}, "nobody has the die"),
        ({"rollers": [0, 1, 2, 0]}, "more dice"),
        ({"phase": Phase.DRAW, "rolls": [1] * 4}, "more dice"),
        ({**FIGHT, "rollers": [0, 0]}, "fight"),
        ({**FIGHT, "rollers": [0, 1, 2]}, "fight"),
        ({**FIGHT, "rollers": [0, 2]}, "share"),
        ({**FIGHT, "positions": [2, 2, 2]}, "share"),
        ({**FIGHT, "rolls": [7]}, "impossible number"),
        ({"positions": [2, 2, 0]}, "share"),
        ({"turns_to_miss": [0, -1, 0]}, "impossible number"),
        ({"extra_rolls": -1}, "impossible number"),
        ({"rounds": -1}, "impossible number"),
        ({"turns": 10**9}, "impossible number"),
        ({"cards_this_turn": -1}, "impossible number"),
        ({**FIGHT, "rolls": [0]}, "impossible number"),
        (PICK, "choice"),
        ({"effects": list(move(+1))}, "last card lacks"),
        ({"winner": 1}, "winner"),
        ({"phase": Phase.OVER, "winner": 1}, "winner"),
        ({"phase": Phase.OVER, "positions": [6, 2, 0]}, "winner"),
    ],
    ids=str,
)
def test_verify_rejects_a_damaged_state(damage, complaint):
    game = race(".....", at=[1, 2, 0])
    with pytest.raises(ValueError, match=complaint):
        game.rules.verify(replace(game.state, **damage))


@pytest.mark.parametrize("damage", [{"rollers": [1]}, {"rolls": [3]}], ids=str)
def test_verify_lets_only_the_active_kobold_pick_and_only_from_two_dice(damage):
    game = race(".....", two_dice=True)
    sound = replace(game.state, **PICK)
    game.rules.verify(sound)
    with pytest.raises(ValueError, match="choice"):
        game.rules.verify(replace(sound, **damage))


def test_verify_lets_only_effects_of_the_card_drawn_last_wait():
    game = race("**....", at=[0, 3], dice=[1], deck=[move(+1), move(+1) * 2, move(+2)])
    game.step(3)
    assert (game.state.phase, game.state.effects) == (Phase.FIGHT, list(move(+1)))
    game.rules.verify(game.state)
    drawn_last = replace(game.state, deck=[], discards=[*game.state.discards, "card 2"])
    with pytest.raises(ValueError, match="last card lacks"):
        game.rules.verify(drawn_last)
