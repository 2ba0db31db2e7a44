"""The players as a window knows them. A change shows at once, and is written in the background."""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from tabletop.base.io_thread import IoThread
from tabletop.base.paths import home
from tabletop.play.registry import GAMES
from tabletop.play.seats import HUMAN, REMOTE, Seat, is_figure_name, is_player_id, with_crown
from tabletop.storage.player import (
    NEVER,
    NOBODY,
    Owners,
    Player,
    each_once,
    id_from,
    new_player,
    rarest_picture,
)
from tabletop.storage.player_folder import Change, Found, PlayerFolder
from tabletop.storage.settings import Settings

if TYPE_CHECKING:
    from tabletop.play.game import AnyGame
    from tabletop.storage.results import GameResult


class Players:
    def __init__(
        self,
        settings: Settings,
        io: IoThread,
        tell: Callable[[str], None],
        save_settings: Callable[[], None],
    ) -> None:
        self._settings, self._io = settings, io
        self._tell, self._save_settings = tell, save_settings
        self._folder = PlayerFolder(home() / "players")
        self._told: set[str] = set()
        self._asked = 0  # How many jobs the folder has been given.
        self._results_read = False
        self._drafts: dict[str, Player] = {}  # They get a file when they first play or change.
        self._owners = Owners()
        self._take(0, self._folder.read())
        typed = _typed_names(settings)
        for name in typed:
            player = _taken_over(name, self._owners, [*self._owners.all, *self._drafts.values()])
            self._drafts[player.id] = player
        self._current = settings.player or next(iter(self._drafts), None) or _default_id()
        self._first = self._current

    @property
    def current(self) -> Player:
        return self.get(self._current)

    @property
    def all(self) -> list[Player]:
        """Whoever played last comes first."""
        # The one that the window opened with stays, so that no picture moves as another is picked.
        unstored = {p.id: p for p in map(self.get, (self._first, self._current))}.values()
        return [*(p for p in unstored if p.id not in self._owners.stored), *self._owners.all]

    @property
    def merges(self) -> set[str]:
        """The ids that others have taken over. While it holds still, so does `owner`."""
        return {old for player in self._owners.all for old in player.merged}

    def get(self, player_id: str) -> Player:
        """Who that is today. One whose file is missing has no name, but keeps its results."""
        today = self._owners.today(player_id)
        return self._owners.stored.get(today) or self._drafts.get(today) or new_player(today)

    def owner(self, seat: Seat) -> str | None:
        """Whose a seat of a result or a save is today. None for a computer's or a guest's."""
        return self._owners.of_seat(seat)

    def choose(self, player_id: str) -> None:
        self._current = self._settings.player = self.get(player_id).id
        if self.current.name and self._current not in self._owners.stored:
            self.change(self._current)
        self._save_settings()

    def seated(self, seat: Seat, player: Player | None = None) -> Seat:
        """For a game that is about to begin. A player with no name plays under the figure's."""
        player = self.get((player or self.current).id)
        if player.id == self.current.id and self._settings.player != player.id:
            self.choose(player.id)
        if player.played == NEVER or player.id != self._owners.all[0].id:
            self.put_first(player.id)
        return seat_of(player, seat)

    def with_lone_person(self, seats: Sequence[Seat]) -> list[Seat]:
        """If one person plays at this screen, it is the current player."""
        alone = [seat.kind for seat in seats].count(HUMAN) == 1
        return [self.seated(seat) if alone and seat.kind == HUMAN else seat for seat in seats]

    def dressed(self, seats: Iterable[Seat]) -> list[Seat]:
        """Each person in the hat that they have chosen by now, if they ever chose here."""

        def dress(seat: Seat) -> Seat:
            player = self.get(owner) if (owner := self.owner(seat)) else None
            return replace(seat, hat=player.hat) if player and "hat" in player.choices else seat

        return [*map(dress, seats)]

    def next_seats(self, game: "AnyGame", seats: Sequence[Seat], winner: int | None) -> list[Seat]:
        """For the game after one that those seats have played."""
        return self.dressed(with_crown(seats, winner if game.crowns else None))

    def crowned_after(self, last: "GameResult | None", seats: Sequence[Seat]) -> list[Seat]:
        """The crown is on whoever won that game, if they are at this table.

        A person is known as a player, a guest by name, and a computer by its figure.
        """

        def who(seat: Seat) -> tuple[str, str]:
            if owner := self.owner(seat):
                return HUMAN, owner
            return (REMOTE, seat.name) if seat.kind == REMOTE else ("computer", seat.figure)

        king = who(last.seats[last.winner]) if last and last.winner is not None else None
        return with_crown(seats, next((n for n, s in enumerate(seats) if who(s) == king), None))

    def draft(self) -> Player:
        """A new player, with a picture of its own if one is left. It is not listed yet."""
        player = new_player(os.urandom(8).hex(), "", self.spare_picture())
        self._drafts[player.id] = player
        return player

    def spare_picture(self) -> str:
        return rarest_picture(self.all, self._drafts.values())

    def change(self, player_id: str, **fields: object) -> None:
        self._edit(player_id, lambda player: player.but(**fields))

    def put_first(self, player_id: str) -> None:
        self.change(player_id, played=datetime.now().astimezone())

    def remember(self, player_id: str, key: str, value: str) -> None:
        self._edit(player_id, lambda player: player.but(choices=player.choices | {key: value}))

    def wear(self, player_id: str, hat: str) -> None:
        self.remember(player_id, "hat", hat)

    def note_seen(self, player_id: str, names: Collection[str]) -> None:
        if not set(names) <= set(self.get(player_id).seen):
            self._edit(player_id, lambda p: p.but(seen=each_once(*p.seen, *names)))

    def merge(self, gone_id: str, keeper_id: str) -> None:
        """Only the keeper's file is written. The other's stays, and is no longer listed."""
        gone, keeper = self.get(gone_id), self.get(keeper_id)

        def join(owners: Owners) -> Player | None:
            old, kept = _in(owners, gone), _in(owners, keeper)
            return None if old.id == kept.id else kept.joined_by(old)

        self._store(join)

    def at(self, seat: Seat) -> Player:
        """Whose settings hold in a person's seat. In a lesson's, they are the current player's."""
        taken = seat.player or not is_figure_name(seat.name)
        return self.get(owner) if taken and (owner := self.owner(seat)) else self.current

    def counts(self, player_id: str) -> bool:
        """Whether that player counts a race's squares."""
        own = self.get(player_id).counting
        return self._settings.counting if own is None else own

    def first_offer(self, player_id: str, tutorial: str) -> bool:
        """Whether that tutorial is yet to be offered to that player. From now on it isn't."""
        if tutorial in (*self._settings.tutorials_offered, *self.get(player_id).tutorials_offered):
            return False
        self._edit(
            player_id, lambda p: p.but(tutorials_offered=each_once(*p.tutorials_offered, tutorial))
        )
        return True

    def refresh(self) -> None:
        """Learn what another copy has changed and, the first time, who is in the results."""
        self._store()
        if not self._results_read:
            from tabletop.storage.results import read_results  # Late: the main menu needs none.

            self._results_read = True
            self._io.later(read_results, lambda read: self.take_over(read[0]))

    def take_over(self, results: Iterable["GameResult"]) -> None:
        """Make a player for each person in these, oldest first, who is nobody's yet."""
        named = (Seat(HUMAN, name, "") for name in _typed_names(self._settings))
        latest = {self.owner(seat): (seat, NEVER) for seat in named}
        latest |= {self.owner(s): (s, each.finished) for each in results for s in each.seats}
        new = latest.keys() - {None, *self._owners.stored}
        self._store(*(partial(self._adopted, *latest[key]) for key in latest if key in new))

    def save_again(self) -> None:
        """Write whatever a full or missing disk has refused."""
        if self._told:
            self._store()

    def _adopted(self, seat: Seat, when: datetime, owners: Owners) -> Player | None:
        if (owner := owners.of_seat(seat)) is None or owner in owners.stored:
            return None
        if draft := self._drafts.get(owner):
            return draft.but(played=when)
        if not is_player_id(seat.player):
            return _taken_over(seat.name, owners, owners.all).but(played=when)
        name = "" if is_figure_name(seat.name) else seat.name
        picture = rarest_picture(owners.all) if name else NOBODY
        return new_player(owner, name, picture).but(played=when)

    def _edit(self, player_id: str, edit: Callable[[Player], Player]) -> None:
        player = self.get(player_id)
        self._store(lambda owners: edit(_in(owners, player)))

    def _store(self, *changes: Change) -> None:
        for change in changes:
            if player := change(self._owners):
                self._owners = self._owners.with_player(player)
        self._asked += 1
        self._io.later(partial(self._folder.store, *changes), partial(self._take, self._asked))

    def _take(self, job: int, found: Found) -> None:
        if job == self._asked:  # Or it lacks a change that is on its way.
            self._owners = found.owners
        for trouble in found.troubles:
            if trouble not in self._told:
                self._told.add(trouble)
                self._tell(trouble)


def seat_of(player: Player, seat: Seat) -> Seat:
    name = player.name
    if not player.has_own_name:
        usual = (game.figures.get(seat.figure) for game in GAMES.values())
        name = next(filter(None, usual), seat.name)
    return replace(seat, name=name, player=player.id, hat=player.hat)


def _in(owners: Owners, player: Player) -> Player:
    return owners.stored.get(owners.today(player.id), player)


def _taken_over(name: str, owners: Owners, others: Collection[Player]) -> Player:
    return new_player(owners.of_name(name), name, rarest_picture(others)).but(old_names=(name,))


def _typed_names(settings: Settings) -> tuple[str, ...]:
    """Those that a release with no players remembered."""
    seats = (seat for seats in settings.seats.values() for seat in seats)
    names = [seat.name for seat in seats if seat.kind == HUMAN and not seat.player]
    return each_once(*(n for n in (*names, settings.name) if n and not is_figure_name(n)))


def _default_id() -> str:
    """The same for two copies that share a home folder, and another on another computer."""
    # Importing socket for the name would hold up the menu.
    computer = os.uname().nodename if hasattr(os, "uname") else os.environ.get("COMPUTERNAME")
    return id_from(f"default {computer} {home()}")
