"""A hand or a crowd too large to lie side by side: a stack for each kind, on pages."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Container, Sequence
from itertools import accumulate
from typing import NamedTuple

from tabletop.screens.common.paged import pages_for


class Stack(NamedTuple):
    name: str
    places: range  # Of its cards, in the whole hand or crowd.


class Stacks:
    def __init__(self, room: int) -> None:
        """With pages, two of the `room` places hold the buttons that turn them."""
        self.room, self.page = room, 0
        self._all: list[Stack] = []
        self._picked: list[int] = []

    def lay(self, names: Sequence[str]) -> None:
        """Each kind must lie together. While there is room, every card is a stack of its own."""
        counts = list(Counter(names).items()) if len(names) > self.room else [(n, 1) for n in names]
        ends = accumulate(count for _, count in counts)
        self._all = [
            Stack(name, range(end - count, end))
            for (name, count), end in zip(counts, ends, strict=True)
        ]
        self.page = min(self.page, self.pages - 1)

    def pick(self, places: Collection[int]) -> None:
        """A hint may pick cards that are out of sight, so the page turns to them."""
        new = sorted(set(places).difference(self._picked))
        self._picked = sorted(places)
        if new and self.page not in map(self.page_of, new):
            self.page = self.page_of(new[0])

    @property
    def _per_page(self) -> int:
        return self.room if len(self._all) <= self.room else self.room - 2

    @property
    def pages(self) -> int:
        return pages_for(len(self._all), self._per_page)

    @property
    def shown(self) -> list[Stack]:
        return self._all[self.page * self._per_page : (self.page + 1) * self._per_page]

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self.pages

    def turn_to(self, name: str) -> None:
        if stack := next((stack for stack in self._all if stack.name == name), None):
            self.page = self.page_of(stack.places[0])

    def turn_to_any(self, names: Container[str]) -> None:
        """Unless one of them is on show."""
        if not any(stack.name in names for stack in self.shown):
            self.turn_to(next((stack.name for stack in self._all if stack.name in names), ""))

    def _index_of(self, place: int) -> int:
        return bisect_right(self._all, place, key=lambda stack: stack.places[0]) - 1

    def stack_of(self, place: int) -> Stack:
        return self._all[self._index_of(place)]

    def page_of(self, place: int) -> int:
        return self._index_of(place) // self._per_page

    def picked_in(self, stack: Stack) -> list[int]:
        return [place for place in self._picked if place in stack.places]

    def has_picks(self, side: int) -> bool:
        """Whether any lie on an earlier page (-1), or on a later one (1)."""
        ends = self._picked[:1] + self._picked[-1:]
        return any((self.page_of(place) - self.page) * side > 0 for place in ends)

    def to_click(self, stack: Stack, can_add: Callable[[int], bool]) -> int:
        """A click on a stack picks one more card. If no more can join, it puts one back."""
        picked = self.picked_in(stack)
        free = next((place for place in stack.places if place not in picked), None)
        return free if free is not None and (not picked or can_add(free)) else picked[-1]
