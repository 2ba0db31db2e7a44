"""Magic Wormhole's own relay on loopback, and tables that meet there with no window."""

import socket
import subprocess
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import pytest

from tabletop.base.address import Address
from tabletop.base.paths import home
from tabletop.net import caller, private_files, relay, relay_listener
from tabletop.net.codes import Code
from tabletop.net.guest import Guest
from tabletop.net.internet import Internet
from tabletop.net.passwords import Invitation
from tabletop.net.search import TableSearch
from tabletop.net.transport import Sought
from tests.support.guests import Room
from tests.support.network import LOOPBACK, eventually, free_port
from tests.support.two_homes import relay_command

_computer = ContextVar("computer", default="")


class RealRelay:
    def __init__(self):
        pytest.importorskip("wormhole_transit_relay")
        self.address = Address(LOOPBACK, free_port())
        self._process = subprocess.Popen(relay_command(*self.address), stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def _answers(self):
        assert self._process.poll() is None
        with suppress(OSError), socket.create_connection(self.address):
            return True
        return False

    def close(self):
        self._process.kill()
        self._process.wait()


def hurry(monkeypatch):
    """Short pauses between calls."""
    monkeypatch.setattr(relay, "PAUSES", (0.02, 0.05, 0.1))
    monkeypatch.setattr(relay, "SETTLING_SECONDS", 0.1)
    monkeypatch.setattr(relay_listener, "SEATING_SECONDS", 0.02)
    monkeypatch.setattr(caller, "RETRY_SECONDS", (0.02,))
    for module in (caller, relay_listener):
        monkeypatch.setattr(module, "LOOK_SECONDS", 0.01)


@contextmanager
def computer(name):
    """What is done or opened in it has a `network/` folder of its own, on any thread."""
    before = _computer.set(name)
    try:
        yield
    finally:
        _computer.reset(before)


class FarRoom(Room):
    def __init__(self, monkeypatch, *relays):
        super().__init__()
        self.relays = relays
        hurry(monkeypatch)
        monkeypatch.setattr(private_files, "folder", lambda: home() / _computer.get() / "network")

    def host_far(self, driver, keys=None, code=True):
        host = self.host(driver, keys)
        host.internet.relays = self.relays
        host.invitation = Invitation(Code.new()) if code else None
        return host

    def call_far(self, sought, name="Ola", relays=None):
        """By a code, or for whatever else is sought."""
        if isinstance(sought, Code):
            sought = Sought(only=False, code=str(sought))
        internet = Internet(self.relays if relays is None else relays)
        with computer(name):
            search = TableSearch([], internet)
            guest = self.kept(Guest(search, name, "human", sought=sought, internet=internet))
        self.sides.append(guest)
        return guest

    def seat_far(self, host, seat=None, name="Ola"):
        guest = self.call_far(host.invitation.code, name)
        host.admit(self.until(lambda: host.asking)[0], seat)
        self.until(lambda: guest.match)
        return guest
