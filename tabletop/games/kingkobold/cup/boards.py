"""The boards of a cup."""

from pathlib import Path

from msgspec.structs import replace

from tabletop.base.errors import printable
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.files import BOARDS, SHORTEST_FIRST
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.i18n.translate import tr
from tabletop.storage import library
from tabletop.storage.library import Item

LENGTHS = 3, 5


def usual_boards() -> list[Item]:
    """For the longest cup. A shorter one takes the first of them."""
    shipped = {item.path.stem: item for item in library.shipped_items(BOARDS)}
    return [shipped[name] for name in SHORTEST_FIRST[: max(LENGTHS)]]


def swapped(boards: list[Item], race: int, new: Item) -> list[Item]:
    """If another race has that board, the two change places, so that no board comes twice."""
    old = boards[race]
    return [new if each == old else old if each == new else each for each in boards]


def on_board(kit: RaceKit, path: Path) -> RaceKit:
    """The same deck and house rules. Raises BadFileError."""
    pictures = dict(kit.pictures)
    return replace(kit, board=load_board(path, pictures), pictures=pictures)


def stored_title(item: Item) -> str:
    return BOARDS.shipped[item.shipped_as] if item.shipped_as else printable(item.title)


def shown_title(stored: str) -> str:
    return tr(stored) if stored in BOARDS.shipped.values() else stored
