"""Copies and renames the user's boards and decks."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from tabletop.base.errors import BadFileError, UserError
from tabletop.base.files import read_bytes, write_whole
from tabletop.base.spelling import folded
from tabletop.i18n.translate import tr
from tabletop.play.game import every_mission_kind
from tabletop.storage import library
from tabletop.storage.drafts import move_draft
from tabletop.storage.edited_file import note_move
from tabletop.storage.file_names import safe_name
from tabletop.storage.library import Item
from tabletop.storage.packs.gather import gather

LONGEST_NAME = 24


def newest_first(items: list[Item]) -> list[Item]:
    """The user's own, and then the shipped ones as they were."""

    def age(item: Item) -> float:
        with suppress(OSError):
            return 1 if item.shipped_as else -item.path.stat().st_mtime
        return 0

    return sorted(items, key=age)


def own_folder(item: Item) -> Path | None:
    """The folder that holds this one and nothing else of its kind, if it has one."""
    shelf = library.folder_of(item.kind)
    if shelf not in item.path.parent.parents:
        return None
    folder = shelf / item.path.relative_to(shelf).parts[0]
    others = (each for each in library.items(item.kind) if each.path != item.path)
    return None if any(folder in each.path.parents for each in others) else folder


def _free_title(title: str, item: Item, but: Item | None = None) -> str:
    taken = {folded(each.title) for each in library.items(item.kind) if each != but}
    titles = (title if number == 1 else f"{title} {number}" for number in count(1))
    return next(each for each in titles if folded(each) not in taken)


def copy(item: Item) -> Item:
    title = _free_title(re.sub(r" \d+$", "", item.title), item)
    return library.keep(item.kind, gather(item.kind, item.path), title)


def rename(item: Item, title: str) -> Item:
    """A name that is taken gets a number. Its folder follows, if that was named for it."""
    if not title.strip():
        return item
    title = safe_name(title)
    if title == item.title:
        return item
    title, folder = _free_title(title, item, but=item), own_folder(item)
    path = item.path.with_name(title + item.path.name[len(item.title) :])
    try:
        if path.exists() and not path.samefile(item.path):
            raise UserError(tr('There is already something called "{name}" there.', name=title))
        item.path.rename(path)
    except OSError as error:
        raise BadFileError(item.path, error) from error
    if folder == path.parent and folder.name == item.title and not folder.with_name(title).exists():
        with suppress(OSError):  # Windows refuses while another program has it open.
            path = folder.rename(folder.with_name(title)) / path.name
    note_move(item.path, path)
    move_draft(item.path, path)
    _mend_missions(item.path, path)
    return Item(item.kind, path)


def _mend_missions(old: Path, new: Path) -> None:
    """Those of the user's own that name a deck by its path."""
    own = (item for kind in every_mission_kind() for item in library.items(kind))
    for kind, path, _ in (item for item in own if not item.shipped_as):
        with suppress(BadFileError, OSError, ValueError):  # Its next reading tells what it lacks.
            data, name = read_bytes(path, kind.largest), os.path.relpath(new, path.parent)
            names = {
                each: Path(name).as_posix()
                for each in kind.references(path, data)
                if (path.parent / each.as_path).resolve() == old.resolve()
            }
            if names:
                write_whole(path, kind.with_references(data, names))
