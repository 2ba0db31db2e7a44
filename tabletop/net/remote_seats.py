"""The seats of a table's guests, and whose each one is."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.net import messages
from tabletop.net.backlog import Backlog
from tabletop.net.host_connections import Peer
from tabletop.net.seat_keys import HostKeys
from tabletop.play.seats import REMOTE, Seat


@dataclass
class RemoteSeat:
    name: str  # As the host gave it, for a guest who has none.
    secret: str | None = None
    friend: str | None = None  # The public key of its guest's computer.
    peer: Peer | None = None
    backlog: Backlog = field(default_factory=Backlog)


class RemoteSeats(dict[int, RemoteSeat]):
    @classmethod
    def among(cls, seats: Sequence[Seat], keys: HostKeys | None) -> "RemoteSeats":
        secrets, friends = (keys.secrets, keys.friends) if keys else ({}, {})
        return cls(
            (number, RemoteSeat(seat.name, secrets.get(number), friends.get(number)))
            for number, seat in enumerate(seats)
            if seat.kind == REMOTE
        )

    @property
    def peers(self) -> dict[int, Peer]:
        return {seat: remote.peer for seat, remote in self.items() if remote.peer}

    @property
    def secrets(self) -> dict[int, str]:
        return {seat: remote.secret for seat, remote in self.items() if remote.secret}

    @property
    def friends(self) -> dict[int, str]:
        return {seat: remote.friend for seat, remote in self.items() if remote.friend}

    def seat_of(self, peer: Peer) -> int | None:
        return next((seat for seat, remote in self.items() if remote.peer is peer), None)

    def proved_by(self, peer: Peer) -> int | None:
        for seat, secret in self.secrets.items():
            if hmac.compare_digest(messages.proof(secret, peer.binding), peer.hello.proof or ""):
                return seat
        return None

    def left_by_its_computer(self, peer: Peer) -> int | None:
        """The line may have been cut before the seat's secret had crossed it."""
        seats = [seat for seat, friend in self.friends.items() if friend == peer.key]
        return seats[0] if len(seats) == 1 and not self[seats[0]].peer else None
