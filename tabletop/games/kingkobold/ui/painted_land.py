"""A board's land on the stage, at the window's own size."""

from pygame import Surface

from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.ui.widgets.stage import Stage


class PaintedLand:
    def __init__(self, layout: BoardLayout, without: frozenset[int]) -> None:
        self._land = LandPicture(layout, without)
        self._world = layout.world
        # Kept here, as a big board's would crowd all else out of the render cache.
        self._painted: Surface | None = None

    def draw(self, stage: Stage) -> None:
        pixels = round(self._world.w * stage.scale), round(self._world.h * stage.scale)
        if self._painted is None or self._painted.size != pixels:
            self._painted = None
            self._painted = self._land.render(stage.cache, pixels, stage.scale)
        stage.put(self._painted, self._world.centre)
