"""The host's side of a table: who sits where, and whose moves are taken. It never waits."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from tabletop.base.io_thread import Later, at_once
from tabletop.net import friends, messages
from tabletop.net.album import Upload
from tabletop.net.backlog import Backlog, Feeds
from tabletop.net.company.host_side import HostSide
from tabletop.net.host_connections import HostConnections, Peer
from tabletop.net.internet import Internet
from tabletop.net.listener import Expected, PortListener
from tabletop.net.messages import (
    Admitted,
    Dressed,
    Hello,
    Hinted,
    Kept,
    Play,
    Rejected,
    Resign,
    Roster,
    Say,
    Wish,
)
from tabletop.net.passwords import Invitation
from tabletop.net.relay_listener import RelayListener
from tabletop.net.remote_seats import RemoteSeats
from tabletop.net.seat_keys import HostKeys, write_host_keys
from tabletop.play.codec import Decoder
from tabletop.play.game import Game
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.seats import Seat, plain_hat
from tabletop.session.driver import Driver

MOST_ASKING = 4


class Host(Generic[Kit, State, Move, Event, View]):
    """With the keys that it kept of a saved game, it lets the same guests straight back in."""

    def __init__(
        self,
        game: Game[Kit, State, Move, Event, View],
        seats: Sequence[Seat],
        listener: PortListener,
        later: Later = at_once,
        keys: HostKeys | None = None,
        *,
        name: str = "",  # By which its guests remember it.
    ) -> None:
        self.game, self.seats, self.listener, self._later = game, list(seats), listener, later
        self.table = keys.table if keys else secrets.token_hex(8)
        self.asking: list[Peer] = []  # Those who wait to be let in.
        self.inviting = False  # The empty seats go to the first who come, with the code if any.
        self.name, self.internet = name, Internet()
        self.invitation: Invitation | None = None
        self.invited: set[str] = set()  # Friends who need no code, by their keys.
        self.driver: Driver[Kit, State, Move, Event, View] | None = None
        self._decoder: Decoder[Kit, State, Move, Event, View] | None = None
        self._remote = RemoteSeats.among(seats, keys)
        self._album = Upload({})
        self._feeds: dict[int, Feeds] = {}
        self._written: tuple[str, HostKeys] | None = None
        self._expected, self._far = Expected(), RelayListener(self.internet)
        self._connections = HostConnections([listener, self._far], self._expected, self.table)
        self.company = HostSide(lambda: self._remote.peers)

    @property
    def away(self) -> list[int]:
        return [seat for seat, remote in self._remote.items() if remote.peer is None]

    @property
    def present(self) -> list[int]:
        return list(self._remote.peers)

    @property
    def stood_in(self) -> list[int]:
        return [seat for seat in self.away if self.driver and self.driver.computer_plays(seat)]

    @property
    def owed_an_ending(self) -> list[int]:
        """The seats whose guests have yet to get the whole of a finished game."""
        return [seat for seat, remote in self._remote.items() if remote.backlog.lacks_an_ending]

    @property
    def relay_answers(self) -> bool | None:
        return self._far.reachable

    @property
    def has_news(self) -> bool:
        return bool(self._connections.news) or any(feed.behind for feed in self._feeds.values())

    @property
    def receiving(self) -> dict[int, float]:
        """The seats whose pictures are on their way, with the share that has been sent."""
        shares = {seat: feed.pictures_sent for seat, feed in self._feeds.items()}
        return {seat: share for seat, share in shares.items() if share < 1}

    def play(self, driver: Driver[Kit, State, Move, Event, View], swapped: bool = False) -> None:
        """Begin a game, or its rematch, with the guests that there are."""
        stood_in = self.stood_in
        if swapped:
            last = len(self.seats) - 1
            self._remote = RemoteSeats({last - seat: it for seat, it in self._remote.items()})
            stood_in = [last - seat for seat in stood_in]
        self.driver, self.seats, self.inviting = driver, list(driver.setup.seats), False
        self._decoder = Decoder(self.game, driver.setup.kit, len(self.seats))
        self._album, self._feeds = Upload(driver.setup.kit.pictures), {}
        self._connections.game = driver.setup.id
        self.company.begin(driver)
        driver.session.match.listeners.append(lambda step: self._tell())
        driver.session.match.listeners.append(lambda step: self.internet.stir())
        self._keep_keys()
        for seat in stood_in:
            self.stand_in(seat)
        self._send_roster()
        for seat in self._remote:
            self._begin_feed(seat)

    def poll(self) -> None:
        news = self._connections.news
        while news:
            peer, message = news.popleft()
            seat = self._remote.seat_of(peer)
            if isinstance(message, Hello):
                self._greet(peer)
            elif message is None:
                self._part_with(peer, seat)
            elif seat is None:
                peer.refuse("rubbish")
            elif isinstance(message, Dressed):
                self._dress(seat, message.hat)
            elif isinstance(message, Kept):
                self._remote[seat].backlog.note_kept(message.game)
            elif isinstance(message, Say | Wish):
                self.company.take(seat, message)
            elif not isinstance(message, Play):
                self._note(seat, message)
            elif reason := self._take(seat, message):
                peer.outbox.post(Rejected(message.number, reason))
        self._tell()
        self.company.tell()
        self._keep_keys()
        self._expect()

    def own_seat(self, peer: Peer) -> int | None:
        """The seat to offer someone who has no secret. None if the host can't be advised."""
        away = self.away
        if self.driver is None:
            return away[0] if away else None
        if peer.hello.seat is not None:
            return peer.hello.seat if peer.hello.seat in away else None
        fitting = [seat for seat in away if self.seats[seat].name == peer.name] or away
        return fitting[0] if len(fitting) == 1 else None

    def admit(self, peer: Peer, seat: int | None = None) -> None:
        """Into a seat whose guest is away, or else its own. The seat's old secret is then void."""
        seat = self.own_seat(peer) if seat is None else seat
        if peer not in self.asking or seat is None or seat not in self.away:
            return
        self.asking.remove(peer)
        self._later(partial(friends.remember, peer.key, peer.name or self._remote[seat].name))
        self._give(seat, peer)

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
        if (seat := self._remote.proved_by(peer)) is not None:
            return self._seat(peer, seat)
        if (seat := self._remote.left_by_its_computer(peer)) is not None:
            return self._give(seat, peer)
        if not self.away or len(self.asking) >= MOST_ASKING:
            return peer.refuse("full")
        self.asking.append(peer)
        invited = self.inviting and (self.invitation is None or peer.entry == "code")
        return self.admit(peer) if invited else None

    def _give(self, seat: int, peer: Peer) -> None:
        secret = self._remote[seat].secret = secrets.token_hex(32)
        if self._remote[seat].friend != peer.key:  # Another's games are not this guest's to count.
            self._remote[seat].backlog = Backlog()
        self._remote[seat].friend = peer.key
        if self.driver is None:
            name = peer.name or self._remote[seat].name
            self.seats[seat] = replace(self.seats[seat], name=name)
        self._keep_keys()
        peer.outbox.post(Admitted(secret, self.name))
        self._seat(peer, seat)

    def _seat(self, peer: Peer, seat: int) -> None:
        remote = self._remote[seat]
        if remote.peer:
            remote.peer.refuse("replaced")  # Most likely a dead line that nobody has noticed yet.
        remote.peer, remote.friend = peer, peer.key
        self.invited.discard(peer.key)
        self._dress(seat, peer.hello.hat)
        if self.driver:
            self.driver.take_from_computer(seat)
        while self.asking and not self.away:
            self.asking.pop().refuse("full")
        self._send_roster()
        self._begin_feed(seat)

    def _dress(self, seat: int, hat: str) -> None:
        """A game that has begun keeps the hats that it began with."""
        self.seats[seat] = replace(self.seats[seat], hat=plain_hat(hat))

    def _part_with(self, peer: Peer, seat: int | None) -> None:
        if peer in self.asking:
            self.asking.remove(peer)
        if seat is not None:
            self._remote[seat].peer = None
            self._feeds.pop(seat, None)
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

    def _note(self, seat: int, message: Resign | Hinted) -> None:
        """One that comes after the end of its game changes nothing, and needs no answer."""
        if not (driver := self.driver) or message.game != driver.setup.id:
            return
        if isinstance(message, Hinted):
            driver.session.note_hint(seat)
        elif driver.session.can_be_resigned:
            driver.resign(seat)

    def _begin_feed(self, seat: int) -> None:
        if self.driver and (peer := self._remote[seat].peer):
            backlog = self._remote[seat].backlog
            self._feeds[seat] = backlog.feeds(peer, seat, self.driver.session, self._album)

    def _tell(self) -> None:
        for feed in self._feeds.values():
            feed.tell()

    def _send_roster(self) -> None:
        for seat, peer in self._remote.peers.items():
            peer.outbox.post(Roster(self.game.name, [*self.seats], self.away, self.stood_in, seat))

    def _expect(self) -> None:
        """A relay is called only for someone who would get a seat."""
        expected, away = self._expected, self.away
        returning = {friend for seat in away if (friend := self._remote[seat].friend)}
        wanted = (returning | self.invited if away else set()) - {p.key for p in self.asking}
        expected.invitation, expected.has_room = self.invitation, bool(away)
        expected.friends = frozenset(wanted)

    def _keep_keys(self) -> None:
        if not self.driver:
            return
        keys = HostKeys(
            self.table,
            self.listener.bind,
            self.listener.port,
            self._remote.secrets,
            friends=self._remote.friends,
            internet=bool(self.internet.relays),
            relay=self.internet.named_relay,
        )
        if (written := (self.driver.setup.id, keys)) != self._written:
            self._written = written
            self._later(partial(write_host_keys, *written))


AnyHost = Host[Any, Any, Any, Any, Any]
