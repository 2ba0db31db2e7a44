"""The engine's entry point: start a race, list and play moves, and show it to a seat."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random

from kingkobold import events
from kingkobold.events import Event
from kingkobold.model import START, Board, Card, Draw, Keep, Move, Pick, Roll
from kingkobold.state import Phase, State, View, state_from, view_of
from kingkobold.turn import Turn

PLAYERS = range(2, 5)
HEAD_START = 1 / 6  # Of the path.
_FINAL = (
    events.Rolled,
    events.RolledTwo,
    events.Drew,
    events.DrewTwo,
    events.TurnBegan,
    events.Crowned,
    events.Finished,
    events.CalledOff,
)
_COUNTS = range(1_000_000_000)


class Refusal(StrEnum):
    OVER = "The race is over."
    ROLL_FIRST = "Roll the die. Cards are for landing on a Star."
    DRAW_FIRST = "You are on a Star. Take a card first."
    PICK_FIRST = "Choose one of the two dice."
    KEEP_FIRST = "Choose one of the two cards."


class IllegalMoveError(ValueError):
    """The move is not among those that `Rules.moves` lists. Nothing has changed."""


class Rules:
    def __init__(
        self,
        board: Board,
        deck: Sequence[Card],
        players: int,
        *,
        exact_finish: bool = False,
        two_dice: bool = False,
        two_cards: bool = False,
        everyone_finishes: bool = False,
        head_start: int | None = None,
    ) -> None:
        """The keywords are house rules, which docs/rules.md describes. `head_start` is a seat."""
        if players not in PLAYERS:
            raise ValueError("King Kobold takes two to four players")
        if head_start not in (None, *range(players)):
            raise ValueError("the head start is for a seat that nobody has")
        self.board = board
        self.seats = players
        self.exact_finish, self.two_dice = exact_finish, two_dice
        self.everyone_finishes, self.head_start = everyone_finishes, head_start
        self.cards = {card.id: card for card in deck}
        self._copies = Counter({card.id: card.copies for card in deck})
        if len(self.cards) < len(deck) or not self._copies.total():
            raise ValueError("a deck needs at least one card, and a different id for each")
        self.two_cards = two_cards and self._copies.total() > 1

    @property
    def head_start_square(self) -> int:
        """A plain one, as a kobold that begins there has not landed on it."""
        board = self.board
        squares = range(min(board.squares, max(1, round(board.squares * HEAD_START))), START, -1)
        return next((n for n in squares if n not in board.stars and n not in board.arrows), START)

    def start(self, chance: Random) -> State:
        deck = list(self._copies.elements())
        chance.shuffle(deck)
        seats = range(self.seats)
        positions = [self.head_start_square if seat == self.head_start else START for seat in seats]
        return State(positions, [0 for _ in seats], deck, rollers=list(seats))

    def to_act(self, state: State) -> int | None:
        """The seat that must move, or None once the race is over."""
        return state.to_act

    def winner(self, state: State) -> int | None:
        return state.winner

    def moves(self, state: State) -> list[Move]:
        if state.phase is Phase.OVER:
            return []
        if state.phase is Phase.PICK:
            return [Pick(pips) for pips in state.rolls]
        if state.phase is Phase.KEEP:
            return [Keep(card) for card in state.discards[-2:]]
        return [Draw() if state.phase is Phase.DRAW else Roll()]

    def some_moves(self, state: State) -> list[Move]:
        """A race never has too many to list."""
        return self.moves(state)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        """Why the move can't be made, or None if it can."""
        if state.phase is Phase.OVER:
            return Refusal.OVER
        if state.phase is Phase.PICK:
            return None if move in self.moves(state) else Refusal.PICK_FIRST
        if state.phase is Phase.KEEP:
            return None if move in self.moves(state) else Refusal.KEEP_FIRST
        if state.phase is Phase.DRAW:
            return None if isinstance(move, Draw) else Refusal.DRAW_FIRST
        return None if isinstance(move, Roll) else Refusal.ROLL_FIRST

    def play(
        self,
        state: State,
        move: Move,
        chance: Random,
        tell: Callable[[Event], None] = lambda event: None,
    ) -> None:
        """Change the state by one move, telling each event as it happens."""
        if refusal := self.refusal(state, move):
            raise IllegalMoveError(refusal)
        turn = Turn(
            self.board, self.cards, state, chance, tell, self.exact_finish, self.everyone_finishes
        )
        if isinstance(move, Draw):
            (turn.draw_two if self.two_cards else turn.draw)()
        elif isinstance(move, Keep):
            turn.keep(move.card)
        elif isinstance(move, Pick):
            turn.walk(move.pips)
        elif self.two_dice and state.phase is Phase.MOVE:
            turn.roll_two()
        else:
            turn.roll()

    def copy(self, state: State) -> State:
        return state.copy()

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state)

    def seen(self, event: Event, seat: int | None) -> Event:
        """No event of a race is secret."""
        return event

    def is_final(self, event: Event) -> bool:
        """Whether the event rules out taking its move back: it is luck, or ends the turn."""
        return isinstance(event, _FINAL)

    def imagine(self, view: View, chance: Random) -> State:
        """A state that looks like the view, with the unseen cards in a random order."""
        deck = list((self._copies - Counter(view.discards)).elements())
        chance.shuffle(deck)
        return state_from(view, deck)

    def verify(self, state: State) -> None:
        """Raise ValueError for a state that can't be played on, such as one from a damaged file."""
        seats = range(self.seats)
        if Counter(state.deck + state.discards) != self._copies:
            raise ValueError("its cards are not those of its deck")
        if not len(state.positions) == len(state.turns_to_miss) == self.seats:
            raise ValueError("it has the wrong number of kobolds")
        may_be_home = state.phase is Phase.OVER or self.everyone_finishes
        furthest = self.board.ruby if may_be_home else self.board.squares
        if not all(START <= square <= furthest for square in state.positions):
            raise ValueError("a kobold is off the path")
        if not {state.first, state.active, state.winner or 0, *state.rollers} <= set(seats):
            raise ValueError("it names a seat that nobody has")
        waiting = len(state.rollers) - len(state.rolls)
        if state.phase is Phase.PICK:
            if not (self.two_dice and state.rollers == [state.active] and len(state.rolls) == 2):
                raise ValueError("it waits for a choice that can't be made")
        elif state.phase is Phase.KEEP:
            if not (self.two_cards and not state.rollers and len(set(state.discards[-2:])) == 2):
                raise ValueError("it waits for a choice that can't be made")
        elif state.phase not in (Phase.DRAW, Phase.OVER) and waiting < 1:
            raise ValueError("nobody has the die")
        if state.phase is Phase.FIGHT and not len(set(state.rollers)) == len(state.rollers) == 2:
            raise ValueError("its fight is not between two kobolds")
        if max(len(state.rollers), len(state.rolls)) > self.seats:
            raise ValueError("it has more dice than kobolds")
        counts = state.extra_rolls, state.cards_this_turn, state.turns, state.rounds
        counted = all(count in _COUNTS for count in (*counts, *state.turns_to_miss))
        if not (counted and all(1 <= pips <= 6 for pips in state.rolls)):
            raise ValueError("it holds an impossible number")
        at, ruby = state.positions, self.board.ruby
        sharing = {seat for seat in seats if START < at[seat] < ruby and at.count(at[seat]) > 1}
        fighting = state.phase in (Phase.FIGHT, Phase.FALL_BACK)
        if (len(sharing) != 2 or not sharing >= set(state.rollers)) if fighting else sharing:
            raise ValueError("the kobolds that share a square are not those in a fight")
        home = [seat for seat in seats if at[seat] == ruby]
        may_follow = self.everyone_finishes and state.winner is not None
        if home != sorted(state.at_the_ruby) or (state.runners_up and not may_follow):
            raise ValueError("its winner is not the kobold on the Ruby")
        if state.phase is not Phase.OVER and {state.active, *state.rollers} & set(home):
            raise ValueError("it waits for a kobold that has finished")
        if state.effects and state.phase is not Phase.OVER:
            drawn = self.cards[state.discards[-1]].effects if state.discards else ()
            if not set(state.effects) <= set(drawn):
                raise ValueError("it waits for an effect that the last card lacks")
