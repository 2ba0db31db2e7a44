"""Shows a match one event at a time. A scene draws the view reached here, never the live state."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Generic, NamedTuple

from tabletop.play.protocols import Event, Kit, Move, View
from tabletop.session.foresight import Foresight
from tabletop.session.match_view import MatchView

HURRY = 7


class Timing(NamedTuple):
    seconds: float
    sounds: Sequence[tuple[float, str]] = ()  # Each with the share of the time at which it plays.
    stops: Sequence[float] = ()  # The shares at which it stands until the player sends it on.
    lands: float = 0.92  # The share from which the counts on show include the event.
    skipped: bool = False  # It is told, but gets no frame of its own.


@dataclass
class Beat(Generic[Event, View]):
    event: Event
    before: View
    after: View
    timing: Timing
    previous: "Beat[Event, View] | None" = field(default=None, repr=False, compare=False)
    number: int = 0  # Both count within its own move.
    share: float = 0
    passed: int = 0  # Of its stops.
    lead: float = 0  # Seconds for which the table waited for it, with the die or the card moving.

    @property
    def stop(self) -> float | None:
        return self.timing.stops[self.passed] if self.passed < len(self.timing.stops) else None

    @property
    def waiting(self) -> bool:
        return self.share == self.stop


@dataclass
class Sent(Generic[Event, View]):
    """A guest's move that the host has yet to answer."""

    move: object
    foresight: Foresight[Event, View]
    sound: str | None  # It was heard at the click, so the answer leaves it out.
    last: Beat[Event, View] | None  # Of those that were foreseen.
    waited: float = 0  # Real seconds, since that one ended.


class Playback(Generic[Event, View]):
    def __init__(
        self,
        match: MatchView[Kit, Move, Event, View],
        timing: Callable[[Event, View], Timing],
        sound: Callable[[str], None],
        tell: Callable[[Event, View], None],
    ) -> None:
        self._match = match
        self._timing = timing
        self._sound = sound
        self._tell = tell
        self.beats: deque[Beat[Event, View]] = deque()
        self.stop_at: int | None = None  # A replay pauses after this many moves.
        self.seek(0, None)

    def seek(self, moves: int, seat: int | None) -> None:
        """Stand just after that many moves, seeing what that seat saw."""
        self.seat = seat
        self.moves = moves  # Shown, or being shown. One that is only `sent` is not among them.
        self.sent: Sent[Event, View] | None = None
        self.hurried = False
        self.beats.clear()
        self._settled: View = self._match.view_after(moves, seat)

    @property
    def beat(self) -> Beat[Event, View] | None:
        return self.beats[0] if self.beats else None

    @property
    def unanswered(self) -> Sent[Event, View] | None:
        """The move that was sent, once all that is sure of it has been shown."""
        return None if self.beats else self.sent

    @property
    def latest(self) -> Beat[Event, View] | None:
        """The beat on show, or the one after which a guest waits."""
        return self.beat or (self.sent.last if self.sent else None)

    @property
    def moment(self) -> tuple[int, int]:
        """How many moves have been shown whole, and how many events of the next have begun."""
        if beat := self.beat:
            return self.moves - (not self.sent), beat.number + 1
        return self.moves, len(self.sent.foresight.told) if self.sent else 0

    @property
    def being_timed(self) -> Beat[Event, View]:
        """For a `timing` that depends on what led up to the event."""
        return self.beats[-1]

    @property
    def view(self) -> View:
        return self.beats[0].after if self.beats else self._settled

    @property
    def caught_up(self) -> bool:
        return not self.beats and self.moves == self._match.length

    @property
    def stopped(self) -> bool:
        return not self.beats and self.moves in (self.stop_at, self._match.length)

    @property
    def resigned(self) -> int | None:
        """The seat that gave up, once all before has been shown."""
        return self._match.resigned if self.caught_up else None

    def view_from(self, seat: int) -> View:
        """Another seat's view of the moment on show. It is for finished games only."""
        assert self._match.to_act is None
        if self.beats:
            views = self._match.unfold(self.moves - 1, seat)
            return views[-len(self.beats)][1]
        return self._match.view_after(self.moves, seat)

    def past_events(self) -> Iterator[Event]:
        """Backwards from the event on show, as all may know them."""
        steps = (self._match.step(number) for number in reversed(range(self.moves)))
        events = (event for step in steps for event in reversed(step.events))
        foreseen = (event for event, _ in reversed(self.sent.foresight.told if self.sent else ()))
        return islice(chain(foreseen, events), max(0, len(self.beats) - 1), None)

    def show_ahead(self, move: object, foresight: Foresight[Event, View], sound: str) -> None:
        """Begin on a move that has gone to the host. `sound` stands in, if none of it is sure."""
        last = self._add(foresight.told, None)
        self.sent, self.hurried = Sent(move, foresight, None if last else sound, last), False
        if last:
            self._settled = last.after
            self._begin()
        else:
            self._sound(sound)

    def take_answer(self) -> bool:
        """Go on into the rest of the move that was sent. False if the host has not made that."""
        sent, match, was_waiting = self.sent, self._match, not self.beats
        assert sent is not None
        if match.length == self.moves or match.step(self.moves).move != sent.move:
            return False
        told, shown = list(match.unfold(self.moves, self.seat)), len(sent.foresight.told)
        if told[:shown] != list(sent.foresight.told):
            return False
        self._add(told[shown:], sent.last)
        self.sent, self.moves = None, self.moves + 1
        self._settled = match.view_after(self.moves, self.seat)
        if was_waiting and (beat := self.beat):
            sounds = [sound for sound in beat.timing.sounds if sound != (0, sent.sound)]
            beat.lead, beat.timing = sent.waited, beat.timing._replace(sounds=sounds)
            self._begin()
        return True

    def hurry(self) -> None:
        self.hurried = self.beat is not None

    def dismiss(self) -> None:
        self.beats[0].passed += 1

    def finish(self) -> None:
        """Skip to the end. Each event is still told."""
        while not self.stopped:
            self._next()

    def update(self, seconds: float, held_at: float | None = None) -> None:
        """Run on, but not past the share `held_at`.

        At most one beat ends in a frame, so that each is drawn.
        """
        if beat := self.beat:
            timing, began = beat.timing, beat.share
            end = 1 if beat.stop is None else beat.stop
            end = end if held_at is None else min(end, max(began, held_at))
            step = seconds * (HURRY if self.hurried else 1) / max(timing.seconds, 1e-6)
            beat.share = min(end, began + step)
            self.hurried &= not beat.waiting
            for share, name in timing.sounds:
                if began <= share < beat.share:
                    self._sound(name)
            if began >= 1 and held_at is None:
                self._next()
        elif not self.stopped:
            self._next()

    def _next(self) -> None:
        if self.beats:
            self.beats.popleft()
        if not self.beats and not self.stopped:
            self._unfold()
        self._begin()

    def _begin(self) -> None:
        while len(self.beats) > 1 and self.beats[0].timing.skipped:
            passed = self.beats.popleft()
            self._tell(passed.event, passed.after)
        if beat := self.beat:
            self._tell(beat.event, beat.after)

    def _unfold(self) -> None:
        self._add(self._match.unfold(self.moves, self.seat), None)
        self.moves += 1
        self.hurried = False
        self._settled = self._match.view_after(self.moves, self.seat)

    def _add(
        self, told: Sequence[tuple[Event, View]], beat: Beat[Event, View] | None
    ) -> Beat[Event, View] | None:
        """After that beat of the same move, if any. Returns the last."""
        for event, after in told:
            before, number = (beat.after, beat.number + 1) if beat else (self._settled, 0)
            beat = Beat(event, before, after, Timing(0), beat, number)
            self.beats.append(beat)
            beat.timing = self._timing(event, after)
        return beat
