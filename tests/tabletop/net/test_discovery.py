"""Real multicast DNS, on the loopback interface alone."""

import sys
from contextlib import closing

import ifaddr
import pytest

from tabletop.net import discovery
from tabletop.net.address import Address
from tabletop.net.discovery import OpenTable, TableFinder, announce, own_addresses
from tests.support.network import LOOPBACK, eventually


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' loopback may not multicast")
def test_an_announced_table_is_found_until_it_closes_and_an_unknown_game_is_not(monkeypatch):
    monkeypatch.setattr(discovery, "own_addresses", lambda bind: [LOOPBACK])
    monkeypatch.setattr(discovery, "is_on_a_network", lambda address: address == LOOPBACK)
    with closing(TableFinder()) as finder:
        stranger = announce("b" * 16, "Max", "chess", [LOOPBACK], 5001)
        table = announce("a" * 16, "Ola\n" + "x" * 40, "bomba", [LOOPBACK], 5000)
        try:
            found = eventually(lambda: finder.tables, seconds=20)
            assert list(found.values()) == [
                OpenTable("Ola " + "x" * 20, "bomba", Address(LOOPBACK, 5000))
            ]
            table.close(wait=2)
            eventually(lambda: not finder.tables, seconds=20)
        finally:
            table.close()
            stranger.close(wait=2)


def test_a_table_on_loopback_is_announced_to_nobody():
    assert announce("a" * 16, "Ola", "bomba", [LOOPBACK], 5000) is None


def test_a_home_networks_address_comes_first_and_a_virtual_adapters_is_left_out(monkeypatch):
    addresses = {
        "lo": LOOPBACK,
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "wlan0": "192.168.1.9",
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert own_addresses("0.0.0.0") == ["192.168.1.9", "10.8.0.2"]
