"""What a scene sees of a match, whether it is played here, hosted, joined or a lesson.

It gives views and no state. Which seat's view may be shown is for the scene to say.
"""

from collections import deque
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from tabletop.base.io_thread import Later
from tabletop.base.sliced import Sliced
from tabletop.play.protocols import Event, Kit, Move
from tabletop.play.setup import MatchSetup
from tabletop.session.session import AnySession

_View = TypeVar("_View", covariant=True)


class StepSummary(NamedTuple, Generic[Move, Event]):
    seat: int
    move: Move | None  # Not filtered, so for a finished game. A guest is told only its own.
    events: Sequence[Event]  # As all may know them.


class MatchView(Protocol[Kit, Move, Event, _View]):
    setup: MatchSetup[Kit]
    notices: deque[str]  # What the players should be told. Whoever tells it takes it out.

    # How it stands.
    @property
    def length(self) -> int: ...
    @property
    def to_act(self) -> int | None: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def resigned(self) -> int | None:
        """The seat that gave up. The game is then over, though its last view shows no ending."""

    @property
    def hinted(self) -> Collection[int]:
        """The seats that were shown a hint."""

    @property
    def awaited(self) -> int | None:
        """The person at this screen who must move, and has yet to."""

    @property
    def waits_for_network(self) -> bool:
        """Whether there is nothing to do until another computer speaks."""

    @property
    def thinking(self) -> bool: ...
    @property
    def knows_all_hands(self) -> bool: ...
    @property
    def is_saved(self) -> bool:
        """Whether it is meant to be, here or by its host."""

    @property
    def save_trouble(self) -> str | None: ...
    @property
    def saving(self) -> bool:
        """Whether the disk has yet to answer."""

    def save_again(self) -> None:
        """Write whatever the disk has refused."""

    # What has happened.
    def step(self, number: int) -> StepSummary[Move, Event]: ...
    def view_after(self, moves: int, seat: int | None) -> _View:
        """Of a hand that is not known here, it shows no more than an onlooker sees."""

    def unfold(self, number: int, seat: int | None) -> Sequence[tuple[Event, _View]]:
        """The events of one step as a seat may know them, each with the view just after it."""

    def guess(self, moves: int, chance: Random) -> Sliced[Sequence[float]]:
        """Each seat's chance of winning after that many moves, by all that is known here."""

    # Playing.
    def submit(self, move: Move) -> None:
        """The awaited person's. It must be legal."""

    @property
    def submitted(self) -> bool:
        """Whether a person's move has yet to be made."""

    def advance(self, now: float) -> bool:
        """Make the next move if there is one. A scene calls this once it has shown the last."""

    def note_hint(self) -> None:
        """The awaited person is being shown a hint, so a win will be recorded as one with hints."""

    @property
    def may_resign(self) -> Sequence[int]:
        """The people at this screen, if the game goes on and can be resigned."""

    def resign(self, seat: int) -> None:
        """For one of those, in anyone's turn. A guest's counts once its host has heard."""

    @property
    def resigning(self) -> bool:
        """Whether a guest has resigned, and its host has yet to say that it has heard."""

    @property
    def can_undo(self) -> bool: ...
    def undo(self) -> bool: ...
    def play_on_from(self, moves: int, later: Later) -> AnySession: ...


AnyMatchView = MatchView[Any, Any, Any, Any]


def events_of(match: MatchView[Kit, Move, Event, Any], moves: int) -> list[Event]:
    """Those of so many moves from the start, as all may know them."""
    return [event for number in range(moves) for event in match.step(number).events]
