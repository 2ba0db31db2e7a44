"""The engine's entry point: start a duel, list and play moves, and show it to a seat."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from bomba.cards import PLANETS_ON_TABLE, Cards
from bomba.events import (
    Discarded,
    Drew,
    Ended,
    Event,
    PlanetRevealed,
    Reshuffled,
    Revealed,
    TurnBegan,
)
from bomba.legal import Refusal, legal_moves, refusal
from bomba.moves import Move
from bomba.sample import some_moves
from bomba.state import WINNER, Site, State
from bomba.turn import FULL_HAND, Turn
from bomba.verify import verify
from bomba.view import View, imagine, view_of


class IllegalMoveError(ValueError):
    """The move is not among those that `Rules.moves` lists. Nothing has changed."""


class Rules:
    seats = 2

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def start(self, chance: Random) -> State:
        piles = [list(copies.elements()) for copies in self.cards.copies]
        planets = list(self.cards.planets)
        for pile in (*piles, planets):
            chance.shuffle(pile)
        return State(
            hands=[pile[:FULL_HAND] for pile in piles],
            decks=[pile[FULL_HAND:] for pile in piles],
            discards=[[], []],
            sites={planets[slot]: Site(slot) for slot in range(PLANETS_ON_TABLE)},
            planet_deck=planets[PLANETS_ON_TABLE:],
        )

    def to_act(self, state: State) -> int | None:
        """The seat that must move, or None once the duel is over."""
        return None if state.ending else state.active

    def winner(self, state: State) -> int | None:
        return WINNER.get(state.ending)

    def moves(self, state: State) -> list[Move]:
        """Every different move, with its cards sorted. `play` takes them in any order."""
        return legal_moves(self.cards, state)

    def some_moves(self, state: State) -> list[Move]:
        """`moves`, or a sample of them where they are too many to list. It is always quick."""
        return some_moves(self.cards, state)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        """Why the move can't be made, or None if it can."""
        return refusal(self.cards, state, move)

    def play(
        self,
        state: State,
        move: Move,
        chance: Random,
        tell: Callable[[Event], None] | None = None,
    ) -> None:
        """Change the state by one move, telling each event as it happens."""
        if why_not := refusal(self.cards, state, move):
            raise IllegalMoveError(why_not)
        Turn(self.cards, state, chance, tell).make(move)

    def ends_turn(self, state: State, move: Move) -> bool:
        """Whether a legal move would pass play to the other side, or end the duel."""
        trial = state.copy()
        self.play(trial, move, Random(0))
        return self.to_act(trial) != state.active

    def copy(self, state: State) -> State:
        return state.copy()

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.cards, state, seat)

    def seen(self, event: Event, seat: int | None) -> Event:
        """The event as that seat may know it."""
        return replace(event, cards=()) if isinstance(event, Drew) and event.seat != seat else event

    def is_final(self, event: Event) -> bool:
        """Whether the event rules out taking its move back: it reveals a card, or ends the turn."""
        if isinstance(event, Discarded):
            return event.reason == "forced"
        return isinstance(event, Drew | Reshuffled | Revealed | PlanetRevealed | TurnBegan | Ended)

    def imagine(self, view: View, chance: Random) -> State:
        """A state that looks like the view, with the unseen cards dealt at random."""
        return imagine(self.cards, view, chance)

    def verify(self, state: State) -> None:
        """Raise ValueError for a state that can't be played on, such as one from a damaged file."""
        verify(self.cards, state)
