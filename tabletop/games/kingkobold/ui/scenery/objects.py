"""Which of a board's objects are scenery, and which of those can be drawn apart from the land."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from tabletop.base.geometry import evenly
from tabletop.games.kingkobold.board.model import Prop, Road, TileLayer
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.ui.paint.box import Box

MOST_APART = 80
MOST_ON_TOP = 5  # Of the things that must be drawn apart only because they lie over another.
ROAD_REACH = 20
LEAST_SIDE, LONGEST_SIDE = 4, 900  # What is smaller or larger is left alone.


class Thing(NamedTuple):
    number: int
    picture: str
    box: Box
    flipped: bool
    plain: bool  # A whole shipped picture, upright and in its own colours, above all the tiles.

    @property
    def name(self) -> str:
        return self.picture.partition("/")[2]

    @property
    def body(self) -> Box:
        """Without the picture's clear margin."""
        return self.box.inset(0.1 * self.box.w, 0.08 * self.box.h)


def things_on(layout: BoardLayout) -> list[Thing]:
    """In the order in which they are painted. Each has the number of its layer."""
    land = layout.board.land
    ground = max((n for n, it in enumerate(land.layers) if isinstance(it, TileLayer)), default=-1)
    things = []
    for number, layer in enumerate(land.layers):
        if isinstance(layer, Prop):
            tile = land.tiles[layer.tile]
            changed = tile.area or tile.tint or tile.flips.strip("h") or layer.angle
            shipped = tile.picture.startswith("map/") and number > ground
            box = layout.box_of(layer)
            fits = min(box.size) >= LEAST_SIDE and max(box.size) <= LONGEST_SIDE
            plain = shipped and fits and not changed and layer.opacity == 1
            things.append(Thing(number, tile.picture, box, bool(tile.flips), plain))
    return things


def drawn_apart(layout: BoardLayout, things: list[Thing], wanted: list[Thing]) -> list[Thing]:
    """Those of `wanted` that look the same if drawn after the land, and all that lies on them."""
    under_road = _road_test(layout)
    bodies = [(thing, thing.body) for thing in things]
    apart: dict[int, Thing] = {}
    for first in wanted[: 2 * MOST_APART]:
        pile = [first]
        for thing in pile:
            if not thing.plain or len(pile) > 1 + MOST_ON_TOP or under_road(thing):
                break
            own, later = thing.body, (each for each in bodies if each[0].number > thing.number)
            on_top = (it for it, body in later if own.touches(body) and it not in pile)
            pile += list(islice(on_top, MOST_ON_TOP + 1))
        else:
            if len(apart) + len(pile) <= MOST_APART:
                apart |= {thing.number: thing for thing in pile}
    return sorted(apart.values())


def _road_test(layout: BoardLayout) -> Callable[[Thing], bool]:
    road, reach = layout.board.land.layers.index(Road()), ROAD_REACH * layout.unit
    # Points along the road and the trails, sorted into a grid, as a long board has thousands.
    cell, grid = 8 * reach, dict[tuple[int, int], list[tuple[float, float]]]()
    for line in (layout.path, *layout.trails.values()):
        for at, _ in evenly(line, reach):
            grid.setdefault((int(at[0] // cell), int(at[1] // cell)), []).append(at)

    def under_road(thing: Thing) -> bool:
        box = thing.body.grown(reach / 2)
        columns = range(int(box.x // cell), int(box.right // cell) + 1)
        rows = range(int(box.y // cell), int(box.bottom // cell) + 1)
        points = (at for x in columns for y in rows for at in grid.get((x, y), ()))
        return thing.number < road and any(map(box.holds, points))

    return under_road
