"""A line that delays every IP packet between two network namespaces. Not every kernel has netem."""

import ctypes
import fcntl
import os
import select
import struct
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x1, 0x1000


def _enter(namespace):
    """Python has `os.setns` only from 3.12."""
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
        raise OSError(ctypes.get_errno(), f"can't enter {namespace.name}")


def open_device(namespace, name):
    """A network device there, whose packets are read and written by the descriptor returned."""
    with Path("/proc/self/ns/net").open() as own, Path("/run/netns", namespace).open() as other:
        _enter(other)
        try:
            device = os.open("/dev/net/tun", os.O_RDWR)
            fcntl.ioctl(
                device, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN | IFF_NO_PI)
            )
        finally:
            _enter(own)
    return device


def carry(lines, seconds, until=None):
    """Each line is a pair of devices. It returns once the descriptor `until` can be read."""
    other_end = {one: other for ends in lines for one, other in (ends, ends[::-1])}
    watched = [*other_end] if until is None else [*other_end, until]
    on_the_way = deque()
    while True:
        wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
        for device in select.select(watched, [], [], wait)[0]:
            if device == until:
                return
            packet = os.read(device, 1 << 16)
            on_the_way.append((time.monotonic() + seconds, other_end[device], packet))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            _, device, packet = on_the_way.popleft()
            with suppress(OSError):  # The device is down.
                os.write(device, packet)
