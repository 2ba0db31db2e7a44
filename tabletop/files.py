"""Reading and writing files so that a bad one is named and a good one is never lost."""

import os
from itertools import count
from pathlib import Path

from tabletop.errors import BadFileError

MEGABYTE = 1 << 20


def read_bytes(path: Path, most: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadFileError(path, "this is not an ordinary file")
        if path.stat().st_size > most:
            raise BadFileError(path, f"the file is larger than {most // MEGABYTE} MB")
        return path.read_bytes()
    except OSError as error:
        raise BadFileError(path, error) from error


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
