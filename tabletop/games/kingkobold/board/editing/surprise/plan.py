"""A whole new board, before it is written into a map."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tabletop.base.geometry import Point, along, length_of
from tabletop.games.kingkobold.board.editing.catalogue import shipped_tiles
from tabletop.games.kingkobold.board.editing.surprise import trimmings
from tabletop.games.kingkobold.board.editing.surprise.landscape import Landscape
from tabletop.games.kingkobold.board.editing.surprise.planting import Planting
from tabletop.games.kingkobold.board.editing.surprise.plot import Item
from tabletop.games.kingkobold.board.editing.surprise.roads import FAMILIES, RUBY_ROOM, make_road
from tabletop.games.kingkobold.board.editing.surprise.route import Route, pick_shortcuts, pick_stars
from tabletop.games.kingkobold.board.editing.surprise.shapes import Rect, Shape
from tabletop.games.kingkobold.board.editing.surprise.themes import Theme

_GAP = 142
_TRIES = 8
_START = 300, 208


class Plan(NamedTuple):
    route: Route
    stars: list[int]
    land: dict[str, Shape]  # By the layers' names, from the bottom up.
    scenery: list[Item]  # From the back.


def make_plan(chance: Random, theme: Theme) -> Plan:
    scene = next(each for each in _landscapes(chance, theme) if each.is_sound)
    route = scene.route
    taken = [n for pair in route.shortcuts for n in pair]
    stars, planting = pick_stars(chance, len(route.squares), taken), Planting(chance, scene)
    bridges = list(trimmings.bridges(scene, planting.plot))
    behind = list(trimmings.surroundings(chance, scene, planting.plot))
    clearings = planting.plant()
    standing = sorted(planting.plot.items, key=lambda item: item.box.bottom)
    return Plan(route, stars, scene.layers(clearings), [*behind, *bridges, *standing])


def _landscapes(chance: Random, theme: Theme) -> Iterator[Landscape]:
    """A family of roads gets several tries, or the easiest would be nearly all that is seen."""
    while True:
        family = chance.choice(FAMILIES)
        for _ in range(_TRIES):
            apart = 500 if theme.setting == "islets" else chance.uniform(400, 470)
            line = make_road(chance, family, theme.frame, apart)
            if line and len((route := _route(chance, theme, line)).shortcuts) > 1:
                yield Landscape(chance, theme, route)


def _route(chance: Random, theme: Theme, line: list[Point]) -> Route:
    natural, (x, y) = shipped_tiles()[theme.ruby].size, line[-1]
    scale = min(room / side for room, side in zip(RUBY_ROOM, natural, strict=True))
    width, height = natural[0] * scale, natural[1] * scale
    shrine = Rect.around((x, y - 0.38 * height), (width, height))
    start, length = Rect.around(line[0], _START), length_of(line)
    steps = range(0, round(length), 8)
    first = next(far for far in steps if start.depth(along(line, far)) < -48)
    last = next(far for far in steps[::-1] if shrine.depth(along(line, far)) < -30)
    gaps = round((last - first) / _GAP)
    squares = [along(line, first + (last - first) * n / gaps) for n in range(gaps + 1)]
    route = Route(line, squares, start, shrine)
    avoided = route.ends() | Shape.of(route.yard().depth)
    wanted, longest = (
        chance.choice((2, 3, 3, 4)),
        11 if theme.setting == "islets" else len(squares) // 3,
    )
    return route._replace(shortcuts=pick_shortcuts(chance, route, avoided, wanted, longest))
