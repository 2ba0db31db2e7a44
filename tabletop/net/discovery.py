"""Tables that announce themselves on the local network, by multicast DNS."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tabletop.base.address import Address
from tabletop.base.graphemes import cut_to
from tabletop.net import adapters
from tabletop.net.identity import own_identity
from tabletop.net.messages import LONGEST_NAME, shown_name
from tabletop.net.net_thread import NetThread
from tabletop.net.transport import Sought
from tabletop.play.registry import GAMES

if TYPE_CHECKING:
    from zeroconf import ServiceInfo

log = logging.getLogger(__name__)

SERVICE = "_kobold-bomba._tcp.local."
MOST_LISTED = 20
MOST_ADDRESSES = 8


def _on_a_network(addresses: Sequence[str]) -> list[str]:
    return [address for address in addresses if adapters.is_on_a_network(address)]


class OpenTable(NamedTuple):
    host: str
    game: str
    address: Address
    other_addresses: tuple[Address, ...] = ()  # In the host's order.
    sought: Sought | None = None  # What tells it from other tables.
    friend: str = ""  # Its host's public key, as it claims.
    number: str = ""  # Of its code, whose words are not announced.


class Announcement:
    """Until it is closed. A table on this computer's loopback is announced to nobody."""

    def __init__(self, table: str, host: str, game: str, bind: str, port: int) -> None:
        self.addresses = adapters.own_addresses(bind)  # Replaced whole when they change.
        self.playing = self.number = ""  # Its game's id, and its code's number.
        self._table, self._bind, self._port = table, bind, port
        self._about = {"host": cut_to(host, LONGEST_NAME), "game": game}
        self._thread = NetThread(partial(adapters.follow, self._look, self._announce))

    def close(self, wait: float = 0.4) -> None:
        self._thread.close(wait)  # To say goodbye, or it would stay on the lists.

    def _look(self) -> tuple[list[str], dict[str, str]]:
        self.addresses = adapters.own_addresses(self._bind)
        return self.addresses, {**self._about, "playing": self.playing, "number": self.number}

    async def _announce(self, facts: tuple[list[str], dict[str, str]]) -> None:
        addresses, about = facts
        if not (reachable := _on_a_network(addresses)[:MOST_ADDRESSES]):
            return
        from zeroconf import Error, ServiceInfo
        from zeroconf.asyncio import AsyncZeroconf

        info = ServiceInfo(
            SERVICE,
            f"{self._table}.{SERVICE}",
            self._port,
            # DNS keeps no order among a name's addresses.
            properties={**about, "order": " ".join(reachable), "key": own_identity().public},
            server=f"{self._table}.local.",
            parsed_addresses=reachable,
        )
        try:
            async with AsyncZeroconf(reachable) as zeroconf:
                repeats = await zeroconf.async_register_service(info, cooperating_responders=True)
                try:
                    await asyncio.Future()
                finally:
                    # Anything sent after the first goodbye would list the table again, for good:
                    # listeners drop the later goodbyes as duplicates.
                    asyncio.ensure_future(repeats).cancel()
                    zeroconf.zeroconf.out_queue.queue.clear()
                    zeroconf.zeroconf.out_delay_queue.queue.clear()
        except (Error, OSError, RuntimeError) as error:
            log.info("can't announce the table: %r", error)


class TableFinder:
    def __init__(self) -> None:
        self.tables: dict[str, OpenTable] = {}  # Replaced whole, so another thread may read it.
        self._thread = NetThread(partial(adapters.follow, adapters.own_addresses, self._watch))

    def close(self) -> None:
        self._thread.close()

    async def _watch(self, addresses: list[str]) -> None:
        if not (own := _on_a_network(addresses)):
            return
        from zeroconf import Error, ServiceStateChange
        from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

        changes: asyncio.Queue[tuple[str, ServiceStateChange]] = asyncio.Queue()

        def changed(name: str, state_change: ServiceStateChange, **rest: object) -> None:
            changes.put_nowait((name, state_change))

        try:
            async with (
                AsyncZeroconf(own) as zeroconf,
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
        finally:
            self.tables = {}

    def _list(self, name: str, info: "ServiceInfo | None") -> None:
        tables = {other: table for other, table in self.tables.items() if other != name}
        facts = info.decoded_properties if info else {}
        game, order = facts.get("game") or "", (facts.get("order") or "").split()
        hosts = _on_a_network(order or (info.parsed_addresses() if info else []))[:MOST_ADDRESSES]
        if info and game in GAMES and hosts and info.port and len(tables) < MOST_LISTED:
            first, *others = (Address(host, info.port) for host in hosts)
            sought = Sought(name.removesuffix(f".{SERVICE}"), facts.get("playing") or None)
            host, key, number = (facts.get(fact) or "" for fact in ("host", "key", "number"))
            tables[name] = OpenTable(shown_name(host), game, first, (*others,), sought, key, number)
        self.tables = tables
