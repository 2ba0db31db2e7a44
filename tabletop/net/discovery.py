"""Tables that announce themselves on the local network, by multicast DNS."""

import asyncio
import logging
import re
from ipaddress import ip_address
from typing import TYPE_CHECKING, NamedTuple

import ifaddr

from tabletop.base.errors import printable
from tabletop.net.address import Address
from tabletop.net.messages import LONGEST_NAME
from tabletop.net.net_thread import NetThread
from tabletop.play.registry import GAMES

if TYPE_CHECKING:
    from zeroconf import ServiceInfo

log = logging.getLogger(__name__)

SERVICE = "_kobold-bomba._tcp.local."
MOST_LISTED = 20
_VIRTUAL = re.compile(r"docker|br-|virbr|veth|vboxnet|vmnet|.*(Hyper-V|VirtualBox|VMware)")


def own_addresses(bind: str) -> list[str]:
    """Those that a friend can reach, with a home network's first."""
    if bind not in ("0.0.0.0", "::"):
        return [bind]
    found = [
        (bool(_VIRTUAL.match(adapter.nice_name)), ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    real = [ip for virtual, ip in usable if not virtual] or [ip for _, ip in usable]
    return [
        str(ip)
        for ip in sorted(
            real, key=lambda ip: (not str(ip).startswith("192.168."), not ip.is_private)
        )
    ]


def is_on_a_network(address: str) -> bool:
    try:
        return ip_address(address).version == 4 and not ip_address(address).is_loopback
    except ValueError:
        return False


class OpenTable(NamedTuple):
    host: str
    game: str
    address: Address


def announce(table: str, host: str, game: str, addresses: list[str], port: int) -> NetThread | None:
    """Until the result is closed. A table on this computer's loopback is announced to nobody."""
    if not (reachable := [address for address in addresses if is_on_a_network(address)]):
        return None

    async def work() -> None:
        from zeroconf import Error, ServiceInfo
        from zeroconf.asyncio import AsyncZeroconf

        facts = {"host": host[:LONGEST_NAME], "game": game}
        info = ServiceInfo(
            SERVICE,
            f"{table}.{SERVICE}",
            port,
            properties=facts,
            server=f"{table}.local.",
            parsed_addresses=reachable,
        )
        try:
            async with AsyncZeroconf(reachable) as zeroconf:
                await zeroconf.async_register_service(info, cooperating_responders=True)
                await asyncio.Future()
        except (Error, OSError, RuntimeError) as error:
            log.info("can't announce the table: %r", error)

    return NetThread(work)


class TableFinder:
    def __init__(self) -> None:
        self.tables: dict[str, OpenTable] = {}  # Replaced whole, so another thread may read it.
        self._own = [address for address in own_addresses("0.0.0.0") if is_on_a_network(address)]
        self._thread = NetThread(self._watch) if self._own else None

    def close(self) -> None:
        if self._thread:
            self._thread.close()

    async def _watch(self) -> None:
        from zeroconf import Error, ServiceStateChange
        from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

        changes: asyncio.Queue[tuple[str, ServiceStateChange]] = asyncio.Queue()

        def changed(name: str, state_change: ServiceStateChange, **rest: object) -> None:
            changes.put_nowait((name, state_change))

        try:
            async with (
                AsyncZeroconf(self._own) as zeroconf,
                AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[changed]),
            ):
                while True:
                    name, change = await changes.get()
                    gone = change is ServiceStateChange.Removed
                    self._list(
                        name, None if gone else await zeroconf.async_get_service_info(SERVICE, name)
                    )
        except (Error, OSError, RuntimeError) as error:
            log.info("can't look for tables: %r", error)

    def _list(self, name: str, info: "ServiceInfo | None") -> None:
        tables = {other: table for other, table in self.tables.items() if other != name}
        facts = info.decoded_properties if info else {}
        game = facts.get("game") or ""
        addresses = [a for a in (info.parsed_addresses() if info else []) if is_on_a_network(a)]
        if info and game in GAMES and addresses and info.port and len(tables) < MOST_LISTED:
            # Of a host's several addresses, the one most like one of ours.
            near = max(
                addresses,
                key=lambda a: max(-(int(ip_address(a)) ^ int(ip_address(o))) for o in self._own),
            )
            host = printable(facts.get("host") or "")[:LONGEST_NAME]
            tables[name] = OpenTable(host, game, Address(near, info.port))
        self.tables = tables
