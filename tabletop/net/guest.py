"""A guest's side of a table. It never waits."""

from typing import Any, NamedTuple

import msgspec

from tabletop.base.io_thread import Later, at_once
from tabletop.net.guest_match import Ear, Heard, Mirror
from tabletop.net.messages import (
    Greeting,
    Moved,
    Play,
    Reason,
    RefusalError,
    Refused,
    Rejected,
    Roster,
    Story,
)
from tabletop.net.ws_client import Address, Failed, Line, Trouble
from tabletop.play.registry import game_named
from tabletop.session.session import Session
from tabletop.storage.save_format import safely_named, tagged, verify_seats
from tabletop.storage.save_writer import NoScribe


class _Whole(NamedTuple):
    ear: Ear
    steps: list[Heard]


class Guest:
    def __init__(self, address: Address, name: str, kind: str, later: Later = at_once) -> None:
        self.address, self.kind, self.later = address, kind, later
        self.trouble: Trouble | None = None
        self.refused: Reason | None = None
        self.connected = False
        self.roster: Roster | None = None  # None until the host has let this guest in.
        self.session: Session | None = None  # Another, when a new game begins.
        self._ear: Ear | None = None  # This and the next belong to the network's thread.
        self._heard = 0
        self.line = Line(address, name, self._digest)
        self.line.open()

    @property
    def has_news(self) -> bool:
        return bool(self.line.news)

    def close(self) -> None:
        self.line.close()

    def _digest(self, message: Any) -> Any:
        """On the network's thread, as a game's pictures take a while to check."""
        try:
            if isinstance(message, Roster):
                verify_seats(game_named(message.game), message.seats)
                if not {*message.away, *message.stood_in} <= set(range(len(message.seats))):
                    raise ValueError("there is no such seat")
                message.seats = safely_named(message.seats)
            elif isinstance(message, Story):
                return self._digest_story(message)
            elif isinstance(message, Moved):
                if self._ear is None or message.number != self._heard:
                    raise ValueError("a move is missing")
                heard, self._heard = self._ear.hear(message.step), self._heard + 1
                self._note(heard.step.state)
                return heard
        except (msgspec.MsgspecError, ValueError, LookupError, RecursionError) as error:
            raise RefusalError("rubbish") from error
        return message

    def _digest_story(self, story: Story) -> _Whole:
        if not (self._ear and self._ear.setup.id == story.id):
            self._ear = Ear(story, self.kind)
        steps = [self._ear.hear(told) for told in story.steps]
        self._heard, self.line.has = len(steps), story.id
        self._note(steps[-1].step.state if steps else self._ear.opening)
        return _Whole(self._ear, steps)

    def _note(self, state: Any) -> None:
        assert self._ear is not None
        self.line.note_playing(self._ear.rules.to_act(state) is not None)

    def poll(self) -> None:
        while self.line.news:
            mirror = self.session.match if self.session else None
            match self.line.news.popleft():
                case Failed(trouble):
                    self.trouble, self.connected = trouble, False
                case Refused(reason):
                    self.refused, self.connected = reason, False
                case Greeting():
                    self.trouble, self.connected, self.roster = None, True, None
                case Roster() as roster:
                    self.roster = roster
                case _Whole(ear, steps):
                    self._catch_up(ear, steps)
                case Heard() as heard if isinstance(mirror, Mirror):
                    mirror.append(heard)
                case Rejected(number) if isinstance(mirror, Mirror) and number == len(mirror.steps):
                    mirror.sent = None

    def _catch_up(self, ear: Ear, steps: list[Heard]) -> None:
        """After a crash the host may have lost its last move. Then its story is the true one."""
        mirror = self.session.match if self.session and self.session.setup is ear.setup else None
        if not (
            isinstance(mirror, Mirror)
            and mirror.steps == [h.step for h in steps[: len(mirror.steps)]]
        ):
            setup = ear.setup
            players = setup.game.make_players(ear.rules, (seat.kind for seat in setup.seats))
            mirror = Mirror(
                ear.rules, setup.seed, players, ear.opening, seat=ear.seat, send=self._send
            )
            writer = NoScribe()
            writer.later = self.later
            self.session = Session(setup, mirror, writer)
        for heard in steps[len(mirror.steps) :]:
            mirror.append(heard)
        if mirror.sent is not None:
            self._send(len(mirror.steps), mirror.sent)

    def _send(self, number: int, move: Any) -> None:
        assert self.session is not None and isinstance(self.session.match, Mirror)
        self.line.post(Play(self.session.setup.id, number, self.session.match.seat, tagged(move)))
