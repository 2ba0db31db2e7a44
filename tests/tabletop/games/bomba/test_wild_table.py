"""Huge hands and hordes at the table."""

import shutil
from pathlib import Path
from random import Random

import pytest

from benchmarks.wild_decks import duel_kit, wild_duel_deck, wild_position
from bomba import CAPTAIN
from bomba.moves import Fight
from tabletop.games.bomba import forecast
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.hint import Hint
from tabletop.games.bomba.ui.autoplay import pick
from tabletop.session.session import new_session
from tests.support.hordes import BROUGHT, horde_in_reach
from tests.support.work import counted

USUAL_FRAME = 10_000  # Calls, or somewhat more than the shipped deck takes.


def test_a_save_with_thirty_three_weapons_in_hand_opens_and_plays_on(window, tmp_path, brief):
    player = window(speed="instant")
    with counted(2_000_000):
        player.app.navigate.to_dropped_file(
            Path(shutil.copy(BROUGHT / "poisoned.kbsave", tmp_path))
        )
        player.wait(0.2)
        player.clicks("play")
        player.until(lambda: player.scene.match, play=False)
        player.wait(0.3)
    player.until(lambda: player.moves_made > 13)


@pytest.mark.parametrize("deck", ["armoury-mild", "eight-kinds"])
def test_the_preview_works_in_short_steps(deck, monkeypatch):
    monkeypatch.setattr(forecast, "DUELS", 2)
    duels = forecast.DuelForecast()
    work = duels.work(GAME.load_kit(deck=BROUGHT / f"{deck}.toml"))
    while duels.duels < 2:
        with counted(100_000):
            next(work, None)
    assert duels.wins.total() == 2


def test_a_stack_gives_one_card_for_each_click_and_takes_one_back(window):
    player = window("bomba", "normal,human", speed="instant", **horde_in_reach())
    first = ("hand", 0)
    player.clicks(first, first, first)
    assert player.scene.draft.names == ("w0",) * 3
    assert "3/12" in player.words()
    player.clicks(("put back", first))
    assert player.scene.draft.names == ("w0",) * 2
    twins = "alien", player.scene.playback.view.eagle, 0
    player.clicks(twins, twins)
    assert player.scene.draft.ready == Fight(("a0", "a0"), ("w0", "w0"))
    player.clicks(twins)
    assert player.scene.draft.foe_names == ("a0",)


def test_a_hint_turns_to_the_page_of_what_it_picks(window):
    player = window("bomba", "normal,human", speed="instant", **horde_in_reach())
    assert "1/3" in player.words()
    player.scene.suggest(Hint(Fight(("a29",), ("w0",)), ""))
    assert "3/3" in player.words()


@pytest.mark.parametrize("seed", range(4))
def test_moves_can_be_clicked_on_a_wild_table_whose_frames_take_the_usual_work(window, seed):
    chance, player = Random(seed), window(speed="instant")
    kit = duel_kit(wild_duel_deck(chance, 240))
    state = wild_position(kit.rules, chance)
    seats = GAME.seats(["normal", "human"] if state.active == CAPTAIN else ["human", "normal"])
    player.app.navigate.to_session(new_session(GAME, kit, seats, seed, opening=state))
    player.wait_to_move()
    with counted(USUAL_FRAME):
        player.app.lay_out()
    one_of_each = {type(move): move for move in kit.rules.some_moves(state)}
    for move in one_of_each.values():
        player.scene.draft = player.scene.draft.cleared()
        pick(player, player.scene, move)
        assert player.scene.draft.ready == move


def test_a_hand_opens_at_a_page_that_has_a_lit_card(window):
    deck = wild_duel_deck(Random(0), 240)
    deck["weapon"] = [{"id": f"w{n}", "title": "Pin", "strengths": [1]} for n in range(14)]
    draws = [{"kind": "draw", "cards": 1}]
    deck["patrol"] = [{"id": "more", "title": "More", "copies": 9, "effects": draws}]
    kit, player = duel_kit(deck), window(speed="instant")
    state = kit.rules.start(Random(0))
    state.active, state.decks[CAPTAIN] = CAPTAIN, ["more"] * 8
    state.hands[CAPTAIN] = [*kit.rules.cards.weapons, "more"]
    seats = GAME.seats(["normal", "human"])
    player.app.navigate.to_session(new_session(GAME, kit, seats, opening=state))
    player.wait_to_move()
    draft, stacks = player.scene.draft, player.scene.pieces.hand_stacks
    assert stacks.page > 0
    assert any(draft.is_lit(stack.places[0]) for stack in stacks.shown)
    player.clicks(("page", "hand", -1))
    assert not any(draft.is_lit(stack.places[0]) for stack in stacks.shown)
