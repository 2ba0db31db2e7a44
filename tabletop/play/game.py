"""What the tabletop must know of a game besides its rules."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from tabletop.base.sliced import Sliced
from tabletop.content.pictures import Album
from tabletop.play.match import Match
from tabletop.play.players import Bot, Person, Tactics
from tabletop.play.protocols import AnyRules, Player
from tabletop.play.seats import HUMAN, REMOTE, Seat

Kit = TypeVar("Kit")  # What comes in the box: the board and cards that a game is played with.


class Coach(Protocol):
    """Judges a move by what its player could see."""

    def doubt(self, rules: Any, view: Any, move: Any) -> float: ...
    def regret(
        self, rules: Any, view: Any, move: Any, chance: Random
    ) -> Sliced[tuple[float, Any]]: ...


class Game(ABC, Generic[Kit]):
    name: ClassVar[str]
    title: ClassVar[str]
    players: ClassVar[range]
    has_board: ClassVar[bool]
    figures: ClassVar[Mapping[str, str]]  # Each figure's id and usual name, in the usual order.
    usual_seats: ClassVar[tuple[str, ...]]
    tactics: ClassVar[Mapping[str, Tactics]]
    guesses: ClassVar[int]  # How many make one point of the chart after a game.
    coach: ClassVar[Coach | None] = None
    # The types that a save or a message holds.
    kit_type: type[Kit]
    state_type: ClassVar[type]
    view_type: ClassVar[type]
    move_types: ClassVar[tuple[type, ...]]
    event_types: ClassVar[tuple[type, ...]]

    @abstractmethod
    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> Kit:
        """Read the given files, and the shipped ones for the rest."""

    @abstractmethod
    def load_deck(self, deck: Path | None, album: Album) -> Any: ...

    @abstractmethod
    def rules(self, kit: Kit, players: int) -> AnyRules: ...

    @abstractmethod
    def narrate(self, kit: Kit, names: Sequence[str], event: Any) -> str | None:
        """A sentence for an event, or None for one not worth telling."""

    @abstractmethod
    def guess(self, rules: Any, state: Any, chance: Random) -> Sliced[Sequence[float]]:
        """Each seat's chance of winning from here. The mean of many guesses is about right."""

    @abstractmethod
    def tally(self, match: Match) -> Counter[str]:
        """What `simulate` counts in one game. Every game counts "turns"."""

    @abstractmethod
    def statistics(self, tally: Counter[str], games: int) -> dict[str, Any]:
        """This game's own part of `simulate --json`."""

    @abstractmethod
    def remarks(self, kit: Kit, tally: Counter[str], games: int) -> list[str]:
        """This game's own lines in the report of `simulate`."""

    def with_house_rules(self, kit: Kit, house: Mapping[str, bool]) -> Kit:
        return kit

    def rolls(self, events: Iterable[Any]) -> Iterable[tuple[int, int]]:
        """The seat and pips of each die that was rolled."""
        return ()

    def seats(self, kinds: Sequence[str]) -> list[Seat]:
        named = zip(kinds, self.figures.items(), strict=False)
        return [Seat(kind, name, figure) for kind, (figure, name) in named]

    def swapped(self, seats: Sequence[Seat]) -> list[Seat]:
        """The players change figures. A name goes with its player, unless it is a figure's own."""
        usual = self.figures
        return [
            Seat(
                new.kind, usual[old.figure] if new.name in usual.values() else new.name, old.figure
            )
            for old, new in zip(seats, reversed(seats), strict=True)
        ]

    def make_players(self, rules: AnyRules, kinds: Iterable[str]) -> list[Player]:
        return [
            Person() if kind in (HUMAN, REMOTE) else Bot(rules, self.tactics[kind])
            for kind in kinds
        ]
