"""What follows from a roll or a draw, up to the next thing that a player must do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from kingkobold import events
from kingkobold.model import START, Board, Card, Effect
from kingkobold.state import Phase, State

# Without these two, a home-made board and deck could keep a race going for ever.
MOST_CARDS_IN_A_TURN = 64
MOST_ROUNDS = 1000


@dataclass(slots=True)
class Turn:
    board: Board
    cards: Mapping[str, Card]
    state: State
    chance: Random
    tell: Callable[[events.Event], None]
    exact_finish: bool = False
    everyone_finishes: bool = False

    def roll(self) -> None:
        state = self.state
        seat = state.rollers[len(state.rolls)]
        pips = self.chance.randint(1, 6)
        state.rolls.append(pips)
        self.tell(events.Rolled(seat, pips, state.phase))
        if state.phase is Phase.MOVE:
            self.walk(pips)
        elif state.phase is Phase.FALL_BACK:
            self._step(seat, -pips, "fall_back")
            self._carry_on()
        elif len(state.rolls) == len(state.rollers):
            self._settle_roll_off()

    def roll_two(self) -> None:
        state = self.state
        one, other = state.rolls = [self.chance.randint(1, 6), self.chance.randint(1, 6)]
        state.phase = Phase.PICK
        self.tell(events.RolledTwo(state.active, (one, other)))
        if one == other:
            self.walk(one)

    def walk(self, pips: int) -> None:
        self._step(self.state.active, pips, "die")
        self._carry_on()

    def draw(self) -> None:
        state = self.state
        self._turn_over(1)
        self._follow(state.discards[-1])

    def draw_two(self) -> None:
        state = self.state
        self._turn_over(2)
        one, other = state.discards[-2:]
        self._ask(Phase.KEEP)
        self.tell(events.DrewTwo(state.active, (one, other)))
        if one == other:
            self.keep(one)

    def keep(self, card: str) -> None:
        discards = self.state.discards
        if discards[-1] != card:
            discards[-2:] = discards[-1], card
        self._ask(Phase.DRAW)
        self._follow(card)

    def _turn_over(self, cards: int) -> None:
        state = self.state
        if len(state.deck) < cards:
            self.chance.shuffle(state.discards)
            state.deck, state.discards = state.discards + state.deck, []
            self.tell(events.Reshuffled())
        for _ in range(cards):
            state.discards.append(state.deck.pop())

    def _follow(self, card: str) -> None:
        state = self.state
        state.cards_this_turn += 1
        state.effects = list(self.cards[card].effects)
        self.tell(events.Drew(state.active, card))
        self._carry_on()

    def _ask(self, phase: Phase, *rollers: int) -> None:
        self.state.phase = phase
        self.state.rollers = list(rollers)
        self.state.rolls = []

    def _settle_roll_off(self) -> None:
        state = self.state
        top = max(state.rolls)
        best = [seat for seat, pips in zip(state.rollers, state.rolls, strict=True) if pips == top]
        if len(best) > 1:
            self._ask(state.phase, *best)
            self.tell(events.Tied(tuple(best)))
        elif state.phase is Phase.OPENING:
            state.first = state.active = best[0]
            self.tell(events.WentFirst(best[0]))
            self._begin_turn()
        else:
            (loser,) = (seat for seat in state.rollers if seat != best[0])
            self._ask(Phase.FALL_BACK, loser)
            self.tell(events.FightWon(best[0], loser))

    def _step(self, seat: int, squares: int, cause: events.Cause) -> None:
        """Move a kobold, and begin the fight or end the race if that is where it arrives."""
        state = self.state
        start = state.positions[seat]
        if self.exact_finish and start + squares > self.board.ruby:
            self._ask(Phase.MOVE)
            self.tell(events.Overshot(seat))
            return
        end = max(START, min(start + squares, self.board.ruby))
        holder = state.positions.index(end) if end != START and end in state.positions else None
        state.positions[seat] = end
        state.landed |= seat == state.active and end != start
        self._ask(Phase.MOVE)
        self.tell(events.Moved(seat, start, end, cause))
        if end == self.board.ruby:
            self._arrive(seat)
        elif holder is not None and holder != seat:
            self._ask(Phase.FIGHT, seat, holder)
            self.tell(events.FightBegan(seat, holder))

    def _arrive(self, seat: int) -> None:
        state = self.state
        if state.winner is None:
            state.winner = seat
        else:
            state.runners_up.append(seat)
        place = len(state.at_the_ruby)
        if self.everyone_finishes:
            state.turns_to_miss[seat] = 0
        if not self.everyone_finishes or place == len(state.positions):
            self._ask(Phase.OVER)
        self.tell(events.Crowned(seat) if place == 1 else events.Finished(seat, place))

    def _carry_on(self) -> None:
        """Fights come first, then the rest of the card, then the square, then any extra roll."""
        state = self.state
        while state.phase not in (Phase.FIGHT, Phase.OVER):
            square = state.positions[state.active]
            if square == self.board.ruby:
                state.effects.clear()
                return self._end_turn()
            if state.effects:
                self._apply(state.effects.pop(0))
            elif state.took_shortcut or state.cards_this_turn >= MOST_CARDS_IN_A_TURN:
                return self._end_turn()
            elif state.landed and square in self.board.arrows:
                state.took_shortcut = True
                self._step(state.active, self.board.arrows[square] - square, "shortcut")
            elif state.landed and square in self.board.stars:
                state.landed = False
                return self._ask(Phase.DRAW)
            elif state.extra_rolls:
                state.extra_rolls -= 1
                state.landed = False
                self._ask(Phase.MOVE, state.active)
                return self.tell(events.RollsAgain(state.active))
            else:
                return self._end_turn()
        return None

    def _apply(self, effect: Effect) -> None:
        state = self.state
        seat = state.active
        here, ruby = state.positions[seat], self.board.ruby
        match effect.kind:
            case "move":
                self._step(seat, effect.squares, "card")
            case "roll_again":
                state.extra_rolls += 1
            case "miss_turn":
                state.turns_to_miss[seat] += 1
                self.tell(events.FellAsleep(seat))
            case "leader_back" if (leader := state.leader) is not None:
                self._step(leader, -effect.squares, "card")
            case "swap" if ahead := [square for square in state.positions if here < square < ruby]:
                other = state.positions.index(min(ahead))
                state.positions[seat], state.positions[other] = min(ahead), here
                state.landed = True
                self.tell(events.Swapped(seat, other))
            case "next_star" if ahead := [square for square in self.board.stars if square > here]:
                self._step(seat, min(ahead) - here, "card")
            case _:
                self.tell(events.Fizzled(seat))

    def _end_turn(self) -> None:
        state = self.state
        state.landed = state.took_shortcut = False
        state.extra_rolls = state.cards_this_turn = 0
        self._ask(Phase.MOVE)
        while True:
            state.active = (state.active + 1) % len(state.positions)
            state.rounds += state.active == state.first
            if state.rounds >= MOST_ROUNDS:
                self._ask(Phase.OVER)
                return self.tell(events.CalledOff())
            if state.positions[state.active] == self.board.ruby:
                continue
            if not state.turns_to_miss[state.active]:
                return self._begin_turn()
            state.turns_to_miss[state.active] -= 1
            self.tell(events.TurnMissed(state.active))

    def _begin_turn(self) -> None:
        self.state.turns += 1
        self._ask(Phase.MOVE, self.state.active)
        self.tell(events.TurnBegan(self.state.active))
