"""A whole new board, before it is written into a map."""

from random import Random
from typing import NamedTuple

from tabletop.base.geometry import along, length_of
from tabletop.games.kingkobold.board.editing.catalogue import shipped_tiles
from tabletop.games.kingkobold.board.editing.surprise import trimmings
from tabletop.games.kingkobold.board.editing.surprise.landscape import Landscape
from tabletop.games.kingkobold.board.editing.surprise.planting import Planting
from tabletop.games.kingkobold.board.editing.surprise.plot import Item
from tabletop.games.kingkobold.board.editing.surprise.roads import RUBY_ROOM, make_road
from tabletop.games.kingkobold.board.editing.surprise.route import Route, pick_shortcuts, pick_stars
from tabletop.games.kingkobold.board.editing.surprise.shapes import Rect, Shape
from tabletop.games.kingkobold.board.editing.surprise.themes import Theme

GAP = 142
_START = 300, 208


class Plan(NamedTuple):
    route: Route
    stars: list[int]
    land: dict[str, Shape]  # By the layers' names, from the bottom up.
    scenery: list[Item]  # From the back.


def make_plan(chance: Random, theme: Theme) -> Plan:
    scene = None
    while not (scene and scene.is_sound):
        route = _route(chance, theme)
        scene = Landscape(chance, theme, route) if len(route.shortcuts) > 1 else None
    taken = [n for pair in route.shortcuts for n in pair]
    stars, planting = pick_stars(chance, len(route.squares), taken), Planting(chance, scene)
    bridges = list(trimmings.bridges(scene, planting.plot))
    behind = list(trimmings.surroundings(chance, scene, planting.plot))
    clearings = planting.plant()
    standing = sorted(planting.plot.items, key=lambda item: item.box.bottom)
    return Plan(route, stars, scene.layers(clearings), [*behind, *bridges, *standing])


def _route(chance: Random, theme: Theme) -> Route:
    is_parted = theme.setting == "islets"
    line = make_road(chance, theme.frame, 520 if is_parted else chance.uniform(400, 470))
    natural, (x, y) = shipped_tiles()[theme.ruby].size, line[-1]
    scale = min(room / side for room, side in zip(RUBY_ROOM, natural, strict=True))
    width, height = natural[0] * scale, natural[1] * scale
    shrine = Rect.around((x, y - 0.38 * height), (width, height))
    start, length = Rect.around(line[0], _START), length_of(line)
    steps = range(0, round(length), 8)
    first = next(far for far in steps if start.depth(along(line, far)) < -48)
    last = next(far for far in steps[::-1] if shrine.depth(along(line, far)) < -30)
    gaps = round((last - first) / GAP)
    squares = [along(line, first + (last - first) * n / gaps) for n in range(gaps + 1)]
    route = Route(line, squares, start, shrine)
    avoided = route.ends() | Shape.of(route.yard().depth)
    wanted, longest = chance.choice((2, 3, 3, 4)), 11 if is_parted else len(squares) // 3
    return route._replace(shortcuts=pick_shortcuts(chance, route, avoided, wanted, longest))
