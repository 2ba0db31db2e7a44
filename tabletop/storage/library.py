"""The boards and decks to choose from: the shipped ones, and the user's own in the home folder."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.base.files import is_document, read_bytes
from tabletop.base.paths import home, shipped
from tabletop.base.spelling import folded
from tabletop.content.deck_file import read_toml
from tabletop.content.pictures import LARGEST_PICTURE
from tabletop.i18n.translate import mark, tr
from tabletop.play.file_kind import AnyFileKind, MissionKind
from tabletop.play.game import AnyGame, Game, every_file_kind, likeliest_kind
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.storage.draft_folder import draft_folder, put_in_place, write_files
from tabletop.storage.file_names import safe_name
from tabletop.storage.packs.gather import Gathered
from tabletop.storage.save_folder import SUFFIX
from tabletop.storage.save_format import FORMAT, LARGEST_SAVE

_NEW_NAMES = {
    "board": mark("My board"),
    "deck": mark("My deck"),
    "mission": mark("My mission"),
    "puzzle": mark("My puzzle"),
}


class Item(NamedTuple):
    kind: AnyFileKind
    path: Path
    shipped_as: str | None = None

    @property
    def title(self) -> str:
        if isinstance(self.kind, MissionKind):
            return self.kind.heading(self.path).title
        if self.shipped_as:
            return tr(self.kind.shipped[self.shipped_as])
        return self.kind.title_of(self.path) or self.path.stem

    @property
    def name(self) -> str:
        """What the settings remember it by. A shipped file's path changes with each install."""
        return self.shipped_as or str(self.path)


def folder_of(kind: AnyFileKind) -> Path:
    return home() / kind.folder


def shipped_items(kind: AnyFileKind) -> list[Item]:
    return [Item(kind, shipped(name), name) for name in kind.shipped_files]


def items(kind: AnyFileKind) -> list[Item]:
    files = sorted(
        file
        for folder in kind.folders
        for file in _visible_files(home() / folder)
        if kind.lists(file, folder)
    )
    return [*shipped_items(kind), *(Item(kind, file) for file in files)]


def _visible_files(folder: Path) -> Iterator[Path]:
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "."]
        yield from (Path(place, name) for name in names if name[0] != ".")


def chosen_items(game: AnyGame, chosen: Mapping[str, str]) -> list[Item]:
    """One of each kind, by the names that the settings hold. The usual one, if that has gone."""
    found = []
    for kind in game.file_kinds:
        every, names = items(kind), {name := chosen.get(kind.name, "")}
        with suppress(OSError, ValueError):  # The home folder may once have gone by another path.
            names.add(os.path.realpath(name))
        found.append(next((item for item in every if item.name in names), every[0]))
    return found


def load_kit(game: Game[Kit, State, Move, Event, View], chosen: Iterable[Item]) -> Kit:
    paths = {item.kind.role: item.path for item in chosen}
    return game.load_kit(paths.get("board"), paths.get("deck"))


def kind_of(path: Path) -> AnyFileKind | None:
    """A file's content tells its kind, and failing that its name. None is a save."""
    kinds, suffix = every_file_kind(), path.suffix.lower()
    data = read_bytes(path, next((k.largest for k in kinds if k.title_of(path)), LARGEST_SAVE))
    beginning = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n")
    is_json = beginning.startswith(b"{")
    is_save = is_json and FORMAT.encode() in beginning
    if not is_save and (kind := next((k for k in kinds if k.recognises(path, data)), None)):
        return kind
    is_typed = is_document(data) or any(kind.title_of(path) for kind in kinds)
    if is_save or suffix == SUFFIX or (is_json and not is_typed):
        return None
    try:
        return likeliest_kind(read_toml(path))
    except BadFileError as error:
        data = data[:10_000]
        if is_typed or re.search(rb"(?m)^\[\[?\w", data) or not data.strip():
            raise
        cause = tr("this is not a board (.tmx), a deck (.toml) or a save (.kbsave)")
        raise BadFileError(path, cause) from error


def keep(kind: AnyFileKind, gathered: Gathered, name: str) -> Item:
    """In a fresh folder of that name, or with a number after it. The file is named as it is."""
    companions = {Path(file).name: _shipped_bytes(shipped(file)) for file in kind.companions}
    with draft_folder(folder_of(kind)) as draft:
        folder = _fresh_folder(kind, name)
        main, files, *_ = gathered.named(folder.name)
        write_files(draft, {**companions, **files}, surely=main)
        put_in_place(draft, folder)
    return Item(kind, folder / main)


def _fresh_folder(kind: AnyFileKind, name: str) -> Path:
    name = safe_name(name)
    taken = {folded(entry.name) for entry in folder_of(kind).iterdir()}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return folder_of(kind) / next(each for each in names if folded(each) not in taken)


def begin_new(kind: AnyFileKind) -> Item:
    """Copy the starter into a folder of its own."""
    main = f"starter{kind.suffix}"
    files = {
        file.as_posix(): source.encode() if isinstance(source, str) else _shipped_bytes(source)
        for file, source in kind.starter(Path(main)).items()
    }
    return keep(kind, Gathered(main, files), tr(_NEW_NAMES[kind.role]))


def _shipped_bytes(file: Path) -> bytes:
    return read_bytes(file, LARGEST_PICTURE)
