"""The small files in `network/`. Nothing is lost with one, but someone must be let in again."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, read_bytes, write_approved
from tabletop.base.paths import home
from tabletop.storage import save_folder

T = TypeVar("T")


def folder() -> Path:
    return home() / "network"


def read(path: Path, kind: type[T]) -> T | None:
    with suppress(BadFileError, msgspec.MsgspecError, ValueError, RecursionError):
        return msgspec.json.decode(read_bytes(path, MEGABYTE), type=kind)
    return None


def read_all(pattern: str, kind: type[T]) -> Iterator[tuple[float, Path, T]]:
    """Each with its date, the newest first."""
    dated = []
    for path in folder().glob(pattern):
        with suppress(OSError):
            dated.append((save_folder.last_played(path.stat()), path))
    for changed, path in sorted(dated, reverse=True):
        if value := read(path, kind):
            yield changed, path, value


def write(path: Path, value: msgspec.Struct) -> None:
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_approved(path, msgspec.json.encode(value) + b"\n", _keep_private)


def _keep_private(path: Path) -> None:
    with suppress(OSError):  # Some disks have no permissions.
        path.chmod(0o600)
