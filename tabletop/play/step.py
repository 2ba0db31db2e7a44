"""A move that was made, what happened, and the state that it led to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic

from tabletop.play.protocols import Event, Move, State


@dataclass(slots=True)
class Step(Generic[State, Move, Event]):
    seat: int
    move: Move
    events: Sequence[Event]
    state: State
    # Works the state out again. A step that has this may forget its state, to save memory.
    replay: Callable[[], State] | None = field(default=None, init=False, repr=False, compare=False)
    forgotten: bool = field(default=False, init=False, repr=False, compare=False)

    def forget(self) -> None:
        if self.replay and not self.forgotten:
            self.forgotten = True
            del self.state

    def recall(self) -> State:
        """The state, which it then keeps again."""
        if self.forgotten:
            self.state, self.forgotten = self.state, False
        return self.state

    if not TYPE_CHECKING:  # Or a misspelt field would pass for this.

        def __getattr__(self, name):
            if name == "state":
                return self.replay()
            raise AttributeError(name)
