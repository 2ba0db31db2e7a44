"""Widgets that only show something."""

from collections.abc import Hashable

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.typesetting import Align, Style, Text, measure
from tabletop.ui.widgets.layout import Stack, Widget
from tabletop.ui.widgets.stage import Stage

SLACK = 2  # So that rounding never narrows a label that has all the room it asked for.


class Label(Widget):
    """One line. With too little room it narrows, and then shrinks."""

    def __init__(self, text: Text, style: Style, align: Align = "centre") -> None:
        self.text, self.style, self.align = text, style, align

    def natural_width(self, stage: Stage) -> float:
        return stage.width_of(self.text, self.style) + SLACK

    def natural_height(self, stage: Stage, width: float) -> float:
        style = stage.shown(self.style)
        return style.size * style.leading

    def draw(self, stage: Stage, box: Box) -> None:
        x = {"left": box.x, "centre": box.centre[0], "right": box.right}[self.align]
        stage.text(self.text, self.style, (x, box.centre[1]), max(1, box.w), self.align)


class Paragraph(Label):
    """As many lines as it needs."""

    def natural_height(self, stage: Stage, width: float) -> float:
        return measure(self.text, stage.shown(self.style), stage.scale, width)[1]

    def draw(self, stage: Stage, box: Box) -> None:
        stage.paragraph(self.text, self.style, box, self.align)


class Picture(Widget):
    """It keeps its shape, and shrinks if it must."""

    def __init__(self, art: Art, size: float | Point, zoom: float = 1, alpha: float = 1) -> None:
        self.art, self.zoom, self.alpha = art, zoom, alpha
        self.size = size if isinstance(size, tuple) else (size, size)

    def natural_width(self, stage: Stage) -> float:
        return self.size[0]

    def natural_height(self, stage: Stage, width: float) -> float:
        return self.size[1]

    def draw(self, stage: Stage, box: Box) -> None:
        (wide, tall), share = self.size, min(1, box.w / self.size[0], box.h / self.size[1])
        stage.image(self.art, box.centre, (wide * share, tall * share), self.zoom, alpha=self.alpha)


class Fill(Widget):
    """A picture that is made for whatever box it gets."""

    def __init__(self, art: Art) -> None:
        self.art = art

    def draw(self, stage: Stage, box: Box) -> None:
        stage.fill(self.art, box)


class Spoken(Stack):
    """A listener can visit it, and hears those words for it."""

    def __init__(self, key: Hashable, says: str, child: Widget) -> None:
        super().__init__(child)
        self.key, self.says = key, says

    def draw(self, stage: Stage, box: Box) -> None:
        super().draw(stage, box)
        stage.aloud(self.key, box, self.says)
