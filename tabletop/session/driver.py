"""Takes the turns of a match whose rules run here: a local game, a hosted one or a lesson."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property
from random import Random
from typing import Any, Generic

from tabletop.base.io_thread import Later
from tabletop.base.sliced import SLICE_SECONDS, Sliced
from tabletop.play.game import Guesser
from tabletop.play.players import Bot
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.session.match_view import StepSummary
from tabletop.session.session import AnySession, Session, practice_from

LONGEST_WAIT_FOR_DISK = 2  # Seconds.


class Driver(Generic[Kit, State, Move, Event, View]):
    """A `MatchView`. No call to it takes longer than a part of a frame."""

    knows_all_hands = True
    resigning = False

    def __init__(self, session: Session[Kit, State, Move, Event, View]) -> None:
        self.session, self.setup, self.notices = session, session.setup, session.notices
        self._match = session.match
        self._submitted: Move | None = None
        self._disk_awaited_since = math.inf
        for bot in self._bots:
            bot.patience = SLICE_SECONDS

    @property
    def _bots(self) -> list[Bot[Move, View]]:
        return [player for player in self._match.players if isinstance(player, Bot)]

    @property
    def length(self) -> int:
        return len(self._match.steps)

    @property
    def to_act(self) -> int | None:
        return self._match.to_act

    @property
    def winner(self) -> int | None:
        return self._match.winner

    @property
    def resigned(self) -> int | None:
        return self._match.resigned

    @property
    def hinted(self) -> Collection[int]:
        return self._match.hinted

    @property
    def awaited(self) -> int | None:
        seat = self.to_act
        return seat if seat in self.setup.people and not self.submitted else None

    @property
    def waits_for_network(self) -> bool:
        seat = self.to_act
        return seat is not None and seat in self.setup.guests and not self.computer_plays(seat)

    @property
    def thinking(self) -> bool:
        return any(bot.thinking for bot in self._bots)

    @property
    def is_saved(self) -> bool:
        return self.session.writer is not None

    @property
    def save_trouble(self) -> str | None:
        return self.session.writer.trouble if self.session.writer else None

    @property
    def saving(self) -> bool:
        return bool(self.session.writer and self.session.writer.behind)

    def save_again(self) -> None:
        self.session.save_again()

    def step(self, number: int) -> StepSummary[Move, Event]:
        step, seen = self._match.steps[number], self._match.rules.seen
        return StepSummary(step.seat, step.move, [seen(event, None) for event in step.events])

    def view_after(self, moves: int, seat: int | None) -> View:
        return self._match.view_after(moves, seat)

    def unfold(self, number: int, seat: int | None) -> Sequence[tuple[Event, View]]:
        return self._match.unfold(number, seat)

    @cached_property
    def _guesser(self) -> Guesser[State]:
        return self.setup.game.guesser(self.setup.kit, len(self.setup.seats))

    def guess(self, moves: int, chance: Random) -> Sliced[Sequence[float]]:
        return self._guesser(self._match.state_after(moves), chance)

    def submit(self, move: Move) -> None:
        assert self.awaited is not None
        self._submitted = move

    @property
    def submitted(self) -> bool:
        return self._submitted is not None

    def advance(self, now: float) -> bool:
        """One move at most is ever unsaved, unless the disk has stopped answering."""
        if self.saving:
            self._disk_awaited_since = min(self._disk_awaited_since, now)
            if now - self._disk_awaited_since < LONGEST_WAIT_FOR_DISK:
                return False
        move, self._submitted = self._submitted, None
        if move is not None:
            self._match.play(move)
        elif not self._match.advance():
            return False
        self._disk_awaited_since = now
        return True

    def note_hint(self) -> None:
        if (seat := self.awaited) is not None:
            self.session.note_hint(seat)

    @property
    def may_resign(self) -> Sequence[int]:
        return self.setup.people if self.session.can_be_resigned else ()

    def resign(self, seat: int) -> None:
        self.session.resign(seat)
        self._submitted = None
        self._stop_thinking()

    def _stop_thinking(self) -> None:
        for bot in self._bots:
            bot.thinking = None

    def play_for_guest(self, move: Move) -> bool:
        """Make the move of the guest who is to act, if it is legal."""
        if legal := self._match.rules.refusal(self._match.state, move) is None:
            self._match.play(move)
        return legal

    def computer_plays(self, seat: int) -> bool:
        return self._match.players[seat] is not None

    def give_to_computer(self, seat: int) -> None:
        tactics = self.setup.game.tactics(self.setup.kit, len(self.setup.seats))
        self._match.players[seat] = Bot(tactics["normal"], SLICE_SECONDS)

    def take_from_computer(self, seat: int) -> None:
        self._match.players[seat] = None

    @property
    def can_undo(self) -> bool:
        return not self.submitted and self.session.undo_point is not None

    def undo(self) -> bool:
        if not (self.can_undo and self.session.undo()):
            return False
        self._stop_thinking()
        return True

    def play_on_from(self, moves: int, later: Later) -> AnySession:
        rules, state = self._match.rules, self._match.state_after(moves)
        return practice_from(self.setup, rules.copy(state), rules.to_act(state), later)


AnyDriver = Driver[Any, Any, Any, Any, Any]
