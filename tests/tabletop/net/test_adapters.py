"""Which of a computer's addresses a friend is given."""

import socket
from unittest.mock import create_autospec

import ifaddr
import pytest

from tabletop.net.adapters import own_addresses

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tun0": "10.8.0.2",
    "unplugged": "169.254.3.4",
    "wlan0": "192.168.1.9",
    "Hyper-V Virtual Ethernet Adapter": "10.0.0.5",
}


@pytest.mark.parametrize(
    ("default", "addresses"),
    [
        (OSError(), ["192.168.1.9", "10.8.0.2"]),
        ("10.8.0.2", ["10.8.0.2", "192.168.1.9"]),
        ("10.0.0.5", ["10.0.0.5", "192.168.1.9", "10.8.0.2"]),
    ],
    ids=["none", "real", "virtual"],
)
def test_the_default_routes_address_comes_first_and_is_found_with_no_packet(
    monkeypatch, default, addresses
):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in ADAPTERS.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", kind := create_autospec(socket.socket))
    probe = kind.return_value.__enter__.return_value
    probe.connect.side_effect = [default]
    probe.getsockname.return_value = default, 0
    assert own_addresses("0.0.0.0") == addresses
    kind.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert {name for name, *_ in probe.method_calls} <= {"connect", "getsockname"}
