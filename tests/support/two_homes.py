"""Two homes behind strict NATs, and a relay's computer between them. It needs Linux and root.

    host 192.168.1.2 -+- a 198.51.100.2 -- relay 192.0.2.1 -- b 203.0.113.2 -- far 192.168.1.4
    near 192.168.1.3 -+

Each is a network namespace, NAME-host and so on. None is joined to this computer's own network.
Each home's line takes 100 ms each way, so a move takes 200 ms to cross.

By hand, with `python -m tests.support.two_homes NAME ...`:

    up                  make it. Ctrl+C ends all that runs in it, and removes it
    relay               run the relay, at 192.0.2.1:4001
    cut a|b, mend a|b   that home's line falls silent, or works again
    move a|b            that home gets another public address
    strays              what the homes have aimed at anything but the relay

`ip netns exec NAME-host COMMAND` runs a command on that computer.
"""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from tests.support.paths import ROOT

RELAY_HOST, RELAY_PORT = "192.0.2.1", 4001
RELAY = f"{RELAY_HOST}:{RELAY_PORT}"
ROUTER = "192.168.1.1"
LINE_SECONDS = 0.1
PUBLIC = {"a": "198.51.100", "b": "203.0.113"}
COMPUTERS = {
    "host": ("a", "192.168.1.2"),
    "near": ("a", "192.168.1.3"),
    "far": ("b", "192.168.1.4"),
}
PLACES = "relay", *PUBLIC, *COMPUTERS

# `ip netns exec` lays these over /etc. So a look-up goes to the router, whatever this system does.
LOOK_UPS = {
    "resolv.conf": f"nameserver {ROUTER}\noptions timeout:1 attempts:1\n",
    "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
}
RULES = f"""
table ip home {{
    counter calls {{}}
    set strays {{ typeof ip daddr . meta l4proto . th dport; flags dynamic; }}
    chain line {{ type filter hook forward priority -1; }}
    chain out {{ type nat hook postrouting priority srcnat; oifname wan masquerade fully-random; }}
    chain stray {{ add @strays {{ ip daddr . meta l4proto . th dport }}; drop; }}
    chain through {{
        type filter hook forward priority 0; policy drop;
        iifname lan oifname lan accept
        iifname wan ct state established,related accept
        iifname wan drop
        ip daddr {RELAY_HOST} tcp dport {RELAY_PORT} goto call
        goto stray
    }}
    chain call {{ counter name calls; ct state invalid drop; accept; }}
    chain self {{
        type filter hook input priority 0; policy drop;
        iifname lan ip daddr != 224.0.0.0/4 goto stray
    }}
}}
"""


def lacking():
    """What this computer needs before it can hold the homes."""
    needs = {tool: shutil.which(tool) for tool in ("ip", "nft", "tcpdump")}
    needs["magic-wormhole-transit-relay"] = find_spec("wormhole_transit_relay")
    needs["/dev/net/tun"] = Path("/dev/net/tun").exists()
    return [need for need, found in needs.items() if not found]


def relay_command(host, port):
    twist = sys.executable, "-m", "twisted", "--log-format=text"
    return [*twist, "transitrelay", f"--port=tcp:{port}:interface={host}"]


class Homes:
    def __init__(self, name):
        self.name = name

    def at(self, place, *command):
        """The command that runs it there. The process's id is then the command's own."""
        return ["ip", "netns", "exec", f"{self.name}-{place}", *map(str, command)]

    def run(self, place, *command, given=None):
        return subprocess.check_output(self.at(place, *command), input=given, text=True)

    def cut(self, home):
        self.run(home, "nft", "add rule ip home line oifname != lan drop")
        self.run(home, "nft", "add rule ip home line iifname != lan drop")

    def mend(self, home):
        self.run(home, "nft", "flush chain ip home line")

    def address(self, home):
        (link,) = json.loads(self.run(home, "ip", "-4", "-j", "addr", "show", "wan"))
        return link["addr_info"][0]["local"]

    def move(self, home):
        """The router forgets every connection, as it would."""
        number = int(self.address(home).rpartition(".")[2]) % 250 + 2
        self._ip(home, "addr flush dev wan", *self._connect(home, number))

    def strays(self):
        """Each as "home: address protocol port". A look-up of a name is one. Multicast is not."""
        return [
            f"{home}: {' '.join(map(str, stray['concat']))}"
            for home in PUBLIC
            for stray in self._listed(home, "set", "strays").get("elem", [])
        ]

    def packets_to_the_relay(self, home):
        return self._listed(home, "counter", "calls")["packets"]

    def _listed(self, home, kind, name):
        answer = self.run(home, "nft", "-j", f"list {kind} ip home {name}")
        return json.loads(answer)["nftables"][-1][kind]

    def _ip(self, place, *lines):
        self.run(place, "ip", "-batch", "-", given="\n".join(lines))

    def _connect(self, home, number):
        return f"addr add {PUBLIC[home]}.{number}/24 dev wan", "route replace default dev wan"

    def keep(self, until=None):
        """Make it all, and carry its packets until that file descriptor ends or a signal comes."""
        from tests.support import delay_line

        made = []
        try:
            for place in PLACES:
                subprocess.check_call(["ip", "netns", "add", namespace := f"{self.name}-{place}"])
                made.append(namespace)
                self._ip(place, "link set lo up")
            lines = [
                (
                    delay_line.open_device(f"{self.name}-{home}", "wan"),
                    delay_line.open_device(f"{self.name}-relay", f"to-{home}"),
                )
                for home in PUBLIC
            ]
            self._wire()
            print("up", flush=True)
            delay_line.carry(lines, LINE_SECONDS, until)
        finally:
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, signal.SIG_IGN)
            for namespace in made:
                _remove(namespace)

    def _wire(self):
        self._ip("relay", f"addr add {RELAY_HOST}/32 dev lo")
        for home, public in PUBLIC.items():
            self._ip("relay", f"link set to-{home} up", f"route add {public}.0/24 dev to-{home}")
            self._ip(home, "link set wan up", *self._connect(home, 2))
            self._ip(home, "link add lan up type bridge mcast_snooping 0")
            self._ip(home, f"addr add {ROUTER}/24 dev lan")
            self.run(home, "nft", "-f", "-", given=RULES)
            self.run(home, "tee", "/proc/sys/net/ipv4/ip_forward", given="1")
        for computer, (home, address) in COMPUTERS.items():
            namespace = f"{self.name}-{computer}"
            cable = f"link add to-{computer} up master lan type veth peer eth0 netns {namespace}"
            self._ip(home, cable)
            self._ip(computer, f"addr add {address}/24 dev eth0", "link set eth0 up")
            self._ip(computer, f"route add default via {ROUTER}")
            (folder := Path("/etc/netns", namespace)).mkdir(parents=True)
            for name, text in LOOK_UPS.items():
                (folder / name).write_text(text)


def _remove(namespace):
    inside = subprocess.run(["ip", "netns", "pids", namespace], capture_output=True).stdout
    for process in map(int, inside.split()):
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)
    subprocess.call(["ip", "netns", "del", namespace])
    shutil.rmtree(Path("/etc/netns", namespace), ignore_errors=True)


@contextmanager
def two_homes():
    """Another process keeps them, and so removes them even if this one is killed."""
    homes = Homes(f"homes-{os.urandom(4).hex()}")
    command = [sys.executable, "-m", __name__, homes.name, "up", "--while-input-is-open"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as keeper:
        assert keeper.stdout.readline() == b"up\n", "the homes could not be made"
        yield homes


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("name")
    parser.add_argument("action", choices=("up", "relay", "cut", "mend", "move", "strays"))
    parser.add_argument("home", nargs="?", choices=PUBLIC, default="b")
    parser.add_argument("--while-input-is-open", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if needs := lacking() + (["root"] if os.geteuid() else []):
        sys.exit(f"It needs {', '.join(needs)}.")
    homes = Homes(options.name)
    if options.action == "up":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: sys.exit())
        homes.keep(sys.stdin.fileno() if options.while_input_is_open else None)
    elif options.action == "relay":
        os.execvp("ip", homes.at("relay", *relay_command(RELAY_HOST, RELAY_PORT)))
    elif options.action == "strays":
        print("\n".join(homes.strays()) or "none")
    else:
        getattr(homes, options.action)(options.home)


if __name__ == "__main__":
    main()
