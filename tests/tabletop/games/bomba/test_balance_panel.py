"""The balance at the foot of the card editor, and Even it out."""

import pygame
import pytest

from tabletop.content.deck_document import DeckDocument, deck_edit
from tabletop.games.bomba import forecast
from tabletop.games.bomba.balance import card_verdicts, evening
from tabletop.games.bomba.ui import balance_panel
from tabletop.games.bomba.ui.balance import even_out, words
from tests.support.balance_tour import in_editor, settle
from tests.support.no_mouse import by_gamepad, without_a_mouse


@pytest.fixture(autouse=True)
def few_duels(monkeypatch):
    monkeypatch.setattr(forecast, "DUELS", 4)
    monkeypatch.setattr(evening, "TRIES", 2)
    monkeypatch.setattr(balance_panel, "SLICE_SECONDS", 0.02)
    monkeypatch.setattr(even_out, "SLICE_SECONDS", 0.02)


@pytest.fixture
def player(window):
    return window(speed="instant", settings={"reduced_motion": True})


def change(player, *what):
    player.scene.edit(deck_edit(DeckDocument.set, *what))
    player.until(lambda: not player.scene.editing and not player.app.io.busy, play=False)


def test_it_settles_and_rests_and_starts_again_only_when_the_deck_plays_differently(player):
    in_editor(player)
    panel = player.scene.balance
    settle(player)
    first = panel.figures
    assert "12 duels" in player.words()
    assert f"{first.shares[0]:.0%}" in player.words()
    player.wait(1.5)
    assert player.app.resting
    change(player, "alien", "zork", "title", "Bob")
    assert panel.figures == first
    change(player, "alien", "zork", "strength", 30)
    assert panel.figures is None
    assert panel.busy
    settle(player)
    assert "The Sultan wins too often" in player.words()
    player.clicks("undo")
    player.tick(())
    assert panel.figures == first


def test_the_figures_outlast_a_trial_game(player):
    in_editor(player)
    settle(player)
    item, figures = player.scene.item, player.scene.balance.figures
    player.clicks("play")
    player.until(lambda: player.scene.match, play=False)
    player.app.navigate.to_editor(item)
    player.until(lambda: player.offers("even it out") and not player.app.io.busy, play=False)
    assert player.scene.balance.figures == figures


def test_it_says_that_it_is_testing_goes_on_behind_the_list_and_says_why_it_cannot_tell(
    player, monkeypatch
):
    monkeypatch.setattr(words, "FEWEST_DUELS", 12)
    monkeypatch.setattr(balance_panel, "SLICE_SECONDS", 0)
    in_editor(player)
    change(player, "alien", "zork", "strength", 99)
    assert "testing…" in player.words()
    player.clicks("flagged cards")
    assert "Still testing" in player.words()
    monkeypatch.setattr(balance_panel, "SLICE_SECONDS", 0.02)
    settle(player)
    assert "hard to blame one card" in player.words()
    player.clicks("close")
    assert "can't tell" in player.words()


def test_a_dead_card_is_counted_and_named(player, monkeypatch):
    monkeypatch.setattr(card_verdicts, "FEWEST_DUELS", 12)
    in_editor(player)
    change(player, "weapon", "rifle", "strengths", [0] * 9)
    settle(player)
    assert player.scene.balance.verdict("rifle").label == "Hardly played"
    assert player.scene.balance.verdict("zork") is None
    player.clicks("flagged cards")
    assert "Rifle\nOf use 0% of the times" in player.words()


def test_the_proposal_is_one_edit_that_keeps_its_figures_and_works_by_gamepad(player):
    path = in_editor(player)
    change(player, "alien", "zork", "strength", 4)
    before = path.read_bytes()
    without_a_mouse(player, by_gamepad)
    player.clicks("even it out")
    settle(player)
    search = player.app.scene.evening
    assert path.read_bytes() == before
    player.clicks("use these")
    player.until(lambda: player.scene.balance.forecast is search.trial, play=False)
    assert {p.id: p.strength for p in player.scene.file.content.planet} == search.strengths
    assert path.read_bytes() != before
    player.clicks("undo")
    assert path.read_bytes() == before


def test_cancel_changes_nothing(player):
    path = in_editor(player)
    before = path.read_bytes()
    player.clicks("even it out")
    assert player.app.scene.busy
    assert not player.offers("use these")
    player.clicks("cancel")
    assert player.app.scene is player.scene
    assert path.read_bytes() == before


def test_it_says_which_way_to_change_the_cards_if_planets_cannot_do_it(player, monkeypatch):
    monkeypatch.setattr(evening, "TRIES", 40)
    in_editor(player)
    for alien in ("blip", "zork", "grumbo"):
        change(player, "alien", alien, "strength", 99)
    player.clicks("even it out")
    settle(player)
    assert "Make his aliens weaker" in player.words()
    assert not player.offers("use these")


def test_a_listener_hears_the_figures_once_and_not_as_they_settle(player, ear):
    player.press(pygame.K_F2)
    in_editor(player)
    player.app.controls.put_focus("balance")
    settle(player)
    player.tick(())
    heard = ear.lately()
    assert heard.count("give or take") == 1
    assert "±" not in heard
