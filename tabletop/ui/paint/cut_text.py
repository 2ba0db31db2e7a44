"""Finds the words that don't fit on a card, without drawing it."""

from tabletop.i18n.translate import plain
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.paint.typesetting import Align, Style, Text, fit


class _Measure(Canvas):
    def __init__(self, cache: RenderCache, size: Point) -> None:
        super().__init__(cache, (round(size[0]), round(size[1])), size)
        self.cut: list[str] = []

    def image(self, *picture: object, **pose: object) -> None:
        pass

    def fill(self, *picture: object, **pose: object) -> None:
        pass

    def text(
        self,
        text: Text,
        style: Style,
        at: Point,
        width: float | None = None,
        align: Align = "centre",
        *,
        height: float | None = None,
        **pose: float,
    ) -> float:
        if not fit(text, self.shown(style), self.scale, width, height).whole:
            self.cut.append(plain(text))
        return width or 0


def cut_short(cache: RenderCache, collage: Collage) -> list[str]:
    """Those of its texts that end in an ellipsis."""
    canvas = _Measure(cache, collage.size)
    collage.compose(canvas)
    return canvas.cut
