"""Plays a move again from one seat's view and the events that it was told, to see that it can be.

Whatever passes is the engine's own work, so a scene can draw it as it draws a local game.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Generic, TypeVar

from tabletop.play.protocols import Event, Move, Rules, State, View

T = TypeVar("T")


class KnownLuck(Generic[State, Move, Event], Random):
    """Chance that falls as some events say it fell. As it is, it suits a game with no luck.

    It only has to make the true events possible. The engine refuses all others.
    """

    def __init__(self, events: Sequence[Event], seat: int) -> None:
        super().__init__(0)
        self.events, self.seat = events, seat  # As that seat knows them.
        self.told = 0

    @property
    def coming(self) -> Event | None:
        return self.events[self.told] if self.told < len(self.events) else None

    def moves(self, rules: Rules[State, Move, Event, View], state: State) -> Iterable[Move]:
        """A few, among which is the one that was made."""
        return rules.some_moves(state)

    def allow(self, state: State, move: Move) -> None:
        """Rearrange what the seat can't see, so that the move can be made."""

    def arrange(self, state: State) -> None:
        """Rearrange what the seat can't see, so that the `coming` event can happen."""

    @staticmethod
    def put_on_top(deck: list[str], cards: Sequence[str]) -> None:
        """Those that it holds, to be drawn in that order from its end."""
        for card in reversed(cards):
            if card in deck:
                deck.append(deck.pop(deck.index(card)))


class _OtherEventError(Exception):
    pass


def retell(
    rules: Rules[State, Move, Event, View],
    view: View,
    luck: KnownLuck[State, Move, Event],
    move: Move | None,
    note: Callable[[State], T],
) -> tuple[list[T], State] | None:
    """A note of the state after each event, and the last state. The move may be unknown.

    None if no move and no luck lead from the view to just those events.
    """
    world = rules.imagine(view, Random(0))
    for each in luck.moves(rules, world) if move is None else [move]:
        luck.allow(state := rules.copy(world), each)
        if rules.refusal(state, each) is None:
            with suppress(_OtherEventError):
                return _play(rules, state, each, luck, note), state
    return None


def _play(
    rules: Rules[State, Move, Event, View],
    state: State,
    move: Move,
    luck: KnownLuck[State, Move, Event],
    note: Callable[[State], T],
) -> list[T]:
    notes = []

    def tell(event: Event) -> None:
        if rules.seen(event, luck.seat) != luck.coming:
            raise _OtherEventError
        notes.append(note(state))
        luck.told += 1
        luck.arrange(state)

    luck.told = 0
    luck.arrange(state)
    rules.play(state, move, luck, tell)
    if luck.coming is not None:
        raise _OtherEventError
    return notes
