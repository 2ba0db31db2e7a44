"""Makes a road that can be played of whatever was drawn or dragged, or says why it can't."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from math import dist, inf

from tabletop.base.errors import UserError
from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.roads.easing import eased
from tabletop.games.kingkobold.board.editing.roads.gestures import dragged, stroked, with_ends
from tabletop.games.kingkobold.board.editing.roads.knots import (
    SMALLEST_LOOP,
    side_by_side,
    without_loops,
)
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Line,
    crossings,
    resampled,
    smoothed,
)
from tabletop.games.kingkobold.board.editing.roads.shape import STEPS, Bend, RoadShape
from tabletop.games.kingkobold.board.editing.roads.spacing import Spacing
from tabletop.games.kingkobold.board.model import MOST_POINTS
from tabletop.i18n.translate import tr

FEWEST_SQUARES = 4
_MOST_TRIMMED = 5 * STEPS  # Points, to find the shrine a clear place.
_LAND_FOR_A_SQUARE = 1.7  # Square gaps. A road that has less can't be eased.


def settled_stroke(road: RoadShape, stroke: Sequence[Point]) -> Spacing:
    if all(dist(point, stroke[0]) < road.gap / 2 for point in stroke):
        raise _too_short()
    bend = stroked(road, stroke)
    if Spacing(road, bend, careful=False).count() < FEWEST_SQUARES:
        raise _too_short()
    if found := _first_sound(road, _untangled(road, bend), FEWEST_SQUARES):
        if bend.before and not found.bend.before:  # The old road had to give way.
            found.part_at(bisect_left(road.places, road.along[len(bend.before) - 1]) - 1)
        return found
    raise UserError(tr("That road is too tangled. Draw it with more room between its bends."))


def _too_short() -> UserError:
    return UserError(tr("That road is too short. Hold on, and draw a long, winding one!"))


def settled_drag(road: RoadShape, grabbed: Point, to: Point) -> Spacing:
    """Where there is no room, the road goes only a part of the way."""
    bends = (dragged(road, grabbed, to, share) for share in (1, 0.85, 0.7, 0.5, 0.3))
    tidied = (_tidied(road, bend, SMALLEST_LOOP) for bend in bends)
    if found := _first_sound(road, tidied, min(FEWEST_SQUARES, len(road.squares) - 2)):
        return found
    raise UserError(tr("There is no room for the road there."))


def respaced(road: RoadShape) -> Spacing | None:
    """The whole road, as it lies if its squares fit on that."""
    pairs = zip(road.line, road.along, strict=True)
    low, high = road.places[0] - road.step / 2, road.places[-1] + road.step / 2
    line = [spot for spot, at in pairs if low <= at <= high]
    return _first_sound(road, [Bend([], [*line, road.foot], [])], FEWEST_SQUARES)


def _first_sound(road: RoadShape, bends: Iterable[Bend], fewest: int) -> Spacing | None:
    room = (road.side / road.gap) ** 2 / _LAND_FOR_A_SQUARE * STEPS
    for bend in bends:
        if len(bend.middle) > max(room, len(road.line)):
            continue
        spacing = Spacing(road, eased(road, bend), careful=True)
        fits = spacing.count() >= fewest and len(spacing.line) <= 3 * MOST_POINTS
        if fits and spacing.is_sound and spacing.has_no_spike() and spacing.has_clear_ends():
            return spacing
    return None


def _untangled(road: RoadShape, bend: Bend) -> Iterator[Bend]:
    """Each is further from what was drawn than the one before."""
    whole = Bend([], bend.line, [])
    if bend.before:
        yield _tidied(road, bend, SMALLEST_LOOP)
    yield (tidy := _tidied(road, whole, SMALLEST_LOOP))
    for share in (0.9, 0.75):
        yield _tidied(road, Bend([], tidy.middle[: max(2, round(share * len(tidy.middle)))], []), 0)
    for longest, touch in ((4 * SMALLEST_LOOP, 0), (inf, 0), (inf, 0.7 * road.gap)):
        yield _tidied(road, whole, longest, touch)


def _tidied(road: RoadShape, bend: Bend, longest_loop: float, touch: float = 0) -> Bend:
    line = without_loops(resampled(bend.middle, road.step), road.step, longest_loop, touch)
    line = smoothed(resampled(side_by_side(resampled(line, road.step), road.gap), road.step), 1)
    if not bend.before:
        line = _without_overshoot(line + bend.after, len(line))
    if not bend.after:
        line = _with_room_for_the_shrine(road, bend.before, line)
    return with_ends(road, bend._replace(middle=line))


def _without_overshoot(line: Line, count: int) -> Line:
    """Its first `count` points, less a start that only just crosses a later stretch."""
    early = [a + 2 for a, _ in crossings(line) if a < min(2 * STEPS, count - 2 * STEPS)]
    return line[max(early, default=0) : count]


def _with_room_for_the_shrine(road: RoadShape, before: Line, line: Line) -> Line:
    """It ends a little sooner, if the shrine then covers less of the road."""
    whole = before + line

    def covered(count: int) -> float:
        part = whole[: len(before) + count]
        oval = road.around_shrine(road.foot_inside(part[-1]))
        others = part[: len(part) - max(oval.leading(reversed(part), 1.1), 2 * STEPS)]
        depth = max((1 - abs(oval.scaled(spot)) for spot in others), default=0)
        start = road.around_start(whole[0])
        both = oval._replace(across=oval.across + start.across, down=oval.down + start.down)
        on_start = max(0, 0.75 - abs(both.scaled(whole[0])))
        return max(0, depth - 0.15) + 3 * on_start + (len(line) - count) / _MOST_TRIMMED / 4

    counts = range(len(line), max(2 * STEPS, len(line) - _MOST_TRIMMED), -1)
    return line[: min(counts, key=covered, default=len(line))]
