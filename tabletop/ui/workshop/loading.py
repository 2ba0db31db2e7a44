"""Reads a board or a deck for a preview, and notices when one of its files is saved again."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from tabletop.content.layout import Remark
from tabletop.content.pictures import Album
from tabletop.content.tiled import Draft, draft_board
from tabletop.errors import BadFileError
from tabletop.files import noting_reads
from tabletop.games import game_named
from tabletop.library import Item
from tabletop.ui.indaria.course import Course


def _stamp(file: Path) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        return file.stat().st_mtime_ns, file.stat().st_size
    return None


@dataclass
class Loaded:
    item: Item
    draft: Draft | None = None
    deck: Any = None
    album: Album = field(default_factory=dict)
    mistakes: list[Remark] = field(default_factory=list)
    stamps: dict[Path, tuple[int, int] | None] = field(default_factory=dict)

    @property
    def stale(self) -> bool:
        return any(_stamp(file) != stamp for file, stamp in self.stamps.items())

    @cached_property
    def course(self) -> Course:
        assert self.draft is not None
        return Course(self.draft.board)


def load(item: Item) -> Loaded:
    loaded, before = Loaded(item), _stamp(item.path)
    with noting_reads() as files:
        try:
            if item.kind == "board":
                loaded.draft = draft_board(item.path, loaded.album)
                loaded.mistakes = loaded.draft.layout.mistakes
            else:
                loaded.deck = game_named(item.kind).load_deck(item.path, loaded.album)
        except BadFileError as error:
            loaded.mistakes = [Remark(f"{item.path.name}: {error.cause}")]
    # A save that came while it was being read must still count as new.
    loaded.stamps = {file: _stamp(file) for file in files} | {item.path: before}
    return loaded
