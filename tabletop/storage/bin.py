"""Where removed boards and decks wait. Each lies in a folder, with a note of where it was."""

import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, free_name, read_bytes, write_whole
from tabletop.base.paths import home
from tabletop.play.file_kind import AnyFileKind
from tabletop.storage.drafts import delete_draft, move_draft
from tabletop.storage.edited_file import note_removal
from tabletop.storage.library import Item, folder_of
from tabletop.storage.shelf import own_folder

NOTE = ".from.json"


class _Note(msgspec.Struct):
    version: int
    moved: str  # The file or folder that was moved, from its kind's folder.
    file: str  # The board or deck itself, from there too.


class Binned(NamedTuple):
    item: Item  # Where it now lies.
    moved: Path
    place: Path  # Where that was.


def _bin_of(kind: AnyFileKind) -> Path:
    return home() / "bin" / kind.folder


def throw_away(item: Item) -> None:
    """With its folder, if it has one to itself. Otherwise its pictures stay, for the others."""
    moved, shelf = own_folder(item) or item.path, folder_of(item.kind)
    names = (f"{time.strftime('%Y%m%d-%H%M%S')}-{number:03}" for number in count(1))
    slot = next(slot for name in names if not (slot := _bin_of(item.kind) / name).exists())
    note = _Note(1, *(path.relative_to(shelf).as_posix() for path in (moved, item.path)))
    try:
        write_whole(slot / NOTE, msgspec.json.encode(note))
        shutil.move(moved, slot / moved.name)
    except OSError as error:
        raise BadFileError(item.path, error) from error
    move_draft(item.path, slot / item.path.relative_to(moved.parent))
    note_removal(item.path)


def binned(kind: AnyFileKind) -> list[Binned]:
    """The last to be removed comes first."""
    return list(_binned(kind))


def _binned(kind: AnyFileKind) -> Iterator[Binned]:
    for file in sorted(_bin_of(kind).glob(f"*/{NOTE}"), reverse=True):
        with suppress(BadFileError, ValueError):  # Its files stay, to be fetched by hand.
            note = msgspec.json.decode(read_bytes(file, MEGABYTE), type=_Note)
            was = Path(note.moved)
            path = file.parent / Path(note.file).relative_to(was.parent)
            if path.is_file() and not was.is_absolute() and ".." not in Path(note.file).parts:
                yield Binned(Item(kind, path), file.parent / was.name, folder_of(kind) / was)


def restore(thing: Binned) -> Item:
    place = free_name(thing.place, "old") if thing.place.exists() else thing.place
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(thing.moved, place)
    except OSError as error:
        raise BadFileError(thing.item.path, error) from error
    shutil.rmtree(thing.moved.parent, ignore_errors=True)
    path = place / thing.item.path.relative_to(thing.moved)
    move_draft(thing.item.path, path)
    return Item(thing.item.kind, path)


def delete(thing: Binned) -> None:
    try:
        shutil.rmtree(thing.moved.parent)
        delete_draft(thing.item.path)
    except OSError as error:
        raise BadFileError(thing.item.path, error) from error
