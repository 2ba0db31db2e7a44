"""Makes engine values of what a host sends, and checks them as it would a stranger's file."""

from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import datetime
from random import Random
from typing import Any, Generic, NamedTuple

import msgspec

from tabletop.content.pictures import Album
from tabletop.net.messages import History, SentStep
from tabletop.play.chance import fresh_seed
from tabletop.play.codec import Decoder
from tabletop.play.game import Game
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.seats import HUMAN, REMOTE
from tabletop.play.setup import MatchSetup, safely_named, verify_seats


class Position(NamedTuple, Generic[View]):
    """All that a guest knows of one moment."""

    own: View
    public: View
    to_act: int | None
    winner: int | None


class ReceivedStep(NamedTuple, Generic[Move, Event, View]):
    seat: int
    move: Move | None
    events: Sequence[Event]
    during: Sequence[Position[View]]  # After each event, unless the rules have changed since.
    after: Position[View]


class StepDecoder(Generic[Kit, State, Move, Event, View]):
    """For one game. It raises ValueError or LookupError for what makes no sense."""

    def __init__(
        self,
        game: Game[Kit, State, Move, Event, View],
        history: History,
        album: Album,
        kind: str,
        player: str,
    ) -> None:
        verify_seats(game, history.seats)
        datetime.fromisoformat(history.started)
        kit = msgspec.convert({**history.kit, "pictures": album}, game.kit_type)
        game.verify_kit(kit)
        kinds = [REMOTE if seat.kind == HUMAN else seat.kind for seat in history.seats]
        kinds[history.seat] = kind
        # The host's ids mean nothing here, or somebody else.
        seats = [replace(s, kind=k, player="") for s, k in zip(history.seats, kinds, strict=True)]
        seats[history.seat] = replace(seats[history.seat], player=player)
        # The seed is the guest's own, for its hints. The host's is secret until the end.
        self.setup = MatchSetup(
            game, kit, safely_named(seats), fresh_seed(), history.started, history.id, False
        )
        self.values = Decoder(game, kit, len(seats))
        self.game, self.seat, self.rules = game, history.seat, self.values.rules
        self._latest: Position[View] | None = None
        self.opening = self._position(history.opening, at_rest=True)

    def decode(self, step: SentStep) -> ReceivedStep[Move, Event, View]:
        events = [self.values.event(event) for event in step.events]
        if step.seat >= self.rules.seats or len(step.views) not in (0, len(events)):
            raise ValueError("the move makes no sense")
        move = None if step.move is None else self.values.move(step.move)
        during = [self._position(view, at_rest=False) for view in step.views]
        return ReceivedStep(step.seat, move, events, during, self._position(step.view, True))

    def _position(self, sent: object, at_rest: bool) -> Position[View]:
        rules, view = self.rules, self.values.view(sent)
        # Any world that fits the view gives the same answers to these, and none is kept.
        world = rules.imagine(view, Random(0))
        if at_rest:
            rules.verify(world)
        public = rules.view(world, None)
        if latest := self._latest:
            view, public = _sharing(latest.own, view), _sharing(latest.public, public)
        self._latest = Position(view, public, rules.to_act(world), rules.winner(world))
        return self._latest


def _sharing(before: Any, view: Any) -> Any:
    """Every view is kept, so each shares with the last the piles that have not changed."""
    old = {field.name: getattr(before, field.name) for field in fields(view)}
    return replace(view, **{name: was for name, was in old.items() if was == getattr(view, name)})


AnyStepDecoder = StepDecoder[Any, Any, Any, Any, Any]
