"""Where a race stands, and the part of that which players may see."""

from dataclasses import dataclass, field
from enum import StrEnum

from kingkobold.model import Effect


class Phase(StrEnum):
    """What the race is waiting for."""

    OPENING = "opening"
    MOVE = "move"
    PICK = "pick"
    FIGHT = "fight"
    FALL_BACK = "fall_back"
    DRAW = "draw"
    KEEP = "keep"  # One of the last two discards.
    OVER = "over"


@dataclass(slots=True)
class State:
    positions: list[int]
    turns_to_miss: list[int]
    deck: list[str]  # The top card is last.
    discards: list[str] = field(default_factory=list)
    phase: Phase = Phase.OPENING
    first: int = 0
    active: int = 0
    # Who rolls in this phase, in order, and what they have rolled so far.
    rollers: list[int] = field(default_factory=list)
    rolls: list[int] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)  # What is left of the drawn card.
    landed: bool = False  # The active kobold has moved, and its square has yet to take effect.
    took_shortcut: bool = False
    extra_rolls: int = 0
    cards_this_turn: int = 0
    turns: int = 0
    rounds: int = 0
    winner: int | None = None
    runners_up: list[int] = field(default_factory=list)  # At the Ruby after the winner, in order.

    def copy(self) -> "State":
        return State(
            self.positions[:],
            self.turns_to_miss[:],
            self.deck[:],
            self.discards[:],
            self.phase,
            self.first,
            self.active,
            self.rollers[:],
            self.rolls[:],
            self.effects[:],
            self.landed,
            self.took_shortcut,
            self.extra_rolls,
            self.cards_this_turn,
            self.turns,
            self.rounds,
            self.winner,
            self.runners_up[:],
        )

    @property
    def to_act(self) -> int | None:
        if self.phase is Phase.OVER:
            return None
        return self.rollers[len(self.rolls)] if len(self.rolls) < len(self.rollers) else self.active

    @property
    def at_the_ruby(self) -> list[int]:
        return [] if self.winner is None else [self.winner, *self.runners_up]

    @property
    def leader(self) -> int | None:
        """The first of the kobolds that still run, or None while all those stand on START."""
        squares = sorted(self.positions)[: len(self.positions) - len(self.at_the_ruby)]
        front = squares[-1] if squares else 0
        return self.positions.index(front) if front else None


@dataclass(frozen=True, slots=True)
class View:
    """Everything but the order of the deck. All seats see the same."""

    positions: tuple[int, ...]
    turns_to_miss: tuple[int, ...]
    deck_size: int
    discards: tuple[str, ...]
    phase: Phase
    first: int
    active: int
    rollers: tuple[int, ...]
    rolls: tuple[int, ...]
    effects: tuple[Effect, ...]
    landed: bool
    took_shortcut: bool
    extra_rolls: int
    cards_this_turn: int
    turns: int
    rounds: int
    winner: int | None
    to_act: int | None
    leader: int | None
    runners_up: tuple[int, ...] = ()

    @property
    def places(self) -> list[int]:
        """Each seat's, from 1. Kobolds on one square, but for the Ruby, share theirs."""
        home = [] if self.winner is None else [self.winner, *self.runners_up]
        return [
            1 + (home.index(seat) if seat in home else sum(at > square for at in self.positions))
            for seat, square in enumerate(self.positions)
        ]


def view_of(state: State) -> View:
    return View(
        tuple(state.positions),
        tuple(state.turns_to_miss),
        len(state.deck),
        tuple(state.discards),
        state.phase,
        state.first,
        state.active,
        tuple(state.rollers),
        tuple(state.rolls),
        tuple(state.effects),
        state.landed,
        state.took_shortcut,
        state.extra_rolls,
        state.cards_this_turn,
        state.turns,
        state.rounds,
        state.winner,
        state.to_act,
        state.leader,
        tuple(state.runners_up),
    )


def state_from(view: View, deck: list[str]) -> State:
    return State(
        list(view.positions),
        list(view.turns_to_miss),
        deck,
        list(view.discards),
        view.phase,
        view.first,
        view.active,
        list(view.rollers),
        list(view.rolls),
        list(view.effects),
        view.landed,
        view.took_shortcut,
        view.extra_rolls,
        view.cards_this_turn,
        view.turns,
        view.rounds,
        view.winner,
        list(view.runners_up),
    )
