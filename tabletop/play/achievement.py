"""Something worth trying in a game, and what it is judged from."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

from tabletop.play.mission import MissionScore
from tabletop.play.protocols import Event, Kit, View
from tabletop.play.registry import GAMES
from tabletop.play.seats import Seat

T = TypeVar("T")


@dataclass(frozen=True)
class FinishedMatch(Generic[Kit, Event, View]):
    """As an onlooker saw it, so that a guest's is judged as its host's is."""

    kit: Kit
    opening: View
    events: Sequence[Event]
    winner: int | None  # None after a resignation too: what was done counts, but not the win.

    def told(self, kind: type[T]) -> list[T]:
        return [event for event in self.events if isinstance(event, kind)]


@dataclass(frozen=True)
class Outcome:
    """What a result says of one seat."""

    finished: datetime
    seat: Seat
    rivals: Sequence[Seat]
    won: bool
    hinted: bool
    mission: MissionScore | None
    achievements: Collection[str]  # Those that were judged from its match.


# Of one player's outcomes in a game, oldest first, it gives the one that earns the achievement.
ResultsRule = Callable[[Iterable[Outcome]], Outcome | None]


@dataclass(frozen=True)
class Achievement(Generic[Kit, Event, View]):
    """It has one of the two rules. Its words are not yet translated."""

    name: str  # Results hold it, so it never changes. No other game uses it.
    title: str
    how: str
    in_match: Callable[[FinishedMatch[Kit, Event, View], int], bool] | None = None  # For a seat.
    in_results: ResultsRule | None = None

    @property
    def badge(self) -> str:
        return f"badges/{self.name}"

    def earned_in(self, outcomes: Iterable[Outcome]) -> Outcome | None:
        rule = self.in_results or first(lambda outcome: self.name in outcome.achievements)
        return rule(outcomes)


AnyAchievement = Achievement[Any, Any, Any]
AnyFinishedMatch = FinishedMatch[Any, Any, Any]


def first(suits: Callable[[Outcome], bool]) -> ResultsRule:
    return lambda outcomes: next(filter(suits, outcomes), None)


def each_of(wanted: Collection[Hashable], brings: Callable[[Outcome], Hashable]) -> ResultsRule:
    def rule(outcomes: Iterable[Outcome]) -> Outcome | None:
        missing = set(wanted)
        for outcome in outcomes:
            missing.discard(brings(outcome))
            if not missing:
                return outcome
        return None

    return rule


def achievements_of(game: str) -> Sequence[AnyAchievement]:
    """A game may have none."""
    module = f"{GAMES[game].package}.achievements"
    return import_module(module).ACHIEVEMENTS if find_spec(module) else ()


def achieved(game: str, match: AnyFinishedMatch, seat: int) -> list[str]:
    """The names of those that the seat has earned in that one match."""
    every = achievements_of(game)
    return [each.name for each in every if each.in_match and each.in_match(match, seat)]
