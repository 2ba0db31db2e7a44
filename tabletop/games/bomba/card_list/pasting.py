"""Reads lines such as `3 Kurvinox 4`, or a spreadsheet's, into rows. It refuses none.

What it can't place stays in the row's cells, where the mistake is told and can be mended.
"""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from tabletop.games.bomba.card_list.known import KnownCards, name_key
from tabletop.games.bomba.card_list.rows import COLUMNS, KINDS, Column, Kind, TypedRow
from tabletop.i18n.translate import mark, tr

T = TypeVar("T")

LONGEST_LINE = 400
_KIND_WORDS: dict[Kind, str] = {
    "weapon": mark("weapon, weapons"),
    "patrol": mark("patrol, Space Patrol, Space Patrol cards, Captain, Captain's cards"),
    "alien": mark("alien, aliens, alien cards"),
    "sultan": mark("Sultan, Sultan's cards"),
    "planet": mark("planet, planets, planet cards"),
}
_COLUMN_WORDS: dict[Column, str] = {
    "kind": mark("kind, type"),
    "name": mark("name, title, card"),
    "copies": mark("copies, count, number, quantity"),
    "strength": mark("strength, strengths, power"),
}
_WITH_STRENGTH: dict[Kind, Kind] = {"patrol": "weapon", "sultan": "alien"}
_TIMES = re.compile(r"(?<![^\s(])(?:[x×] ?(\d+)|(\d+) ?[x×])(?![^\s,)])", re.IGNORECASE)
_LEADING = re.compile(r"(\d+)\s+(?=\S)")
_TRAILING = re.compile(r"(?<![^\s,:(\[])[-+]?\d[-+\d\s,/)\]]*$")
_NUMBER = re.compile(r"\+?\d+")
_NUMERIC = re.compile(r"[-+\d\s,./x×]*")


def _by_word(*tables: Mapping[T, str]) -> dict[str, T]:
    """In English, and in the reader's language."""
    return {
        name_key(word): meaning
        for table in tables
        for meaning, words in table.items()
        for word in f"{words},{tr(words)}".split(",")
    }


def _cells(line: str) -> list[str] | None:
    """None for a plain line, where commas only part a weapon's Strengths."""
    parted_by = next((sign for sign in "\t;|," if sign in line), None)
    first = line.partition(",")[0].strip()
    if parted_by is None or (parted_by == "," and re.search(r"^\d+ ?x? |\s\d+$", first)):
        return None
    return [cell.strip() for cell in next(csv.reader([line], delimiter=parted_by))]


class ListReader:
    """A heading such as "Planets", or a row of columns' names, holds for the lines below it."""

    def __init__(self, known: KnownCards) -> None:
        self.known = known
        self._kinds = _by_word(KINDS, _KIND_WORDS)
        self._columns = _by_word(COLUMNS, _COLUMN_WORDS)
        self._heading: Kind | None = None
        self._order: list[Column | None] = []

    def rows(self, text: str) -> Iterator[TypedRow]:
        for whole in text.splitlines():
            line = whole[:LONGEST_LINE].replace("\0", "").strip("\ufeff ")
            line = re.sub(r"^[-*•#]+ +", "", line)
            if heading := self._kinds.get(name_key(re.sub(r"\(\d+\)|[][:;\t]", "", line))):
                self._heading = heading
                continue
            cells = _cells(line)
            order = [self._columns.get(name_key(cell)) for cell in cells or ()]
            if "name" in order and len(set(order) - {None}) > 1:
                self._order = order
                continue
            row = self.plain(line) if cells is None else self._from_cells(cells)
            if not row.blank:
                row.kind = row.kind or self._under_heading(row)
                yield row

    def plain(self, line: str, chosen: Kind | None = None) -> TypedRow:
        kind, rest = self._leading_kind(line.strip())
        copies = ""
        if times := _TIMES.search(rest):
            copies = times[1] or times[2]
            rest = f"{rest[: times.start()]} {rest[times.end() :]}".replace("( )", "").strip()
        elif (leading := _LEADING.match(rest)) and not self.known.knows(rest):
            copies, rest = leading[1], rest[leading.end() :]
        trailing = None if self.known.knows(rest) else _TRAILING.search(rest)
        name = rest[: trailing.start()] if trailing else rest
        row = TypedRow(kind or chosen, name.strip(" ,:([-–—"), copies)
        return self._with_numbers(row, trailing[0].strip(" ,)]") if trailing else "")

    def _leading_kind(self, line: str) -> tuple[Kind | None, str]:
        """`alien Queen` and `Alien: Queen` give a kind, but `Alien Queen` is a name."""
        first, _, rest = line.partition(" ")
        kind = self._kinds.get(name_key(first.removesuffix(":")))
        set_apart = first.islower() or first.endswith(":") or _LEADING.match(rest)
        return (kind, rest.strip()) if kind and set_apart else (None, line)

    def _with_numbers(self, row: TypedRow, numbers: str) -> TypedRow:
        """Those after the name begin with the copies, if none came before it and they can."""
        found = _NUMBER.findall(numbers)
        if found and not row.copies and self._begin_with_copies(row, [int(n) for n in found]):
            row.copies, numbers = found[0], numbers.partition(found[0])[2].strip(" ,/")
        return TypedRow(row.kind, row.name, row.copies, numbers)

    def _begin_with_copies(self, row: TypedRow, numbers: Sequence[int]) -> bool:
        kinds: set[Kind | None] = {row.kind} if row.kind else set(self.known.named(row.name))
        by_heading, kinds = not kinds, kinds or {self._heading}
        if len(numbers) == 1:
            return kinds <= {"patrol", "sultan"} or (kinds == {"weapon"} and not by_heading)
        if len(numbers) == 2 and kinds != {"weapon"}:
            return numbers[0] > 0
        return numbers[0] > numbers[1]  # A weapon's Strengths rise.

    def _from_cells(self, cells: list[str]) -> TypedRow:
        if self._order:
            return self._in_order(cells)
        words = [cell for cell in cells if not _NUMERIC.fullmatch(cell)]
        kind = next((word for word in words if name_key(word) in self._kinds), None)
        if kind and len(words) > 1:
            cells.remove(kind)
            words.remove(kind)
        else:
            kind = None
        if not words:
            return TypedRow(None, " ".join(cells))
        at = cells.index(words[0])
        before, after = " ".join(cells[:at]).strip(), cells[at + 1 :]
        row = TypedRow(self._kinds[name_key(kind)] if kind else None, words[0], before)
        if before or len(after) < 2:
            return self._with_numbers(row, " ".join(after))
        return TypedRow(row.kind, row.name, after[0], " ".join(after[1:]))

    def _in_order(self, cells: list[str]) -> TypedRow:
        named = dict(zip(self._order, cells, strict=False))
        beyond = cells[len(self._order) :] if self._order[-1] == "strength" else []
        return TypedRow(
            self._kinds.get(name_key(named.get("kind", ""))),
            named.get("name", ""),
            named.get("copies", ""),
            " ".join([named.get("strength", ""), *beyond]),
        )

    def _under_heading(self, row: TypedRow) -> Kind | None:
        """The printed game keeps weapons among the Patrol's cards, and tricks among the aliens."""
        known, heading = self.known.named(row.name), self._heading
        if heading is None or (known and heading not in known and heading != "planet"):
            return None
        return _WITH_STRENGTH.get(heading, heading) if row.strength else heading
