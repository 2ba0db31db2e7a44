"""Proves what a player can't prevent, by trying every way to play the turn on a masked state.

Where luck could help, or the ways are too many, nothing is proved.
"""

from collections.abc import Callable, Hashable

from bomba import events
from bomba.cards import SULTAN, Cards
from bomba.legal import few_moves
from bomba.moves import Fly
from bomba.state import WINNER, State
from bomba.strength import can_be_taken
from bomba.tactics.hand_value import UNSEEN
from bomba.tactics.hard import Sliced
from bomba.tactics.heuristic_search import HeuristicSearch, near_a_win
from bomba.tactics.masked_state import FixedChance, hidden_planets, masked_state, position_key
from bomba.turn import Turn
from bomba.view import View, view_of

MOST_MOVES, MOST_TRIES, TRIES_IN_A_SLICE = 400, 3000, 16
MOST_SEARCHES = 60  # For the opponent's win, where it is not plain to see.
MOST_CARDS = 300  # In a larger deck, each try costs too much.


def is_lost(cards: Cards, view: View) -> Sliced[bool]:
    """Whether the opponent can win next turn with what lies face up, whatever the player does."""
    searches = 0

    def opponent_wins(state: State) -> bool:
        nonlocal searches
        if state.ending or not near_a_win(cards, state):
            return WINNER.get(state.ending) == 1 - view.active
        if state.active == SULTAN and any(can_be_taken(cards, state, at) for at in state.sites):
            return True
        searches += 1
        search = HeuristicSearch(cards, view_of(cards, state, state.active), FixedChance())
        return searches <= MOST_SEARCHES and bool(search.winning_line())

    return _always(cards, view, opponent_wins)


def cannot_save(cards: Cards, view: View, planet: str) -> Sliced[bool]:
    """Whether the Sultan will be able to take it, whatever the Captain does."""
    return _always(
        cards, view, lambda state: not state.ending and can_be_taken(cards, state, planet)
    )


def is_luck(event: events.Event) -> bool:
    """Of the events that may change what the opponent can do next."""
    forced = isinstance(event, events.Discarded) and event.reason == "forced"
    return forced or isinstance(event, events.PlanetRevealed)


def _always(cards: Cards, view: View, holds: Callable[[State], bool]) -> Sliced[bool]:
    """Whether it holds at the end of every way to play the turn."""
    if cards.size > MOST_CARDS:
        return False
    seat, tries, visited = view.active, 0, set[Hashable]()
    waiting = [masked_state(view, hidden_planets(cards, view))]
    while waiting:
        state = waiting.pop()
        if UNSEEN in state.hands[seat] or (moves := few_moves(cards, state, MOST_MOVES)) is None:
            return False
        for move in moves:
            # What is discarded in flight changes the table only by way of an ability.
            if isinstance(move, Fly) and move.discards and not cards.planets[move.planet].abilities:
                continue
            after, told, tries = state.copy(), list[events.Event](), tries + 1
            Turn(cards, after, FixedChance(), told.append).make(move)
            if tries > MOST_TRIES or any(map(is_luck, told)):
                return False
            if after.ending or after.active != seat:
                if not holds(after):
                    return False
            elif (key := position_key(after)) not in visited:
                visited.add(key)
                waiting.append(after)
            if tries % TRIES_IN_A_SLICE == 0:
                yield
    return True
