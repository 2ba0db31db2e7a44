"""Reads a board or a deck for a preview, and notices when one of its files is saved again."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from tabletop.base.errors import BadFileError
from tabletop.base.files import noting_reads
from tabletop.content.pictures import Album
from tabletop.games.kingkobold.board.course import Remark
from tabletop.games.kingkobold.board.load import BoardDraft, read_board_draft
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.play.registry import game_named
from tabletop.storage.library import Item


def _stamp(file: Path) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        return file.stat().st_mtime_ns, file.stat().st_size
    return None


@dataclass
class Loaded:
    item: Item
    draft: BoardDraft | None = None
    deck: Any = None
    album: Album = field(default_factory=dict)
    mistakes: list[Remark] = field(default_factory=list)
    stamps: dict[Path, tuple[int, int] | None] = field(default_factory=dict)

    @property
    def stale(self) -> bool:
        return any(_stamp(file) != stamp for file, stamp in self.stamps.items())

    @cached_property
    def layout(self) -> BoardLayout:
        assert self.draft is not None
        return BoardLayout(self.draft.board)


def load(item: Item) -> Loaded:
    loaded, before = Loaded(item), _stamp(item.path)
    with noting_reads() as files:
        try:
            if item.kind == "board":
                loaded.draft = read_board_draft(item.path, loaded.album)
                loaded.mistakes = loaded.draft.course.mistakes
            else:
                loaded.deck = game_named(item.kind).load_deck(item.path, loaded.album)
        except BadFileError as error:
            loaded.mistakes = [Remark(f"{item.path.name}: {error.cause}")]
    # A save that came while it was being read must still count as new.
    loaded.stamps = {file: _stamp(file) for file in files} | {item.path: before}
    return loaded
