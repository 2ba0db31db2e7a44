"""The board and the deck that a friend's game was played with, as files to keep."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tabletop.base.errors import BadFileError
from tabletop.content.pictures import Album
from tabletop.i18n.translate import mark, tr
from tabletop.play.file_kind import AnyFileKind
from tabletop.play.setup import MatchSetup
from tabletop.storage import library
from tabletop.storage.packs.gather import gather
from tabletop.storage.packs.receiving import Arrival
from tabletop.storage.packs.sources import InMemory
from tabletop.storage.packs.trial import try_out

_TITLES = {"board": mark("A friend's board"), "deck": mark("A friend's deck")}


def new_in_save(setup: MatchSetup[Any], save: Path) -> list[Arrival]:
    """Those that she doesn't have. A mission's cards are no deck to play with by themselves."""
    if setup.game.mission(setup.kit):
        return []
    found = (_if_new(kind, setup.kit, save) for kind in setup.game.file_kinds)
    return [arrival for arrival in found if arrival]


def _if_new(kind: AnyFileKind, kit: Any, save: Path) -> Arrival | None:
    held, hers = getattr(kit, kind.role, None), []
    if held is None:
        return None
    for one in _read_items(kind):
        if one == held:
            return None
        hers.append(one)
    title, name = tr(_TITLES[kind.role]), f"main{kind.suffix}"
    album: Album = {}
    with suppress(BadFileError, ValueError):  # The game can be played all the same.
        if files := kind.from_kit(held, kit.pictures, name):
            gathered = gather(kind, save / name, "receive", InMemory(save, files))
            content = try_out(kind, gathered, save, album)
            if not kind.mistakes(content) and kind.for_kit(content) not in hers:
                return Arrival(kind, title, gathered, content, album)
    return None


def _read_items(kind: AnyFileKind) -> Iterator[object]:
    for item in library.items(kind):
        with suppress(BadFileError):
            yield kind.for_kit(kind.read(item.path, {}))
