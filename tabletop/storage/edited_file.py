"""A board or a deck in an editor. Each edit is saved at once, and can be undone."""

import zlib
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic

from tabletop.base.change import Change, Edit
from tabletop.base.errors import BadFileError, UserError
from tabletop.base.files import read_bytes, write_approved, write_whole
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import Content, FileKind
from tabletop.storage.undo_steps import UndoSteps, forget_steps, move_steps
from tabletop.storage.watched_file import WatchedFile

MOST_HISTORIES = 8


class EditedFile(Generic[Content]):
    """Its methods read and write, so they belong on the I/O thread."""

    def __init__(self, kind: FileKind[Content], path: Path) -> None:
        self.kind, self.path = kind, path
        self._known: bytes | None = None  # As it was last seen here.
        self._mistakes = 0
        self._earlier: UndoSteps | None = None  # Until the file has been read.
        self._later: list[bytes] = []  # Compressed.
        self._merge: Hashable = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def read(self) -> WatchedFile[Content]:
        with suppress(BadFileError):  # The file that is returned tells why.
            self._present()
        file = WatchedFile(self.kind, self.path)
        self._mistakes = len(file.mistakes)
        return file

    def apply(self, edit: Edit, merge: Hashable = None) -> WatchedFile[Content]:
        """Edits in a row with the same `merge`, such as the letters of a title, undo as one."""
        known, before = self._known, self._present()
        if before != known:
            self.read()
        change = edit(self.path, before)
        if change.data == before:
            return self.read()
        file = self._write(before, change, self._mistakes)
        merges = merge is not None and merge == self._merge
        self._steps.add(self._steps.pop() if merges else before, change.data)
        self._merge = merge
        self._later.clear()
        return file

    def undo(self) -> WatchedFile[Content]:
        present = self._present()
        if not self._steps:
            return self.read()
        file = self._write(present, Change(self._steps.last), None)
        self._steps.pop()
        self._later.append(zlib.compress(present, 1))
        self._merge = None
        return file

    def redo(self) -> WatchedFile[Content]:
        present = self._present()
        if not self._later:
            return self.read()
        later = zlib.decompress(self._later[-1])
        file = self._write(present, Change(later), None)
        self._later.pop()
        self._steps.add(present, later)
        return file

    def move_to(self, path: Path) -> None:
        self.path = path
        if self._earlier is not None:
            self._earlier.path = path

    @property
    def _steps(self) -> UndoSteps:
        assert self._earlier is not None
        return self._earlier

    def _present(self) -> bytes:
        """No step leads back past a change from outside, as that would overwrite it."""
        data = read_bytes(self.path, self.kind.largest)
        if data != self._known:
            self._known, self._merge = data, None
            self._earlier = UndoSteps(self.path, data)
            self._later.clear()
        return data

    def _write(
        self, before: bytes, change: Change, most_mistakes: int | None
    ) -> WatchedFile[Content]:
        def approve(draft: Path) -> WatchedFile[Content]:
            file = WatchedFile(self.kind, self.path, draft=draft)
            worse = most_mistakes is not None and len(file.mistakes) > most_mistakes
            if worse or (file.content is None and most_mistakes is not None):
                raise UserError(tr("That can't be done: {cause}", cause=file.mistakes[0].words))
            if self._present() != before:
                raise BadFileError(self.path, tr("another program has just changed it; try again"))
            return file

        beside = {self.path.parent / name: data for name, data in change.files.items()}
        try:
            for path, data in beside.items():
                if not path.exists():
                    write_whole(path, data)
            file = write_approved(self.path, change.data, approve)
        except OSError as error:
            raise BadFileError(self.path, error) from error
        self._known, self._mistakes = change.data, len(file.mistakes)
        return file


_lately: dict[Path, EditedFile[Any]] = {}


def edited_file(kind: FileKind[Content], path: Path) -> EditedFile[Content]:
    """The same one each time, so that redo outlasts a trial game or a visit to the shelf."""
    _lately[path] = file = _lately.pop(path, None) or EditedFile(kind, path)
    if len(_lately) > MOST_HISTORIES:
        del _lately[next(iter(_lately))]
    return file


def note_move(old: Path, new: Path) -> None:
    if file := _lately.pop(old, None):
        file.move_to(new)
        _lately[new] = file
    move_steps(old, new)


def note_removal(path: Path) -> None:
    """So that nothing of it stays once it is deleted for good."""
    _lately.pop(path, None)
    forget_steps(path)
