"""Reads a board or a deck for a preview, and notices when one of its files is saved again."""

from contextlib import suppress
from pathlib import Path
from typing import Generic

from tabletop.base.errors import BadFileError
from tabletop.base.files import noting_reads
from tabletop.content.letters.warnings import letter_warnings
from tabletop.content.pictures import Album
from tabletop.content.remark import Remark
from tabletop.play.file_kind import Content, FileKind
from tabletop.play.game import read_file


class WatchedFile(Generic[Content]):
    def __init__(
        self, kind: FileKind[Content], path: Path, read: bool = True, draft: Path | None = None
    ) -> None:
        """A `draft` is read in the place of the file that it is about to replace."""
        self.album: Album = {}
        self.content: Content | None = None
        self.mistakes: list[Remark] = []
        self.undrawable: list[Remark] = []
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        if read:
            self._read(kind, path, draft or path)

    def _read(self, kind: FileKind[Content], path: Path, source: Path) -> None:
        before = _stamp(source)
        with noting_reads() as files:
            try:
                self.content = read_file(kind, source, self.album)
                self.mistakes = kind.mistakes(self.content)
                name = kind.title_of(path) or path.stem
                self.undrawable = [Remark(words) for words in letter_warnings(name, self.content)]
            except BadFileError as error:
                self.mistakes = [Remark(cause) for cause in (error.cause, *error.others)]
        # A save that came while it was being read must still count as new.
        self._stamps = {file: _stamp(file) for file in files if file != source} | {path: before}

    @property
    def stale(self) -> bool:
        return any(_stamp(file) != stamp for file, stamp in self._stamps.items())


def _stamp(file: Path) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        return file.stat().st_mtime_ns, file.stat().st_size
    return None
