"""Gets the game's own scenery out of the way of a new stretch of road."""

import cmath
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.objects import Placed, PlacedCourse, objects_of
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Line,
    Oval,
    as_line,
    as_point,
    resampled,
)
from tabletop.games.kingkobold.board.editing.scenery import scale_of, sort_in
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK

# What a road runs over, or what lies behind everything.
_STAYS = re.compile(r"bridge|glow$|wall|aurora|waterfall|lava-stones|tracks|stars$|fireflies")
_SMALL = 300  # The longer side of what may be removed, on a map of the usual scale.
_ROOM = 0.36  # Gaps, from the middle of the road to a picture.
_SOLID = 0.42  # Half of the part of a picture that isn't clear, as a share of its size.
_NO_GROUND = ("sunlight", "shade")


def clear_the_way(
    course: PlacedCourse, new: Iterable[Sequence[Point]], ends: Sequence[int]
) -> None:
    """Of these lines, and of START and the Ruby if their numbers are among `ends`.

    A picture steps aside if there is room on ground like its own. If not, a small one goes.
    """
    site = _Site(course)
    covered = [spot for line in new for spot in site.dense(line)]
    covered += [spot for end in ends for spot in site.under(end)]
    for placed in site.scenery:
        if not placed.picture or _STAYS.search(placed.picture):
            continue
        if _touches(site.oval(placed), covered):
            is_small = max(placed.size) <= _SMALL * site.scale
            if (spot := site.place_for(placed, is_small)) is not None:
                placed.move_to(as_point(spot))
                sort_in(placed)
                site.standing[placed] = site.oval(placed, 0)
            elif is_small and not placed.has_notes:
                placed.remove()
                del site.standing[placed]


def _touches(oval: Oval, spots: Line) -> bool:
    reach = max(oval.across, oval.down)
    return any(abs(spot - oval.centre) < reach and oval.holds(spot) for spot in spots)


class _Site:
    def __init__(self, course: PlacedCourse) -> None:
        self.course, self.doc, self.gap = course, course.doc, course.gap
        self.scale = scale_of(self.doc)
        self.scenery = [each for each in objects_of(self.doc) if each.is_scenery]
        self.standing = {
            each: self.oval(each, 0) for each in self.scenery if not _STAYS.search(each.picture)
        }

    def dense(self, line: Sequence[Point]) -> Line:
        return resampled(as_line(line), self.gap / 3)

    def under(self, number: int) -> Line:
        """Spots all over START or the shrine."""
        end = self.course.ordered[number]
        width, height = end.prop.size if end.prop else (2 * self.gap, 2 * self.gap)
        shares = (-0.3, -0.15, 0, 0.15, 0.3)
        return [
            complex(*end.centre) + complex(x * width, y * height) for x in shares for y in shares
        ]

    def oval(self, placed: Placed, room: float = _ROOM) -> Oval:
        across, down = (max(1, side * _SOLID + room * self.gap) for side in placed.size)
        return Oval(complex(*placed.centre), across, down)

    @cached_property
    def _course_spots(self) -> Line:
        trails = (square.shortcut.trail for square in self.course.squares if square.shortcut)
        lines = (self.dense(line) for line in (self.course.line, *trails))
        return [spot for line in (*lines, self.under(0), self.under(-1)) for spot in line]

    @cached_property
    def _ground(self) -> list[dict[tuple[int, int], int]]:
        shown = (each.node for each in self.doc.layers("layer") if each.placing.visible)
        return [self.doc.cells(node) for node in shown if node.get("name") not in _NO_GROUND]

    def _ground_at(self, foot: complex) -> list[int | None]:
        """For each layer, its level there: a sea's beach is not its water."""
        cell = math.floor(foot.real / self.doc.cell[0]), math.floor(foot.imag / self.doc.cell[1])
        tiles = (self.doc.tilesets.tile(cells.get(cell, 0)) for cells in self._ground)
        return [tile.number // BLOCK if tile else None for tile in tiles]

    def place_for(self, placed: Placed, is_small: bool) -> complex | None:
        wide, own = self.oval(placed, _ROOM + 0.05), self.oval(placed, 0)
        farthest = (1.6 if is_small else 4) * self.gap
        reach = farthest + max(wide.across, wide.down)
        road = [spot for spot in self._course_spots if abs(spot - own.centre) < reach]
        # A large picture may cover a small one, as it would otherwise stay on the road.
        others = [
            Oval(oval.centre, 0.7 * (oval.across + own.across), 0.7 * (oval.down + own.down))
            for each, oval in self.standing.items()
            if each is not placed and (is_small or oval.across > own.across / 2)
        ]
        others = [each for each in others if abs(each.centre - own.centre) < reach + each.across]
        (width, height), foot = self.doc.size, 0.9j * own.down
        ground = self._ground_at(own.centre + foot)
        for spot in _around(own.centre, self.gap / 4, farthest):
            if (
                own.across < spot.real < width - own.across
                and own.down < spot.imag < height - own.down
                and not _touches(wide._replace(centre=spot), road)
                and not any(other.holds(spot) for other in others)
                and self._ground_at(spot + foot) == ground
            ):
                return spot
        return None


def _around(centre: complex, step: float, farthest: float) -> Iterator[complex]:
    """The nearest first."""
    for ring in range(1, round(farthest / step) + 1):
        for turn in range(12):
            yield centre + cmath.rect(ring * step, (turn + ring / 2) * math.tau / 12)
