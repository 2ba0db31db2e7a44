"""Rows and columns. A screen builds its widgets afresh in each frame, and they place themselves.

Each widget says how much room it wants at the player's size of text, so a screen needs no second
set of numbers for large text or for a wordier language.
"""

from collections.abc import Callable, Sequence
from typing import Self

from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.stage import Stage

GAP = 16


class Widget:
    """By itself it is empty room."""

    fixed_width: float | None = None
    fixed_height: float | None = None
    share = 0.0  # Of the room that its row or column has to spare.

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self.fixed_width, self.fixed_height = width or self.fixed_width, height or self.fixed_height
        return self

    def grow(self, share: float = 1) -> Self:
        self.share = share
        return self

    def natural_width(self, stage: Stage) -> float:
        return 0

    def natural_height(self, stage: Stage, width: float) -> float:
        return 0

    def draw(self, stage: Stage, box: Box) -> None:
        pass

    def width(self, stage: Stage) -> float:
        return self.fixed_width or self.natural_width(stage)

    def height(self, stage: Stage, width: float) -> float:
        return self.fixed_height or self.natural_height(stage, width)


def space() -> Widget:
    """Pushes its neighbours apart."""
    return Widget().grow()


def _divide(room: float, wanted: Sequence[float], children: Sequence[Widget]) -> list[float]:
    """Those that grow share what the others leave. If there is too little, all shrink alike."""
    total, shares = sum(wanted), sum(child.share for child in children)
    if total > room:
        return [size * max(0, room) / total for size in wanted]
    unit = (room - total) / shares if shares else 0
    return [size + unit * child.share for size, child in zip(wanted, children, strict=True)]


class _Line(Widget):
    def __init__(self, *children: Widget | None, gap: float = GAP) -> None:
        self.children = [child for child in children if child is not None]
        self.gap = gap
        self._gaps = gap * max(0, len(self.children) - 1)

    def _starts(self, start: float, room: float, sizes: Sequence[float]) -> list[float]:
        places = [start + (room - sum(sizes) - self._gaps) / 2]
        for size in sizes[:-1]:
            places.append(places[-1] + size + self.gap)
        return places


class Row(_Line):
    """Side by side, and centred. A child is as tall as the row, unless its height is fixed."""

    def _widths(self, stage: Stage, width: float) -> list[float]:
        wanted = [0 if child.share else child.width(stage) for child in self.children]
        return _divide(width - self._gaps, wanted, self.children)

    def natural_width(self, stage: Stage) -> float:
        return sum(child.width(stage) for child in self.children) + self._gaps

    def natural_height(self, stage: Stage, width: float) -> float:
        placed = zip(self.children, self._widths(stage, width), strict=True)
        return max((child.height(stage, wide) for child, wide in placed), default=0)

    def draw(self, stage: Stage, box: Box) -> None:
        widths = self._widths(stage, box.w)
        starts = self._starts(box.x, box.w, widths)
        for child, x, wide in zip(self.children, starts, widths, strict=False):
            tall = min(child.fixed_height or box.h, box.h)
            child.draw(stage, Box(x, box.y + (box.h - tall) / 2, wide, tall))


class Column(_Line):
    """From the top down, and centred. A child is as wide as it, unless its width is fixed."""

    def natural_width(self, stage: Stage) -> float:
        return max((child.width(stage) for child in self.children), default=0)

    def natural_height(self, stage: Stage, width: float) -> float:
        return (
            sum(child.height(stage, _within(child, width)) for child in self.children) + self._gaps
        )

    def draw(self, stage: Stage, box: Box) -> None:
        wanted = [0 if c.share else c.height(stage, _within(c, box.w)) for c in self.children]
        heights = _divide(box.h - self._gaps, wanted, self.children)
        starts = self._starts(box.y, box.h, heights)
        for child, y, tall in zip(self.children, starts, heights, strict=False):
            wide = _within(child, box.w)
            child.draw(stage, Box(box.x + (box.w - wide) / 2, y, wide, tall))


def _within(child: Widget, width: float) -> float:
    return min(child.fixed_width or width, width)


class Stack(Widget):
    """One over another, each in the whole box."""

    def __init__(self, *children: Widget | None) -> None:
        self.children = [child for child in children if child is not None]

    def natural_width(self, stage: Stage) -> float:
        return max(child.width(stage) for child in self.children)

    def natural_height(self, stage: Stage, width: float) -> float:
        return max(child.height(stage, width) for child in self.children)

    def draw(self, stage: Stage, box: Box) -> None:
        for child in self.children:
            child.draw(stage, box)


class Panel(Widget):
    """A margin round a widget, on a ground if one is given."""

    def __init__(self, art: Art | None, child: Widget, padding: float | Point = GAP) -> None:
        self.art, self.child = art, child
        self.padding = padding if isinstance(padding, tuple) else (padding, padding)

    def natural_width(self, stage: Stage) -> float:
        return self.child.width(stage) + 2 * self.padding[0]

    def natural_height(self, stage: Stage, width: float) -> float:
        return self.child.height(stage, width - 2 * self.padding[0]) + 2 * self.padding[1]

    def draw(self, stage: Stage, box: Box) -> None:
        if self.art:
            stage.fill(self.art, box)
        self.child.draw(stage, box.inset(*self.padding))


class Custom(Widget):
    """Draws as it likes in the box that it is given."""

    def __init__(self, paint: Callable[[Stage, Box], object]) -> None:
        self._paint = paint

    def draw(self, stage: Stage, box: Box) -> None:
        self._paint(stage, box)


def bar(left: Widget | None, middle: Widget | None, right: Widget | None) -> Row:
    """One at each end, and one in the very middle."""
    return Row(Row(left, space(), gap=0).grow(), middle, Row(space(), right, gap=0).grow())


def grid(cells: Sequence[Widget], columns: int, rows: int, gap: float = GAP) -> Column:
    """Cells of one size, row by row."""
    every = [*cells, *(Widget() for _ in range(columns * rows - len(cells)))]
    lines = (every[row * columns :][:columns] for row in range(rows))
    return Column(
        *(Row(*(cell.grow() for cell in line), gap=gap).grow() for line in lines), gap=gap
    )
