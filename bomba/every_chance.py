"""Plays a move once for each way in which chance, and the cards that are `UNSEEN`, can fall."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

from bomba.cards import Cards
from bomba.state import State
from bomba.subsets import Subset
from bomba.tactics.hand_value import UNSEEN
from bomba.turn import Turn
from bomba.view import public_cards, view_of

MOST_WAYS = 2000  # For one random pick of cards.


class TooManyWaysError(Exception):
    """Nothing is proved either way."""


class EveryChance(Random):
    """Each time that it begins, its random picks fall another way, until all have."""

    def __init__(self) -> None:  # Not seeded, which would cost more than a move.
        self._picks: list[int] = []
        self._choices: list[int] = []
        self._begun = False

    def begin(self) -> bool:
        if self._begun:
            while self._picks and self._picks[-1] + 1 == self._choices[len(self._picks) - 1]:
                self._picks.pop()
            if not self._picks:
                return False
            self._picks[-1] += 1
        self._begun, self._choices = True, []
        return True

    def pick(self, choices: int) -> int:
        if len(self._choices) == len(self._picks):
            self._picks.append(0)
        self._choices.append(choices)
        return self._picks[len(self._choices) - 1]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if math.comb(len(population), k) > MOST_WAYS:
            raise TooManyWaysError
        ways = list(dict.fromkeys(combinations(population, k)))
        return list(ways[self.pick(len(ways))])

    def shuffle(self, x: Any) -> None:
        x[:] = [UNSEEN] * len(x)


class MaskedTurn(Turn):
    """An unseen card is named as it is discarded, since the same move may take it back."""

    __slots__ = ()

    def discard_at_random(self, seat: int, count: int) -> None:
        state = self.state
        hand = sorted(state.hands[seat])
        for card in self.chance.sample(hand, min(count, len(hand))):
            if card == UNSEEN:
                card = self.chance.sample([*dict(unseen(self.cards, state, seat))], 1)[0]
                _name(state, seat, card)
            self.discard(seat, (card,), "forced")


def unseen(cards: Cards, state: State, seat: int) -> list[tuple[str, int]]:
    """What an unseen card of that side may be, with the copies of each."""
    public = public_cards(view_of(cards, state, None), seat)
    return sorted((cards.copies[seat] - public - Counter(state.hands[seat])).items())


def selections(counts: list[tuple[str, int]], size: int) -> Iterator[Subset]:
    """Each different way to pick so many."""
    if not size:
        yield ()
        return
    for index, (card, copies) in enumerate(counts):
        rest = [(card, copies - 1)] * (copies > 1) + counts[index + 1 :]
        for others in selections(rest, size - 1):
            yield card, *others


def dealt(state: State, seat: int, cards: Subset) -> State:
    """A copy in which the unseen cards of that hand are these."""
    filled = state.copy()
    for card in cards:
        _name(filled, seat, card)
    return filled


def _name(state: State, seat: int, card: str) -> None:
    hand, shown = state.hands[seat], list(state.shown[seat])
    if shown.count(UNSEEN) == hand.count(UNSEEN):  # It was revealed while it had no name.
        shown[shown.index(UNSEEN)] = card
        state.show(seat, tuple(shown))
    hand[hand.index(UNSEEN)] = card
