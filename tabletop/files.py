"""Reading and writing files so that a bad one is named and a good one is never lost."""

import codecs
import os
from itertools import count
from pathlib import Path

from tabletop.errors import BadFileError
from tabletop.language import tr

MEGABYTE = 1 << 20


def read_bytes(path: Path, most: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadFileError(path, tr("this is not an ordinary file"))
        if path.stat().st_size > most:
            raise BadFileError(path, tr("the file is larger than {size} MB", size=most // MEGABYTE))
        return path.read_bytes()
    except OSError as error:
        raise BadFileError(path, error) from error


def read_text(path: Path, most: int) -> str:
    data = read_bytes(path, most)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadFileError(path, tr("this is not UTF-8 text; save it as UTF-8")) from error


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a crash leaves the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def free_name(path: Path, label: str) -> Path:
    """The first of `game.old1.kbsave`, `game.old2.kbsave` and so on that is not taken."""
    names = (path.with_name(f"{path.stem}.{label}{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path:
    """Give a file that is in the way a free name, and return that."""
    return path.rename(free_name(path, "old"))
