"""The page of keys and gamepad buttons."""

from collections.abc import Sequence

from tabletop.i18n.translate import mark, tr
from tabletop.ui.input.keys import on_a_mac
from tabletop.ui.paint.box import STAGE
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Spoken
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

ROWS = (
    (mark("Move the focus"), mark("Arrows"), mark("D-pad, left stick")),
    (mark("The next item, or the one before"), mark("Tab, Shift+Tab"), mark("Shoulders")),
    (mark("Press the item in focus"), "Enter", "A"),
    (mark("Press the gold button"), mark("Space"), "X"),
    (mark("Pick a card from your hand"), "1–9, 0", ""),
    (mark("Go back, or pause"), "Esc", "B, Start"),
    (mark("A hint, or the odds"), "H", "Y"),
    (mark("Say something to a friend"), "E", mark("Right trigger")),
    (mark("Undo; redo, in an editor"), "Ctrl+Z; Ctrl+Y", ""),
    (mark("Read aloud, on or off"), "F2", mark("Press right stick")),
    (mark("Read out the table"), "T", "Select"),
    (mark("Say the last moves again"), "R", mark("Press left stick")),
    (mark("Full screen"), "F11", ""),
    (mark("This page"), "F1", ""),
)


ON_A_MAC = {"Ctrl+Z; Ctrl+Y": "Cmd+Z; Cmd+Y", "F11": "Ctrl+Cmd+F", "F1": "Fn+F1", "F2": "Fn+F2"}
SHARES = 800, 440, 390  # Of the width, for each column.


def _cells(words: Sequence[str], style: Style) -> Widget:
    cells = zip(words, SHARES, strict=True)
    return Row(*(Label(cell, style, "left").grow(share) for cell, share in cells))


def _row(index: int, cells: Sequence[str]) -> Widget:
    pad = tr("On a gamepad: {button}.", button=cells[2]) if cells[2] else ""
    stripe = Panel(None if index % 2 else MENU.well, _cells(cells, MENU.body), (20, 0))
    return Spoken(("key", index), f"{cells[0]}: {cells[1]}. {pad}", stripe).grow()


class Shortcuts(Scene):
    overlay = True

    def draw(self, stage: Stage) -> None:
        head = _cells(["", tr("Keyboard"), tr("Gamepad")], MENU.label.but(32, PLUM))
        renamed = ON_A_MAC if on_a_mac() else {}
        rows = (
            _row(index, [renamed.get(cell) or tr(cell) for cell in row])
            for index, row in enumerate(ROWS)
        )
        draw_dialog(
            stage,
            MENU,
            tr("Shortcuts"),
            Column(Panel(None, head, (20, 4)), *rows, gap=0).grow(),
            Button(MENU, "done", tr("Done"), self.back, primary=True).sized(320),
            width=1800,
            height=STAGE.h,
        )
