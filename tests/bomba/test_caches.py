"""What is done for speed must not show in a duel."""

import gc
import weakref
from itertools import combinations
from random import Random

import pytest

from bomba.legal import Refusal
from bomba.memo import Memo
from bomba.moves import Play
from bomba.subsets import subsets
from tests.support.duel_positions import MKBEWE, captain
from tests.support.duels import at_random, home_made, positions_in, shipped


def test_a_memo_works_each_value_out_once_and_stays_within_its_size():
    asked = []
    memo = Memo(lambda n: asked.append(n) or -n, 3)
    assert [memo[n] for n in (1, 2, 1, 3, 2)] == [-1, -2, -1, -3, -2]
    assert asked == [1, 2, 3]
    for n in range(20):
        assert memo[n] == -n
        assert len(memo) <= 3


@pytest.mark.parametrize("cards", ["", "a", "aaaa", "abcde", "aabccc"])
@pytest.mark.parametrize("most", [0, 1, 3, 6])
def test_subsets_keep_their_order_since_a_seed_picks_moves_by_place(cards, most):
    expected = {subset for size in range(most + 1) for subset in combinations(cards, size)}
    by_counts = sorted(expected, key=lambda subset: [subset.count(kind) for kind in "abcde"])
    assert list(subsets(tuple(cards), most)) == by_counts


@pytest.mark.parametrize("make", [shipped, home_made])
def test_the_list_of_moves_is_the_callers_to_change(make):
    for rules, state, moves in positions_in(make, range(15)):
        before = moves[:]
        rules.moves(state).clear()
        assert rules.moves(state) == before


@pytest.mark.parametrize("make", [shipped, home_made])
def test_a_move_does_the_same_whether_or_not_anybody_listens(make):
    chance = Random(0)
    for rules, state, moves in positions_in(make, range(30)):
        if moves:
            move, told = at_random(rules, state, moves, chance), []
            heard, unheard = state.copy(), state.copy()
            rules.play(heard, move, Random(1), told.append)
            rules.play(unheard, move, Random(1))
            assert heard == unheard


def test_listing_and_playing_moves_keeps_no_cards_alive():
    used = [weakref.ref(rules.cards) for rules, _, _ in positions_in(home_made, range(5))]
    gc.collect()
    assert used
    assert not any(cards() for cards in used)


def test_a_play_with_something_else_for_a_target_is_refused():
    duel = captain(MKBEWE)
    assert duel.refusal(Play(MKBEWE)) is None
    assert duel.refusal(Play(MKBEWE, (None, None, None))) is Refusal.BAD_TARGET
