"""Opens what a player has picked or dropped. It may write, so it belongs on the I/O thread."""

import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.play.setup import MatchSetup
from tabletop.session.cup import import_cup
from tabletop.session.session import AnySession, resume_session
from tabletop.storage import library, save_folder
from tabletop.storage.library import Item
from tabletop.storage.packs import receiving
from tabletop.storage.save_format import read_save


class Added(NamedTuple):
    items: list[Item]  # At least one.
    left_out: Sequence[str] = ()  # Why each of the others was.
    mistakes: Sequence[str] = ()  # A file that came alone is kept with them, to be mended.
    arrivals: Sequence[receiving.Arrival] = ()  # One for each item, if they came in a bundle.
    had: Collection[Item] = ()  # Those of them that were there already.


class AddedSave(NamedTuple):
    path: Path
    setup: MatchSetup[Any]


def open_listed(entry: save_folder.SaveEntry, tell: Callable[[str], None]) -> AnySession | None:
    """A damaged save is put aside."""
    try:
        return resume_session(entry.path)
    except BadFileError as error:
        damaged = save_folder.is_damage(error)
        tell(save_folder.put_aside(entry, error) if damaged else str(error))
        return None


def add_dropped(path: Path) -> Added | AddedSave | save_folder.SaveEntry:
    """It is copied into the home folder, so that a friend's own is never changed."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 (resolve would follow links)
    if receiving.is_bundle(path):
        bundle = receiving.read_bundle(path)
        kinds = {arrival.kind for arrival in bundle.arrivals}
        before = {item for kind in kinds for item in library.items(kind)}
        items = receiving.add(bundle.arrivals)
        return Added(items, bundle.left_out, arrivals=bundle.arrivals, had=before & set(items))
    if path.suffix.lower() == save_folder.CUP_SUFFIX:
        return import_cup(path)
    if kind := library.kind_of(path):
        if known := [item for item in library.items(kind) if item.path == path]:
            return Added(known)
        arrival = receiving.read_alone(kind, path)
        mistakes = [remark.words for remark in kind.mistakes(arrival.content)]
        return Added(receiving.add([arrival]), mistakes=mistakes)
    save = read_save(path)
    return AddedSave(save_folder.import_save(save.setup.stem, save.text + save.cut_off), save.setup)
