"""As many whole rows as fit, with a bar when there are more. The wheel and arrows scroll it."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import GOLD, INK
from tabletop.ui.widgets.stage import Stage

BAR = 60  # Its width, and the size of its two buttons.
GREY = "#8a7f9a60"


class ScrollList(Widget):
    def __init__(
        self, key: Hashable, scroll: Scroll, rows: Sequence[Widget], gap: float = 12
    ) -> None:
        self.key, self.scroll, self.rows, self.gap = key, scroll, rows, gap

    def natural_height(self, stage: Stage, width: float) -> float:
        return sum(row.height(stage, width) + self.gap for row in self.rows) - self.gap

    def _fitting(self, stage: Stage, rows: Iterable[Widget], box: Box) -> list[float]:
        """The heights of the first few. A row that is taller than the box is squeezed into it."""
        heights: list[float] = []
        for row in rows:
            height = min(row.height(stage, box.w), box.h)
            if sum(heights) + self.gap * len(heights) + height > box.h + 0.5:
                break
            heights.append(height)
        return heights

    def draw(self, stage: Stage, box: Box) -> None:
        scroll, rows, area = self.scroll, self.rows, box
        if len(self._fitting(stage, rows, box)) < len(rows):
            area = box._replace(w=box.w - BAR - 12)
        scroll.furthest = len(rows) - len(self._fitting(stage, reversed(rows), area))
        scroll.by(0)
        shown, y = rows[scroll.first :], area.y
        heights = self._fitting(stage, shown, area)
        for row, height in zip(shown, heights, strict=False):
            row.draw(stage, Box(area.x, y, area.w, height))
            y += height + self.gap
        if scroll.furthest:
            stage.scrolls.append((area, scroll))
            self._bar(stage, Box(box.right - BAR, box.y, BAR, box.h), max(1, len(heights) - 1))

    def _bar(self, stage: Stage, box: Box, leap: int) -> None:
        scroll, track = self.scroll, box.inset(20, BAR + 10)
        thumb = min(track.h / 2, max(48, track.h * (1 - scroll.furthest / len(self.rows))))
        travel = track.h - thumb

        def slide(at: Point) -> None:
            scroll.to(round((at[1] - track.y - thumb / 2) / travel * scroll.furthest))

        def step(way: int) -> None:
            scroll.by(way * leap)

        stage.hot((self.key, "bar"), track.inset(-20, 0), slide=slide, focusable=False)
        stage.fill(Pill(GREY), track)
        top = travel * scroll.first / scroll.furthest
        stage.fill(Pill(GOLD, 99, INK, 3), track.part(-4, top, track.w + 8, thumb))
        for way, y, says in (
            (-1, box.y, tr("Scroll up")),
            (1, box.bottom - BAR, tr("Scroll down")),
        ):
            place, press = Box(box.x, y, BAR, BAR), stage.with_sound("click", partial(step, way))
            hover = stage.hot((self.key, way), place, press, says=says)
            alpha = 1 if 0 <= scroll.first + way <= scroll.furthest else 0.35
            stage.image("menu/go", place.centre, 48, 1 + 0.15 * hover, angle=-90 * way, alpha=alpha)
