"""The ring that shows where the focus is."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.stage import Stage


def draw_focus(stage: Stage, box: Box) -> None:
    """White between two dark lines, so that it shows on any ground."""
    left, top = max(box.x - 14, 2), max(box.y - 14, 2)
    right, bottom = (
        min(box.right + 14, stage.bleed.right - 2),
        min(box.bottom + 14, stage.bleed.bottom - 2),
    )
    ring = Box(left, top, round(right - left), round(bottom - top))
    stage.fill(Pill("#00000000", 30, "#120b2e", 15), ring)
    stage.fill(Pill("#ffffff00", 25, "#ffffff", 6), ring.grown(-5))
