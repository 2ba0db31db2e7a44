"""What tcpdump sees at the relay."""

import struct
from collections import defaultdict
from typing import NamedTuple

from tests.support.two_homes import RELAY_PORT

_SYN = 0x02


class Call(NamedTuple):
    """One connection to the relay, without what TCP sent twice."""

    sent: bytes
    received: bytes

    @property
    def frames(self):
        """Those sent after the line that asks for a partner."""
        frames, rest = [], self.sent.partition(b"\n")[2]
        while rest:
            end = 2 + int.from_bytes(rest[:2])
            frames.append(rest[2:end])
            rest = rest[end:]
        return frames


class Capture:
    def __init__(self, homes, programs):
        self.file = programs.folder / "relay.pcap"
        options = "-i", "any", "-y", "LINUX_SLL", "-n", "-U", "--immediate-mode", "-Z", "root"
        options += "-s", 1600, "-B", 16_000  # Or its buffer has room for only a few packets.
        programs.start("tcpdump", homes.at("relay", "tcpdump", *options, "-w", self.file, "ip"))
        programs.until(lambda: self.file.exists() and self.file.stat().st_size)

    @property
    def packets(self):
        data, at, packets = self.file.read_bytes(), 24, []
        while at + 16 <= len(data):
            end = at + 16 + struct.unpack_from("I", data, at + 8)[0]
            if end <= len(data):
                packets.append(data[at + 32 : end])  # After the record's header and the link's.
            at = end
        return packets

    @property
    def calls(self):
        first, parts = {}, defaultdict(dict)
        for packet in self.packets:
            segment = packet[(packet[0] & 15) * 4 :]
            source, target, number, _, size, flags = struct.unpack_from("!HHIIBB", segment)
            sent = target == RELAY_PORT
            stream = (packet[12:16], source, True) if sent else (packet[16:20], target, False)
            if flags & _SYN:
                first[stream] = number + 1
            elif stream in first and (data := segment[(size >> 4) * 4 :]):
                parts[stream][(number - first[stream]) % 2**32, len(data)] = data
        return [
            Call(*(_joined(parts[address, port, way]) for way in (True, False)))
            for address, port, sent in first
            if sent
        ]


def _joined(parts):
    whole = bytearray()
    for (start, size), data in sorted(parts.items()):
        assert start <= len(whole), "tcpdump missed a packet"
        whole[start : start + size] = data
    return bytes(whole)
