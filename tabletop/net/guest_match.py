"""A guest's copy of a match. It holds the host's views, and no state until the game is over."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Generic

from tabletop.base.io_thread import Later
from tabletop.base.sliced import SLICE_SECONDS, Sliced
from tabletop.i18n.translate import tr
from tabletop.net.guest_records import GuestRecords
from tabletop.net.messages import FromSeat, Hinted, Kept, Play, Resign
from tabletop.net.step_decoder import Position, ReceivedStep, StepDecoder
from tabletop.play.achievement import FinishedMatch
from tabletop.play.chance import chance_to_choose
from tabletop.play.codec import tagged
from tabletop.play.game import Guesser
from tabletop.play.match import Match
from tabletop.play.players import Bot
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.session.match_view import StepSummary
from tabletop.session.session import AnySession, practice_from
from tabletop.storage.results import (
    result_of,
)


class GuestMatch(Generic[Kit, State, Move, Event, View]):
    """A `MatchView`. It sends its own seat's moves to the host, and is told what came of all."""

    is_saved = True  # By the host.
    can_undo = False

    def __init__(
        self,
        decoder: StepDecoder[Kit, State, Move, Event, View],
        send: Callable[[FromSeat], None],
        later: Later,
    ) -> None:
        self.setup, self.seat = decoder.setup, decoder.seat
        self._records = GuestRecords(self.setup, self.seat, later)
        self.notices = self._records.notices
        self.steps: list[ReceivedStep[Move, Event, View]] = []
        self.resigned: int | None = None
        self.hinted: set[int] = set()
        self.resigning = False  # The host has yet to say that it has heard.
        self._game, self._rules, self._opening = decoder.game, decoder.rules, decoder.opening
        self._send = send
        self._unanswered: Play | None = None
        self._whole: Match[State, Move, Event, View] | None = None
        tactics = self._game.tactics(self.setup.kit, self._rules.seats)
        level = self.setup.seats[self.seat].kind
        self._bot = Bot(tactics[level], SLICE_SECONDS) if level in tactics else None

    @property
    def saving(self) -> bool:
        return self._records.saving

    @property
    def save_trouble(self) -> str | None:
        return self._records.trouble

    def save_again(self) -> None:
        self._records.save_again()

    def append(self, step: ReceivedStep[Move, Event, View]) -> None:
        self._unanswered = None
        self.steps.append(step)
        self.resigning &= self.to_act is not None
        if self._bot:
            self._bot.thinking = None  # The host's computer may have moved for this seat.
        if self.to_act is not None:
            self._records.add_finds([self._rules.seen(event, None) for event in step.events])
        self._count_if_over()

    def end_by_resignation(self, seat: int) -> None:
        self.resigned, self._unanswered, self.resigning = seat, None, False
        if self._bot:
            self._bot.thinking = None
        self._count_if_over()

    def _count_if_over(self) -> None:
        if self.to_act is None and self.setup.people:
            events = [self._rules.seen(event, None) for step in self.steps for event in step.events]
            result = result_of(self.setup, self.winner, events, self.hinted)
            winner = self.winner if self.resigned is None else None
            seen = FinishedMatch(self.setup.kit, self._opening.public, events, winner)
            self._records.count(result, seen)

    def reveal(self, whole: Match[State, Move, Event, View]) -> None:
        """The finished game as the host has it. With its seed, the chart is the host's too."""
        if self._whole is None:  # It is sent again at each return.
            self._whole, self.setup = whole, replace(self.setup, seed=whole.seed)
            self.hinted |= whole.hinted
            self._records.keep(self.setup, whole)
        self._send(Kept(self.setup.id))

    @property
    def knows_all_hands(self) -> bool:
        return self._whole is not None

    def send_again(self) -> None:
        if self.seat in self.hinted:
            self._send(Hinted(self.setup.id))
        if self._unanswered:
            self._send(self._unanswered)
        if self.resigning:
            self._send(Resign(self.setup.id))

    def reject(self, number: int) -> None:
        if number == self.length:
            self._unanswered = None

    def _position(self, moves: int) -> Position[View]:
        return self.steps[moves - 1].after if moves else self._opening

    @property
    def length(self) -> int:
        return len(self.steps)

    @property
    def to_act(self) -> int | None:
        return self._position(self.length).to_act if self.resigned is None else None

    @property
    def winner(self) -> int | None:
        return self._position(self.length).winner if self.resigned is None else 1 - self.resigned

    @property
    def _must_move(self) -> bool:
        return self.to_act == self.seat and not (self.submitted or self.resigning)

    @property
    def awaited(self) -> int | None:
        return self.seat if self._must_move and not self._bot else None

    @property
    def waits_for_network(self) -> bool:
        return self.to_act is not None and not self._must_move

    @property
    def thinking(self) -> bool:
        return bool(self._bot and self._bot.thinking)

    def step(self, number: int) -> StepSummary[Move, Event]:
        step = self._whole.steps[number] if self._whole else self.steps[number]
        return StepSummary(step.seat, step.move, [self._rules.seen(e, None) for e in step.events])

    def view_after(self, moves: int, seat: int | None) -> View:
        if self._whole:
            return self._whole.view_after(moves, seat)
        position = self._position(moves)
        return position.own if seat == self.seat else position.public

    def unfold(self, number: int, seat: int | None) -> Sequence[tuple[Event, View]]:
        if self._whole:
            return self._whole.unfold(number, seat)
        told = zip(self.steps[number].events, self.steps[number].during, strict=False)
        if seat == self.seat:
            return [(event, position.own) for event, position in told]
        return [(self._rules.seen(event, None), position.public) for event, position in told]

    def _imagine(self, moves: int, chance: Random) -> State:
        if self._whole:
            return self._rules.copy(self._whole.state_after(moves))
        return self._rules.imagine(self._position(moves).own, chance)

    @cached_property
    def _guesser(self) -> Guesser[State]:
        return self._game.guesser(self.setup.kit, self._rules.seats)

    def guess(self, moves: int, chance: Random) -> Sliced[Sequence[float]]:
        """Each guess deals the unseen cards anew, so that their mean assumes no one hand."""
        return self._guesser(self._imagine(moves, chance), chance)

    def submit(self, move: Move) -> None:
        if not self.resigning:  # Or a move that was half picked could overtake the resignation.
            self._unanswered = Play(self.setup.id, self.length, self.seat, tagged(move))
            self._send(self._unanswered)

    @property
    def submitted(self) -> bool:
        return self._unanswered is not None

    def advance(self, now: float) -> bool:
        if self._bot and self._must_move:
            if self._bot.thinking:
                move = self._bot.think_on()
            else:
                moves = self._rules.some_moves(self._imagine(self.length, Random(0)))
                view = self.view_after(self.length, self.seat)
                move = self._bot.choose(view, moves, chance_to_choose(self.setup.seed, self.length))
            if move is not None:
                self.submit(move)
        return False

    def note_hint(self) -> None:
        if self.awaited is not None and self.seat not in self.hinted:
            self.hinted.add(self.seat)
            self._send(Hinted(self.setup.id))

    @property
    def may_resign(self) -> Sequence[int]:
        playing = self.to_act is not None and not self.resigning
        return self.setup.people if playing and self._game.offers_resigning else ()

    def resign(self, seat: int) -> None:
        assert seat in self.may_resign
        self.resigning = True
        self._send(Resign(self.setup.id))

    def undo(self) -> bool:
        return False

    def play_on_from(self, moves: int, later: Later) -> AnySession:
        to_act = self._position(moves).to_act
        session = practice_from(self.setup, self._imagine(moves, Random()), to_act, later)
        if not self._whole:
            session.notices.append(tr("The cards that you had not seen are dealt anew."))
        return session
