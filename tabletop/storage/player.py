"""A person who plays at this computer, and whose results are whose."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated

import msgspec

from tabletop.base.errors import printable
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import HUMAN, Seat, is_figure_name, is_player_id, plain_hat, titled

VERSION = 1  # A key with a default needs no new one: a release keeps the keys that it doesn't know.
NOBODY = "nobody"
PICTURES = {
    "fox": mark("Fox"),
    "cat": mark("Cat"),
    "owl": mark("Owl"),
    "frog": mark("Frog"),
    "panda": mark("Panda"),
    "dragon": mark("Dragon"),
    "robot": mark("Robot"),
    "unicorn": mark("Unicorn"),
    "wizard": mark("Wizard"),
    "astronaut": mark("Astronaut"),
    "pirate": mark("Pirate"),
    "alien": mark("Alien"),
}
NEVER = datetime(1970, 1, 1, tzinfo=UTC)


class Player(msgspec.Struct, frozen=True, kw_only=True):
    version: int
    id: str = ""  # Its file's name.
    name: str  # Empty until one is given.
    picture_name: str = msgspec.field(name="picture")
    played: Annotated[datetime, msgspec.Meta(tz=True)] = NEVER
    old_names: tuple[str, ...] = ()  # It owns the results that have such a name and no id.
    merged: tuple[str, ...] = ()  # And those that have one of these ids.
    counting: bool | None = None  # None follows the settings.
    tutorials_offered: tuple[str, ...] = ()
    choices: dict[str, str] = {}
    seen: tuple[str, ...] = ()  # What they have collected that is no longer marked as new.

    @property
    def title(self) -> str:
        return printable(titled(self.name)) or picture_title(self.picture_name)

    @property
    def has_own_name(self) -> bool:
        """A figure's, taken over from the results, is none: it would be wrong on another figure."""
        return bool(self.name) and not (self.name in self.old_names and is_figure_name(self.name))

    @property
    def picture(self) -> str:
        return sprite(self.picture_name)

    @property
    def hat(self) -> str:
        return plain_hat(self.choices.get("hat", ""))

    def but(self, **fields: object) -> "Player":
        return msgspec.structs.replace(self, **fields)

    def joined_by(self, other: "Player") -> "Player":
        """Where the two differ, this one's settings hold."""
        return self.but(
            played=max(self.played, other.played),
            old_names=each_once(*self.old_names, *other.old_names),
            merged=each_once(*self.merged, other.id, *other.merged),
            counting=other.counting if self.counting is None else self.counting,
            tutorials_offered=each_once(*self.tutorials_offered, *other.tutorials_offered),
            choices=other.choices | self.choices,
            seen=each_once(*self.seen, *other.seen),
        )


def new_player(player_id: str, name: str = "", picture: str = NOBODY) -> Player:
    return Player(version=VERSION, id=player_id, name=name, picture_name=picture)


def sprite(picture: str) -> str:
    return f"players/{picture if picture in PICTURES else NOBODY}"


def picture_title(picture: str) -> str:
    return tr(PICTURES[picture]) if picture in PICTURES else tr("Player")


def rarest_picture(players: Iterable[Player], then: Iterable[Player] = ()) -> str:
    """Among the first players, and of several such, among the others."""
    groups = [[player.picture_name for player in group] for group in (players, then)]
    return min(PICTURES, key=lambda picture: [group.count(picture) for group in groups])


def each_once(*words: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))


@lru_cache(256)
def id_from(words: str) -> str:
    """Two copies of the program that come to the same player agree on its id."""
    from hashlib import sha256  # Late, as most starts need none.

    return sha256(words.encode("utf-8", "replace")).hexdigest()[:16]


class Owners:
    """The players that there are, once merges are followed."""

    def __init__(self, stored: Iterable[Player] = ()) -> None:
        self.stored = {player.id: player for player in sorted(stored, key=lambda each: each.id)}
        players = self.stored.values()
        self._merged_into = {old: p.id for p in players for old in p.merged if old != p.id}
        self._by_name = {name: p.id for p in players for name in p.old_names}
        kept = (player for player in players if self.today(player.id) == player.id)
        self.all = sorted(kept, key=lambda player: (NEVER - player.played, player.name))

    def with_player(self, player: Player) -> "Owners":
        return Owners((self.stored | {player.id: player}).values())

    def today(self, player_id: str) -> str:
        """The id that has taken that one's place, or else itself."""
        way = [player_id]
        while (keeper := self._merged_into.get(way[-1])) is not None:
            if keeper in way:  # Files from two computers may each claim the other.
                return min(way[way.index(keeper) :])
            way.append(keeper)
        return way[-1]

    def of_name(self, name: str) -> str:
        return self.today(self._by_name.get(name) or id_from(f"name {name}"))

    def of_seat(self, seat: Seat) -> str | None:
        if seat.kind != HUMAN:
            return None
        return self.today(seat.player) if is_player_id(seat.player) else self.of_name(seat.name)
