"""The host's side of a table: who sits where, and what each guest is told. It never waits."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tabletop.base.errors import printable
from tabletop.base.io_thread import Later, at_once
from tabletop.net import messages
from tabletop.net.messages import Admitted, Hello, Moved, Play, Rejected, Roster, Story, Told
from tabletop.net.seat_keys import HostKeys, read_host_keys, write_host_keys
from tabletop.net.ws_server import Door, Peer
from tabletop.play.game import Game
from tabletop.play.match import Step
from tabletop.play.players import Bot, Person
from tabletop.play.seats import REMOTE, Seat
from tabletop.session.session import Session
from tabletop.storage.save_format import kinds_of, tagged, untagged

EVERYWHERE = "0.0.0.0"
MOST_KNOCKING = 4


@dataclass
class Place:
    """A seat that is played from another computer."""

    secret: str | None = None
    peer: Peer | None = None


class Host:
    def __init__(
        self,
        game: Game[Any],
        seats: Sequence[Seat],
        bind: str | None = None,
        port: int | None = None,
        later: Later = at_once,
        known: HostKeys | None = None,
    ) -> None:
        self.game, self.seats, self.later = game, list(seats), later
        self.bind = bind or (known.bind if known else EVERYWHERE)
        table = known.table if known else secrets.token_hex(8)
        self.door = Door(table, self.bind, known.port if known and port is None else port)
        remote = (number for number, seat in enumerate(seats) if seat.kind == REMOTE)
        self.places = {seat: Place(known.secrets.get(seat) if known else None) for seat in remote}
        self.knocking: list[Peer] = []
        self.inviting = False  # The empty seats go to whoever comes first.
        self.session: Session | None = None
        self._moves = kinds_of(game.move_types)

    @classmethod
    def again(cls, session: Session, later: Later = at_once) -> "Host":
        """On the same port, with the same secrets, if this computer hosted it before."""
        setup = session.setup
        host = cls(setup.game, setup.seats, later=later, known=read_host_keys(setup.id))
        host.play(session)
        return host

    @property
    def away(self) -> list[int]:
        return [seat for seat, place in self.places.items() if place.peer is None]

    @property
    def stood_in(self) -> list[int]:
        players = self.session.match.players if self.session else None
        return [seat for seat in self.away if players and isinstance(players[seat], Bot)]

    @property
    def has_news(self) -> bool:
        return bool(self.door.news)

    def play(self, session: Session, swapped: bool = False) -> None:
        """Begin a game, or its rematch, with the guests that there are."""
        stood_in = self.stood_in
        if swapped:
            last = len(self.seats) - 1
            self.places = {last - seat: place for seat, place in self.places.items()}
            stood_in = [last - seat for seat in stood_in]
        self.session, self.seats, self.inviting = session, list(session.setup.seats), False
        session.match.listeners.append(self._tell_of)
        self._remember()
        for seat in stood_in:
            self.stand_in(seat)
        for seat in self.places:
            self._tell_story(seat)
        self._call_the_roll()

    def poll(self) -> None:
        news = self.door.news
        while news:
            peer, message = news.popleft()
            seat = next((s for s, place in self.places.items() if place.peer is peer), None)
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
        if peer not in self.knocking or not self.away:
            return
        self.knocking.remove(peer)
        seat = self.away[0]
        secret = self.places[seat].secret = secrets.token_hex(32)
        if self.session is None:
            name = name_of(peer) or self.game.figures[self.seats[seat].figure]
            self.seats[seat] = replace(self.seats[seat], name=name)
        self._remember()
        peer.outbox.post(Admitted(secret))
        self._seat(peer, seat)

    def turn_away(self, peer: Peer) -> None:
        if peer in self.knocking:
            self.knocking.remove(peer)
            peer.refuse("unwanted")

    def stand_in(self, seat: int) -> None:
        """The computer plays the seat until its guest comes back."""
        if self.session and seat in self.away:
            self._put_chair(seat, Bot(self.session.match.rules, self.game.tactics["normal"]))
            self._call_the_roll()

    def close(self) -> None:
        self.door.close()

    def _put_chair(self, seat: int, player: Person | Bot) -> None:
        if self.session:
            match = self.session.match
            match.players = [
                player if number == seat else old for number, old in enumerate(match.players)
            ]

    def _greet(self, peer: Peer) -> None:
        for seat, place in self.places.items():
            expected = place.secret and messages.proof(place.secret, peer.challenge)
            if expected and hmac.compare_digest(expected, peer.hello.proof or ""):
                return self._seat(peer, seat)
        if not self.away or len(self.knocking) >= MOST_KNOCKING:
            return peer.refuse("full")
        self.knocking.append(peer)
        return self.admit(peer) if self.inviting else None

    def _seat(self, peer: Peer, seat: int) -> None:
        place = self.places[seat]
        if place.peer:
            place.peer.refuse("replaced")  # Most likely a dead line that nobody has noticed yet.
        place.peer = peer
        self._put_chair(seat, Person())
        while self.knocking and not self.away:
            self.knocking.pop().refuse("full")
        self._tell_story(seat)
        self._call_the_roll()

    def _part_with(self, peer: Peer, seat: int | None) -> None:
        if peer in self.knocking:
            self.knocking.remove(peer)
        if seat is not None:
            self.places[seat].peer = None
            self._call_the_roll()

    def _take(self, seat: int, play: Play) -> messages.Rejection | None:
        """Make a guest's move, or say why not."""
        if not self.session or (play.game, play.number) != (
            self.session.setup.id,
            len(self.session.match.steps),
        ):
            return "stale"
        match = self.session.match
        if not seat == play.seat == match.to_act:
            return "not yours"
        try:
            move = untagged(play.move, self._moves)
        except (ValueError, RecursionError):
            return "illegal"
        if match.rules.refusal(match.state, move) is not None:
            return "illegal"
        self._put_chair(seat, Person(move))
        match.advance()
        return None

    def _told(self, number: int, seat: int) -> Told:
        """All of it comes through the filter that the host's own screen uses."""
        assert self.session is not None
        match = self.session.match
        step = match.steps[number]
        return Told(
            step.seat,
            tagged(step.move) if step.seat == seat else None,
            [tagged(match.rules.seen(event, seat)) for event in step.events],
            [view for _, view in match.unfold(number, seat)],
            match.view_after(number + 1, seat),
        )

    def _tell_of(self, step: Step) -> None:
        assert self.session is not None
        number = len(self.session.match.steps) - 1
        for seat, place in self.places.items():
            if place.peer:
                place.peer.outbox.post(Moved(number, self._told(number, seat)))

    def _tell_story(self, seat: int) -> None:
        if self.session and (peer := self.places[seat].peer):
            setup, match = self.session.setup, self.session.match
            kit = None if peer.hello.has == setup.id else setup.kit
            steps = [self._told(number, seat) for number in range(len(match.steps))]
            facts = setup.game.name, setup.id, setup.started, setup.seats
            peer.outbox.post(Story(*facts, seat, kit, match.view_after(0, seat), steps))

    def _call_the_roll(self) -> None:
        roster = Roster(self.game.name, list(self.seats), self.away, self.stood_in)
        for place in self.places.values():
            if place.peer:
                place.peer.outbox.post(roster)

    def _remember(self) -> None:
        if self.session:
            kept = {seat: place.secret for seat, place in self.places.items() if place.secret}
            hosting = HostKeys(self.door.table, self.bind, self.door.port, kept)
            self.later(partial(write_host_keys, self.session.setup.id, hosting))


def name_of(peer: Peer) -> str:
    return printable(peer.hello.name).strip()[: messages.LONGEST_NAME]
