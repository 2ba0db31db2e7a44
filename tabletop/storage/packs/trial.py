"""Reads gathered files as the game will once they are kept, in a folder that is then deleted."""

import os
from collections.abc import Iterable
from pathlib import Path
from posixpath import basename
from tempfile import gettempdir

from tabletop.base.errors import BadFileError, printable
from tabletop.base.spelling import shortened
from tabletop.content.pictures import Album
from tabletop.i18n.translate import listed, tr, trn
from tabletop.play.file_kind import Content, FileKind
from tabletop.play.game import read_file
from tabletop.storage.draft_folder import draft_folder, write_files
from tabletop.storage.packs.gather import Gathered

MOST_NAMED = 4


def try_out(kind: FileKind[Content], gathered: Gathered, origin: Path, album: Album) -> Content:
    """Raises BadFileError, which names the file as it was before it was gathered."""
    with draft_folder(Path(gettempdir())) as folder:
        write_files(folder, gathered.files)
        try:
            return read_file(kind, folder / gathered.main, album)
        except BadFileError as error:
            cause = error.cause.replace(f"{folder}{os.sep}", "")
            if error.path != folder / gathered.main:
                cause = f"{error.path.name}: {cause}"
            raise type(error)(origin, cause) from error


def try_received(
    kind: FileKind[Content], gathered: Gathered, origin: Path, album: Album
) -> Content:
    """If it fails for a file that did not come, that is what is told."""
    try:
        return try_out(kind, gathered, origin, album)
    except BadFileError as error:
        for fault in gathered.unreadable:
            if _is_blamed(fault.path.name, error):
                raise BadFileError(origin, f"{fault.path.name}: {fault.cause}") from error
        if any(_is_blamed(name, error) for name in gathered.missing):
            raise BadFileError(origin, _what_to_ask_for(gathered)) from error
        raise


def _is_blamed(name: str, error: BadFileError) -> bool:
    return basename(name)[:20].lower() in error.cause.lower()


def quoted(files: Iterable[str]) -> str:
    """The last names of the first few."""
    names = [f'"{shortened(printable(basename(name)))}"' for name in files]
    if (more := len(names) - MOST_NAMED) > 0:
        names[MOST_NAMED:] = [trn("{count} more file", "{count} more files", more)]
    return listed(names)


def _what_to_ask_for(gathered: Gathered) -> str:
    return tr(
        "it came without {names}. Ask the sender to press Share in the game and send you that "
        "file, or to send the whole folder",
        names=quoted(gathered.missing),
    )
