"""This computer's addresses. They may change at any time."""

import asyncio
import re
import socket
from collections.abc import Callable, Coroutine
from contextlib import suppress
from ipaddress import ip_address
from typing import TypeVar

import ifaddr

Facts = TypeVar("Facts")

LOOK_SECONDS = 2.0
_VIRTUAL = re.compile(r"docker|br-|virbr|veth|vboxnet|vmnet|.*(Hyper-V|VirtualBox|VMware)")
_FAR_AWAY = "203.0.113.1", 9  # Reserved for examples, so only the default route leads there.


def default_address() -> str | None:
    """Connecting a datagram socket only chooses its route. Nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def own_addresses(bind: str = "0.0.0.0") -> list[str]:
    """Those that a friend can reach: the default route's, then a home network's."""
    if bind not in ("0.0.0.0", "::"):
        return [bind]
    usable = {}
    with suppress(OSError):
        usable = {
            ip.ip: bool(_VIRTUAL.match(adapter.nice_name))
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
            and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
        }
    default = default_address() if len(usable) > 1 else None
    real = [ip for ip, virtual in usable.items() if ip == default or not virtual] or usable
    return sorted(
        real,
        key=lambda ip: (
            ip != default,
            not ip.startswith("192.168."),
            not ip_address(ip).is_private,
        ),
    )


def is_on_a_network(address: str) -> bool:
    try:
        return ip_address(address).version == 4 and not ip_address(address).is_loopback
    except ValueError:
        return False


def is_elsewhere(host: str) -> bool:
    """Whether a name or number may be another computer's."""
    try:
        return not ip_address(host).is_loopback
    except ValueError:
        return host != "localhost"


async def follow(
    facts: Callable[[], Facts], work: Callable[[Facts], Coroutine[object, object, None]]
) -> None:
    """Keep the work going, and begin it afresh whenever the facts have changed."""
    while True:
        task = asyncio.create_task(work(known := facts()))
        try:
            await asyncio.sleep(LOOK_SECONDS)
            while facts() == known and not task.done():
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            task.cancel()
            await asyncio.wait([task])
