"""What a move is sure to do, as far as its player can tell before the host has made it."""

from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple

from tabletop.play.protocols import Event, Move, Rules, State, View


class Foresight(NamedTuple, Generic[Event, View]):
    told: Sequence[tuple[Event, View]]  # Its first events, each with the view just after it.
    next_kind: type | None  # Of the event after those, of which nothing else may be shown.


def foresee(
    rules: Rules[State, Move, Event, View],
    view: View,
    seat: int | None,
    move: Move,
    chosen: Event | None = None,  # It would be luck, but the move itself says what it is.
) -> Foresight[Event, View]:
    """Up to the first event that is final. Those before it could be undone, so show no luck."""
    world = rules.imagine(view, Random(0))
    told: list[tuple[Event, View]] = []
    unsure: list[type] = []

    def note(event: Event) -> None:
        if unsure or (rules.is_final(event) and event != chosen):
            unsure.append(type(event))
        else:
            told.append((rules.seen(event, seat), rules.view(world, seat)))

    if rules.refusal(world, move) is None:
        rules.play(world, move, Random(0), note)
    return Foresight(told, next(iter(unsure), None))
