"""A guest's side of a table. It never waits."""

from typing import Any, NamedTuple

import msgspec

from tabletop.base.io_thread import Later, at_once
from tabletop.net.guest_connection import Failed, GuestConnection
from tabletop.net.guest_match import GuestMatch
from tabletop.net.messages import (
    FromHost,
    Greeting,
    History,
    Moved,
    Reason,
    RefusalError,
    Refused,
    Rejected,
    Roster,
)
from tabletop.net.step_decoder import AnyStepDecoder, ReceivedStep, StepDecoder
from tabletop.net.transport import Connector, Trouble
from tabletop.play.game import game_named
from tabletop.play.setup import safely_named, verify_seats

# Which game it is, only the host's messages tell.
_Step = ReceivedStep[Any, Any, Any]


class _DecodedHistory(NamedTuple):
    decoder: AnyStepDecoder
    steps: list[_Step]


class Guest:
    def __init__(self, connector: Connector, name: str, kind: str, later: Later = at_once) -> None:
        self.address = connector.address
        self.trouble: Trouble | None = None
        self.refused: Reason | None = None
        self.connected = False
        self.roster: Roster | None = None  # None until the host has let this guest in.
        self.match: GuestMatch[Any, Any, Any, Any, Any] | None = None  # Another for each game.
        self._kind, self._later = kind, later
        self._decoder: AnyStepDecoder | None = None  # It and the next are the network thread's.
        self._received = 0
        self._connection = GuestConnection(connector, name, self._decode)
        self._connection.open()

    @property
    def has_news(self) -> bool:
        return bool(self._connection.news)

    def close(self) -> None:
        self._connection.close()

    def poll(self) -> None:
        while self._connection.news:
            match self._connection.news.popleft():
                case Failed(trouble):
                    self.trouble, self.connected = trouble, False
                case Refused(reason):
                    self.refused, self.connected = reason, False
                case Greeting():
                    self.trouble, self.connected, self.roster = None, True, None
                case Roster() as roster:
                    self.roster = roster
                case _DecodedHistory(decoder, steps):
                    self._catch_up(decoder, steps)
                case ReceivedStep() as step if self.match:
                    self.match.append(step)
                case Rejected(number) if self.match:
                    self.match.reject(number)

    def _catch_up(self, decoder: AnyStepDecoder, steps: list[_Step]) -> None:
        """After a crash the host may have lost its last move. Then its history is the true one."""
        match = self.match
        if not (match and match.setup is decoder.setup and match.steps == steps[: match.length]):
            match = self.match = GuestMatch(decoder, self._connection.post, self._later)
        for step in steps[match.length :]:
            match.append(step)
        match.send_again()

    def _decode(self, message: FromHost) -> FromHost | _DecodedHistory | _Step:
        """On the network's thread, as a game's pictures take a while to check."""
        try:
            if isinstance(message, Roster):
                verify_seats(game_named(message.game), message.seats)
                if not {*message.away, *message.stood_in} <= set(range(len(message.seats))):
                    raise ValueError("there is no such seat")
                message.seats = safely_named(message.seats)
            elif isinstance(message, History):
                return self._decode_history(message)
            elif isinstance(message, Moved):
                if self._decoder is None or message.number != self._received:
                    raise ValueError("a move is missing")
                step, self._received = self._decoder.decode(message.step), self._received + 1
                self._connection.note_playing(step.after.to_act is not None)
                return step
        except (msgspec.MsgspecError, ValueError, LookupError, RecursionError) as error:
            raise RefusalError("rubbish") from error
        return message

    def _decode_history(self, history: History) -> _DecodedHistory:
        decoder = self._decoder
        if not (decoder and (decoder.setup.id, decoder.seat) == (history.id, history.seat)):
            if decoder and history.kit is None:  # The same game, from another seat.
                history.kit = decoder.setup.kit
            decoder = self._decoder = StepDecoder(game_named(history.game), history, self._kind)
        steps = [decoder.decode(step) for step in history.steps]
        self._received, self._connection.has = len(steps), history.id
        last = steps[-1].after if steps else decoder.opening
        self._connection.note_playing(last.to_act is not None)
        return _DecodedHistory(decoder, steps)
