"""The players' files. Every change writes one of them whole, so a crash leaves none half made."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec

from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.base.files import MEGABYTE, lock, read_text, write_whole
from tabletop.base.spelling import at_line, folded
from tabletop.i18n.translate import tr
from tabletop.play.seats import is_player_id
from tabletop.storage.player import PICTURES, VERSION, Owners, Player

# Gives the player to store, or None if there is nothing to do. It is asked again as the file is
# written, since another copy of the program may have changed the players meanwhile.
Change = Callable[[Owners], Player | None]


class Found(NamedTuple):
    owners: Owners
    troubles: list[str]


class _Stamp(msgspec.Struct):
    version: int


def read_player(path: Path) -> Player:
    return _read(path)[0]


def _read(path: Path) -> tuple[Player, dict[str, object]]:
    """With all that the file holds."""
    if not is_player_id(path.stem):
        raise BadFileError(path, tr("a player's file is named with a to z, digits and - only"))
    data = read_text(path, MEGABYTE).encode()
    try:
        typed = msgspec.json.decode(data, type=dict[str, object])
        if msgspec.convert(typed, _Stamp).version > VERSION:
            raise NewerFileError(path, tr("a newer version of the game wrote this file"))
        player = msgspec.convert(typed | {"id": path.stem}, Player)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise BadFileError(path, _damage(str(error), data)) from error
    picture = folded(player.picture_name).strip()
    return player.but(picture_name=picture) if picture in PICTURES else player, typed


def _damage(complaint: str, data: bytes) -> str:
    """With the key or the line that msgspec points to."""
    if key := re.search(r"(?:at `\$\.|field `)(\w+)", complaint):
        return tr('"{key}" is missing or has the wrong kind of value', key=key[1])
    if byte := re.search(r"\(byte (\d+)\)", complaint):
        return at_line(data.count(b"\n", 0, int(byte[1])) + 1, tr("the file is damaged"))
    return tr("the file is damaged")


class PlayerFolder:
    """A change that the disk refuses is kept, counts as made, and is tried again with the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._waiting: list[Change] = []

    def read(self) -> Found:
        players, troubles = [], []
        for path in sorted(self.path.glob("[!.]*.json")):
            try:
                players.append(read_player(path))
            except BadFileError as error:
                troubles.append(
                    tr("A player can't be read, and the file is left alone. {error}", error=error)
                )
        return Found(Owners(players), troubles)

    def store(self, *changes: Change) -> Found:
        """Returns the players as they are afterwards."""
        self._waiting += changes
        if not self._waiting:
            return self.read()
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with (self.path / ".lock").open("ab") as file:
                lock(file)
                return self._store_waiting(None)
        except OSError as error:
            return self._store_waiting(BadFileError(self.path, error))

    def _store_waiting(self, refusal: BadFileError | None) -> Found:
        owners, troubles = self.read()
        changes, self._waiting = self._waiting, []
        refused: dict[str, BadFileError] = {}  # A player's later changes wait behind the first.
        for change in changes:
            if (player := change(owners)) is None:
                continue
            owners = owners.with_player(player)
            if error := refusal or refused.get(player.id) or self._write(player):
                refused[player.id] = error
                self._waiting.append(change)
        troubles += [tr("A player can't be saved. {error}", error=e) for e in refused.values()]
        return Found(owners, troubles)

    def _write(self, player: Player) -> BadFileError | None:
        path = self.path / f"{player.id}.json"
        try:
            typed = (_read(path)[1] if path.exists() else {}) | msgspec.to_builtins(player)
            del typed["id"]
            write_whole(path, msgspec.json.format(msgspec.json.encode(typed)) + b"\n")
        except BadFileError as error:
            return error
        except OSError as error:
            return BadFileError(path, error)
        return None
