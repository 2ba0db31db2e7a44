"""A guest plays each move again. No true move may fail that, with any deck or house rule."""

from random import Random

import pytest

from benchmarks.wild_decks import duel_kit, race_kit, wild_duel_deck, wild_position, wild_race_deck
from tabletop.base.paths import shipped
from tabletop.games.bomba.deck import SETS
from tabletop.games.kingkobold.files import BOARDS
from tabletop.play.game import game_named
from tabletop.play.match import Match
from tabletop.play.retelling import retell


def check_a_game(game, kit, players, seed, opening=None, most_moves=300):
    rules, chance = game.rules(kit, players), Random(seed)
    match = Match.begin(rules, seed, [None] * players, opening)
    while match.to_act is not None and (number := len(match.steps)) < most_moves:
        match.play(chance.choice(rules.some_moves(match.state)))
        step = match.steps[-1]
        for seat in range(2):
            luck = game.known_luck(kit, [rules.seen(event, seat) for event in step.events], seat)
            views, last = retell(
                rules,
                match.view_after(number, seat),
                luck,
                step.move if seat == step.seat else None,
                lambda state, seat=seat: rules.view(state, seat),
            )
            assert views == [view for _, view in match.unfold(number, seat)]
            assert rules.view(last, seat) == match.view_after(number + 1, seat)


def seeds(quick, long):
    return pytest.mark.parametrize(
        "seeds", [range(quick), pytest.param(range(quick, long), marks=pytest.mark.long)]
    )


@seeds(3, 30)
@pytest.mark.parametrize("name", SETS)
def test_every_move_of_a_duel_is_retold_as_it_was(name, seeds):
    game = game_named("bomba")
    kit = game.load_kit(deck=shipped(SETS[name]))
    for seed in seeds:
        check_a_game(game, kit, 2, seed)


@seeds(8, 80)
def test_so_is_every_move_with_a_wild_deck(seeds):
    for seed in seeds:
        kit = duel_kit(wild_duel_deck(chance := Random(seed), 120))
        opening = wild_position(kit.rules, chance) if seed % 2 else None
        check_a_game(game_named("bomba"), kit, 2, seed, opening, 40)


@seeds(6, 60)
def test_every_move_of_a_race_is_retold_under_any_house_rules(seeds):
    game = game_named("kingkobold")
    kits = [game.load_kit(shipped(board)) for board in BOARDS.shipped]
    for seed in seeds:
        chance, usual = Random(seed), kits[seed // 2 % len(kits)]
        kit = race_kit(wild_race_deck(chance, 12), usual) if seed % 2 else usual
        kit = game.with_house_rules(kit, {rule: chance.random() < 0.5 for rule in game.house_rules})
        check_a_game(game, kit, chance.randint(2, 4), seed, most_moves=150)
