"""A board's land on the stage, at the window's own size."""

import math

from pygame import Rect, Surface, transform

from tabletop.games.kingkobold.ui.land import LandPicture, land_colour
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.render_cache import Painting
from tabletop.ui.paint.shapes import Wash
from tabletop.ui.widgets.stage import Stage

COARSEST = 0.35  # Of the pixels needed across. A coarser picture doesn't stand in for a land.


class PaintedLand:
    """While it is painted, the same board at another size stands in, or else the frame waits."""

    def __init__(self, layout: BoardLayout, without: frozenset[int]) -> None:
        self._land = LandPicture(layout, without)
        self._layout = layout
        self._scaled: tuple[object, Surface] | None = None

    def draw(self, stage: Stage) -> None:
        world = self._layout.world
        pixels = round(world.w * stage.scale), round(world.h * stage.scale)
        if painted := stage.cache.painted(self._land, pixels, stage.scale):
            stage.cache.held[self] = painted  # So that zooming back paints nothing.
            self._scaled = None
            stage.put(painted, world.centre)
            return
        stage.cache.held.pop(self, None)
        needed = self._layout.zoom * stage.scale

        def worth(other: Painting, picture: Surface) -> float:
            if not (isinstance(other, LandPicture) and other.same_board(self._land)):
                return 0
            share = other.layout.zoom * picture.width / other.layout.world.w / needed
            return min(share, 1 / share) if share >= COARSEST else 0

        other, picture = stage.cache.paintings.best(worth) or (None, None)
        if isinstance(other, LandPicture) and picture:
            self._stand_in(stage, other.layout, picture)
        else:
            stage.unfinished = True

    def _stand_in(self, stage: Stage, other: BoardLayout, picture: Surface) -> None:
        """Only the part that is in the window is scaled."""
        layout, density = self._layout, picture.width / other.world.w
        left, top = stage.to_pixel(layout.place(other.on_map((0, 0))))
        by = layout.zoom * stage.scale / (other.zoom * density)
        whole = _pixels(stage, layout.world).clip((0, 0), stage.pixels)
        x, y = math.floor((whole.x - left) / by), math.floor((whole.y - top) / by)
        size = math.ceil(whole.w / by) + 1, math.ceil(whole.h / by) + 1
        part = picture.get_rect().clip((x, y), size)
        shown = Rect(
            [round(n) for n in (left + part.x * by, top + part.y * by, part.w * by, part.h * by)]
        )
        if not shown.contains(whole):  # The other may have less ground round the map.
            ground = Wash(land_colour(layout.board.land))
            stage.strokes.append((stage.cache.picture(ground, *whole.size, 1), *whole.topleft, 255))
        if not (part and shown):
            return
        if self._scaled is None or self._scaled[0] != (picture, part, shown.size):
            scale = transform.smoothscale if by > 0.6 else transform.scale
            self._scaled = (picture, part, shown.size), scale(picture.subsurface(part), shown.size)
        stage.strokes.append((self._scaled[1], shown.x, shown.y, 255))


def _pixels(stage: Stage, box: Box) -> Rect:
    x, y = stage.to_pixel((box.x, box.y))
    return Rect(round(x), round(y), round(box.w * stage.scale), round(box.h * stage.scale))
