"""Resigning and hints, between computers."""

import json

import pytest

from tabletop.net import seat_keys
from tabletop.net.guest import Guest
from tabletop.session.driver import Driver
from tabletop.session.session import resume_session
from tabletop.storage import save_folder
from tabletop.storage.careers import Score
from tabletop.storage.results import read_results
from tabletop.storage.save_format import read_save
from tests.support.network import MemoryTransport, Relay
from tests.support.players import careers_by_name
from tests.support.samples import play, sit, write

HOST, GUEST = 0, 1


def at_table(room, moves=0):
    host = room.host(driver := Driver(sit("bomba", "human,remote")))
    guest, match = room.seat(host), driver.session.match
    while driver.length < moves or (moves and driver.to_act != GUEST):
        match.play(match.rules.some_moves(match.state)[0])
    room.until(lambda: guest.match.length == driver.length)
    return host, driver, guest


def come_back(room, host, guest):
    guest.close()
    room.until(lambda: host.away)
    again = room.call(host.listener.port)
    room.until(lambda: again.match)
    return again


def scores():
    return {
        name: games["bomba"].games for name, games in careers_by_name(read_results()[0]).items()
    }


@pytest.mark.parametrize("moves", [0, 3])
@pytest.mark.parametrize("seat", [HOST, GUEST])
def test_either_side_resigns_and_both_count_it_and_keep_it(room, seat, moves):
    _, driver, guest = at_table(room, moves)
    (driver if seat == HOST else guest.match).resign(seat)
    room.until(lambda: guest.match.knows_all_hands)
    for match in (driver, guest.match):
        assert (match.resigned, match.winner, match.to_act) == (seat, 1 - seat, None)
    assert scores() == {"Sultan": Score(1, seat == GUEST), "Captain": Score(1, seat == HOST)}
    assert seat_keys.unfinished() is None  # So Continue doesn't lead back to the table.


def test_a_guest_who_was_away_learns_of_it_and_keeps_its_own_save(room):
    host, driver, guest = at_table(room, 3)
    guest.match.note_hint()
    room.until(lambda: driver.hinted)
    guest.close()
    driver.resign(HOST)
    driver.session.writer.path.unlink()  # The two share a home folder here.
    again = come_back(room, host, guest)
    assert again.match.resigned == HOST
    room.until(lambda: again.match.knows_all_hands)
    (entry,) = save_folder.entries()
    saved = read_save(entry.path)
    assert (saved.resigned, saved.hinted, len(saved.steps)) == (HOST, {GUEST}, driver.length)
    assert save_folder.progress_of(entry.path) == "over"
    assert scores()["Captain"] == Score(1, won=1, with_hints=1)


def test_a_hint_and_a_resignation_wait_for_a_cut_line(room):
    host = room.host(driver := Driver(play(sit("bomba", "normal,remote"))))
    relay = room.kept(Relay(host.listener.port, 0))
    guest = room.seat(host, port=relay.port)
    relay.allowance = 0
    guest.match.note_hint()
    guest.match.resign(GUEST)
    assert (guest.match.resigned, guest.match.awaited, guest.match.may_resign) == (None, None, ())
    relay.cut()
    relay.allowance = float("inf")
    room.until(lambda: guest.match.resigned == GUEST)
    assert (driver.resigned, driver.hinted) == (GUEST, {GUEST})


def test_of_two_resignations_at_once_the_hosts_stands(room):
    _, driver, guest = at_table(room)
    guest.match.resign(GUEST)
    driver.resign(HOST)
    room.until(lambda: guest.match.knows_all_hands)
    assert guest.match.resigned == read_save(driver.session.writer.path).resigned == HOST


def test_a_resignation_that_the_host_lost_in_a_crash_is_taken_back(room):
    host, driver, guest = at_table(room, 3)
    path = driver.session.writer.path
    before = path.read_bytes()
    driver.resign(HOST)
    room.until(lambda: guest.match.knows_all_hands)
    host.play(Driver(resume_session(write(path, before))))
    room.until(lambda: guest.match.to_act == GUEST)
    assert guest.match.resigned is None


def test_a_race_is_not_ended_by_a_hosts_word_that_someone_resigned(room):
    def tamper(data):
        message = json.loads(data)
        return json.dumps({**message, "resigned": 0}) if message["say"] == "story" else data

    line = MemoryTransport(tamper)
    host = room.host(Driver(sit("kingkobold", "human,remote")), listener=line)
    host.inviting = True
    room.sides.append(guest := room.kept(Guest(line, "Ola", "human")))
    assert room.until(lambda: guest.refused) == "rubbish"
