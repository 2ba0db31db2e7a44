"""Opens what a player has picked or dropped. It may write, so it belongs on the I/O thread."""

from collections.abc import Callable
from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.session.session import AnySession, resume_session
from tabletop.storage import library, save_folder
from tabletop.storage.save_format import read_save
from tabletop.storage.watched_file import WatchedFile


def open_listed(entry: save_folder.SaveEntry, tell: Callable[[str], None]) -> AnySession | None:
    """A damaged save is put aside."""
    try:
        return resume_session(entry.path)
    except BadFileError as error:
        damaged = save_folder.is_damage(error)
        tell(save_folder.put_aside(entry, error) if damaged else str(error))
        return None


def open_dropped(path: Path) -> AnySession | library.Item:
    """The file is copied first, so that a friend's own is never changed."""
    if kind := library.kind_of(path):
        file = WatchedFile(kind, path)
        if file.content is None:
            raise BadFileError(path, file.mistakes[0].words)
        return library.import_file(kind, path, file.files)
    save = read_save(path)
    return resume_session(save_folder.import_save(save.setup.stem, save.text + save.cut_off))
