"""A strip under a scene, for words that must stay on show and may cover nothing."""

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Wash
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import NIGHT
from tabletop.ui.widgets.stage import Stage

HEIGHT = 140


def with_footer(size: Point) -> Point:
    """The size of a stage that has room for one."""
    return size[0], size[1] + HEIGHT


def draw_footer(stage: Stage, under: Point, content: Widget) -> None:
    """Under a scene of that size."""
    window, (width, top) = stage.bleed, under
    strip = Box(window.x, top, window.w, window.bottom - top + 1)
    stage.hot(("footer", top), strip, focusable=False)  # A big board goes on beneath it.
    stage.fill(Wash(NIGHT), strip)
    content.draw(stage, Box(0, top, width, HEIGHT).inset(20, 7))
