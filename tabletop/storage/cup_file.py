"""A cup's file: all that is settled before its first race. Its races' results hold the rest."""

import codecs
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple

import msgspec

from tabletop import PRODUCT, __version__
from tabletop.base.errors import BadFileError, NewerFileError, printable
from tabletop.base.files import read_bytes, write_whole
from tabletop.base.graphemes import cut_to
from tabletop.content.pictures import Album
from tabletop.i18n.translate import tr
from tabletop.play.chance import fresh_seed
from tabletop.play.cup import MOST_RACES, CupRace
from tabletop.play.game import AnyGame, game_named
from tabletop.play.protocols import Kit
from tabletop.play.registry import CUP, GAMES
from tabletop.play.seats import REMOTE, Seat
from tabletop.play.setup import LONGEST_SAVED_NAME, MatchSetup, safely_named, verify_seats
from tabletop.storage.save_folder import CUP_SUFFIX, saves_folder
from tabletop.storage.save_format import LARGEST_SAVE

FORMAT = "kobold-bomba cup"
VERSION = 1


class Race(NamedTuple, Generic[Kit]):
    title: str  # Its board's. A shipped one's is in English.
    seed: int
    kit: Kit


@dataclass(frozen=True)
class Cup(Generic[Kit]):
    game: AnyGame
    id: str
    started: str
    seats: list[Seat]
    races: list[Race[Kit]]

    @property
    def stem(self) -> str:
        """What its file is called. A race's files add the race's number."""
        return self.setup(0).stem[:-1]

    def setup(self, race: int, seats: Sequence[Seat] = ()) -> MatchSetup[Kit]:
        """It is the same however often the race is begun, and so are its dice and its files."""
        _, seed, kit = self.races[race]
        part = CupRace(self.id, race + 1, len(self.races))
        facts = seed, self.started, f"{self.id}{part.number}"
        return MatchSetup(self.game, kit, safely_named(seats or self.seats), *facts, False, part)


AnyCup = Cup[Any]


class _Stamp(msgspec.Struct):
    format: str
    version: int


class _Race(msgspec.Struct):
    title: str
    seed: int
    kit: msgspec.Raw  # Without its pictures, which the races share.


class _File(_Stamp):
    made_by: str
    game: str
    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{1,31}\Z")]
    started: str
    seats: list[Seat]
    races: Annotated[list[_Race], msgspec.Meta(min_length=1, max_length=MOST_RACES)]
    pictures: Album


def new_cup(game: AnyGame, seats: Sequence[Seat], kits: Sequence[tuple[str, Kit]]) -> Cup[Kit]:
    """Each kit comes with its board's title."""
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    races = [Race(title, fresh_seed(), kit) for title, kit in kits]
    return Cup(game, f"{fresh_seed():012x}", started, safely_named(seats), races)


def write_cup(cup: Cup[Kit]) -> Path:
    pictures: Album = {}
    races = []
    for title, seed, kit in cup.races:
        pictures |= kit.pictures
        bare: Any = copy(kit)
        bare.pictures = {}
        races.append(_Race(title, seed, msgspec.Raw(msgspec.json.encode(bare))))
    facts = cup.game.name, cup.id, cup.started, cup.seats
    file = _File(FORMAT, VERSION, __version__, *facts, races, pictures)
    path = saves_folder() / f"{cup.stem}{CUP_SUFFIX}"
    try:
        write_whole(path, msgspec.json.encode(file) + b"\n")
    except OSError as error:
        raise BadFileError(path, error) from error
    return path


def mark_as_played(path: Path) -> None:
    """So that Continue leads to it."""
    with suppress(OSError):
        os.utime(path)


def mark_as_over(path: Path) -> None:
    """Its winner has been shown. If the disk refuses, Continue shows the winner once more."""
    with suppress(BadFileError, OSError, msgspec.MsgspecError):
        keys = msgspec.json.decode(_read(path), type=dict[str, msgspec.Raw])
        keys.pop("over", None)  # It must be last, where the list of saves looks for it.
        write_whole(path, msgspec.json.encode({**keys, "over": True}) + b"\n")


def read_cup(path: Path) -> AnyCup:
    data = _read(path)
    try:
        stamp = msgspec.json.decode(data, type=_Stamp)
        if stamp.format != FORMAT or stamp.version < 1:
            raise BadFileError(path, tr("this is not a {product} cup", product=PRODUCT))
        if stamp.version > VERSION:
            raise NewerFileError(path, tr("a newer version of the game wrote this file"))
        return _checked(msgspec.json.decode(data, type=_File))
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        cause = tr("this cup is damaged: {error}", error=_in_plain_words(error))
        raise BadFileError(path, cause) from error


def _in_plain_words(error: BaseException) -> str:
    """Of msgspec's sentence, only the key or the byte is kept."""
    if not isinstance(error, msgspec.MsgspecError | RecursionError | UnicodeError):
        return str(error)
    if keys := re.findall(r"(?:field `|at `\$\.)([^`]+)`", str(error)):
        return tr('"{key}" is missing or has a wrong value', key=".".join(reversed(keys)))
    if byte := re.search(r"\(byte (\d+)\)", str(error)):
        return tr("it is not JSON from byte {number} on", number=byte[1])
    return tr("it is cut off, or is not as the game wrote it")


def _read(path: Path) -> bytes:
    data = read_bytes(path, LARGEST_SAVE)
    if not data.strip():
        raise BadFileError(path, tr("the file is empty"))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadFileError(path, tr("this is UTF-16 text, and a save is UTF-8"))
    return data.removeprefix(codecs.BOM_UTF8)


def _checked(file: _File) -> AnyCup:
    """Raises ValueError for anything that the window could not show, or the engine play."""
    game = game_named(file.game)
    verify_seats(game, file.seats)
    datetime.fromisoformat(file.started)
    if CUP not in GAMES[game.name].modes:
        raise ValueError(f'"{game.name}" has no cups')
    if any(seat.kind == REMOTE for seat in file.seats):
        raise ValueError("a cup has no guests")
    races = []
    for race in file.races:
        kit = msgspec.json.decode(race.kit, type=game.kit_type)
        kit.pictures = file.pictures
        game.copy_pictures(kit)
        game.verify_kit(kit)
        game.rules(kit, len(file.seats))
        races.append(Race(printable(cut_to(race.title, LONGEST_SAVED_NAME)), race.seed, kit))
    return Cup(game, file.id, file.started, safely_named(file.seats), races)
