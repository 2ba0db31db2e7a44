"""What the tabletop must know of a game besides its rules, and how to find one by name."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, Generic

from tabletop.base.errors import BadFileError
from tabletop.base.sliced import Sliced
from tabletop.content.deck_file import read_toml
from tabletop.content.pictures import Album
from tabletop.i18n.translate import tr
from tabletop.play.field_check import AllowedValues
from tabletop.play.file_kind import (
    AnyFileKind,
    AnyMissionKind,
    Content,
    DeckKind,
    FileKind,
    MissionKind,
    Role,
)
from tabletop.play.lesson import Tutorial
from tabletop.play.match import Match
from tabletop.play.mission import MissionFacts, MissionScore
from tabletop.play.players import Bot, Tactics
from tabletop.play.protocols import Coach, Event, Kit, Move, Player, Rules, State, View
from tabletop.play.registry import GAMES
from tabletop.play.retelling import KnownLuck
from tabletop.play.seats import HUMAN, REMOTE, Seat

# Each seat's chance of winning from a state. The mean of many guesses is about right.
Guesser = Callable[[State, Random], Sliced[Sequence[float]]]


class Game(ABC, Generic[Kit, State, Move, Event, View]):
    name: str  # Its key in the registry.
    players: range
    usual_seats: Sequence[str]
    guesses: int  # How many make one point of the chart after a game. A multiple of 8.
    slow_levels: Collection[str] = ()  # Those that think for long enough to be noticed.
    crowns = False  # Its winner's seat is `crowned` in the next game.
    file_kinds: Sequence[AnyFileKind] = ()
    mission_kinds: Sequence[MissionKind[Kit]] = ()
    # The types that a save or a message holds. All but the kit are dataclasses.
    kit_type: type[Kit]
    state_type: type[State]
    view_type: type[View]
    move_types: Sequence[type[Move]]
    event_types: Sequence[type[Event]]

    @abstractmethod
    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> Kit:
        """Read the given files, and the shipped ones for the rest."""

    @abstractmethod
    def rules(self, kit: Kit, players: int) -> Rules[State, Move, Event, View]: ...

    @abstractmethod
    def tactics(self, kit: Kit, players: int) -> Mapping[str, Tactics[View, Move]]:
        """For each of the levels."""

    @abstractmethod
    def whose_turn(self, view: View) -> int:
        """Within that turn, another seat may have to act."""

    @abstractmethod
    def narrate(self, kit: Kit, names: Sequence[str], event: Event) -> str | None:
        """A sentence for an event, or None for one not worth telling."""

    @abstractmethod
    def guesser(self, kit: Kit, players: int) -> Guesser[State]: ...

    @abstractmethod
    def allowed_values(self, kit: Kit, players: int) -> AllowedValues:
        """What the fields of its moves and events may hold, in a save or a message."""

    @abstractmethod
    def tally(self, match: Match[State, Move, Event, View]) -> Counter[str]:
        """What `simulate` counts in one game. Every game counts "turns"."""

    def statistics(self, tally: Counter[str], games: int) -> dict[str, object]:
        """This game's own part of `simulate --json`."""
        return {}

    def report_lines(self, kit: Kit, tally: Counter[str], games: int) -> list[str]:
        """This game's own lines in the report of `simulate`."""
        return []

    def copy_pictures(self, kit: Kit) -> None:
        """Replace a saved kit's pictures by such copies as `load_kit` makes. Raises ValueError."""
        return

    def verify_kit(self, kit: Kit) -> None:
        """Raise ValueError for a saved or received kit that the window could not draw."""
        return

    def known_luck(
        self, kit: Kit, events: Sequence[Event], seat: int
    ) -> KnownLuck[State, Move, Event]:
        """For a guest to check one move by. A game with luck or hidden cards needs its own."""
        return KnownLuck(events, seat)

    def upgraded_events(self, events: list[Event]) -> list[Event]:
        """One saved move's events, as today's rules tell them. Those of today stay as they are."""
        return events

    def coach(self, kit: Kit) -> Coach[Move, View] | None:
        return None

    def tutorials(self) -> Mapping[str, Tutorial[Kit, State, Move]]:
        """By names that no other game uses, as the settings remember which were offered."""
        return {}

    def mission(self, kit: Kit) -> MissionFacts | None:
        """None unless the kit is a mission's or a puzzle's."""
        return None

    def mission_score(
        self, kit: Kit, match: Match[State, Move, Event, View]
    ) -> MissionScore | None:
        """Of a finished match, if its kit is a mission's."""
        return None

    def places(self, view: View) -> list[int]:
        """Each seat's, from 1, as a match ends. A game that has cups must say."""
        return []

    def comes_soon(self, opening: State, card: str) -> bool:
        """Whether the card of that id is dealt, or is the first to be drawn."""
        return True

    def with_house_rules(self, kit: Kit, house: Mapping[str, bool]) -> Kit:
        return kit

    def refusals(self) -> Iterable[str]:
        """The sentences that its engine may give for an illegal move, for the catalogues."""
        return ()

    def rolls(self, events: Iterable[Event]) -> Iterable[tuple[int, int]]:
        """The seat and pips of each die that was rolled."""
        return ()

    def finds(self, kit: Kit, events: Iterable[Event]) -> Iterable[tuple[int, str]]:
        """The seat and name of each thing that counts towards a player's collection.

        Results hold the names. It is given any stretch of a game's public events.
        """
        return ()

    @property
    def title(self) -> str:
        return GAMES[self.name].title

    @property
    def figures(self) -> Mapping[str, str]:
        return GAMES[self.name].figures

    @property
    def house_rules(self) -> Mapping[str, str]:
        return GAMES[self.name].house_rules

    @property
    def offers_resigning(self) -> bool:
        return GAMES[self.name].offers_resigning

    def file_kind(self, role: Role) -> AnyFileKind | None:
        return next((kind for kind in self.file_kinds if kind.role == role), None)

    def seats(self, kinds: Sequence[str]) -> list[Seat]:
        named = zip(kinds, self.figures.items(), strict=False)
        return [Seat(kind, name, figure) for kind, (figure, name) in named]

    def mission_seats(self, kit: Kit, kind: str = HUMAN) -> list[Seat]:
        """`kind` is the player's."""
        facts = self.mission(kit)
        assert facts is not None
        return [
            replace(seat, kind=kind)
            if number == facts.seat
            else replace(seat, name=facts.opponent or seat.name)
            for number, seat in enumerate(self.seats([facts.level] * self.players[0]))
        ]

    def swapped(self, seats: Sequence[Seat]) -> list[Seat]:
        """The players change figures. A name goes with its player, unless it is a figure's own."""
        usual = self.figures
        return [
            replace(
                new,
                name=usual[old.figure] if new.name in usual.values() else new.name,
                figure=old.figure,
            )
            for old, new in zip(seats, reversed(seats), strict=True)
        ]

    def make_players(self, kit: Kit, kinds: Sequence[str]) -> list[Player[Move, View] | None]:
        tactics = self.tactics(kit, len(kinds))
        return [None if kind in (HUMAN, REMOTE) else Bot(tactics[kind]) for kind in kinds]


AnyGame = Game[Any, Any, Any, Any, Any]  # One that is chosen by name, while the program runs.


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise ValueError(f'there is no game called "{name}"')
    game: AnyGame = import_module(f"{GAMES[name].package}.game").GAME
    return game


def every_file_kind() -> list[AnyFileKind]:
    return [kind for name in GAMES for kind in game_named(name).file_kinds]


def every_mission_kind() -> list[AnyMissionKind]:
    return [kind for name in GAMES for kind in game_named(name).mission_kinds]


def likeliest_kind(table: Mapping[str, object]) -> AnyFileKind:
    """Of a TOML file."""
    missions = (kind for kind in every_mission_kind() if kind.holds(table))
    return next(missions, None) or likeliest_deck(table)


def likeliest_deck(keys: Collection[str]) -> AnyFileKind:
    decks = (kind for kind in every_file_kind() if isinstance(kind, DeckKind))
    return max(decks, key=lambda kind: kind.likeness(keys))


def read_file(kind: FileKind[Content], path: Path | None, album: Album) -> Content:
    """That file, or the usual one. A deck that is another game's is said to be so."""
    try:
        return kind.read(path or kind.usual, album)
    except BadFileError as error:
        if isinstance(kind, DeckKind) and _is_a_mission(path or kind.usual):
            cause = tr("this is a mission or a puzzle, not a deck")
            raise BadFileError(path or kind.usual, cause) from error
        if isinstance(kind, DeckKind) and (owner := _other_owner(kind, path or kind.usual)):
            cause = tr(
                "this is a {game} deck, not one for {other}",
                game=tr(GAMES[owner].title),
                other=tr(GAMES[kind.game].title),
            )
            raise BadFileError(path or kind.usual, cause) from error
        raise


def _is_a_mission(path: Path) -> bool:
    with suppress(BadFileError):
        return isinstance(likeliest_kind(read_toml(path)), MissionKind)
    return False


def _other_owner(kind: DeckKind[Content], path: Path) -> str | None:
    with suppress(BadFileError):
        keys = read_toml(path).keys()
        likeliest = likeliest_deck(keys)
        if isinstance(likeliest, DeckKind) and likeliest.likeness(keys) > kind.likeness(keys) == 0:
            return likeliest.game
    return None
