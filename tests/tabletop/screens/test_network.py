"""Hosting and joining from the menus, in two windows."""

import socket
from contextlib import closing
from types import SimpleNamespace

import psutil
import pygame
import pytest

from tabletop.base.address import Address
from tabletop.base.files import MEGABYTE
from tabletop.base.paths import home
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.net import adapters
from tabletop.screens.match.result import ResultScene
from tabletop.screens.network.joining import join
from tabletop.storage import save_folder
from tabletop.storage.results import read_results
from tests.support.guests import duel_with_pictures, race_of
from tests.support.network import LOOPBACK, Relay, eventually, free_port


def both(condition, *players, play=False):
    def turn():
        for player in players:
            player.step() if play and not isinstance(player.scene, ResultScene) else player.tick(())
        return condition()

    eventually(turn)


def listening():
    return [c for c in psutil.Process().net_connections() if c.status == psutil.CONN_LISTEN]


@pytest.fixture
def duel(window):
    host, guest = window(speed="instant"), window(speed="instant")
    host.clicks("play a friend", ("host", "bomba"))
    assert not listening()
    host.clicks("start")
    (address,) = host.app.link.addresses
    assert address in host.words()
    guest.clicks("play a friend", ("you", "new player"))
    guest.type("Ola")
    guest.clicks("done", "type a code")
    guest.type(address)
    guest.press(pygame.K_RETURN)
    both(lambda: host.offers("let in"), host, guest)
    assert "Waiting for the host to let you in." in guest.words()
    assert not host.offers("start")
    host.clicks("let in")
    host.clicks("start")
    both(lambda: isinstance(guest.scene, DuelScene), host, guest)
    return host, guest


def test_a_duel_is_hosted_joined_played_and_played_again_from_the_menus(duel):
    host, guest = duel
    assert guest.scene.names == ["Ola", "Captain"]
    both(lambda: all(isinstance(p.scene, ResultScene) for p in duel), *duel, play=True)
    assert host.scene.winner == guest.scene.winner == read_results()[0][0].winner
    both(lambda: not any(player.app.link.cost_of_leaving for player in duel), *duel)
    guest.clicks("swap sides")
    both(lambda: host.offers("agree"), *duel)
    host.clicks("agree")
    both(lambda: isinstance(guest.scene, DuelScene), *duel)
    assert (guest.scene.people, guest.scene.names) == ([1], ["Sultan", "Ola"])
    host.app.navigate.to_title()
    eventually(lambda: not listening())


def test_a_guest_is_not_told_to_wait_for_a_host_who_has_left(duel):
    host, guest = duel
    both(lambda: all(isinstance(p.scene, ResultScene) for p in duel), *duel, play=True)
    host.clicks("main menu")
    both(lambda: not guest.app.link.guest.connected, *duel)
    guest.clicks("rematch")
    assert "The host has left" in guest.words()


def test_the_host_sees_who_is_missing_and_hands_the_seat_to_the_computer(duel):
    host, guest = duel
    guest.clicks("pause", "main menu", "leave")
    both(lambda: host.offers("computer plays"), host)
    assert "Not connected: Ola." in host.words()
    host.clicks("computer plays")
    both(lambda: host.scene.awaited == 1, host)
    save_folder.entries()[0].path.unlink()  # The two share a home folder here.
    guest.app.navigate.to_title()
    guest.tick(())
    guest.clicks("continue")
    both(lambda: isinstance(guest.scene, DuelScene), host, guest)
    assert guest.moves_made == host.moves_made > 0


def test_leaving_has_a_cost_only_while_someone_would_bear_it(window):
    host, guest = players = window(speed="instant"), window(speed="instant")
    host.clicks("play a friend", ("host", "bomba"), "start")
    assert host.app.link.cost_of_leaving is None
    join(guest.app, Address.of(host.app.link.addresses[0]))
    both(lambda: host.offers("let in"), *players)
    host.clicks("let in")
    assert "sent away" in host.app.link.cost_of_leaving
    assert guest.app.link.cost_of_leaving is None
    host.clicks("start")
    both(lambda: isinstance(guest.scene, DuelScene), *players)
    assert "stops for everyone" in host.app.link.cost_of_leaving
    assert "Your seat is kept" in guest.app.link.cost_of_leaving


def test_a_guests_move_is_taken_while_the_host_is_in_a_menu(duel):
    host, guest = duel
    host.clicks("pause")

    def moved():
        guest.step()
        return guest.scene.playback.view.active == 1

    both(moved, host)
    assert host.scene.playback.view.active == 1


def test_opening_a_saved_network_game_listens_only_when_told_to(duel):
    host, guest = duel
    host.app.navigate.to_title()
    both(lambda: "The host can't be reached." in guest.words(), guest)
    host.app.navigate.to_save(save_folder.entries()[0])
    host.tick(())
    assert not listening()
    host.clicks("host it")
    both(lambda: guest.app.link.banner() is None and not host.app.link.host.away, host, guest)
    assert isinstance(host.scene, DuelScene)


def test_a_failure_to_connect_says_what_to_check(window):
    player = window()
    join(player.app, Address(LOOPBACK, free_port()))
    both(lambda: "Check that your friend has opened a table" in player.words(), player)


def test_a_guest_with_no_name_keeps_the_one_that_the_host_gave_the_seat(window):
    host, guest = window(speed="instant"), window(speed="instant")
    host.clicks("play a friend", ("host", "bomba"), "back", ("host", "bomba"), ("name", "sultan"))
    host.type("Anna")
    host.clicks("start")
    join(guest.app, Address.of(host.app.link.addresses[0]))
    both(lambda: host.offers("let in"), host, guest)
    host.clicks("let in", "start")
    assert host.scene.names == ["Anna", "Captain"]


def test_a_wrong_address_is_kept_to_be_mended(window):
    player = window(speed="instant")
    player.clicks("play a friend", "type a code")
    player.type("127.0.0.1:99999")
    player.clicks("done")
    assert "is neither a code" in player.words()
    assert player.app.scene.editor.text == "127.0.0.1:99999"
    player.clicks("back")
    assert player.offers("type a code")


def test_a_host_with_no_keys_is_offered_the_guests_own_seat_and_may_choose_another(window):
    host, guest = window(speed="instant"), window(speed="instant")
    host.app.navigate.to_session(race_of("Ala", "Ola", "Max").session)
    host.clicks("host it")
    join(guest.app, Address.of(host.app.link.addresses[0]))
    both(lambda: host.offers("choose a seat"), host, guest)
    assert not host.offers("let in")
    host.clicks("choose a seat", ("give", 1))
    both(lambda: guest.app.link.match, host, guest)
    host.app.navigate.to_title()
    next(home().glob("network/*.host")).unlink()
    host.app.navigate.to_save(save_folder.entries()[0])
    host.tick(())
    host.clicks("host it")
    join(guest.app, Address.of(host.app.link.addresses[0]))
    both(lambda: host.offers("let in"), host, guest)
    assert "asks for the seat of Ola." in host.words()
    host.clicks("choose a seat")
    seats = [spot.key[1] for spot in host.app.pointer.hotspots if spot.key[0] == "give"]
    assert (seats, guest.app.link.match) == ([1, 0, 2], None)
    guest.app.navigate.to_title()
    both(lambda: not host.app.scene.overlay, host)


def test_the_hosts_new_address_is_shown(window, monkeypatch):
    addresses = ["127.0.0.5"]
    monkeypatch.setattr(adapters, "own_addresses", lambda bind="": list(addresses))
    monkeypatch.setattr(adapters, "LOOK_SECONDS", 0.01)
    host = window(speed="instant")
    host.clicks("play a friend", ("host", "bomba"), "start")
    assert "127.0.0.5" in host.words()
    addresses[0] = "127.0.0.6"
    eventually(lambda: host.app.link.has_news)
    assert "127.0.0.6" in host.words()


def test_a_game_whose_port_is_taken_is_hosted_on_another_and_says_so(duel):
    host, _ = duel
    port = host.app.link.host.listener.port
    host.app.navigate.to_title()
    eventually(lambda: not listening())
    with socket.create_server((LOOPBACK, port)):
        host.app.navigate.to_save(save_folder.entries()[0])
        host.tick(())
        host.clicks("host it")
    assert isinstance(host.scene, DuelScene)
    both(lambda: f"now at {host.app.link.addresses[0]}." in host.words(), host)


def test_a_table_that_is_gone_can_be_forgotten(duel):
    host, guest = duel
    host.app.navigate.to_title()
    save_folder.entries()[0].path.unlink()  # The two share a home folder here.
    guest.app.navigate.to_title()
    guest.tick(())
    guest.clicks("continue", "forget")
    both(lambda: guest.offers("statistics"), guest)
    assert not guest.offers("continue")


def test_both_sides_see_the_pictures_cross(window):
    host, guest = window(speed="instant"), window(speed="instant")
    host.app.navigate.to_session(duel_with_pictures(24 * MEGABYTE - 1000).session)
    host.clicks("host it")
    with closing(Relay(host.app.link.host.listener.port, delay=0.01)) as line:
        join(guest.app, Address(LOOPBACK, line.port))
        both(lambda: host.offers("let in"), host, guest)
        line.delay = 0.2
        host.clicks("let in")
        both(lambda: "pictures: 0 of 24 MB" in guest.words(), host, guest)
        both(lambda: "Sending the pictures to Captain: " in host.words(), host)
        guest.clicks("back")
        assert "The others will have to wait." in guest.words()


@pytest.mark.parametrize(("system", "named"), [("darwin", True), ("linux", False)])
def test_a_mac_names_its_setting_when_no_table_is_seen_or_reached(
    window, monkeypatch, system, named
):
    monkeypatch.setattr("tabletop.screens.network.lobby.sys", SimpleNamespace(platform=system))
    player = window(speed="instant")
    player.clicks("play a friend")
    assert ("Local Network" in player.words()) == named
    join(player.app, Address(LOOPBACK, free_port()))
    player.app.link.guest.trouble = "unreachable"
    assert ("Local Network" in player.words()) == named
