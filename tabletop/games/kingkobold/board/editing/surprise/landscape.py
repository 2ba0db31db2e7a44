"""Lays out a new board's land round its road."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from tabletop.base.geometry import Point, length_of
from tabletop.games.kingkobold.board.editing.spans import LONGEST
from tabletop.games.kingkobold.board.editing.surprise import waters
from tabletop.games.kingkobold.board.editing.surprise.route import Route
from tabletop.games.kingkobold.board.editing.surprise.shapes import (
    BOARD,
    EVERYWHERE,
    NOWHERE,
    Shape,
    blob,
    waves,
)
from tabletop.games.kingkobold.board.editing.surprise.themes import Region, Theme
from tabletop.games.kingkobold.board.terrain.ground import BAND

_HORIZON = 500
_MOUTH = 10  # How far a river runs on into the sea.
_SMALLEST_REGION = 110  # Cells.
# Layers that are tinted to be something else, with their kinds. No brush paints in them.
BACKDROPS = {"sky": "cave", "walls": "rock"}


class Zone(NamedTuple):
    region: Region
    shape: Shape  # As much of it as shows.


class Landscape:
    def __init__(self, chance: Random, theme: Theme, route: Route) -> None:
        self._chance, self.theme, self.route = chance, theme, route
        self.has_sea = theme.setting in ("island", "islets")
        road, self.yard = route.road(), route.yard()
        self._ends = route.byways() | Shape.of(self.yard.depth)
        self.land = self._land(road)
        self.inland = self.land.grown(-BAND) if self.has_sea else self.land
        self.water = self._water(road) if theme.setting != "islets" else NOWHERE
        self.wet = self.water | ~self.land if self.has_sea else self.water
        self._regions = list(self._spread_regions(road))

    @property
    def is_sound(self) -> bool:
        """Whether a bridge will span each water that the road meets, and all else is dry."""
        route, spans = self.route, list(waters.crossings(self.route, self.wet))
        spots = [route.start.at(0, 0.5), route.start.at(1, 0.5), *chain(*route.trails())]
        return (
            all(length_of(span) < LONGEST for span in spans)
            and all(self.wet.at(span[len(span) // 2]) > 25 for span in spans)
            and all(self.wet.at(at) < -40 for at in spots)
            and (self.theme.setting != "islets" or len(spans) > 2)
        )

    def _land(self, road: Shape) -> Shape:
        chance, route = self._chance, self.route
        match self.theme.setting:
            case "island":
                return waters.island(chance, route, self.yard)
            case "islets":
                return waters.islets(chance, route, self.yard)
            case "night":
                hills = Shape.of(lambda at: at[1] - _HORIZON).swollen(waves(chance, 1500, 70))
                return (hills | road.grown(110) | self._ends.grown(-60)).rounded(3)
            case "cavern":
                floor = Shape.of(BOARD.depth).grown(-170).swollen(waves(chance, 900, 90))
                return (floor | road.grown(90) | self._ends.grown(30)).rounded(5)
        return EVERYWHERE

    def _water(self, road: Shape) -> Shape:
        chance = self._chance
        if not (found := waters.lake(chance, ~road & ~self._ends & self.inland)):
            return NOWHERE
        lake, source = found
        avoided = self._ends | ~self.land if self.theme.setting == "night" else self._ends
        shore = self.land if self.has_sea else EVERYWHERE
        if course := waters.river(chance, self.route, source, avoided, shore):
            return (lake | waters.river_bed(chance, course)).rounded(1)
        return lake

    def _spread_regions(self, road: Shape) -> Iterator[tuple[Region, Shape]]:
        """Each lies round a wide bay, where its landmark can stand, and runs out to the edge."""
        chance, (first, *others) = self._chance, self.theme.regions
        regions = [first, *chance.sample(others, min(len(others), chance.choice((3, 3, 4))))]
        room = ~road & ~self._ends & ~self.water & self.inland & Shape.of(BOARD.depth)
        # START and the ground each keep a bay of their own.
        taken = [self.yard.centre]
        taken.append(self._bay(room, taken, 0))
        for region in regions:
            is_foothill = region.kind == "forest" and self.theme.setting == "night"
            x, y = site = self._bay(
                room, taken, 0.25 * is_foothill - 0.07 * (region.kind == "snow")
            )
            size = chance.uniform(0.9, 1.15) * (1.12 - 0.07 * len(regions))
            shape = blob(chance, site, 700 * size, 560 * size)
            if BOARD.depth(site) < 750:
                edges = (0, y), (BOARD.right, y), (x, 0), (x, BOARD.bottom)
                edge = min(edges, key=partial(math.dist, site))
                shape |= blob(chance, edge, 780 * size, 640 * size)
            for other in taken:
                shape &= ~blob(chance, other, 480, 400)
            # Shrinking it and growing it again leaves no thin scraps.
            shape = shape.grown(-90).rounded(5).grown(90)
            if len((shape & self.inland).corners_within()) > _SMALLEST_REGION:
                taken.append(site)
                yield region, (shape if self.has_sea else shape & self.land.grown(12)).rounded(5)

    @staticmethod
    def _bay(room: Shape, taken: Sequence[Point], downhill: float) -> Point:
        def worth(at: Point) -> float:
            apart = min(1200, *(math.dist(at, other) for other in taken))
            return min(room.at(at), 260) + 0.22 * apart + downhill * at[1] - 0.06 * BOARD.depth(at)

        return max(room.corners_within(40)[::2] or [BOARD.centre], key=worth)

    def zones(self) -> list[Zone]:
        """The lake and the sea come last."""
        theme, free, zones = self.theme, self.inland & ~self.water, []
        if self.theme.setting == "islets":
            free = self.land.grown(-BAND / 2)
        for region, shape in reversed(self._regions):
            zones.append(Zone(region, shape & free))
            free &= ~shape
        zones += [Zone(theme.ground, free), Zone(theme.lake, self.water & self.inland)]
        return zones + [Zone(Region("sea", theme.sea), ~self.land)] * self.has_sea

    def layers(self, clearings: Sequence[Point]) -> dict[str, Shape]:
        """By their names, from the bottom up."""
        theme, chance = self.theme, self._chance
        backdrop = {"night": "sky", "cavern": "walls"}.get(theme.setting)
        layers = {backdrop: EVERYWHERE} if backdrop else {}
        layers[theme.ground.kind] = self.land if backdrop else EVERYWHERE
        for region, shape in self._regions:
            names = list(layers)
            if region.kind in layers:
                # Its layer is there already, so those above must let it show.
                layers |= {
                    name: layers[name] & ~shape for name in names[names.index(region.kind) + 1 :]
                }
                shape = (layers[region.kind] | shape.grown(20)).rounded(1)
            layers[region.kind] = shape
        light = NOWHERE
        for at in clearings:
            light |= blob(chance, at, chance.uniform(260, 380), chance.uniform(130, 180))
        layers["sunlight"] = (light & self.inland.grown(-30)).rounded(1)
        fresh = {
            theme.lake.kind: self.water & self.land.grown(_MOUTH) if self.has_sea else self.water
        }
        sea = {"sea": ~self.land} if self.has_sea else {}
        # A river runs over the beach, where lava ends at it.
        return layers | (sea | fresh if "water" in fresh else fresh | sea)
