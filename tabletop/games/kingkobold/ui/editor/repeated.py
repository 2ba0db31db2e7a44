"""Spares the frames of a gesture the laying out of buttons that can't change meanwhile."""

from collections.abc import Callable

from tabletop.ui.input.pointer import Hotspot
from tabletop.ui.paint.canvas import Stroke
from tabletop.ui.widgets.stage import Stage


class Repeated:
    def __init__(self) -> None:
        self._last: tuple[object, list[Stroke], list[Hotspot]] = None, [], []

    def draw(self, stage: Stage, draw: Callable[[], None], state: object) -> None:
        """While `state` is the same, and not None, what `draw` last listed is used again."""
        now = None if state is None or stage.speaking else (state, stage.pixels, stage.scale)
        if now is not None and now == self._last[0]:
            stage.strokes += self._last[1]
            stage.hotspots += self._last[2]
            return
        strokes, hotspots = len(stage.strokes), len(stage.hotspots)
        draw()
        self._last = now, stage.strokes[strokes:], stage.hotspots[hotspots:]
