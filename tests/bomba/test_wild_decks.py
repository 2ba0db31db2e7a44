"""No deck within the limits makes the computer slow, or its moves illegal or senseless."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from benchmarks.wild_decks import duel_kit, wild_duel_deck, wild_position
from bomba import CAPTAIN
from bomba.fights import beatable_groups, strongest_volley
from bomba.memo import Memo
from bomba.moves import Fight, Play
from bomba.sample import MOST_EFFECTS
from bomba.strength import can_be_taken, guards, toughness
from bomba.subsets import subsets
from bomba.tactics import hard, hindsight
from bomba.tactics.narrow import narrow
from bomba.tactics.shortlist import WIDE, shortlist
from tabletop.base.sliced import run_to_end
from tabletop.cli.simulate import simulate
from tabletop.games.bomba.hint import hint_for
from tabletop.play.match import Match
from tabletop.play.seats import LEVELS
from tests.support.duel_positions import GAME
from tests.support.duels import home_made, positions_in, rearranged, shipped
from tests.support.hordes import BROUGHT, horde_in_reach
from tests.support.work import counted


@pytest.fixture(autouse=True)
def a_sixteenth_of_the_thought(monkeypatch):
    monkeypatch.setattr(hard, "TRIALS", hard.TRIALS // 16)
    for module in (hard, hindsight):
        monkeypatch.setattr(module, "EFFORT", module.EFFORT // 16)


def wild(seeds, most_cards=600):
    for seed in seeds:
        chance = Random(seed)
        kit = duel_kit(wild_duel_deck(chance, most_cards))
        yield kit, wild_position(kit.rules, chance)


def match_of(level, kit, state=None):
    return Match.begin(kit.rules, 1, GAME.make_players(kit, [level] * 2), state)


@pytest.mark.parametrize("level", LEVELS)
def test_no_move_takes_ten_times_the_work_of_the_shipped_decks_hardest(level):
    decks, moves, usual_moves = (5, 2, 6) if level == "hard" else (16, 6, 60)
    usual, match = 0, match_of(level, GAME.load_kit())  # With cold caches, as the others have.
    for _ in range(usual_moves):
        with counted() as work:
            match.advance()
        usual = max(usual, work.calls)
    for kit, state in wild(range(decks)):
        match = match_of(level, kit, state)
        for _ in range(moves):
            with counted(10 * usual):
                match.advance()
        kit.rules.verify(match.state)


def test_a_hint_and_a_review_have_words_and_figures_for_any_move():
    for kit, state in wild(range(20, 24)):
        rules, view = kit.rules, kit.rules.view(state, state.active)
        move = rules.some_moves(state)[-1]
        assert hindsight.doubt(rules, view, move) <= 1
        cost, line = run_to_end(hindsight.regret(rules, view, move))
        assert -1 <= cost <= 1
        assert rules.refusal(state, line.moves[0]) is None
        assert run_to_end(hint_for(kit, view)).reason
        assert 0 <= run_to_end(hindsight.sultans_chance(rules, state, Random(0))) <= 1


def test_a_sample_of_the_moves_is_legal_and_shows_no_hidden_card():
    for kit, state in wild(range(40)):
        moves = kit.rules.some_moves(state)
        assert 0 < len(moves) == len(set(moves)) <= 256
        assert not any(kit.rules.refusal(state, move) for move in moves)
        assert kit.rules.some_moves(rearranged(state, Random(0))) == moves


def test_what_is_legal_in_a_narrowed_position_is_legal_in_the_whole():
    for kit, state in wild(range(40, 80)):
        cards, small = kit.rules.cards, state.copy()
        narrow(cards, small)
        assert not any(kit.rules.refusal(state, move) for move in shortlist(cards, small, WIDE))
        assert all(
            can_be_taken(cards, small, at) == can_be_taken(cards, state, at) for at in state.sites
        )


def test_nothing_is_left_out_with_the_usual_deck():
    for rules, state, moves in positions_in(shipped, range(10)):
        small = state.copy()
        assert not narrow(rules.cards, small)
        assert (small, rules.some_moves(state)) == (state, moves)


def test_the_strongest_volley_and_the_beatable_groups_are_those_of_trying_every_set():
    for seed in range(150):
        chance = Random(seed)
        rules, doubled = home_made(chance), seed % 2 == 0
        cards = rules.cards
        if cards.weapons and cards.aliens:
            held = tuple(sorted(chance.choices(list(cards.weapons), k=6)))
            sets = (laid for size in range(1, 7) for laid in combinations(held, size))
            most = max(cards.firepower(laid, doubled) for laid in sets)
            best = strongest_volley(cards, held, doubled)
            assert (cards.firepower(best, doubled), Counter(best) <= Counter(held)) == (most, True)
            state = rules.start(chance)
            state.eagle, state.multi_fight = (planet := next(iter(state.sites))), True
            crowd = state.sites[planet].aliens = sorted(chance.choices(list(cards.aliens), k=6))
            beaten = {
                (group, needed)
                for group in subsets(tuple(crowd), 6)[1:]
                if (needed := toughness(cards, planet, group)) <= most
                and guards(cards, group) in (list(group), guards(cards, crowd))
            }
            found = beatable_groups(cards, state, most, len(beaten))
            assert (len(found), set(found)) == (len(beaten), beaten)
            assert not beaten or beatable_groups(cards, state, most, len(beaten) - 1) is None


def test_a_memo_keeps_within_its_room_however_large_its_entries():
    memo = Memo(range, 100, lambda key, value: len(value))
    for size in (60, 30, 30, 50, 1000, 1):
        assert len(memo[size]) == size
        assert 0 < sum(map(len, memo.values())) <= 100


@pytest.mark.parametrize("deck", ["horde", "armoury-mild", "eight-kinds"])
def test_normal_still_beats_random_with_a_wild_deck(deck):
    kit = GAME.load_kit(deck=BROUGHT / f"{deck}.toml")
    with counted(1_500_000):
        simulate(GAME, kit, ["normal", "normal"], games=1, seed=1, jobs=1)
    assert simulate(GAME, kit, ["random", "normal"], games=4, seed=1, jobs=1).wins == [0, 4]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_captain_finds_a_win_in_a_huge_hand_and_a_horde(level):
    horde = horde_in_reach()
    horde["state"].multi_fight = False
    match = match_of(level, GAME.load_kit(deck=horde["deck"]), horde["state"])
    with counted(300_000):
        assert match.advance() and match.advance()
    assert [type(step.move) for step in match.steps] == [Play, Fight]
    assert match.winner == CAPTAIN


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_of_a_thousand_free_draws_is_cut_short(level):
    match = match_of(level, GAME.load_kit(deck=BROUGHT / "loop.toml"))
    with counted(600_000):
        match.advance()
    while match.state.turns == 1:
        assert len(match.steps) <= MOST_EFFECTS
        match.advance()
