"""The page of keys and gamepad buttons."""

from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.skin import KOBOLD, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

PANEL = Box(60, 16, 1800, 1048)
COLUMNS = (70, 800), (890, 440), (1350, 390)
ROWS = (
    (mark("Move the focus"), mark("Arrows"), mark("D-pad, left stick")),
    (mark("The next item, or the one before"), mark("Tab, Shift+Tab"), mark("Shoulders")),
    (mark("Press the item in focus"), "Enter", "A"),
    (mark("Press the gold button"), mark("Space"), "X"),
    (mark("Go back, or pause"), "Esc", "B, Start"),
    (mark("A hint, or the odds"), "H", "Y"),
    (mark("Undo"), "Ctrl+Z", ""),
    (mark("Read aloud, on or off"), "F2", mark("Press right stick")),
    (mark("Read out the table"), "T", "Select"),
    (mark("Say the last moves again"), "R", mark("Press left stick")),
    (mark("Full screen"), "F11", ""),
    (mark("This page"), "F1", ""),
)


class Shortcuts(Scene):
    overlay = True

    def draw(self, stage: Stage) -> None:
        KOBOLD.dialog(stage, PANEL, tr("Shortcuts"))
        for (x, room), label in zip(COLUMNS[1:], (tr("Keyboard"), tr("Gamepad")), strict=True):
            stage.text(label, KOBOLD.label.but(32, PLUM), PANEL.at(x, 166), room, "left")
        for index, row in enumerate(ROWS):
            box = PANEL.part(50, 198 + 59 * index, 1700, 59)
            if index % 2 == 0:
                stage.fill(KOBOLD.well, box)
            cells = [tr(cell) for cell in row]
            for (x, room), cell in zip(COLUMNS, cells, strict=True):
                stage.text(cell, KOBOLD.body, (PANEL.x + x, box.centre[1]), room, "left")
            pad = tr("On a gamepad: {button}.", button=cells[2]) if cells[2] else ""
            stage.aloud(("key", index), box, f"{cells[0]}: {cells[1]}. {pad}")
        KOBOLD.button(stage, tr("Done"), PANEL.part(740, 922, 320, 92), self.back, primary=True)
