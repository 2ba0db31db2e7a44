"""What the tabletop asks of an engine, of a kit, and of a computer player."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol, TypeVar

from tabletop.base.sliced import Sliced
from tabletop.content.pictures import Album


class BaseKit(Protocol):
    """What comes in the box: all that a game is played with. A save holds it."""

    @property
    def pictures(self) -> Album: ...
    @property
    def deck(self) -> object:
        """What the game's kind of deck reads. None in a game that has no deck."""


Kit = TypeVar("Kit", bound=BaseKit)
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")
View = TypeVar("View")
_Seen = TypeVar("_Seen", contravariant=True)


class Rules(Protocol[State, Move, Event, View]):
    """Seats count from 0. Seat None is an onlooker, who sees only what is public.

    States, moves, events and views are dataclasses that compare by value. No move or event has a
    field called `kind`, which holds its class's name in JSON.
    """

    seats: int

    def start(self, chance: Random) -> State: ...
    def to_act(self, state: State) -> int | None:
        """None once the game is over."""

    def moves(self, state: State) -> list[Move]:
        """All that are legal. With a home-made deck they may be too many to list."""

    def some_moves(self, state: State) -> list[Move]:
        """For the computer: `moves`, or a sample that depends only on what the mover sees."""

    def refusal(self, state: State, move: Move) -> str | None:
        """Why the move can't be made, or None if it can."""

    def play(
        self, state: State, move: Move, chance: Random, tell: Callable[[Event], None] = ...
    ) -> None:
        """Change the state in place, and tell each event just after the change that it names."""

    def winner(self, state: State) -> int | None:
        """None for a draw, or a game that goes on."""

    def view(self, state: State, seat: int | None) -> View: ...
    def seen(self, event: Event, seat: int | None) -> Event:
        """The event as that seat may know it. It may have been through here before."""

    def is_final(self, event: Event) -> bool:
        """Whether its move can't be undone, as it shows luck or ends the turn."""

    def imagine(self, view: View, chance: Random) -> State:
        """A state with that view, seat to act and winner. The view may be from within a move."""

    def copy(self, state: State) -> State: ...
    def verify(self, state: State) -> None:
        """Raise ValueError for a state that can't be played on, such as a damaged save's."""


class Player(Protocol[Move, _Seen]):
    def choose(self, view: _Seen, moves: Sequence[Move], chance: Random) -> Move | None:
        """A legal move, or None while undecided. A player gets its seat's view and no more."""


class Coach(Protocol[Move, _Seen]):
    """Judges a move by what its player could see."""

    def doubt(self, view: _Seen, move: Move) -> float:
        """How much worse than the best it looks at a glance."""

    def sure_win(self, view: _Seen) -> tuple[Move, ...]:
        """The moves that would win this turn, if there are any."""

    def regret(self, view: _Seen, move: Move) -> Sliced[tuple[float, tuple[Move, ...]]]:
        """The chance of winning that it gave away, and the moves of a better turn."""

    def foresee(
        self, views: Sequence[_Seen], move: Move, chance: Random
    ) -> Sliced[Sequence[float]]:
        """A guess at each seat's chance after the move, had its luck fallen anew."""

    def move_words(self, move: Move) -> str:
        """The move as an order."""

    def luck_words(self, told: Sequence[object]) -> str:
        """What luck brought in the events of one move. Empty if it had no part in them."""
