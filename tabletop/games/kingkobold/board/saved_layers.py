"""A save holds every picture on a board as a prop. This tells which of them were something more."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tabletop.content.pictures import OWN
from tabletop.games.kingkobold.board.model import Land, Prop, Road, TileLayer
from tabletop.games.kingkobold.board.reach import ImageLayer
from tabletop.games.kingkobold.board.tmx import Placing

_NEAR = 0.01  # Pixels.


class Background(NamedTuple):
    """A picture of the user's that covers all the land."""

    prop: Prop


SavedLayer = TileLayer | Prop | Road | ImageLayer | Background


def layers_of(land: Land, squares: Collection[int]) -> Iterator[SavedLayer]:
    """`squares` has the `id` of each prop that is one."""

    def whole_picture(layer: TileLayer | Prop | Road) -> int | None:
        if not isinstance(layer, Prop) or layer.angle or id(layer) in squares:
            return None
        return None if land.tiles[layer.tile].area else layer.tile

    for tile, run in groupby(land.layers, whole_picture):
        layers = list(run)
        props = [each for each in layers if isinstance(each, Prop)]
        if tile is None:
            yield from layers
        elif any(repeats := _repeats(land, props)):
            yield _image_layer(land, props[0], repeats)
        else:
            yield from (_alone(land, prop) for prop in props)


def _edges(prop: Prop) -> list[float]:
    """Left, top, right and bottom."""
    return [prop.centre[n % 2] + prop.size[n % 2] * (n // 2 - 0.5) for n in range(4)]


def _repeats(land: Land, props: Sequence[Prop]) -> tuple[bool, bool]:
    """Across, and down: whether they stand edge to edge over all the land, and run on past it."""
    first, last = props[0], props[-1]
    counts = [len({prop.centre[axis] for prop in props}) for axis in (0, 1)]
    low, high, extent = _edges(first)[:2], _edges(last)[2:], land.extent
    is_grid = counts[0] * counts[1] == len(props) and all(
        abs(high[axis] - low[axis] - counts[axis] * prop.size[axis]) < _NEAR
        for axis in (0, 1)
        for prop in props
    )
    found = []
    for axis in (0, 1):
        past = extent[axis] - low[axis], high[axis] - extent[axis + 2]
        found.append(min(past) > -_NEAR and (counts[axis] > 1 or max(past) > _NEAR))
        is_grid = is_grid and (found[axis] or counts[axis] == 1)
    is_plain = is_grid and not land.tiles[first.tile].flips
    return is_plain and found[0], is_plain and found[1]


def _alone(land: Land, prop: Prop) -> SavedLayer:
    tile, edges = land.tiles[prop.tile], _edges(prop)
    covers = all(edges[n] < 1 and edges[n + 2] > land.size[n] - 1 for n in (0, 1))
    if covers and tile.picture.startswith(OWN):
        return Background(prop)
    # The land reaches out to the edge of an image layer, and of no object that is smaller than it.
    sides = zip(edges, land.extent, land.beyond or (0, 0, 0, 0), strict=True)
    is_reached = any(over and abs(edge - end) < _NEAR for edge, end, over in sides)
    if is_reached and not tile.flips and all(prop.size[n] <= land.size[n] for n in (0, 1)):
        return _image_layer(land, prop, (False, False))
    return prop


def _image_layer(land: Land, prop: Prop, repeats: tuple[bool, bool]) -> ImageLayer:
    (left, top, *_), (width, height) = _edges(prop), prop.size
    placing = Placing((left, top), prop.opacity, tint=land.tiles[prop.tile].tint)
    return ImageLayer(prop.tile, (max(1, round(width)), max(1, round(height))), placing, repeats)
