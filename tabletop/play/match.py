"""One game in progress: it plays moves, keeps them and tells its listeners."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from random import Random
from typing import Generic, Self

from tabletop.play.chance import LoadedDie, chance_for, chance_to_choose
from tabletop.play.players import Bot
from tabletop.play.protocols import Event, Move, Player, Rules, State, View
from tabletop.play.step import Step as Step

# A long game with a large deck would fill the memory with states, so older steps keep only one in
# every few, and the others are played again when asked for. Usual games keep them all.
LATEST_KEPT = 8
LETTERS_FOR_A_STEP = 2048  # The gap grows by one for so many letters in a state's `repr`,
MOVES_FOR_A_STEP = 1024  # and for so many moves made.
WIDEST_GAP = 256


@dataclass
class Match(Generic[State, Move, Event, View]):
    rules: Rules[State, Move, Event, View]
    seed: int
    players: list[Player[Move, View] | None]  # None is a person, whose moves are given to `play`.
    opening: State
    steps: list[Step[State, Move, Event]] = field(default_factory=list)
    listeners: list[Callable[[Step[State, Move, Event]], None]] = field(default_factory=list)
    loaded_dice: Sequence[int] = ()  # In a lesson, what the die shows at each move.
    # Facts of the match, of which the rules know nothing.
    resigned: int | None = None  # The one of two seats that gave up, after the last step.
    hinted: set[int] = field(default_factory=set)  # The seats that were shown a hint.

    @classmethod
    def begin(
        cls,
        rules: Rules[State, Move, Event, View],
        seed: int,
        players: list[Player[Move, View] | None],
        opening: State | None = None,
    ) -> Self:
        """With no opening, the seed deals one."""
        opening = rules.start(chance_for(seed, "start")) if opening is None else opening
        return cls(rules, seed, players, opening)

    def state_after(self, moves: int) -> State:
        return self.steps[moves - 1].state if moves else self.opening

    @property
    def state(self) -> State:
        return self.steps[-1].recall() if self.steps else self.opening

    @property
    def to_act(self) -> int | None:
        return self.rules.to_act(self.state) if self.resigned is None else None

    @property
    def winner(self) -> int | None:
        return self.rules.winner(self.state) if self.resigned is None else 1 - self.resigned

    def resign(self, seat: int) -> None:
        """In anyone's turn. Raises ValueError if that can't be."""
        if self.to_act is None or self.rules.seats != 2 or seat not in (0, 1):
            raise ValueError("that player can't resign")
        self.resigned = seat

    def advance(self) -> bool:
        """Make the computer's move, if it is to act and has decided."""
        state = self.state
        if (seat := self.to_act) is None or (player := self.players[seat]) is None:
            return False
        if isinstance(player, Bot) and player.thinking:
            move = player.think_on()
        else:
            view, moves = self.rules.view(state, seat), self.rules.some_moves(state)
            move = player.choose(view, moves, chance_to_choose(self.seed, len(self.steps)))
        if move is not None:
            self.play(move)
        return move is not None

    def play(self, move: Move) -> None:
        """For the seat to act. An illegal move raises, harming nothing."""
        state = self.rules.copy(self.state)
        seat = self.to_act
        events: list[Event] = []
        self.rules.play(state, move, self.chance_to_play(len(self.steps)), events.append)
        assert seat is not None
        self._append(step := Step(seat, move, events, state), self._in_a_gap(len(self.steps)))
        for listener in self.listeners:
            listener(step)

    def restore(self, step: Step[State, Move, Event]) -> None:
        """Add a step from a save. It keeps its state if today's rules would reach another."""
        number, repeats = len(self.steps), False
        if self._in_a_gap(number) and self.rules.refusal(self.state, step.move) is None:
            state = self.rules.copy(self.state)
            self.rules.play(state, step.move, self.chance_to_play(number))
            repeats = state == step.state
        self._append(step, repeats)

    def _append(self, step: Step[State, Move, Event], may_forget: bool) -> None:
        if may_forget:
            step.replay = partial(self._replay, len(self.steps))
        self.steps.append(step)
        if len(self.steps) > LATEST_KEPT:
            self.steps[-LATEST_KEPT - 1].forget()

    @cached_property
    def _least_gap(self) -> int:
        return len(repr(self.opening)) // LETTERS_FOR_A_STEP

    def _in_a_gap(self, number: int) -> bool:
        """Gaps are powers of two, so that no run of forgotten states is longer as they grow."""
        gap = self._least_gap + number // MOVES_FOR_A_STEP
        return gap > 1 and (number + 1) % (1 << min(gap, WIDEST_GAP).bit_length() - 1) != 0

    def _replay(self, number: int) -> State:
        first = number
        while first and self.steps[first - 1].forgotten:
            first -= 1
        state = self.rules.copy(self.state_after(first))
        for each in range(first, number + 1):
            self.rules.play(state, self.steps[each].move, self.chance_to_play(each))
        return state

    def chance_to_play(self, number: int) -> Random:
        if number < len(self.loaded_dice):
            return LoadedDie(self.loaded_dice[number])
        return chance_for(self.seed, "move", number)

    def view_after(self, moves: int, seat: int | None) -> View:
        return self.rules.view(self.state_after(moves), seat)

    def unfold(self, number: int, seat: int | None) -> list[tuple[Event, View]]:
        """The events of one step as a seat may know them, each with the view just after it."""
        rules, step = self.rules, self.steps[number]
        state = rules.copy(self.state_after(number))
        told: list[tuple[Event, View]] = []
        if rules.refusal(state, step.move) is None:
            chance = self.chance_to_play(number)
            rules.play(
                state, step.move, chance, lambda e: told.append((e, rules.view(state, seat)))
            )
        if [event for event, _ in told] != list(step.events) or state != step.state:
            # The rules have been corrected since this was saved. The save is what happened.
            return []
        return [(rules.seen(event, seat), view) for event, view in told]
