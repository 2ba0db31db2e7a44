"""Stands scenery on a new board: the largest first, then groves, and small things between."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from tabletop.base.geometry import Point, evenly
from tabletop.games.kingkobold.board.editing.catalogue import SCENERY, Role
from tabletop.games.kingkobold.board.editing.surprise.habits import COMPANIONS, MOST, TOGETHER
from tabletop.games.kingkobold.board.editing.surprise.landscape import Landscape, Zone
from tabletop.games.kingkobold.board.editing.surprise.plot import Item, Plot
from tabletop.games.kingkobold.board.editing.surprise.route import HALF_ROAD, HALF_TRAIL
from tabletop.games.kingkobold.board.editing.surprise.shapes import BOARD, Shape

_LARGE, _SMALL = (1.28, 1.14, 1), (0.88, 0.76)  # A sight takes the largest scale that fits.
# Corners of the grid, in a zone's free room, for each grove and for each group of small things.
_PER_GROVE, _PER_FILLER = 36, 19
_MOST_OF = {"grove": 15, "filler": 8}


class Planting:
    def __init__(self, chance: Random, scene: Landscape) -> None:
        self._chance, self._scene, self.plot = chance, scene, Plot()
        route, clear = scene.route, self.plot.kept_clear
        clear.add_line([at for at, _ in evenly(route.line, 30)], HALF_ROAD + 6)
        clear.add(route.start)
        clear.add(route.ruby)
        for trail in route.trails():
            clear.add_line([at for at, _ in evenly(trail, 24)], HALF_TRAIL + 6)
        self._room = ~(route.road() | route.byways()) & Shape.of(BOARD.depth)
        self._zones = scene.zones()
        self._dry = scene.inland & ~scene.water
        self._sights: list[Item] = []

    def plant(self) -> list[Point]:
        """Returns where the landmarks stand."""
        scene, chance = self._scene, self._chance
        self._beside(scene.theme.home, scene.yard.at(0.5, 0.9), (*_LARGE[1:], *_SMALL))
        self._sight(scene.theme.home, Zone(scene.theme.ground, self._dry))
        for role in ("landmark", "character"):
            for zone in self._zones:
                names = _named(zone, role)
                for name in chance.sample(names, len(names)) if role == "character" else names:
                    self._sight(name, zone)
        self._reeds()
        for zone in self._zones:
            self._groves(zone)
        for zone in self._zones:
            self._fillers(zone)
        return [item.foot for item in self._sights if SCENERY[item.name].role == "landmark"]

    def _sight(self, name: str, zone: Zone) -> None:
        """In the middle of a bay, and away from the other sights."""
        if any(item.name == name for item in self._sights):
            return
        # What belongs on the ground would sooner stray into a region than be small.
        is_free = zone.region is self._scene.theme.ground
        tries = [(zone.shape, _LARGE), *[(self._dry, _LARGE)] * is_free, (zone.shape, _SMALL)]
        (width, height), flipped = SCENERY[name].size, self._turned(name)
        for ground, scales in tries:
            spots = self._bays(ground, width, height)
            sizes = ((width * scale, height * scale) for scale in scales)
            if self._first_of(
                (Item(name, at, size, flipped) for size in sizes for at in spots), ground
            ):
                return

    def _bays(self, ground: Shape, width: float, height: float) -> list[Point]:
        """The best places first."""
        room = self._room & ground.grown(0.3 * height)
        spots = room.corners_within(0.3 * min(width, height))

        def worth(at: Point) -> float:
            apart = min((math.dist(at, item.centre) for item in self._sights), default=0)
            central = min(room.at(at), 0.6 * max(width, height) + 30)
            return central + 0.3 * min(apart, 520) + 0.25 * min(BOARD.depth(at), 350)

        return sorted(spots, key=lambda at: -worth(at) - self._chance.uniform(0, 25))[:220]

    def _beside(self, name: str, foot: Point, scales: Sequence[float], reach: float = 200) -> None:
        steps = range(-int(reach), int(reach) + 1, 28)
        ring = sorted(
            ((x, y) for x in steps for y in steps), key=lambda at: math.hypot(at[0], 2 * at[1])
        )
        for scale in scales:
            items = (
                Item.standing(name, (foot[0] + x, foot[1] + y), scale)
                for x, y in ring
                if abs(y) < 150
            )
            if self._first_of(items, self._dry):
                return

    def _first_of(self, items: Iterable[Item], ground: Shape) -> bool:
        if not (item := next((each for each in items if self.plot.fits(each, ground)), None)):
            return False
        self.plot.add(item)
        self._sights.append(item)
        self._room &= ~Shape.of(item.box.depth)
        for name in COMPANIONS.get(item.name, "").split():
            self._beside(name, item.foot, (0.95, 0.8), item.size[0] / 2 + 130)
        return True

    def _turned(self, name: str) -> bool:
        return SCENERY[name].role != "landmark" and self._chance.random() < 0.4

    def _spots(self, zone: Zone) -> list[Point]:
        spots = (zone.shape & self._room).corners_within(10)
        self._chance.shuffle(spots)
        return spots

    def _groves(self, zone: Zone) -> None:
        """They are thickest by the board's edge, which frames the road."""
        chance, names, spots = self._chance, _named(zone, "grove"), self._spots(zone)
        left = math.ceil(len(spots) / _PER_GROVE) * (3 if names == ["meadow-wheat"] else 1)
        seeds: list[Point] = []
        for x, y in spots if names else ():
            if len(seeds) < left and all(math.dist((x, y), seed) > 200 for seed in seeds):
                name = chance.choice(names)
                many = chance.randint(4, 8) if BOARD.depth((x, y)) < 380 else chance.randint(2, 4)
                many = TOGETHER.get(name, many)
                seeds += [(x, y)] * self._group(
                    name, (x, y), many, zone.shape, crowded=name != "sheep"
                )

    def _fillers(self, zone: Zone) -> None:
        chance, names, spots = self._chance, _named(zone, "filler"), self._spots(zone)
        seeds: list[Point] = []
        for at in spots if names else ():
            if len(seeds) < len(spots) / _PER_FILLER and all(math.dist(at, s) > 170 for s in seeds):
                name, many = chance.choice(names), chance.choice((1, 1, 2))
                seeds += [at] * self._group(name, at, many, zone.shape)

    def _reeds(self) -> None:
        scene = self._scene
        if scene.theme.lake.kind == "water" and scene.theme.setting != "cavern":
            bank = (scene.water.grown(70) & self._dry).corners_within(16)
            for at in self._chance.sample(bank, len(bank) // 5):
                self._group("meadow-reeds", at, 1, self._dry)

    def _group(self, name: str, at: Point, many: int, ground: Shape, crowded: bool = False) -> bool:
        """Each stands next to one before it. Returns whether there was room for any."""
        chance, width = self._chance, SCENERY[name].size[0]
        feet: list[Point] = []
        there = sum(item.name == name for item in self.plot.items)
        many = min(many, MOST.get(name, _MOST_OF[SCENERY[name].role]) - there)
        for tries in range(5 * many):
            # One straight behind another would look stacked on it.
            (x, y), turn = (
                chance.choice(feet or [at]),
                chance.uniform(-1, 1) + chance.choice((0, math.pi)),
            )
            off = width * (chance.uniform(0.7, 1) if crowded else 1.15) if feet else 20
            foot = x + off * math.cos(turn), y + off * math.sin(turn)
            item = Item.standing(name, foot, chance.uniform(0.78, 1.08), chance.random() < 0.3)
            if self.plot.fits(item, ground, crowded):
                self.plot.add(item, crowded)
                feet.append(foot)
            if len(feet) == many or (tries > 1 and not feet):
                break
        return bool(feet)


def _named(zone: Zone, role: Role) -> list[str]:
    return [name for name in zone.region.scenery.split() if SCENERY[name].role == role]
