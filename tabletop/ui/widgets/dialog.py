"""The panels that menus stand on."""

from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Panel, Widget
from tabletop.ui.widgets.skin import MENU, NIGHT, Skin
from tabletop.ui.widgets.stage import Stage

PAGE = Box(90, 30, 1740, 1020)
TALLEST = STAGE.h - 32
PADDING = 52, 42


def dim(stage: Stage) -> None:
    stage.wash(f"{NIGHT}b0")


def draw_dialog(
    stage: Stage,
    skin: Skin,
    heading: str | Widget,
    *rows: Widget | None,
    width: float,
    height: float | None = None,
) -> None:
    """Over the scene beneath. With no height, it is as tall as its rows."""
    top = Label(heading, skin.heading) if isinstance(heading, str) else heading
    panel = Panel(skin.panel, Column(top, *rows, gap=22), PADDING)
    tall = min(TALLEST, height or panel.height(stage, width))
    dim(stage)
    panel.draw(stage, Box.around(stage.bleed.centre, width, tall))


def draw_page(stage: Stage, *rows: Widget | None) -> None:
    """The sheet of a menu that fills the window."""
    Panel(MENU.panel, Column(*rows, gap=18), PADDING).draw(stage, PAGE)
