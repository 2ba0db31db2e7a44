"""The dialog in which the cards of a printed game are typed, or pasted, as a list."""

from collections.abc import Callable, Iterable
from copy import copy, deepcopy
from functools import partial
from pathlib import Path
from typing import Protocol
from weakref import WeakKeyDictionary

import pygame

from bomba import CAPTAIN, SULTAN
from tabletop.base.change import Edit
from tabletop.base.files import read_text
from tabletop.content.deck_document import deck_edit
from tabletop.games.bomba.card_list.known import KnownCards, shipped_decks
from tabletop.games.bomba.card_list.merging import put_in
from tabletop.games.bomba.card_list.rows import (
    COLUMNS,
    LONGEST,
    TypedList,
    TypedRow,
    keep,
    kept_list,
)
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.ui.card_list.going import GoingCards, how_many_go, which_go
from tabletop.games.bomba.ui.card_list.sheet import LONGEST_PASTE, Cell, Sheet, clipboard, is_paste
from tabletop.games.bomba.ui.card_list.table import LOOKS, Table
from tabletop.games.bomba.ui.cards import BACKS
from tabletop.games.bomba.ui.skin import DANGER, MUTED, SKIN
from tabletop.i18n.translate import tr, trn
from tabletop.screens.common.keypad import Keypad
from tabletop.ui.widgets.buttons import Button, choice
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Row, Widget, space
from tabletop.ui.widgets.skin import GOLD, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

PLANETS_BACK = "bomba/card_back_planet"
LIST_SUFFIXES = ".txt", ".csv", ".tsv"
# Lists that could not be written, by their decks.
_UNSAVED: WeakKeyDictionary[App, dict[Path, TypedList]] = WeakKeyDictionary()


class Editing(Protocol):
    def __call__(self, edit: Edit, *, then: Callable[[bool], object]) -> object: ...


class ListEntry(Scene):
    """What is typed stays, even after the game is closed, until it has gone into its deck."""

    overlay = True

    def __init__(self, app: App, path: Path, deck: BombaDeck, edit: Editing) -> None:
        super().__init__(app)
        self.path, self.edit = path, edit
        self._unsaved = _UNSAVED.setdefault(app, {})
        self.sheet: Sheet | None = None
        self._kept = TypedList()
        self._cleared: list[TypedRow] = []
        self._sending = False
        app.when_read(lambda: (KnownCards(deck, shipped_decks()), kept_list(path)), self._begin)

    def _begin(self, read: tuple[KnownCards, TypedList]) -> None:
        known, self._kept = read
        typed = deepcopy(self._unsaved.get(self.path, self._kept))
        self.sheet = Sheet(typed, known, self._moved, self.app.toasts.post)
        self.sheet.show(last := len(typed.rows) - 1)
        if not self.app.controls.keyless:
            self.sheet.go((last, "name"))

    def _moved(self, cell: Cell | None) -> None:
        assert self.sheet is not None
        was, self.editor = self.editor, self.sheet.editor
        controls = self.app.controls
        if cell:
            controls.focus.key = cell
        elif was and not controls.keyless:
            controls.focus.key, controls.focus.shown = "put them in", True
        self._keep()

    def _keep(self) -> None:
        if self.sheet and (typed := self.sheet.typed) != self._kept:
            self._kept = TypedList([copy(row) for row in typed.rows])
            self._unsaved[self.path] = kept = self._kept
            self.app.io.later(partial(keep, self.path, kept), partial(self._written, kept))

    def _written(self, kept: TypedList, trouble: str | None) -> None:
        if not trouble and self._unsaved.get(self.path) is kept:
            del self._unsaved[self.path]
        if self not in self.app.scenes:  # Not at each cell.
            self.app.toasts.post(trouble)

    def leave(self) -> None:
        self._kept = TypedList()
        self._keep()

    def pictures(self) -> Iterable[str]:
        return (icon for icon, _ in LOOKS.values())

    def handle_event(self, event: pygame.Event) -> bool:
        if self.sheet and self.sheet.cell and self.app.controls.keyless:
            self.sheet.go(None)
        if is_paste(event):
            self._paste(clipboard())
        return is_paste(event)

    def take_dropped(self, path: Path) -> bool:
        if is_a_list := path.suffix.lower() in LIST_SUFFIXES:
            self.app.in_background(partial(read_text, path, LONGEST_PASTE), self._paste)
        return is_a_list

    def _paste(self, text: str) -> None:
        if self.sheet:
            self.sheet.paste(text)

    def _press(self, sheet: Sheet, cell: Cell) -> None:
        row, column = cell
        keyless = self.app.controls.keyless
        if keyless or cell != sheet.cell:
            sheet.go(None if keyless else cell)
        if column == "kind":
            sheet.next_kind(row)
        elif keyless:
            heading, done = tr(COLUMNS[column]), partial(self._keyed, sheet, cell)
            self.app.push(Keypad(self.app, SKIN, heading, sheet.text(cell), LONGEST[column], done))

    def _keyed(self, sheet: Sheet, cell: Cell, text: str) -> None:
        sheet.write(cell, text)
        sheet.show(cell[0])
        self._keep()

    def _choose(self, sheet: Sheet, replaces: bool) -> None:
        sheet.replaces = replaces
        sheet.read()
        if replaces:
            self.app.announcer.say(self._news(sheet)[0])

    def _clear(self, sheet: Sheet) -> None:
        """Pressed again, it brings the rows back."""
        self._cleared = sheet.swap([] if _has_rows(sheet.rows) else self._cleared)

    def _send(self, sheet: Sheet) -> None:
        if self._sending:
            return
        if sheet.cell and sheet.cell[1] == "name":
            sheet.take_apart(sheet.cell[0])
            sheet.go(sheet.cell)
        if (mistakes := sheet.mistakes()) or sheet.prospect.lacking:
            self.app.sound.play("refuse")
            self.app.announcer.say(self._news(sheet)[0])
            cell = mistakes[0] if mistakes else (len(sheet.rows) - 1, "name")
            sheet.show(cell[0])
            self.app.controls.focus.key = cell
            if not self.app.controls.keyless:
                sheet.go(cell)
            return
        self._sending = True
        edit = deck_edit(put_in, sheet.readings, sheet.prospect.going)
        self.edit(edit, then=partial(self._sent, sheet))

    def _sent(self, sheet: Sheet, done: bool) -> None:
        self._sending = False
        if done:
            count = sum(reading.card is not None for reading in sheet.readings)
            sheet.swap([])
            self.app.sound.play("shuffle")
            self.app.announcer.say(
                trn("{count} row is in the deck.", "{count} rows are in the deck.", count)
            )
            if self.app.scene is self:
                self.back()

    def _news(self, sheet: Sheet) -> tuple[str, str]:
        """With its colour."""
        typing, prospect = sheet.cell and sheet.cell[0], sheet.prospect
        if wrong := sum(row != typing for row, _ in sheet.mistakes()):
            return trn("Mend {count} row first.", "Mend {count} rows first.", wrong), DANGER
        if prospect.going and not prospect.lacking:
            return which_go(prospect.going), GOLD
        if prospect.lacking or prospect.warning:
            return prospect.lacking or prospect.warning, GOLD if _has_rows(sheet.rows) else WHITE
        if sheet.replaces:
            return tr("No card will be removed: only the kinds typed here are replaced."), WHITE
        return tr("Enter: the next row. Tab: the next cell."), MUTED

    def _totals(self, sheet: Sheet) -> Widget:
        patrol, aliens, planets, *_ = sheet.prospect
        piles = (BACKS[CAPTAIN], patrol), (BACKS[SULTAN], aliens), (PLANETS_BACK, planets)
        style = SKIN.label.but(colour=WHITE)
        row = Row(
            Label(tr("The deck will have"), SKIN.body.but(26, MUTED)),
            *(Row(Picture(back, (42, 60)), Label(str(n), style), gap=8) for back, n in piles),
            gap=24,
        )
        says = tr(
            "The deck will have {patrol} for the Captain, {aliens} for the Sultan, "
            "and planets: {planets}.",
            patrol=patrol,
            aliens=aliens,
            planets=planets,
        )
        return Spoken("totals", says, row)

    def draw(self, stage: Stage) -> None:
        if not (sheet := self.sheet):
            return
        undoes = _has_rows(self._cleared) and not _has_rows(sheet.rows)
        clear = tr("Bring it back") if undoes else tr("Clear the list")
        heading = Row(
            Label(tr("Type in your cards"), SKIN.heading, "left").grow(),
            Button(SKIN, "paste", tr("Paste a list"), lambda: self._paste(clipboard())),
            Button(SKIN, "clear", clear, partial(self._clear, sheet), once=True),
        )
        news, colour = self._news(sheet)
        ways = {False: tr("Keep the others"), True: tr("Replace the others")}
        send, going = partial(self._send, sheet), sheet.prospect.going
        see = Button(
            SKIN,
            "which",
            tr("Which?"),
            lambda: self.app.push(GoingCards(self.app, going)),
            says=how_many_go(going),
            narrowest=200,
        )
        draw_dialog(
            stage,
            SKIN,
            heading,
            Table(sheet, partial(self._press, sheet)),
            Row(
                Paragraph(news, SKIN.body.but(28, colour), "left").grow(), self._totals(sheet)
            ).sized(height=92),
            Row(
                choice(
                    SKIN,
                    "replaces",
                    ways,
                    sheet.replaces,
                    partial(self._choose, sheet),
                    height=76,
                ).sized(900),
                see.sized(230, 76) if going else None,
                space(),
                Button(SKIN, "close", tr("Close"), self.back),
                Button(SKIN, "put them in", tr("Put them in"), send, primary=True),
            ),
            width=1860,
        )


def _has_rows(rows: Iterable[TypedRow]) -> bool:
    return not all(row.blank for row in rows)
