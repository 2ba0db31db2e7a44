"""The host's side of a table: who sits where, and what each guest is told. It never waits."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from tabletop.base.io_thread import Later, at_once
from tabletop.net import messages
from tabletop.net.host_connections import HostConnections, Peer
from tabletop.net.messages import Admitted, Hello, History, Moved, Play, Rejected, Roster, SentStep
from tabletop.net.seat_keys import HostKeys, write_host_keys
from tabletop.net.transport import Listener
from tabletop.play.codec import Decoder, tagged
from tabletop.play.game import Game
from tabletop.play.match import Match
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.seats import REMOTE, Seat
from tabletop.session.driver import Driver

MOST_ASKING = 4


@dataclass
class RemoteSeat:
    name: str  # As the host gave it, for a guest who has none.
    secret: str | None = None
    peer: Peer | None = None


class Host(Generic[Kit, State, Move, Event, View]):
    """With the keys that it kept of a saved game, it lets the same guests straight back in."""

    def __init__(
        self,
        game: Game[Kit, State, Move, Event, View],
        seats: Sequence[Seat],
        listener: Listener,
        later: Later = at_once,
        keys: HostKeys | None = None,
    ) -> None:
        self.game, self.seats, self.listener, self._later = game, list(seats), listener, later
        self.table = keys.table if keys else secrets.token_hex(8)
        self.asking: list[Peer] = []  # Those who wait to be let in.
        self.inviting = False  # The empty seats go to whoever comes first.
        self.driver: Driver[Kit, State, Move, Event, View] | None = None
        self._decoder: Decoder[Kit, State, Move, Event, View] | None = None
        self._remote = {
            number: RemoteSeat(seat.name, keys.secrets.get(number) if keys else None)
            for number, seat in enumerate(seats)
            if seat.kind == REMOTE
        }
        self._connections = HostConnections(listener, self.table)

    @property
    def away(self) -> list[int]:
        return [seat for seat, remote in self._remote.items() if remote.peer is None]

    @property
    def present(self) -> list[int]:
        return [seat for seat, remote in self._remote.items() if remote.peer]

    @property
    def stood_in(self) -> list[int]:
        return [seat for seat in self.away if self.driver and self.driver.computer_plays(seat)]

    @property
    def has_news(self) -> bool:
        return bool(self._connections.news)

    def play(self, driver: Driver[Kit, State, Move, Event, View], swapped: bool = False) -> None:
        """Begin a game, or its rematch, with the guests that there are."""
        stood_in = self.stood_in
        if swapped:
            last = len(self.seats) - 1
            self._remote = {last - seat: remote for seat, remote in self._remote.items()}
            stood_in = [last - seat for seat in stood_in]
        self.driver, self.seats, self.inviting = driver, list(driver.setup.seats), False
        self._decoder = Decoder(self.game, driver.setup.kit, len(self.seats))
        driver.session.match.listeners.append(
            lambda step: self._send_last_step(driver.session.match)
        )
        self._keep_keys()
        for seat in stood_in:
            self.stand_in(seat)
        for seat in self._remote:
            self._send_history(seat)
        self._send_roster()

    def poll(self) -> None:
        news = self._connections.news
        while news:
            peer, message = news.popleft()
            seat = next((s for s, remote in self._remote.items() if remote.peer is peer), None)
            if isinstance(message, Hello):
                self._greet(peer)
            elif message is None:
                self._part_with(peer, seat)
            elif seat is None:
                peer.refuse("rubbish")
            elif reason := self._take(seat, message):
                peer.outbox.post(Rejected(message.number, reason))

    def admit(self, peer: Peer) -> None:
        """Into a seat that is empty, or whose guest is away. The old secret is then void."""
        if peer not in self.asking or not self.away:
            return
        self.asking.remove(peer)
        seat = self.away[0]
        secret = self._remote[seat].secret = secrets.token_hex(32)
        if self.driver is None:
            name = peer.name or self._remote[seat].name
            self.seats[seat] = replace(self.seats[seat], name=name)
        self._keep_keys()
        peer.outbox.post(Admitted(secret))
        self._seat(peer, seat)

    def turn_away(self, peer: Peer) -> None:
        if peer in self.asking:
            self.asking.remove(peer)
            peer.refuse("unwanted")

    def stand_in(self, seat: int) -> None:
        """The computer plays the seat until its guest comes back."""
        if self.driver and seat in self.away:
            self.driver.give_to_computer(seat)
            self._send_roster()

    def close(self) -> None:
        self._connections.close()

    def _greet(self, peer: Peer) -> None:
        for seat, remote in self._remote.items():
            expected = remote.secret and messages.proof(remote.secret, peer.challenge)
            if expected and hmac.compare_digest(expected, peer.hello.proof or ""):
                return self._seat(peer, seat)
        if not self.away or len(self.asking) >= MOST_ASKING:
            return peer.refuse("full")
        self.asking.append(peer)
        return self.admit(peer) if self.inviting else None

    def _seat(self, peer: Peer, seat: int) -> None:
        remote = self._remote[seat]
        if remote.peer:
            remote.peer.refuse("replaced")  # Most likely a dead line that nobody has noticed yet.
        remote.peer = peer
        if self.driver:
            self.driver.take_from_computer(seat)
        while self.asking and not self.away:
            self.asking.pop().refuse("full")
        self._send_history(seat)
        self._send_roster()

    def _part_with(self, peer: Peer, seat: int | None) -> None:
        if peer in self.asking:
            self.asking.remove(peer)
        if seat is not None:
            self._remote[seat].peer = None
            self._send_roster()

    def _take(self, seat: int, play: Play) -> messages.Rejection | None:
        """Make a guest's move, or say why not."""
        driver, decoder = self.driver, self._decoder
        if not (driver and decoder) or (play.game, play.number) != (driver.setup.id, driver.length):
            return "stale"
        if not seat == play.seat == driver.to_act:
            return "not yours"
        try:
            move = decoder.move(play.move)
        except (ValueError, RecursionError):
            return "illegal"
        return None if driver.play_for_guest(move) else "illegal"

    def _send_last_step(self, match: Match[State, Move, Event, View]) -> None:
        number = len(match.steps) - 1
        for seat, remote in self._remote.items():
            if remote.peer:
                remote.peer.outbox.post(Moved(number, _sent_step(match, number, seat)))

    def _send_history(self, seat: int) -> None:
        if self.driver and (peer := self._remote[seat].peer):
            setup, match = self.driver.setup, self.driver.session.match
            kit = None if peer.hello.has == setup.id else setup.kit
            steps = [_sent_step(match, number, seat) for number in range(len(match.steps))]
            facts = setup.game.name, setup.id, setup.started, setup.seats
            peer.outbox.post(History(*facts, seat, kit, match.view_after(0, seat), steps))

    def _send_roster(self) -> None:
        roster = Roster(self.game.name, list(self.seats), self.away, self.stood_in)
        for remote in self._remote.values():
            if remote.peer:
                remote.peer.outbox.post(roster)

    def _keep_keys(self) -> None:
        if self.driver:
            kept = {seat: remote.secret for seat, remote in self._remote.items() if remote.secret}
            keys = HostKeys(self.table, self.listener.bind, self.listener.port, kept)
            self._later(partial(write_host_keys, self.driver.setup.id, keys))


AnyHost = Host[Any, Any, Any, Any, Any]


def _sent_step(match: Match[State, Move, Event, View], number: int, seat: int) -> SentStep:
    """All of it comes through the filter that the host's own screen uses."""
    step = match.steps[number]
    return SentStep(
        step.seat,
        tagged(step.move) if step.seat == seat else None,
        [tagged(match.rules.seen(event, seat)) for event in step.events],
        [view for _, view in match.unfold(number, seat)],
        match.view_after(number + 1, seat),
    )
