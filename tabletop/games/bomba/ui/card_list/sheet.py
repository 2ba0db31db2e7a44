"""The rows of a list, with the cell that is being typed in and the keys that move it."""

from collections.abc import Callable
from itertools import islice

import pygame

from tabletop.games.bomba.card_list.known import KnownCards, name_key
from tabletop.games.bomba.card_list.merging import prospect_of
from tabletop.games.bomba.card_list.pasting import ListReader
from tabletop.games.bomba.card_list.reading import read_rows
from tabletop.games.bomba.card_list.rows import (
    COLUMNS,
    KINDS,
    LONGEST,
    MOST_ROWS,
    Column,
    TypedList,
    TypedRow,
)
from tabletop.i18n.translate import tr
from tabletop.ui.input.clipboard import pasted
from tabletop.ui.input.keys import COMMAND, ENTER
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.input.text_editor import TextEditor

ROWS_SHOWN = 7
LONGEST_PASTE = 200_000
Cell = tuple[int, Column]


def clipboard() -> str:
    return pasted()[:LONGEST_PASTE]


def is_paste(event: pygame.Event) -> bool:
    mod = event.dict.get("mod", 0)
    return event.dict.get("key") == pygame.K_v and bool(mod & COMMAND and not mod & pygame.KMOD_ALT)


class Sheet:
    """It always ends in a blank row. `moved` is told of each new cell, and `told` of news."""

    def __init__(
        self,
        typed: TypedList,
        known: KnownCards,
        moved: Callable[[Cell | None], None],
        told: Callable[[str], object],
    ) -> None:
        self.typed, self.known, self._moved, self._told = typed, known, moved, told
        self.replaces = False  # The kinds that it has cards of. It is chosen afresh each time.
        self.cell: Cell | None = None
        self.editor: TextEditor | None = None
        self.scroll = Scroll()
        self.read()

    @property
    def rows(self) -> list[TypedRow]:
        return self.typed.rows

    def read(self) -> None:
        """After any change."""
        rows = self.rows
        if not rows or (not rows[-1].blank and len(rows) < MOST_ROWS):
            rows.append(TypedRow())
        self.readings = read_rows(rows, self.known)
        self.prospect = prospect_of(self.known.deck, self.readings, self.replaces)

    def mistakes(self) -> list[Cell]:
        return [(row, each.wrong) for row, each in enumerate(self.readings) if each.wrong]

    def go(self, cell: Cell | None) -> None:
        self.cell, self.editor = cell, None
        if cell:
            row, column = cell
            self.editor = _CellEditor(self, "" if column == "kind" else self.text(cell), column)
            self.show(row)
        self._moved(cell)

    def show(self, row: int) -> None:
        """With the one below it, so that there is always a next row in sight."""
        least = min(row + 1, len(self.rows) - 1) - ROWS_SHOWN + 1
        self.scroll.first = max(0, least, min(self.scroll.first, row))

    def text(self, cell: Cell) -> str:
        row, column = cell
        if column == "kind":
            return tr(KINDS[self.readings[row].kind])
        return str(getattr(self.rows[row], column))

    def write(self, cell: Cell, text: str) -> None:
        setattr(self.rows[cell[0]], cell[1], text)
        self.read()

    def next_kind(self, row: int, way: int = 1, letter: str = "") -> None:
        """The next that begins with that letter, if any does."""
        kinds = list(KINDS)[::way]
        at = kinds.index(self.readings[row].kind) + 1
        for kind in kinds[at:] + kinds[:at]:
            if name_key(tr(KINDS[kind])).startswith(name_key(letter.strip())):
                return self.write((row, "kind"), kind)
        return None

    def remove(self, row: int) -> None:
        del self.rows[row]
        self._rearranged(row)

    def swap(self, rows: list[TypedRow]) -> list[TypedRow]:
        """Gives those that it had."""
        had, self.typed.rows = self.rows, rows
        self._rearranged(0)
        return had

    def paste(self, text: str) -> None:
        """After the row that is being typed in, or else at the end."""
        rows, at = self.rows, self.cell[0] if self.cell else len(self.rows) - 1
        above, below = (
            [r for r in part if not r.blank] for part in (rows[: at + 1], rows[at + 1 :])
        )
        room = MOST_ROWS - len(above) - len(below)
        pasted = list(islice(ListReader(self.known).rows(text), room + 1))
        if len(pasted) > room:
            self._told(tr("A list holds {most} rows, so the rest are left out.", most=MOST_ROWS))
        elif not pasted:
            self._told(tr("Copy some lines first, such as: 3 Cyborg 4"))
            return
        rows[:] = [*above, *pasted[:room], *below]
        self._rearranged(len(above) + len(pasted))
        if wrong := [cell for cell in self.mistakes() if cell[0] >= len(above)]:
            self.go(wrong[0] if self.cell else None)
            self.show(wrong[0][0])

    def _rearranged(self, row: int) -> None:
        self.read()
        row = min(row, len(self.rows) - 1)
        self.go((row, "name") if self.cell else None)
        self.show(row)

    def take_apart(self, row: int) -> None:
        """A whole line, such as `3 Kurvinox 4`, may be typed as a name."""
        typed = self.rows[row]
        if not (typed.copies or typed.strength):
            self.rows[row] = ListReader(self.known).plain(typed.name, typed.kind)
            self.read()

    def key(self, event: pygame.Event) -> bool:
        """Returns whether it took the key from the cell."""
        assert self.cell is not None
        (row, column), last = self.cell, len(self.rows) - 1
        if event.key in ENTER:
            finished = row == last
            if column == "name":
                self.take_apart(row)
            self.go(None if finished else (row + 1, "name"))
        elif event.key == pygame.K_TAB:
            way = -1 if event.dict.get("mod", 0) & pygame.KMOD_SHIFT else 1
            more, at = divmod(list(COLUMNS).index(column) + way, len(COLUMNS))
            # A new row's kind is usually told from its name, and would swallow the name's letters.
            column = "name" if more > 0 else list(COLUMNS)[at]
            self.go((row + more, column) if 0 <= row + more <= last else None)
        elif event.key in (pygame.K_UP, pygame.K_DOWN):
            self.go((max(0, min(last, row + (1 if event.key == pygame.K_DOWN else -1))), column))
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT) and column == "kind":
            self.next_kind(row, 1 if event.key == pygame.K_RIGHT else -1)
        elif is_paste(event) and self._is_a_list(text := clipboard()):
            self.paste(text)
        else:
            return False
        return True

    def _is_a_list(self, text: str) -> bool:
        """Anything else is pasted into the cell."""
        assert self.cell is not None
        text, (row, column) = text.strip(), self.cell
        fills_a_row = self.rows[row].blank and column in ("kind", "name")
        return fills_a_row or "\t" in text or len(text.splitlines()) > 1


class _CellEditor(TextEditor):
    def __init__(self, sheet: Sheet, text: str, column: Column) -> None:
        super().__init__(text, LONGEST[column])
        self.sheet = sheet

    def handle_event(self, event: pygame.Event) -> bool:
        sheet, before = self.sheet, self.text
        assert sheet.cell is not None
        if event.type == pygame.KEYDOWN and not self.composing and sheet.key(event):
            return True
        if event.type == pygame.TEXTINPUT and sheet.cell[1] == "kind":
            sheet.next_kind(sheet.cell[0], letter=event.text[:1])
        taken = super().handle_event(event)
        if self.text != before:
            sheet.write(sheet.cell, self.text)
            sheet.show(sheet.cell[0])
        return taken
