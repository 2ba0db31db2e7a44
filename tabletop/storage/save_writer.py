"""Writes a save as its game goes on, so that no failure harms what was written before."""

import os
from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, free_name, lock, write_whole
from tabletop.base.io_thread import Later, at_once
from tabletop.i18n.translate import tr
from tabletop.storage.save_format import LARGEST_SAVE

_TELLING_BYTES = 512  # A header's id, time and players lie within this many.


class _TakenError(Exception):
    """Another program has changed the file."""


class SaveWriter:
    """What can't be written now is kept, and tried again with the next line."""

    def __init__(
        self, path: Path, written: bytes = b"", later: Later = at_once, instead: bytes = b""
    ) -> None:
        """`instead` replaces what is `written`, once a line has been added to that."""
        self.path = path
        self.trouble: str | None = None
        self.notices: deque[str] = deque()
        self.later = later
        self._text = bytearray(written)  # The whole save, of which `_size` bytes are on the disk.
        self._size = len(written)
        self._instead, self._replaces = instead, len(written)
        self._asked = self._answered = 0

    @property
    def behind(self) -> bool:
        return self._answered < self._asked

    def write(self, line: bytes) -> None:
        self._asked += 1
        self.later(partial(self._write, line))

    def try_again(self) -> None:
        if self.trouble:
            self.write(b"")

    def _write(self, line: bytes) -> None:
        if self._text and not self._text.endswith(b"\n"):
            self._text += b"\n"  # An editor has dropped it.
        self._text += line
        try:
            if len(self._text) >= LARGEST_SAVE:
                # One byte more and the moves that it does hold could not be opened either.
                raise OSError(
                    tr(
                        "the save has reached its limit of {limit} megabytes",
                        limit=LARGEST_SAVE // MEGABYTE,
                    )
                )
            self._store()
        except OSError as error:
            self.trouble = str(BadFileError(self.path, error))
        else:
            self._replace_beginning()
            self._size, self.trouble = len(self._text), None
        finally:
            self._answered += 1

    def _replace_beginning(self) -> None:
        if self._instead:
            text = self._instead + self._text[self._replaces :]
            with suppress(OSError):  # The save is whole as it is, and the next line tries again.
                write_whole(self.path.resolve(), text)
                self._text, self._instead = bytearray(text), b""

    def _store(self) -> None:
        if self._size:
            try:
                return self._append()
            except FileNotFoundError:
                pass
            except _TakenError:
                taken, self.path = self.path, free_name(self.path, "copy")
                self.notices.append(
                    tr(
                        "Another program has changed {name}. This game goes on in {path}.",
                        name=taken.name,
                        path=self.path,
                    )
                )
            self._size = 0
        return write_whole(self.path, bytes(self._text))

    def _append(self) -> None:
        size, unwritten = self._size, self._text[self._size :]
        with self.path.open("r+b") as file:
            lock(file)
            same_game = self._text.startswith(file.read(min(size, _TELLING_BYTES)))
            file.seek(size - 1)
            ending, rest = file.read(1), file.read()
            if not (same_game and ending):
                raise _TakenError
            if unwritten.startswith(rest):
                unwritten = unwritten[len(rest) :]
            elif b"\n" not in rest or b"\0" in rest:
                file.truncate(file.seek(size))  # What a write that was cut short left behind.
            else:
                raise _TakenError
            file.write(unwritten)
            file.flush()
            os.fsync(file.fileno())
