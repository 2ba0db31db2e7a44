"""The choice of cards at a duel's set-up."""

import pygame

from tabletop.base.address import Address
from tabletop.base.paths import shipped
from tabletop.games.bomba.game import GAME
from tabletop.screens.network.joining import join
from tabletop.storage import library
from tests.support.samples import kind_named
from tests.support.tables import together

USUAL, AFTER_HOURS, OWN = ("set", "bomba"), ("set", "bomba-after-hours"), ("file", "bomba")


def deck(name):
    return GAME.load_kit(deck=shipped(f"assets/decks/{name}.toml")).deck


def played_with(player):
    return player.scene.match.setup.kit.deck


def chosen(player):
    spots = (
        spot for spot in player.app.lay_out().hotspots if spot.key in (USUAL, AFTER_HOURS, OWN)
    )
    return [spot.key for spot in spots if spot.says.endswith(", chosen")]


def test_a_plain_duel_takes_one_press_and_has_the_usual_cards(window):
    player = window()
    player.clicks("bomba")
    assert chosen(player) == [USUAL]
    player.press(pygame.K_RETURN)
    assert played_with(player) == deck("bomba")


def test_the_set_is_remembered_and_kept_by_a_rematch(window):
    player = window(speed="instant")
    player.clicks("bomba", AFTER_HOURS)
    player.app.io.collect(wait=True)
    player = window(speed="instant")
    player.clicks("bomba")
    assert chosen(player) == [AFTER_HOURS]
    player.clicks("start")
    first = player.scene.match
    first.resign(1)
    player.until(lambda: player.offers("rematch"), play=False)
    player.clicks("rematch")
    assert player.scene.match is not first
    assert played_with(player) == deck("bomba-after-hours")


def test_a_users_deck_takes_the_third_tile_until_a_set_is_chosen(window):
    own = library.begin_new(kind_named("bomba"))
    player = window()
    player.clicks("bomba", OWN)
    player.wait(0.3)
    player.clicks(("item", own.name))
    assert chosen(player) == [OWN]
    assert "My deck" in player.words()
    player.clicks(USUAL)
    assert chosen(player) == [USUAL]
    assert "My deck" not in player.words()


def test_a_tutorial_has_the_usual_cards_whatever_is_chosen(window):
    player = window()
    player.clicks("bomba", AFTER_HOURS)
    player.app.navigate.to_tutorial("bomba", "captain")
    assert played_with(player) == deck("bomba")


def test_a_guest_plays_with_the_set_that_the_host_chose(window):
    host, guest = (window(speed="instant") for _ in range(2))
    host.app.navigate.to_setup("bomba", hosting=True)
    host.clicks(AFTER_HOURS, "start")
    join(guest.app, Address.of(host.app.link.addresses[0]))
    together(lambda: host.offers("let in"), [host, guest])
    host.clicks("let in", "start")
    together(lambda: guest.app.link.match, [host, guest])
    assert guest.app.link.match.setup.kit.deck == deck("bomba-after-hours")
