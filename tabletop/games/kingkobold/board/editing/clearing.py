"""Gets the game's own scenery out of a new road's way, and off ground that no longer suits it."""

import cmath
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.catalogue import SCENERY
from tabletop.games.kingkobold.board.editing.footing import Ground, feet
from tabletop.games.kingkobold.board.editing.looks import named_by_notes
from tabletop.games.kingkobold.board.editing.objects import Placed, PlacedCourse, objects_of
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Line,
    Oval,
    as_line,
    as_point,
    resampled,
)
from tabletop.games.kingkobold.board.editing.scenery import scale_of, sort_in
from tabletop.games.kingkobold.board.editing.spans import STYLES, span_of
from tabletop.games.kingkobold.board.terrain.patch import Window

# What a road runs over, or what lies behind everything.
_STAYS = re.compile(r"bridge|glow$|wall|aurora|waterfall|lava-stones|tracks|stars$|fireflies")
_SMALL = 300  # The longer side of what may be removed, on a map of the usual scale.
_ROOM = 0.36  # Gaps, from the middle of the road to a picture.
_SOLID = 0.42  # Half of the part of a picture that isn't clear, as a share of its size.
_ROOTED = re.compile(r"wall|waterfall|cave-spring")  # These are a part of the shore or the rock.
# How many gaps a stranded picture may go. What there is much of would only crowd the shore.
_FARTHEST = {"filler": 1.6, "grove": 3}
_FARTHEST_OF_ALL = 10


def clear_the_way(
    course: PlacedCourse, ground: Ground, new: Iterable[Sequence[Point]], ends: Sequence[int]
) -> None:
    """Of these lines, and of START and the Ruby if their numbers are among `ends`.

    A picture steps aside if there is room on ground like its own. If not, a small one goes.
    """
    site = _Site(course, ground)
    covered = [spot for line in new for spot in site.dense(line)]
    covered += [spot for end in ends for spot in site.under(end)]
    for placed in site.scenery:
        site.make_way(placed, covered)


def move_the_stranded(
    course: PlacedCourse, before: Ground, after: Ground, painted: Window, decks: Sequence[Point]
) -> None:
    """And what is under these spots of new bridges. What stood wrongly before is meant to."""
    site, named = _Site(course, after), named_by_notes(course.doc.root)
    covered, (across, down) = as_line(decks), course.doc.cell
    # The largest have the first pick of the room.
    for placed in sorted(site.scenery, key=lambda each: -math.prod(each.size)):
        (x, y), piece = placed.centre, SCENERY.get(placed.name)
        if not piece or placed.has_notes or placed.id in named:
            continue
        column, row = x / across - painted.left, (y + 0.4 * placed.size[1]) / down - painted.top
        is_near = -1 <= column <= painted.columns + 1 and -1 <= row <= painted.rows + 1
        if is_near and piece.footing != "anywhere" and not _ROOTED.search(piece.name):
            was, now = (list(_footholds(placed, each)(complex(x, y))) for each in (before, after))
            if not was[0]:
                continue
            if any(stood and not stands for stood, stands in zip(was, now, strict=True)):
                site.rehouse(placed, _FARTHEST.get(piece.role, _FARTHEST_OF_ALL), not now[0])
                continue
        site.make_way(placed, covered)


def _footholds(placed: Placed, ground: Ground) -> Callable[[complex], Iterator[bool]]:
    """Whether each of its feet would be on its own ground, with its centre at a spot."""
    footing, (width, height) = SCENERY[placed.name].footing, placed.size
    offs = [complex(x * width, y * height) for x, y in feet(footing)]
    return lambda centre: (ground.footing(centre + off) == footing for off in offs)


def _touches(oval: Oval, spots: Line) -> bool:
    reach = max(oval.across, oval.down)
    return any(abs(spot - oval.centre) < reach and oval.holds(spot) for spot in spots)


class _Site:
    def __init__(self, course: PlacedCourse, ground: Ground) -> None:
        self.ground = ground
        self.course, self.doc, self.gap = course, course.doc, course.gap
        self.scale = scale_of(self.doc, self.gap)
        self.scenery = [each for each in objects_of(self.doc) if each.is_scenery]

    @cached_property
    def standing(self) -> dict[Placed, Oval]:
        return {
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
        bridges = (each for each in self.scenery if each.name in STYLES)
        decks = (as_line(span_of(each).deck()) for each in bridges)
        return [spot for line in (*lines, *decks, self.under(0), self.under(-1)) for spot in line]

    def make_way(self, placed: Placed, covered: Line) -> None:
        if not placed.picture or _STAYS.search(placed.picture):
            return
        if _touches(self.oval(placed), covered):
            gaps = 1.6 if self._is_small(placed) else 4
            spot = self._place_for(placed, gaps, self._like_its_own(placed))
            self._move(placed, spot, not placed.has_notes)

    def _like_its_own(self, placed: Placed) -> Callable[[complex], bool]:
        """Whether it would be on the same land, and no further over a shore, or as well afloat."""
        centre, foot = complex(*placed.centre), 0.38j * placed.size[1]
        is_afloat = self.ground.footing(centre + foot) == "water"
        ground = self.ground.footing if is_afloat else self.ground.level
        own = ground(centre + foot)
        if placed.name in SCENERY and all((holds := _footholds(placed, self.ground))(centre)):
            return lambda at: ground(at + foot) == own and all(holds(at))
        return lambda at: ground(at + foot) == own

    def rehouse(self, placed: Placed, gaps: float, may_go: bool) -> None:
        holds = _footholds(placed, self.ground)
        gaps = gaps if self._is_small(placed) else _FARTHEST_OF_ALL
        self._move(placed, self._place_for(placed, gaps, lambda at: all(holds(at))), may_go)

    def _is_small(self, placed: Placed) -> bool:
        return max(placed.size) <= _SMALL * self.scale

    def _move(self, placed: Placed, spot: complex | None, may_go: bool) -> None:
        if spot is not None:
            placed.move_to(as_point(spot))
            sort_in(placed)
            self.standing[placed] = self.oval(placed, 0)
        elif may_go and self._is_small(placed):
            self.standing.pop(placed, None)
            placed.remove()

    def _place_for(
        self, placed: Placed, gaps: float, suits: Callable[[complex], bool]
    ) -> complex | None:
        wide, own = self.oval(placed, _ROOM + 0.05), self.oval(placed, 0)
        farthest, is_small = gaps * self.gap, self._is_small(placed)
        reach = farthest + max(wide.across, wide.down)
        road = [spot for spot in self._course_spots if abs(spot - own.centre) < reach]
        # A large picture may cover a small one, as it would otherwise stay on the road.
        others = [
            Oval(oval.centre, 0.7 * (oval.across + own.across), 0.7 * (oval.down + own.down))
            for each, oval in self.standing.items()
            if each is not placed and (is_small or oval.across > own.across / 2)
        ]
        others = [each for each in others if abs(each.centre - own.centre) < reach + each.across]
        width, height = self.doc.size
        for spot in _around(own.centre, self.gap / 4, farthest):
            if (
                own.across < spot.real < width - own.across
                and own.down < spot.imag < height - own.down
                and suits(spot)
                and not _touches(wide._replace(centre=spot), road)
                and not any(other.holds(spot) for other in others)
            ):
                return spot
        return None


def _around(centre: complex, step: float, farthest: float) -> Iterator[complex]:
    """The nearest first."""
    for ring in range(1, round(farthest / step) + 1):
        for turn in range(count := max(12, ring)):
            yield centre + cmath.rect(ring * step, (turn + ring / 2) * math.tau / count)
