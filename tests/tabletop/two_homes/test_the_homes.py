"""The homes are as hard on a game as the other tests take them to be."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.two_homes import (
    LINE_SECONDS,
    PLACES,
    RELAY_HOST,
    RELAY_PORT,
    ROUTER,
    two_homes,
)

pytestmark = pytest.mark.long

TELL_EACH_CALLER_ITS_ADDRESS = f"""
import socket
server = socket.create_server(("{RELAY_HOST}", {RELAY_PORT}))
print(flush=True)
while True:
    caller, address = server.accept()
    caller.send(b"%s %d" % (address[0].encode(), address[1]))
"""
CALL = f"""
import socket, sys, time
port, patience, start = int(sys.argv[1]), float(sys.argv[2]), time.monotonic()
try:
    line = socket.create_connection(("{RELAY_HOST}", port), patience)
    print(time.monotonic() - start, line.getsockname()[1], line.recv(99).decode())
except TimeoutError:
    pass
"""


def call(homes, computer, port=RELAY_PORT, patience=20):
    return homes.run(computer, sys.executable, "-c", CALL, port, patience).split()


def test_a_line_is_slow_and_strictly_translated_and_can_be_cut_and_moved(homes):
    server = homes.at("relay", sys.executable, "-c", TELL_EACH_CALLER_ITS_ADDRESS)
    with subprocess.Popen(server, stdout=subprocess.PIPE) as listening:
        try:
            listening.stdout.readline()
            calls = [call(homes, computer) for computer in ("host", "near", "far")]
            homes.cut("b")
            assert call(homes, "far", patience=1) == []
            homes.mend("b")
            homes.move("b")
            calls.append(call(homes, "far"))
        finally:
            listening.kill()
    seconds, own_ports, addresses, ports = zip(*calls, strict=True)
    assert min(map(float, seconds)) >= 2 * LINE_SECONDS
    assert addresses == ("198.51.100.2", "198.51.100.2", "203.0.113.2", "203.0.113.4")
    assert ports != own_ports
    assert (homes.strays(), homes.packets_to_the_relay("a") > 0) == ([], True)


def test_a_look_up_and_a_call_to_anything_but_the_relay_are_strays(homes):
    assert subprocess.call(homes.at("host", "getent", "hosts", "relay.invalid")) != 0
    assert call(homes, "far", RELAY_PORT + 1, patience=0.5) == []
    assert homes.strays() == [f"a: {ROUTER} udp 53", f"b: {RELAY_HOST} tcp {RELAY_PORT + 1}"]
    assert homes.packets_to_the_relay("b") == 0


@pytest.mark.usefixtures("homes")
def test_the_homes_are_removed_with_all_that_runs_in_them():
    with two_homes() as others:
        waiting = others.at("far", "sh", "-c", "echo; exec sleep 600")
        sleeper = subprocess.Popen(waiting, stdout=subprocess.PIPE)
        sleeper.stdout.readline()
        assert len(list(Path("/run/netns").glob(f"{others.name}-*"))) == len(PLACES)
    sleeper.communicate(timeout=20)
    for folder in ("/run/netns", "/etc/netns"):
        assert not list(Path(folder).glob(f"{others.name}-*"))
