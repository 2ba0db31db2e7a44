"""The land under the road and the scenery. It is painted again only when its own layers change."""

import math
from collections.abc import Hashable
from copy import copy

from pygame import Rect, Surface, transform

from tabletop.games.kingkobold.board.model import Board, Land, Prop, Road, Square, TileLayer
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.stage import Stage


class _GroundPicture(LandPicture, frozen=True):
    @property
    def content(self) -> Hashable:
        """`Ground` knows when it has changed, so no frame need digest it."""
        return self.layout


class Ground:
    """Its last picture stays, at any size, until the next is painted."""

    def __init__(self) -> None:
        self.wanted = self.shown = 0  # Each land that it is given has the next number.
        self.picture: Surface | None = None
        self._content: object = None
        self._board: Board | None = None
        self._paintings: dict[tuple[int, int], LandPicture] = {}

    def follow(self, land: Land, layers: list[TileLayer | Prop], tiles: int, bounds: Box) -> None:
        """Those layers use no more than the first so many of the land's tiles."""
        grid = land.columns, land.rows, land.cell, land.colour, land.tiles[:tiles]
        if (content := (grid, layers, land.order, bounds)) == self._content:
            return
        self._content, self._paintings = content, {}
        self.wanted += 1
        over = -bounds.x, -bounds.y, bounds.right - land.size[0], bounds.bottom - land.size[1]
        left, up, right, down = (max(0.0, side) for side in over)
        bare = copy(land)  # A new one would check every cell again.
        bare.layers, bare.beyond = [Road(), *layers], (left, up, right, down)
        # A layout makes room for its squares, so these lie in the very middle.
        ends = [bounds.centre, (bounds.centre[0] + 1e-3, bounds.centre[1])]
        self._board = Board([Square("start", ends[0]), Square("ruby", ends[1])], ends, bare)

    def ask(self, stage: Stage, size: tuple[int, int]) -> None:
        """In each frame, for the whole land at so many pixels."""
        assert self._board is not None
        if size not in self._paintings:
            layout = BoardLayout(self._board, area=Box(0, 0, *size))
            self._paintings[size] = _GroundPicture(layout, without=frozenset({0}))
        if painted := stage.cache.painted(self._paintings[size], size, 1):
            self.picture, self.shown = painted, self.wanted


def part_of(picture: Surface, whole: tuple[int, int], area: Rect) -> Surface:
    """A new surface of that area, as it would be if the picture were of the size `whole`."""
    part = Surface(area.size, 0, 32)
    if picture.size == whole:
        part.blit(picture, (0, 0), area)
        return part
    across, down = picture.width / whole[0], picture.height / whole[1]
    left, top = math.floor(area.x * across), math.floor(area.y * down)
    size = math.ceil(area.right * across) - left, math.ceil(area.bottom * down) - top
    if source := picture.get_rect().clip((left, top), size):
        shown = math.ceil(source.w / across), math.ceil(source.h / down)
        at = round(left / across) - area.x, round(top / down) - area.y
        scaled = transform.smoothscale(picture.subsurface(source), shown)
        scaled.set_alpha(None)
        part.blit(scaled, at)
    return part
