"""The engine's entry point: start a duel, list and play moves, and show it to a seat."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random

from bomba.cards import CAPTAIN, PLANETS_ON_TABLE, PLANETS_TO_WIN, SULTAN, Cards, Effect
from bomba.events import Discarded, Drew, Ended, Event, PlanetRevealed, Reshuffled, TurnBegan
from bomba.legal import Refusal, legal_moves, refusal
from bomba.moves import Move
from bomba.sample import some_moves
from bomba.state import Site, State
from bomba.targets import raw_targets
from bomba.turn import FULL_HAND, WINNER, Turn, victory
from bomba.view import View, imagine, public_cards, view_of

_COUNTS = range(1_000_000_000)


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
        return isinstance(event, Drew | Reshuffled | PlanetRevealed | TurnBegan | Ended)

    def imagine(self, view: View, chance: Random) -> State:
        """A state that looks like the view, with the unseen cards dealt at random."""
        return imagine(self.cards, view, chance)

    def verify(self, state: State) -> None:
        """Raise ValueError for a state that can't be played on, such as one from a damaged file."""
        cards = self.cards
        if not len(state.hands) == len(state.decks) == len(state.discards) == self.seats:
            raise ValueError("it does not have two sides")
        if state.active not in (SULTAN, CAPTAIN):
            raise ValueError("it names a seat that nobody has")
        if sorted([*state.sites, *state.planet_deck, *state.taken]) != sorted(cards.planets):
            raise ValueError("its planets are not those of its deck")
        slots = sorted(site.slot for site in state.sites.values())
        full = list(range(PLANETS_ON_TABLE))
        if not set(slots) <= set(full) or state.eagle not in (None, *state.sites):
            raise ValueError("something lies off the table")
        if not state.ending and (slots != full or len(state.taken) >= PLANETS_TO_WIN):
            raise ValueError("it has the wrong number of planets")
        sites = state.sites.values()
        aliens = {*state.trophies, *(alien for site in sites for alien in site.aliens)}
        markers = {marker.card for site in sites for marker in site.markers}
        if not (aliens <= cards.aliens.keys() and markers <= cards.tricks.keys()):
            raise ValueError("a card lies where it can't")
        view = self.view(state, None)
        for seat, copies in enumerate(cards.copies):
            if public_cards(view, seat) + Counter(state.hands[seat] + state.decks[seat]) != copies:
                raise ValueError("its cards are not those of its deck")
        if state.active == SULTAN and (state.double or state.multi_fight):
            raise ValueError("a card of the Captain's waits in the Sultan's turn")
        if (won := victory(state)) != state.ending and (won or state.ending != "draw"):
            raise ValueError("its ending does not match its planets and trophies")
        if state.pending:
            trick = cards.tricks.get(state.played[-1]) if state.played else None
            kinds = {effect.kind for effect in trick.effects} if trick else set()
            on_card = {effect.kind for effect in state.pending} <= kinds
            if state.ending or not (on_card and raw_targets(cards, state, state.pending[0])):
                raise ValueError("it waits for a choice that can't be made")
        as_printed = all(
            Effect("modify_planet", marker.strength) in cards.tricks[marker.card].effects
            for site in sites
            for marker in site.markers
        )
        if state.turns not in _COUNTS or not as_printed:
            raise ValueError("it holds an impossible number")
        for effect in state.pending:
            # A deploy counts down as its aliens land.
            lesser = effect.kind == "deploy" and effect.amount > 0
            if not any(
                effect == printed
                or (lesser and printed.kind == "deploy" and printed.amount > effect.amount)
                for printed in cards.tricks[state.played[-1]].effects
            ):
                raise ValueError("it waits for an effect that the last card lacks")
