"""Makes a folder out of sight, so that it appears whole or not at all."""

import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tabletop import COMMAND
from tabletop.base.errors import BadFileError
from tabletop.base.files import lock, when_allowed, write_whole

_PREFIX = f".{COMMAND}-draft-"  # It may lie among other programs' files.
_SECONDS_TO_LOCK = 60


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """It is deleted afterwards, unless it was put in place. So are any that a kill left."""
    holder = parent / f"{_PREFIX}{os.urandom(4).hex()}"
    try:
        holder.mkdir(0o777 if sys.platform == "win32" else 0o700, parents=True)
        with (holder / "lock").open("wb") as held:
            lock(held)
            for other in parent.glob(f"{_PREFIX}*"):
                if other != holder and _is_abandoned(other):
                    shutil.rmtree(other, ignore_errors=True)
            (holder / "files").mkdir()
            yield holder / "files"
    except OSError as error:
        raise BadFileError(parent, error) from error
    finally:
        shutil.rmtree(holder, ignore_errors=True)


def _is_abandoned(holder: Path) -> bool:
    with suppress(OSError):
        if not all((holder / name).exists() for name in ("files", "lock")):
            # Its maker may be about to lock it, or to delete it.
            return time.time() - holder.stat().st_mtime > _SECONDS_TO_LOCK
        with (holder / "lock").open("rb") as file:
            return lock(file, wait=False)
    return False


def write_files(folder: Path, files: Mapping[str, bytes], surely: str = "") -> None:
    """Only the one named `surely` is waited for, as hundreds would take seconds."""
    for name, data in files.items():
        if name == surely:
            write_whole(folder / name, data)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)


def put_in_place(draft: Path, folder: Path) -> None:
    """A virus scanner may take a few seconds to read the new files."""
    when_allowed(lambda: draft.rename(folder), tries=50, pause=0.1)
