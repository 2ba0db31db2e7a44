"""The hard player, and what all levels have in common."""

import json
import math
from itertools import chain, islice
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Fly, Place, Play, Take
from bomba.tactics import hard, hindsight
from bomba.tactics.net import CERTAIN, UNIT, WEIGHTS, value_nets
from tabletop.base.sliced import run_to_end
from tabletop.play.match import Match
from tabletop.play.seats import LEVELS
from tests.support import duel_positions as the
from tests.support.duel_positions import (
    AFTER_HOURS,
    GALWAX,
    GAME,
    KIT,
    NOWHERE,
    RIFLE,
    RULES,
    USUAL,
    captain,
    facing,
    sultan,
)
from tests.support.duels import (
    home_made,
    normal,
    positions_in,
    printed_under_two_hash_seeds,
    rearranged,
    shipped,
)


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(hard, "TRIALS", 18)


def line_in(duel):
    view = duel.rules.view(duel.state, duel.to_act)
    return run_to_end(hard.best_line(duel.rules, view, Random(0))).moves


@pytest.mark.parametrize("kit", [USUAL, AFTER_HOURS], ids=["usual", "after hours"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_makes_the_same_move_when_the_hidden_cards_are_rearranged(level, kit):
    for rules, state, moves in islice(positions_in(lambda _: kit.rules, [3], normal), 0, 36, 4):
        twin = rearranged(state, Random(1))
        assert moves and twin != state
        matches = [Match(rules, 7, GAME.make_players(kit, [level] * 2), s) for s in (state, twin)]
        assert all(match.advance() for match in matches)
        assert matches[0].steps[0].move == matches[1].steps[0].move


def test_hard_picks_a_listed_move_with_any_cards():
    for rules, state, moves in islice(positions_in(home_made, range(24), longest=30), 0, None, 17):
        if moves:
            assert line_in(the.Duel(rules, state))[0] in moves


@pytest.mark.long
def test_a_seed_gives_the_same_lines_however_python_hashes_strings():
    script = (
        "from random import Random\n"
        "from bomba.tactics import hard\n"
        "from tabletop.base.sliced import run_to_end\n"
        "from tests.support.duels import normal, positions_in, shipped\n"
        "hard.TRIALS = 18\n"
        "for rules, state, _ in positions_in(shipped, [1], normal, 12):\n"
        "    view = rules.view(state, state.active)\n"
        "    print(run_to_end(hard.best_line(rules, view, Random(0))))"
    )
    one, other = printed_under_two_hash_seeds(script)
    assert one == other != b""


def test_the_packed_net_agrees_with_plain_arithmetic():
    weights = json.loads(WEIGHTS.read_bytes())
    for rules, state, moves in positions_in(shipped, [5], normal, 20):
        own, search = (
            weights[state.active],
            hard.thorough_search(rules, rules.view(state, state.active)),
        )
        runs = search.reader.runs(search.after(search.root, moves[0]))
        features = list(chain(*runs))
        rows = [
            row
            for feature, lowest, steps in zip(features, own["lowest"], own["steps"], strict=True)
            for row in steps[: max(0, feature - lowest)]
        ]
        units = [max(0, sum(column)) for column in zip(own["bias"], *rows, strict=True)]
        odds = (sum(units[: len(units) // 2]) - sum(units[len(units) // 2 :])) / UNIT
        assert value_nets()[state.active].chance(runs) == round(CERTAIN / (1 + math.exp(-odds)))


@pytest.mark.parametrize(
    ("duel", "move"),
    [
        (
            captain(*[RIFLE] * 3, **facing(the.SNORER, the.CYBORG), taken=4),
            Fight((the.CYBORG,), (RIFLE,) * 3),
        ),
        (
            captain(RIFLE, on={GALWAX: [the.SNORER, the.MOTH]}, taken=4),
            Fly,
        ),
        (sultan(on={GALWAX: [the.SNORER, the.MOTH]}, taken=4), Take(GALWAX)),
        (
            captain(
                the.SHORTCUT, the.DYNAMITE, on={NOWHERE: [the.WOBBLOID]}, trophies=the.TEN_ALIENS
            ),
            Play,
        ),
        (
            sultan(the.SNORER, the.MUNCHER, taken=4, other=[RIFLE] * 5),
            Place(GALWAX, (the.SNORER, the.MUNCHER)),
        ),
    ],
)
def test_hard_finds_the_plain_move(duel, move):
    line = line_in(duel)
    assert move in (line[0], type(line[0]))


def test_a_missed_win_is_regretted_and_the_best_move_is_not():
    duel = sultan(the.MOTH, on={GALWAX: [the.SNORER, the.MOTH]}, taken=4, trophies=the.TEN_ALIENS)
    view = RULES.view(duel.state, SULTAN)
    idle = Place(NOWHERE, (the.MOTH,))
    cost, better = run_to_end(hindsight.regret(RULES, view, idle))
    assert cost > 0.1
    assert better.moves == (Take(GALWAX),)
    assert run_to_end(hindsight.regret(RULES, view, Take(GALWAX)))[0] == 0


@pytest.mark.parametrize("kit", [KIT, USUAL, AFTER_HOURS], ids=["first", "usual", "after hours"])
@pytest.mark.parametrize("seat", [SULTAN, CAPTAIN])
def test_the_net_alone_beats_easy(seat, kit, monkeypatch):
    monkeypatch.setattr(hard, "MOST_CANDIDATES", 1)
    players = GAME.make_players(
        kit, ["hard" if side == seat else "easy" for side in (SULTAN, CAPTAIN)]
    )
    matches = [Match.begin(kit.rules, seed, players) for seed in range(8)]
    for match in matches:
        while match.advance():
            pass
    assert sum(match.winner == seat for match in matches) >= 6


@pytest.mark.parametrize("hand", [[the.MKBEWE, RIFLE], [the.SHORTCUT, RIFLE], [the.DUPA, RIFLE]])
def test_hard_does_not_play_a_card_only_to_fly_away(hand):
    on = {GALWAX: [the.SNORER, the.CYBORG], NOWHERE: [the.MUNCHER]}
    duel = captain(*hand, the.GRENADE, on=on, eagle=GALWAX)
    lines = hard.thorough_search(duel.rules, duel.rules.view(duel.state, CAPTAIN)).lines()
    assert {tuple(map(type, line.moves)) for line in lines} == {(Fly,)}


def test_hard_takes_no_shortcut_only_to_take_another():
    hand = the.SHORTCUT, the.SHORTCUT, the.DYNAMITE
    duel = captain(*hand, on={NOWHERE: [the.KURVINOX]}, eagle=GALWAX)
    lines = hard.thorough_search(duel.rules, duel.rules.view(duel.state, CAPTAIN)).lines()
    assert max(sum(isinstance(move, Play) for move in line.moves) for line in lines) == 1


@pytest.mark.parametrize(("held", "most_spent"), [(2, 1), (3, 1), (4, 2), (5, 3)])
def test_hard_parts_with_a_spare_card_only_for_a_fresh_one(held, most_spent):
    duel = captain(*[the.DYNAMITE] * held, **facing(the.KURVINOX))
    lines = hard.thorough_search(duel.rules, duel.rules.view(duel.state, CAPTAIN)).lines()
    moves = [line.moves[0] for line in lines]
    assert max(len(move.weapons) for move in moves if isinstance(move, Fight)) == most_spent
    assert max(len(move.discards) for move in moves if isinstance(move, Fly)) <= held - 2
