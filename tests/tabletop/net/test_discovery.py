"""Real multicast DNS, on the loopback interface alone."""

import secrets
import sys
import time

import pytest

from tabletop.base.address import Address
from tabletop.net import adapters
from tabletop.net.discovery import Announcement, OpenTable, TableFinder
from tabletop.net.identity import own_identity
from tabletop.net.search import TableSearch
from tabletop.net.seat_keys import read_host_keys, unfinished
from tabletop.net.transport import Sought
from tests.support.guests import duel_with_pictures
from tests.support.network import LOOPBACK

SECOND = "127.0.0.2"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a loopback that multicasts")


@pytest.fixture
def own(monkeypatch):
    """This computer's addresses, with loopback taken for a network."""
    addresses = [LOOPBACK]
    monkeypatch.setattr(adapters, "own_addresses", lambda bind="": list(addresses))
    monkeypatch.setattr(adapters, "is_on_a_network", lambda address: address.startswith("127."))
    monkeypatch.setattr(adapters, "is_elsewhere", lambda host: True)
    monkeypatch.setattr(adapters, "LOOK_SECONDS", 0.05)
    return addresses


def listed(finder, *ids):
    """Other tests may be announcing too."""
    return [table for table in finder.tables.values() if table.sought.table in ids]


@on_linux
def test_an_announced_table_is_found_until_it_closes_and_an_unknown_game_is_not(own, room):
    finder, ids = room.kept(TableFinder()), (secrets.token_hex(8), secrets.token_hex(8))
    room.kept(Announcement(ids[0], "Max", "chess", "", 5001))
    table = room.kept(Announcement(ids[1], "Ola\n" + "x" * 40, "bomba", "", 5000))
    where = Address(LOOPBACK, 5000), (), Sought(ids[1]), own_identity().public
    assert room.until(lambda: listed(finder, *ids)) == [
        OpenTable("Ola " + "x" * 20, "bomba", *where)
    ]
    table.close()
    room.until(lambda: not listed(finder, *ids))


@on_linux
@pytest.mark.parametrize("head_start", [0.01, 0.03, 0.1])
def test_a_table_that_closes_as_soon_as_it_is_found_stays_off_the_list(own, room, head_start):
    table = secrets.token_hex(8)
    announcement = room.kept(Announcement(table, "Ola", "bomba", "", 5000))
    time.sleep(head_start)  # The finder then misses the first announcement, and has to ask.
    finder = room.kept(TableFinder())
    room.until(lambda: listed(finder, table))
    announcement.close(wait=5)
    time.sleep(0.1)
    room.until(lambda: not listed(finder, table))


@on_linux
def test_new_addresses_are_announced_in_the_hosts_order(own, room):
    def hosts():
        return [a.host for t in listed(finder, table) for a in (t.address, *t.other_addresses)]

    finder, table = room.kept(TableFinder()), secrets.token_hex(8)
    room.kept(Announcement(table, "Ewa", "bomba", "", 5000))
    room.until(lambda: hosts() == [LOOPBACK])
    own.insert(0, SECOND)
    room.until(lambda: hosts() == [SECOND, LOOPBACK])


@on_linux
@pytest.mark.parametrize("keys_lost", [False, True])
def test_a_guest_finds_its_table_again_where_it_has_moved(own, room, keys_lost):
    driver = duel_with_pictures()
    guest = room.seat(first := room.host(driver))
    match, keys = guest.match, None if keys_lost else read_host_keys(driver.setup.id)
    host = room.host(driver, keys)
    first.close()
    room.kept(
        Announcement(host.table, "", "bomba", "", host.listener.port)
    ).playing = match.setup.id
    if keys_lost:
        host.admit(room.until(lambda: host.asking)[0])
    address = f"{LOOPBACK}:{host.listener.port}"
    room.until(lambda: not host.away and (seat := unfinished()) and seat.key.address == address)
    assert (guest.match, guest.address) == (match, address)


def test_a_table_on_loopback_is_neither_announced_nor_looked_for(room, monkeypatch):
    opened = []
    monkeypatch.setattr(adapters, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr("zeroconf.asyncio.AsyncZeroconf", opened.append)
    monkeypatch.setattr("tabletop.net.search.TableFinder", lambda: opened.append("finder"))
    announcement = room.kept(Announcement("a" * 16, "Ola", "bomba", LOOPBACK, 5000))
    TableSearch([Address(LOOPBACK), Address("localhost")]).ways_to(Sought("a" * 16))
    for _ in range(2):  # It has then had its turn to announce.
        announcement.addresses = []
        room.until(lambda: announcement.addresses)
    assert not opened
