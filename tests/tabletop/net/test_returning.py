"""A guest comes back, to a table that may have lost its keys, moved or gone."""

import os
import shutil
import socket
import time

import pytest

from tabletop.base.paths import home
from tabletop.net import seat_keys, websocket
from tabletop.net.transport import Sought
from tabletop.net.websocket import WebSocketListener, listen_again
from tabletop.session.driver import Driver
from tabletop.session.session import resume_session
from tests.support.guests import duel_with_pictures, race_of
from tests.support.network import LOOPBACK, RawGuest, free_port
from tests.support.paths import FIXTURES
from tests.support.samples import play_for_all, sit, write


def reopened(room, host):
    """In the same place, with no keys."""
    host.close()
    room.until(lambda: not any(getattr(side, "connected", False) for side in room.sides))
    return room.host(host.driver, listener=WebSocketListener(LOOPBACK, host.listener.port))


@pytest.mark.parametrize("restarted", [False, True])
def test_a_host_with_no_keys_offers_each_guest_the_seat_that_was_theirs(room, restarted):
    host = room.host(race_of("Ala", "Ola"))
    first, second = (room.seat(host, seat, name="Twin") for seat in (0, 1))
    first.close()
    room.sides.remove(first)
    host = reopened(room, host)
    if restarted:
        second.close()
        room.until(lambda: host.poll() or not host.asking)
        second = room.call(host.listener.port, name="Twin")
    (peer,) = room.until(lambda: second.connected and host.asking)
    assert (host.own_seat(peer), second.roster) == (1, None)
    host.admit(peer)
    room.until(lambda: second.roster and second.match)
    assert (second.match.seat, host.away) == (1, [0])


@pytest.mark.parametrize(
    ("name", "claim", "offered"),
    [("Ola", None, 1), ("Ewa", None, None), ("Ala", 1, 1), ("Ala", 2, None), ("Ala", 99, None)],
)
def test_a_seat_is_offered_by_claim_or_name_and_otherwise_left_to_the_host(
    room, name, claim, offered
):
    host = room.host(race_of("Ala", "Ola", "Max"))
    room.seat(host, 2)
    caller = room.kept(RawGuest(host, name, seat=claim))
    (peer,) = room.until(lambda: host.asking)
    assert host.own_seat(peer) == offered
    host.admit(peer, 2)
    assert host.asking == [peer]
    host.admit(peer, 0)
    assert caller.hear("story")["seat"] == 0


def test_a_move_made_while_waiting_to_be_let_in_again_is_not_lost(room):
    host = room.host(driver := race_of("Ala", "Ola"))
    guest = room.seat(host, 0)
    host = reopened(room, host)
    (peer,) = room.until(lambda: guest.connected and host.asking)
    match = driver.session.match
    guest.match.submit(match.rules.moves(match.state)[0])
    room.kept(RawGuest(host))
    room.until(lambda: len(host.asking) == 2)  # The move has had time to arrive, if it was sent.
    host.admit(peer)
    room.until(lambda: guest.match.length or guest.refused)
    assert (driver.length, guest.refused) == (1, None)


def test_a_guest_does_not_ask_at_another_table_that_has_taken_the_place_of_its_own(room):
    guest = room.seat(host := room.host(duel_with_pictures()))
    host.close()
    room.until(lambda: not guest.connected)
    other = room.host(race_of("A", "B"), listener=WebSocketListener(LOOPBACK, host.listener.port))
    room.until(lambda: guest.trouble == "other table")
    assert not other.asking


def test_a_guest_tries_all_of_a_tables_addresses(room):
    host, other = room.host(duel_with_pictures()), room.host(duel_with_pictures())
    mute = room.kept(socket.create_server((LOOPBACK, 0)))
    ports = mute.getsockname()[1], free_port(), other.listener.port, host.listener.port
    guest = room.call(*ports, sought=Sought(host.table))
    room.until(lambda: guest.connected and host.asking)
    assert (guest.address, other.asking) == (f"{LOOPBACK}:{host.listener.port}", [])


def test_a_game_is_hosted_elsewhere_if_its_port_or_address_is_gone(room, monkeypatch):
    def create_server(address, **options):
        if address[0] == "gone":
            raise OSError(99, "Cannot assign requested address")
        return room.kept(real(address, **options))

    real, taken, free = (
        socket.create_server,
        room.host(race_of("A", "B")).listener.port,
        free_port(),
    )
    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(websocket, "DEFAULT_PORT", taken)
    monkeypatch.setattr(websocket, "SPARE_PORTS", 1)
    moved = listen_again("gone", free)
    assert (moved.bind, moved.port) == (LOOPBACK, free)
    assert listen_again(LOOPBACK, taken).port != taken


def test_released_secrets_bring_a_guest_straight_back_to_its_seat(room, tmp_path):
    for name in ("seats-1.host", "seat-1.ticket"):
        write(home() / "network" / name, (FIXTURES / name).read_bytes())
    save = resume_session(tmp_path / shutil.copy(FIXTURES / "kingkobold-2.kbsave", tmp_path))
    host = room.host(Driver(save), seat_keys.read_host_keys("seats-1"))
    guest = room.call(host.listener.port, sought=seat_keys.unfinished().key.sought)
    match = room.until(lambda: guest.match)
    assert (match.seat, match.length) == (1, 20)


def date(pattern, seconds):
    for path in home().glob(pattern):
        os.utime(path, (time.time() + seconds,) * 2)


def test_continue_leads_to_a_table_only_while_its_game_is_the_last_played(room):
    host = room.host(driver := duel_with_pictures())
    guest = room.seat(host)
    date("saves/*", -200)
    date("network/*.ticket", -100)
    assert seat_keys.unfinished().key.sought[:3] == (host.table, driver.setup.id, True)
    later = play_for_all(sit("bomba", "easy,easy"))
    os.utime(later.writer.path, (time.time() - 50,) * 2)
    assert seat_keys.unfinished() is None
    driver.advance(0)
    room.until(lambda: guest.match.length)
    date(f"saves/{driver.setup.stem}*", -200)
    assert seat_keys.unfinished()
    date("network/*.ticket", 86400)
    assert seat_keys.unfinished() is None


def test_a_forgotten_table_is_not_offered_but_its_seat_is_still_kept(room):
    guest = room.seat(host := room.host(duel_with_pictures()))
    guest.close()
    room.until(lambda: host.away)
    seat_keys.forget(host.table)
    assert seat_keys.unfinished() is None
    again = room.call(host.listener.port)
    room.until(lambda: again.match)
