"""A guest's copy of a game. It has only views, so its states are imagined from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

import msgspec

from tabletop.net.messages import Story, Told
from tabletop.play.chance import fresh_seed
from tabletop.play.match import Match, Step
from tabletop.play.references import terms_of, verify_mentions
from tabletop.play.registry import game_named
from tabletop.play.seats import HUMAN, REMOTE
from tabletop.storage.save_format import (
    MatchSetup,
    kinds_of,
    safely_named,
    untagged,
    verify_pictures,
    verify_seats,
)


class Heard(NamedTuple):
    step: Step
    views: Sequence[Any]


class Ear:
    """Makes engine values of one game's messages. It raises ValueError for what makes no sense."""

    def __init__(self, story: Story, kind: str) -> None:
        game = game_named(story.game)
        verify_seats(game, story.seats)
        datetime.fromisoformat(story.started)
        kit = msgspec.convert(story.kit, game.kit_type)
        verify_pictures(kit, kit.pictures)
        if story.seat >= len(story.seats):
            raise ValueError("there is no such seat")
        kinds = [REMOTE if seat.kind == HUMAN else seat.kind for seat in story.seats]
        kinds[story.seat] = kind
        seats = [replace(seat, kind=k) for seat, k in zip(story.seats, kinds, strict=True)]
        # The seed is the guest's own, for its hints. The host's never leaves the host.
        self.setup = MatchSetup(
            game, kit, safely_named(seats), fresh_seed(), story.started, story.id, False
        )
        self.seat, self.rules = story.seat, game.rules(kit, len(seats))
        self._terms = terms_of(self.rules)
        self._moves, self._events = kinds_of(game.move_types), kinds_of(game.event_types)
        self.opening = self._state(story.opening)

    def _view(self, view: Any) -> Any:
        return msgspec.convert(view, self.setup.game.view_type)

    def _state(self, view: Any) -> Any:
        state = self.rules.imagine(self._view(view), Random(0))
        self.rules.verify(state)
        return state

    def hear(self, told: Told) -> Heard:
        events = [untagged(event, self._events) for event in told.events]
        for event in events:
            verify_mentions(event, self._terms)
        if told.seat >= self.rules.seats or len(told.views) not in (0, len(events)):
            raise ValueError("the move makes no sense")
        move = None if told.move is None else untagged(told.move, self._moves)
        step = Step(told.seat, move, events, self._state(told.view))
        return Heard(step, [self._view(view) for view in told.views])


@dataclass
class Mirror(Match):
    """It makes no move. It sends its own seat's to the host, and is told what came of them all."""

    seat: int = 0
    send: Callable[[int, Any], None] = lambda number, move: None
    sent: Any = None  # The move that the host has yet to answer.
    views: list[Sequence[Any]] = field(default_factory=list)

    @property
    def undecided(self) -> bool:
        return self.sent is None and super().undecided

    def advance(self) -> bool:
        if (
            self.to_act == self.seat
            and self.sent is None
            and (move := self.ask(self.seat)) is not None
        ):
            self.sent = move
            self.send(len(self.steps), move)
        return False

    def append(self, heard: Heard) -> None:
        self.sent = None
        self.views.append(heard.views)
        self.record(heard.step)

    def unfold(self, number: int, seat: int | None) -> list[tuple[Any, Any]]:
        rules, told = self.rules, zip(self.steps[number].events, self.views[number], strict=False)
        if seat == self.seat:
            return list(told)
        return [
            (rules.seen(event, None), rules.view(rules.imagine(view, Random(0)), None))
            for event, view in told
        ]
