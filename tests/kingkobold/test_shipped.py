"""The board of Indaria and the 64 cards."""

from random import Random

import pytest

from kingkobold import events
from tabletop.play.game import game_named
from tests.support.races import race

GAME = game_named("kingkobold")
KIT = GAME.load_kit()
RULES = GAME.rules(KIT, 4)

MOVES = {
    +1: "hiccup-boots grandmas-soup",
    +2: "sheep-taxi bouncy-mushroom busy-bees",
    +3: "tailwind kind-troll",
    +4: "snow-sledge flying-carpet",
    +5: "whale-spout giants-boot",
    +6: "dragon-ride",
    -1: "sticky-mud",
    -2: "runaway-lunch upside-down-map",
    -3: "troll-toll",
    -4: "dragon-sneeze",
    -5: "frog-spell",
}
# From squares 6, 14 and 20: where the kobolds end, who is to roll, and turns for seat 0 to miss.
OUTCOMES = {
    **{name: ([6 + by, 14, 20], 1, 0) for by, names in MOVES.items() for name in names.split()},
    **dict.fromkeys(["lucky-clover", "fairy-wish", "second-breakfast"], ([6, 14, 20], 0, 0)),
    **dict.fromkeys(["sleepy-flowers", "long-story"], ([6, 14, 20], 1, 1)),
    **dict.fromkeys(["magic-mirror", "mole-tunnel"], ([14, 6, 20], 1, 0)),
    **dict.fromkeys(["shooting-star", "firefly-parade"], ([15, 14, 20], 0, 0)),
    "grumpy-goose": ([6, 14, 17], 1, 0),
    "banana-skin": ([6, 14, 18], 1, 0),
}


@pytest.mark.parametrize("name", sorted({*RULES.cards, *OUTCOMES}))
def test_each_card_does_what_it_shows(name):
    game = race(".....*........*.....", at=[0, 14, 20], dice=[6], deck=[RULES.cards[name].effects])
    game.step(2)
    assert (game.positions, game.to_act, game.state.turns_to_miss[0]) == OUTCOMES[name]


def test_the_deck_has_64_cards_and_at_least_24_differ():
    assert len(RULES.start(Random(0)).deck) == 64
    assert len({card.name for card in KIT.deck.card}) >= 24


def test_at_least_half_the_cards_are_plain_moves_and_most_of_those_go_forward():
    deck = [RULES.cards[name].effects for name in RULES.start(Random(0)).deck]
    moves = [first.squares for first, *rest in deck if first.kind == "move" and not rest]
    assert len(moves) >= 32
    assert sum(squares > 0 for squares in moves) > len(moves) / 2


def test_indaria_has_72_squares_20_stars_and_4_arrows():
    board = RULES.board
    assert (board.squares, len(board.stars), len(board.arrows)) == (72, 20, 4)


def test_each_shortcut_has_a_colour_of_its_own():
    assert len({square.shortcut.colour for square in KIT.board.squares if square.shortcut}) == 4


def test_a_race_of_four_lasts_about_15_rounds():
    told = []
    for seed in range(100):
        chance = Random(seed)
        state = RULES.start(chance)
        while moves := RULES.moves(state):
            RULES.play(state, moves[0], chance, told.append)
    turns = sum(isinstance(event, events.TurnBegan) for event in told)
    assert 12 <= turns / 4 / 100 <= 18
