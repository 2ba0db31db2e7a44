"""The host's side of a table: who sits where, and what each guest is told. It never waits."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tabletop.chairs import Bot, Person
from tabletop.errands import Later, at_once
from tabletop.errors import printable
from tabletop.games.game import Game
from tabletop.lan import messages
from tabletop.lan.door import Caller, Door
from tabletop.lan.messages import Admitted, Hello, Moved, Play, Rejected, Roster, Story, Told
from tabletop.lan.tickets import Hosting, read_hosting, write_hosting
from tabletop.match import Step
from tabletop.record import kinds_of, tagged, untagged
from tabletop.seats import REMOTE, Seat
from tabletop.sitting import Sitting

EVERYWHERE = "0.0.0.0"
MOST_KNOCKING = 4


@dataclass
class Place:
    """A seat that is played from another computer."""

    secret: str | None = None
    caller: Caller | None = None


class Host:
    def __init__(
        self,
        game: Game[Any],
        seats: Sequence[Seat],
        bind: str | None = None,
        port: int | None = None,
        later: Later = at_once,
        known: Hosting | None = None,
    ) -> None:
        self.game, self.seats, self.later = game, list(seats), later
        self.bind = bind or (known.bind if known else EVERYWHERE)
        table = known.table if known else secrets.token_hex(8)
        self.door = Door(table, self.bind, known.port if known and port is None else port)
        remote = (number for number, seat in enumerate(seats) if seat.kind == REMOTE)
        self.places = {seat: Place(known.secrets.get(seat) if known else None) for seat in remote}
        self.knocking: list[Caller] = []
        self.inviting = False  # The empty seats go to whoever comes first.
        self.sitting: Sitting | None = None
        self._moves = kinds_of(game.move_types)

    @classmethod
    def again(cls, sitting: Sitting, later: Later = at_once) -> "Host":
        """On the same port, with the same secrets, if this computer hosted it before."""
        setup = sitting.setup
        host = cls(setup.game, setup.seats, later=later, known=read_hosting(setup.id))
        host.play(sitting)
        return host

    @property
    def away(self) -> list[int]:
        return [seat for seat, place in self.places.items() if place.caller is None]

    @property
    def stood_in(self) -> list[int]:
        chairs = self.sitting.match.chairs if self.sitting else None
        return [seat for seat in self.away if chairs and isinstance(chairs[seat], Bot)]

    @property
    def has_news(self) -> bool:
        return bool(self.door.news)

    def play(self, sitting: Sitting, swapped: bool = False) -> None:
        """Begin a game, or its rematch, with the guests that there are."""
        stood_in = self.stood_in
        if swapped:
            last = len(self.seats) - 1
            self.places = {last - seat: place for seat, place in self.places.items()}
            stood_in = [last - seat for seat in stood_in]
        self.sitting, self.seats, self.inviting = sitting, list(sitting.setup.seats), False
        sitting.match.listeners.append(self._tell_of)
        self._remember()
        for seat in stood_in:
            self.stand_in(seat)
        for seat in self.places:
            self._tell_story(seat)
        self._call_the_roll()

    def poll(self) -> None:
        news = self.door.news
        while news:
            caller, message = news.popleft()
            seat = next((s for s, place in self.places.items() if place.caller is caller), None)
            if isinstance(message, Hello):
                self._greet(caller)
            elif message is None:
                self._part_with(caller, seat)
            elif seat is None:
                caller.refuse("rubbish")
            elif reason := self._take(seat, message):
                caller.outbox.post(Rejected(message.number, reason))

    def admit(self, caller: Caller) -> None:
        """Into a seat that is empty, or whose guest is away. The old secret is then void."""
        if caller not in self.knocking or not self.away:
            return
        self.knocking.remove(caller)
        seat = self.away[0]
        secret = self.places[seat].secret = secrets.token_hex(32)
        if self.sitting is None:
            name = name_of(caller) or self.game.figures[self.seats[seat].figure]
            self.seats[seat] = replace(self.seats[seat], name=name)
        self._remember()
        caller.outbox.post(Admitted(secret))
        self._seat(caller, seat)

    def turn_away(self, caller: Caller) -> None:
        if caller in self.knocking:
            self.knocking.remove(caller)
            caller.refuse("unwanted")

    def stand_in(self, seat: int) -> None:
        """The computer plays the seat until its guest comes back."""
        if self.sitting and seat in self.away:
            self._put_chair(seat, Bot(self.sitting.match.rules, self.game.tactics["normal"]))
            self._call_the_roll()

    def close(self) -> None:
        self.door.close()

    def _put_chair(self, seat: int, chair: Person | Bot) -> None:
        if self.sitting:
            match = self.sitting.match
            match.chairs = [
                chair if number == seat else old for number, old in enumerate(match.chairs)
            ]

    def _greet(self, caller: Caller) -> None:
        for seat, place in self.places.items():
            expected = place.secret and messages.proof(place.secret, caller.challenge)
            if expected and hmac.compare_digest(expected, caller.hello.proof or ""):
                return self._seat(caller, seat)
        if not self.away or len(self.knocking) >= MOST_KNOCKING:
            return caller.refuse("full")
        self.knocking.append(caller)
        return self.admit(caller) if self.inviting else None

    def _seat(self, caller: Caller, seat: int) -> None:
        place = self.places[seat]
        if place.caller:
            place.caller.refuse("replaced")  # Most likely a dead line that nobody has noticed yet.
        place.caller = caller
        self._put_chair(seat, Person())
        while self.knocking and not self.away:
            self.knocking.pop().refuse("full")
        self._tell_story(seat)
        self._call_the_roll()

    def _part_with(self, caller: Caller, seat: int | None) -> None:
        if caller in self.knocking:
            self.knocking.remove(caller)
        if seat is not None:
            self.places[seat].caller = None
            self._call_the_roll()

    def _take(self, seat: int, play: Play) -> messages.Rejection | None:
        """Make a guest's move, or say why not."""
        if not self.sitting or (play.game, play.number) != (
            self.sitting.setup.id,
            len(self.sitting.match.steps),
        ):
            return "stale"
        match = self.sitting.match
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
        assert self.sitting is not None
        match = self.sitting.match
        step = match.steps[number]
        return Told(
            step.seat,
            tagged(step.move) if step.seat == seat else None,
            [tagged(match.rules.seen(event, seat)) for event in step.events],
            [view for _, view in match.unfold(number, seat)],
            match.view_after(number + 1, seat),
        )

    def _tell_of(self, step: Step) -> None:
        assert self.sitting is not None
        number = len(self.sitting.match.steps) - 1
        for seat, place in self.places.items():
            if place.caller:
                place.caller.outbox.post(Moved(number, self._told(number, seat)))

    def _tell_story(self, seat: int) -> None:
        if self.sitting and (caller := self.places[seat].caller):
            setup, match = self.sitting.setup, self.sitting.match
            kit = None if caller.hello.has == setup.id else setup.kit
            steps = [self._told(number, seat) for number in range(len(match.steps))]
            facts = setup.game.name, setup.id, setup.started, setup.seats
            caller.outbox.post(Story(*facts, seat, kit, match.view_after(0, seat), steps))

    def _call_the_roll(self) -> None:
        roster = Roster(self.game.name, list(self.seats), self.away, self.stood_in)
        for place in self.places.values():
            if place.caller:
                place.caller.outbox.post(roster)

    def _remember(self) -> None:
        if self.sitting:
            kept = {seat: place.secret for seat, place in self.places.items() if place.secret}
            hosting = Hosting(self.door.table, self.bind, self.door.port, kept)
            self.later(partial(write_hosting, self.sitting.setup.id, hosting))


def name_of(caller: Caller) -> str:
    return printable(caller.hello.name).strip()[: messages.LONGEST_NAME]
