"""A list as it was typed, mistakes and all. It is kept until it has gone into a deck."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from tabletop.base.errors import UserError, printable
from tabletop.base.files import MEGABYTE, read_bytes, write_whole
from tabletop.base.graphemes import cut_to
from tabletop.i18n.translate import mark, tr
from tabletop.storage.drafts import draft_of

Kind = Literal["weapon", "patrol", "alien", "sultan", "planet"]  # A section of the deck.
Column = Literal["kind", "name", "copies", "strength"]

KINDS: dict[Kind, str] = {
    "weapon": mark("Weapon"),
    "patrol": mark("Patrol"),
    "alien": mark("Alien"),
    "sultan": mark("Sultan"),
    "planet": mark("Planet"),
}
COLUMNS: dict[Column, str] = {
    "kind": mark("Kind"),
    "name": mark("Card's name"),
    "copies": mark("Copies"),
    "strength": mark("Strength"),
}
LONGEST: dict[Column, int] = {"kind": 0, "name": 60, "copies": 8, "strength": 80}
MOST_ROWS = 300


class TypedRow(msgspec.Struct):
    kind: Kind | None = None  # None leaves it to be told from the rest.
    name: str = ""
    copies: str = ""
    strength: str = ""

    def __post_init__(self) -> None:
        for column in ("name", "copies", "strength"):
            text = printable(" ".join(getattr(self, column).split()))
            setattr(self, column, cut_to(text, LONGEST[column]))

    @property
    def blank(self) -> bool:
        return not f"{self.name}{self.copies}{self.strength}".strip()


class TypedList(msgspec.Struct):
    rows: Annotated[list[TypedRow], Meta(max_length=MOST_ROWS)] = []


def kept_list(deck: Path) -> TypedList:
    with suppress(UserError, OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(read_bytes(draft_of(deck), MEGABYTE), type=TypedList)
    return TypedList()


def keep(deck: Path, typed: TypedList) -> str | None:
    """Gives the trouble, if it can't."""
    try:
        if all(row.blank for row in typed.rows):
            draft_of(deck).unlink(missing_ok=True)
        else:
            write_whole(draft_of(deck), msgspec.json.encode(typed))
    except OSError:
        return tr("Your list can't be saved, and is kept only until the game is closed.")
    return None
