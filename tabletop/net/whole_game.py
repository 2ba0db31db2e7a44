"""A finished game, with all that was hidden, as its guest receives and keeps it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Generic

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import write_whole
from tabletop.net.messages import Dealt, Shown
from tabletop.net.step_decoder import ReceivedStep, StepDecoder
from tabletop.play.match import Match, Step
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.setup import MatchSetup
from tabletop.storage.save_folder import CUP_SUFFIX, SUFFIX, saves_folder
from tabletop.storage.save_format import (
    LARGEST_SAVE,
    header_line,
    hint_line,
    resignation_line,
    step_line,
)

_LINE_BEYOND_MESSAGE = 64  # Bytes: a seat, a number and, at the end, the notes.


class WholeGame(Generic[Kit, State, Move, Event, View]):
    """It raises ValueError or LookupError unless it is the game that the guest has seen."""

    def __init__(
        self,
        decoder: StepDecoder[Kit, State, Move, Event, View],
        seen: Sequence[ReceivedStep[Move, Event, View]],
        resigned: int | None,
        dealt: Dealt,
    ) -> None:
        self._values, self._seat, self._seen = decoder.values, decoder.seat, seen
        rules, opening = decoder.rules, self._state(dealt.state)
        self.match = Match(rules, dealt.seed, [None] * rules.seats, opening)
        self.match.resigned, self.match.hinted = resigned, set(dealt.hinted)
        self.size = len(header_line(replace(decoder.setup, seed=dealt.seed), opening))  # Saved.
        if rules.view(opening, self._seat) != decoder.opening.own:
            raise ValueError("this is another game")
        if not self.match.hinted <= set(range(rules.seats)):
            raise ValueError("there is no such seat")

    @property
    def complete(self) -> bool:
        """One that is too large for a save never is."""
        return len(self.match.steps) == len(self._seen) and self.size <= LARGEST_SAVE

    def add(self, shown: Shown) -> None:
        self.size += len(msgspec.json.encode(shown)) + _LINE_BEYOND_MESSAGE
        if self.size > LARGEST_SAVE:
            return
        match, seat, number = self.match, self._seat, len(self.match.steps)
        seen, mover = self._seen[number], match.rules.to_act(match.state)
        move, events = self._values.move(shown.move), list(map(self._values.event, shown.events))
        match.restore(Step(seen.seat, move, events, self._state(shown.state)))
        if not (
            mover == seen.seat
            and seen.move in (None, move)
            and [match.rules.seen(event, seat) for event in events] == seen.events
            and match.view_after(number + 1, seat) == seen.after.own
            # This plays the move again, so the hidden cards and the seed must fit too.
            and [p.own for p in seen.during] in ([], [v for _, v in match.unfold(number, seat)])
        ):
            raise ValueError("this is another game")

    def _state(self, sent: object) -> State:
        if not isinstance(sent, dict):
            raise ValueError("a state is missing")
        return self._values.state(sent)


def keep(
    setup: MatchSetup[Kit], match: Match[State, Move, Event, View], complain: Callable[[str], None]
) -> None:
    """Among the saved games, unless it is there: the host may share this home folder.

    Nor may it take the name that a cup holds for one of its races.
    """
    path = saves_folder() / f"{setup.stem}{SUFFIX}"
    cup = path.with_name(f"{setup.stem[:-1]}{CUP_SUFFIX}")
    try:
        if not (path.exists() or cup.exists()):
            write_whole(path, b"".join(_lines(setup, match)))
    except OSError as error:
        complain(str(BadFileError(path, error)))


def _lines(setup: MatchSetup[Kit], match: Match[State, Move, Event, View]) -> Iterator[bytes]:
    yield header_line(setup, match.opening)
    yield from map(hint_line, sorted(match.hinted))
    for number, step in enumerate(match.steps, 1):
        yield step_line(step, number, number == len(match.steps) and match.resigned is None)
    if match.resigned is not None:
        yield resignation_line(match.resigned)
