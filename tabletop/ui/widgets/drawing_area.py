"""An area to draw and drag in, with a cursor for the keys and a gamepad."""

from collections.abc import Hashable

from tabletop.i18n.translate import tr
from tabletop.ui.input.cursor import Cursor, Tool
from tabletop.ui.input.pointer import Hotspot
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Pill, Ring
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Panel
from tabletop.ui.widgets.skin import GOLD, INK, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

HELP = Style("bold", 26, WHITE)


def drawing_area(stage: Stage, key: Hashable, box: Box, tool: Tool, says: str) -> Point | None:
    """Returns where the mouse or the cursor is, if it is here or has its tool held down."""
    pointer, cursor = stage.pointer, stage.pointer.cursor

    def enter() -> None:
        cursor.enter(key, box)

    stage.hotspots.append(Hotspot(key, box, enter, says=says, tool=tool))
    if cursor.area == key or (cursor.pressed and stage.held(key)):
        return cursor.at
    return pointer.at if pointer.hovered == key and box.holds(pointer.at) else None


def draw_cursor(stage: Stage, area: Hotspot) -> None:
    """Over the area that has the focus, with a line on how to work it."""
    cursor, box = stage.pointer.cursor, area.box
    if cursor.area == area.key:
        stage.image(Ring(GOLD if cursor.pressed else WHITE, INK, 7), cursor.at, 56)
        stage.image(Pill(WHITE, 99, INK, 3), cursor.at, 14)
    panel = Panel(Pill(f"{NIGHT}e0", 20), Paragraph(_help(cursor, area), HELP), (22, 8))
    width = min(panel.width(stage) + 8, box.w - 20)
    height = panel.height(stage, width)
    in_the_way = cursor.area == area.key and cursor.at[1] > box.bottom - height - 70
    y = box.y + 10 if in_the_way else box.bottom - height - 10
    panel.draw(stage, Box(box.centre[0] - width / 2, y, width, height))


def _help(cursor: Cursor, area: Hotspot) -> str:
    keys = ("A", "X", "B") if cursor.keyless else (tr("Enter"), tr("Space"), "Esc")
    names = dict(zip(("enter", "space", "esc"), keys, strict=True))
    if cursor.area != area.key:
        return tr("{enter}: work here", **names)
    if cursor.pressed:
        return tr("Move. {enter}: let go. {esc}: never mind.", **names)
    if area.tool and area.tool.draws:
        return tr("Move. {enter}: begin. {esc}: back to the buttons.", **names)
    return tr("Move. {enter}: click. {space}: drag. {esc}: back to the buttons.", **names)
