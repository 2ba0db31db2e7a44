"""Draws a list's rows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tabletop.content.pictures import OWN
from tabletop.games.bomba.card_list.reading import Reading, usual_text
from tabletop.games.bomba.card_list.rows import COLUMNS, Column, Kind
from tabletop.games.bomba.ui.card_list.sheet import ROWS_SHOWN, Cell, Sheet
from tabletop.games.bomba.ui.skin import DANGER, MUTED, PATROL, SAFE, SKIN
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted, Illustration, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets import layout
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Custom, Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import TextField

HEAD, ROW, GAP = 44, 74, 6
# Each cell's left and width.
PLACES: dict[Column, tuple[int, int]] = {
    "kind": (0, 236),
    "name": (316, 420),
    "copies": (744, 130),
    "strength": (882, 250),
}
PICTURE, REMARK = 276, 1144
_CAPTAINS, _SULTANS = "#1259b0", "#a8126a"
LOOKS: dict[Kind, tuple[str, str]] = {
    "weapon": ("bomba/fx_grenade", _CAPTAINS),
    "patrol": ("bomba/portrait_captain", _CAPTAINS),
    "alien": ("bomba/alien_kurvinox", _SULTANS),
    "sultan": ("bomba/portrait_sultan", _SULTANS),
    "planet": ("bomba/planet_galwax", "#5340b8"),
}
_WORDS, _FAINT, _EDGE = Style("bold", 26, WHITE), "#9d95d0", "#4a3c9e"


def _examples() -> Widget:
    lines: dict[Kind, str] = {
        "alien": tr("3 Cyborg 4"),
        "weapon": tr("12 Rifle 0 1 3"),
        "patrol": tr("2 Mkbewe"),
        "planet": tr("Galwax 7"),
    }
    rows = (
        Row(Picture(Fitted(LOOKS[kind][0]), 52), Label(line, _WORDS.but(30, GOLD), "left").grow())
        for kind, line in lines.items()
    )
    column = layout.Column(
        Paragraph(tr("A whole line works too:"), _WORDS, "left"),
        *rows,
        Paragraph(tr("A name that we know brings its picture and effects."), _WORDS, "left"),
    )
    return Panel(SKIN.well, column, (32, 12))


@dataclass
class Table(Widget):
    sheet: Sheet
    press: Callable[[Cell], None]
    fixed_height: float | None = HEAD + ROWS_SHOWN * (ROW + GAP) - GAP

    def draw(self, stage: Stage, box: Box) -> None:
        for column, (left, wide) in PLACES.items():
            at = box.at(left + wide / 2, HEAD / 2 - 4)
            stage.text(tr(COLUMNS[column]), Style("chakra", 24, PATROL), at, wide + 16)
        count = max(ROWS_SHOWN, len(self.sheet.rows))
        rows = [Custom(partial(self._row, row)).sized(height=ROW) for row in range(count)]
        body = box.part(0, HEAD, box.w, box.h - HEAD)
        ScrollList("rows", self.sheet.scroll, rows, GAP).draw(stage, body)
        if len(self.sheet.rows) == 1:
            _examples().draw(stage, body.part(REMARK + 16, 3, body.w - REMARK - 16, body.h - 6))

    def _row(self, row: int, stage: Stage, box: Box) -> None:
        sheet = self.sheet
        cells = {key: box.part(left, 3, wide, ROW - 6) for key, (left, wide) in PLACES.items()}
        if row >= len(sheet.rows):
            for place in cells.values():
                stage.fill(Pill("#120b2e50", 14), place)
            return
        reading, blank = sheet.readings[row], sheet.rows[row].blank
        self._kind(stage, cells.pop("kind"), row)
        for column, place in cells.items():
            self._cell(stage, place, (row, column))
        if reading.like and reading.like.picture and not reading.like.picture.startswith(OWN):
            art = Illustration(reading.like.picture, LOOKS[reading.kind][1], 12)
            stage.image(art, box.at(PICTURE, ROW / 2), 64)
        elif sheet.known.is_eagle(sheet.rows[row].name):
            stage.image(Fitted("bomba/ship_eagle7"), box.at(PICTURE, ROW / 2), 68)
        elif not (blank or reading.like):
            stage.image("bomba/badge_new", box.at(PICTURE, ROW / 2), 44)
        remark = Box(box.x + REMARK, box.y, box.w - REMARK - 60, ROW)
        if not blank:
            self._remark(stage, remark, row, reading)
            at, says = (box.right - 26, box.centre[1]), tr("Remove row {row}", row=row + 1)
            round_button(
                stage, ("remove", row), "menu/bin", at, 48, partial(sheet.remove, row), says
            )
        elif sheet.cell and 0 < sheet.cell[0] == row == len(sheet.rows) - 1:
            advice = tr("Enter again when you are done.")
            stage.paragraph(advice, _WORDS.but(22, MUTED), remark.inset(8, 0), "left")

    def _is_flagged(self, row: int) -> bool:
        """A cell that she has yet to reach is no mistake."""
        sheet, wrong = self.sheet, self.sheet.readings[row].wrong
        typing = sheet.cell is not None and sheet.cell[0] == row
        return wrong is not None and not (typing and not sheet.text((row, wrong)))

    def _says(self, cell: Cell) -> str:
        (row, column), sheet = cell, self.sheet
        where = tr("Row {row}, {column}", row=row + 1, column=tr(COLUMNS[column]))
        if cell == sheet.cell and column != "kind":
            return where  # Or each letter would have it read again.
        return f"{where}: {sheet.text(cell) or usual_text(sheet.readings[row], column)}"

    def _kind(self, stage: Stage, box: Box, row: int) -> None:
        cell: Cell = row, "kind"
        press = stage.with_sound("select", partial(self.press, cell))
        lit = stage.hot(cell, box, press, says=self._says(cell)) or cell == self.sheet.cell
        icon, colour = LOOKS[self.sheet.readings[row].kind]
        stage.fill(Pill(colour, 14, GOLD if lit else NIGHT, 4 if lit else 2), box)
        stage.image(Fitted(icon), box.at(36, box.h / 2), 52)
        stage.text(self.sheet.text(cell), _WORDS, box.at(68, box.h / 2), box.w - 76, "left")

    def _cell(self, stage: Stage, box: Box, cell: Cell) -> None:
        sheet, (row, column), press = self.sheet, cell, partial(self.press, cell)
        if cell == sheet.cell and sheet.editor:
            TextField(cell, sheet.editor, self._says(cell), press, _WORDS.size).draw(stage, box)
            return
        hover = stage.hot(cell, box, press, says=self._says(cell))
        wrong = sheet.readings[row].wrong == column and self._is_flagged(row)
        edge = GOLD if hover else DANGER if wrong else _EDGE
        stage.fill(Pill("#4a1030" if wrong else NIGHT, 14, edge, 4 if wrong else 2), box)
        if text := sheet.text(cell):
            stage.text(text, _WORDS, box.centre, box.w - 16)
        elif not sheet.rows[row].blank and (usual := usual_text(sheet.readings[row], column)):
            stage.text(usual, _WORDS.but(colour=_FAINT), box.centre, box.w - 16)

    def _remark(self, stage: Stage, box: Box, row: int, reading: Reading) -> None:
        flagged = self._is_flagged(row)
        if flagged or not reading.wrong:
            stage.image("menu/warning" if flagged else "menu/tick", box.at(22, box.h / 2), 36)
        colour = DANGER if flagged else MUTED if reading.wrong else SAFE
        words = box.part(50, 0, box.w - 50, box.h)
        stage.paragraph(reading.remark, Style("bold", 22, colour, leading=1.05), words, "left")
