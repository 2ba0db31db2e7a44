"""A file's earlier contents. They are also kept in the home folder, to outlast a restart.

Each step there is named for the content that followed it, so it is never applied to any other.
"""

import hashlib
import os
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

from tabletop.base.paths import home

MOST_KEPT_STEPS, MOST_KEPT_FILES = 200, 30  # On the disk.


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _folder_for(path: Path) -> Path:
    return home() / "undo" / _digest(os.fsencode(path))


def move_steps(old: Path, new: Path) -> None:
    forget_steps(new)
    with suppress(OSError):
        _folder_for(old).rename(_folder_for(new))


def forget_steps(path: Path) -> None:
    shutil.rmtree(_folder_for(path), ignore_errors=True)


class UndoSteps:
    """If the disk refuses a step, it lasts until the game is closed."""

    def __init__(self, path: Path, present: bytes) -> None:
        """Those that lead back from that content."""
        self.path = path
        self._steps: list[tuple[int, bytes]] = []  # Each one's number, and its bytes compressed.
        with suppress(OSError, ValueError, zlib.error):
            for file in sorted(_folder_for(path).iterdir(), reverse=True):
                number, _, followed_by = file.name.partition("-")
                if followed_by != _digest(present):
                    break
                present = zlib.decompress(packed := file.read_bytes())
                self._steps.insert(0, (int(number), packed))
        if not self._steps:
            forget_steps(path)

    def __bool__(self) -> bool:
        return bool(self._steps)

    @property
    def last(self) -> bytes:
        return zlib.decompress(self._steps[-1][1])

    def add(self, before: bytes, after: bytes) -> None:
        number = self._steps[-1][0] + 1 if self._steps else 1
        self._steps.append((number, packed := zlib.compress(before)))
        folder = _folder_for(self.path)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{number:08}-{_digest(after)}").write_bytes(packed)
            self._delete(number - MOST_KEPT_STEPS)
            others = sorted(folder.parent.iterdir(), key=lambda each: each.stat().st_mtime)
            for old in others[:-MOST_KEPT_FILES]:
                shutil.rmtree(old)

    def pop(self) -> bytes:
        last = self.last
        with suppress(OSError):
            self._delete(self._steps.pop()[0])
        return last

    def _delete(self, number: int) -> None:
        for file in _folder_for(self.path).glob(f"{number:08}-*"):
            file.unlink()
