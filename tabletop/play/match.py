"""One game in progress: it asks chairs for moves, plays them and tells its listeners."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from tabletop.play.chance import chance_for
from tabletop.play.protocols import AnyRules, Player


@dataclass(frozen=True, slots=True)
class Step:
    """A move that was made, what happened, and the state that it led to."""

    seat: int
    move: Any
    events: Sequence[Any]
    state: Any


@dataclass
class Match:
    rules: AnyRules
    seed: int
    players: Sequence[Player]
    opening: Any
    steps: list[Step] = field(default_factory=list)
    listeners: list[Callable[[Step], None]] = field(default_factory=list)

    @classmethod
    def begin(cls, rules: AnyRules, seed: int, players: Sequence[Player]) -> "Match":
        return cls(rules, seed, players, rules.start(chance_for(seed, "start")))

    def state_after(self, moves: int) -> Any:
        return self.steps[moves - 1].state if moves else self.opening

    @property
    def state(self) -> Any:
        return self.state_after(len(self.steps))

    @property
    def to_act(self) -> int | None:
        return self.rules.to_act(self.state)

    @property
    def winner(self) -> int | None:
        return self.rules.winner(self.state)

    def advance(self) -> bool:
        """Make the next move, if its chair has decided. An illegal one raises, harming nothing."""
        seat = self.to_act
        if seat is None or (move := self.ask(seat)) is None:
            return False
        state = self.rules.copy(self.state)
        events: list[Any] = []
        self.rules.play(state, move, self.chance_to_play(len(self.steps)), events.append)
        self.record(Step(seat, move, events, state))
        return True

    def ask(self, seat: int) -> Any | None:
        view, moves = self.rules.view(self.state, seat), self.rules.moves(self.state)
        return self.players[seat].choose(view, moves, self.chance_to_choose(len(self.steps)))

    def record(self, step: Step) -> None:
        self.steps.append(step)
        for listener in self.listeners:
            listener(step)

    @property
    def undecided(self) -> bool:
        """Whether the seat to act has yet to commit itself."""
        return all(getattr(player, "move", None) is None for player in self.players)

    def chance_to_choose(self, number: int) -> Random:
        """What the computer thinks with at that move. A hint uses it too, and so agrees."""
        return chance_for(self.seed, "chair", number)

    def chance_to_play(self, number: int) -> Random:
        return chance_for(self.seed, "move", number)

    def view_after(self, moves: int, seat: int | None) -> Any:
        return self.rules.view(self.state_after(moves), seat)

    def unfold(self, number: int, seat: int | None) -> list[tuple[Any, Any]]:
        """The events of one step as a seat may know them, each with the view just after it."""
        rules, step = self.rules, self.steps[number]
        state = rules.copy(self.state_after(number))
        told: list[tuple[Any, Any]] = []
        if rules.refusal(state, step.move) is None:
            chance = self.chance_to_play(number)
            rules.play(
                state, step.move, chance, lambda e: told.append((e, rules.view(state, seat)))
            )
        if [event for event, _ in told] != list(step.events) or state != step.state:
            # The rules have been corrected since this was saved. The save is what happened.
            return []
        return [(rules.seen(event, seat), view) for event, view in told]
