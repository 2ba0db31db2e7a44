"""Lists one folder, and reads thumbnails of the pictures that are on show."""

import threading
from collections.abc import Sequence
from contextvars import copy_context
from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.content.imaging.finish import on_paper
from tabletop.content.imaging.photo import thumbnail
from tabletop.screens.workshop.pictures.listing import Listing, listing
from tabletop.screens.workshop.pictures.pixels import Still

MOST_KEPT = 45


class FolderReader:
    """On a thread of its own, as a slow drive must hold up no save, no other folder and no exit."""

    def __init__(self, folder: Path | None, threaded: bool) -> None:
        self.listing: Listing | None = None
        self.thumbnails: dict[Path, Still | None] = {}  # None for one that can't be read.
        self._folder, self._threaded = folder, threaded
        self._wanted: Sequence[Path] = ()
        self._side = 0
        self._open = True
        self._woken = threading.Event()
        if threaded:
            work = copy_context().run
            threading.Thread(target=work, args=[self._run], name="photos", daemon=True).start()
        else:
            self._catch_up()

    @property
    def busy(self) -> bool:
        return self.listing is None or self._next() is not None

    def want(self, pictures: Sequence[Path], side: int) -> None:
        """In place of all that was wanted before."""
        if pictures != self._wanted:
            self._side, self._wanted = side, pictures
            self._woken.set() if self._threaded else self._catch_up()

    def close(self) -> None:
        self._open = False
        self._woken.set()

    def _next(self) -> Path | None:
        return next((path for path in self._wanted if path not in self.thumbnails), None)

    def _run(self) -> None:
        while self._open:
            self._catch_up()
            self._woken.wait()
            self._woken.clear()

    def _catch_up(self) -> None:
        self.listing = self.listing or listing(self._folder, lambda: self._open)
        while self._open and (path := self._next()):
            try:
                picture = Still(on_paper(thumbnail(path, self._side)))
            except (BadFileError, MemoryError):
                picture = None
            kept = {**self.thumbnails, path: picture}
            for spare in [old for old in kept if old not in self._wanted][:-MOST_KEPT]:
                del kept[spare]
            self.thumbnails = kept  # In one step, as frames read it.
