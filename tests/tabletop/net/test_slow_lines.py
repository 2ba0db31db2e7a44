"""Large pictures and long games, on lines that are slow or break."""

import time

import pytest

from tabletop.base.files import MEGABYTE
from tabletop.base.paths import home
from tabletop.net import feed, sealed
from tabletop.play.match import Match
from tabletop.session.driver import Driver
from tabletop.session.session import rematch
from tests.support.guests import duel_with_pictures, race_of
from tests.support.network import Relay
from tests.support.samples import play_for_all

SIZES = 3 * MEGABYTE // 2, 1, MEGABYTE // 2 + 7


@pytest.mark.long
def test_pictures_that_take_longer_than_any_time_out_arrive_once_with_progress(room, monkeypatch):
    monkeypatch.setattr(sealed, "LONGEST_SILENCE", 1.2)
    host = room.host(driver := duel_with_pictures(*SIZES))
    line = room.kept(Relay(host.listener.port, delay=0.06))
    guest, done = room.call(line.port), set()
    host.admit(room.until(lambda: host.asking)[0])
    room.until(lambda: (guest.arriving and done.add(guest.arriving.done)) or guest.match)
    assert guest.match.setup.kit.pictures == driver.setup.kit.pictures
    assert line.calls == 1
    assert line.carried < 1.05 * sum(SIZES)
    assert len(done) > 5


def test_pictures_go_on_from_a_cut_and_cross_no_more_for_a_return_or_a_rematch(room):
    host = room.host(driver := duel_with_pictures(*SIZES))
    line = room.kept(Relay(host.listener.port, delay=0))
    line.allowance = 0.9 * sum(SIZES)
    guest = room.call(line.port)
    host.admit(room.until(lambda: host.asking)[0])
    room.until(lambda: guest.arriving and guest.arriving.done > 0.8 * sum(SIZES))
    line.cut()
    line.allowance *= 10
    first = room.until(lambda: guest.match)
    line.cut()
    assert driver.advance(0)
    room.until(lambda: first.length)
    host.play(Driver(rematch(driver.setup)))
    room.until(lambda: guest.match is not first)
    assert guest.match.setup.kit.pictures == driver.setup.kit.pictures
    assert line.carried < 1.2 * sum(SIZES)


@pytest.mark.parametrize("damage", [None, b"", b"\xc1", b"\x81\xa1a\xc4\x01b"])
def test_a_restarted_guest_is_sent_the_pictures_only_if_its_copy_is_damaged(room, damage):
    host = room.host(driver := duel_with_pictures(*SIZES))
    room.seat(host).close()
    room.until(lambda: host.away)
    if damage is not None:
        (home() / "network/last.pictures").write_bytes(damage)
    line = room.kept(Relay(host.listener.port, delay=0))
    guest = room.call(line.port)
    assert room.until(lambda: guest.match).setup.kit.pictures == driver.setup.kit.pictures
    assert (line.carried > sum(SIZES) / 10) == (damage is not None)


def test_both_ends_notice_a_line_that_falls_silent(room, monkeypatch):
    monkeypatch.setattr(sealed, "LONGEST_SILENCE", 0.6)
    host = room.host(duel_with_pictures())
    line = room.kept(Relay(host.listener.port, delay=0))
    guest = room.seat(host, port=line.port)
    line.allowance = 0
    room.until(lambda: host.away and not guest.connected)


@pytest.mark.parametrize("moves_meanwhile", [0, 3])
def test_a_long_game_is_told_a_little_in_each_frame(room, monkeypatch, moves_meanwhile):
    def slow_unfold(match, *arguments):
        told.append(None)
        time.sleep(feed.SECONDS / 2)
        return unfold(match, *arguments)

    told, unfold, driver = [], Match.unfold, race_of("Ala", "Ola")
    play_for_all(driver.session, 40)
    monkeypatch.setattr(Match, "unfold", slow_unfold)
    host = room.host(driver)
    guest = room.call(host.listener.port)
    host.admit(room.until(lambda: host.asking)[0])
    host.poll()
    assert 0 < len(told) <= 2
    assert host.has_news
    play_for_all(driver.session, moves_meanwhile)
    room.until(lambda: guest.match and guest.match.length == 40 + moves_meanwhile)
    assert guest.match.view_after(guest.match.length, 1) == driver.view_after(driver.length, 1)
