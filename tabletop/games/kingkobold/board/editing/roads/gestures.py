"""The smooth line that a stroke or a drag asks for, before it is eased or given squares."""

import cmath
import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Line,
    as_line,
    distances,
    nearest,
    resampled,
    smoothed,
)
from tabletop.games.kingkobold.board.editing.roads.shape import STEPS, Bend, RoadShape

_STEADYING = 8  # Passes, which take out a wobble that is shorter than two or three squares.


def stroked(road: RoadShape, stroke: Sequence[Point]) -> Bend:
    """From the Ruby it goes on with the road, and from the road it replaces the rest."""
    drawn, grip = as_line(stroke), road.grip(stroke[0])
    kept: Line = []
    if grip == "ruby":
        kept = road.line[: bisect_right(road.along, road.places[-1])]
        drawn = drawn[road.around_shrine(road.foot).leading(drawn[:-1], 0.7) :]
    elif grip == "road":
        kept = road.line[: nearest(road.line, drawn[0]) + 1]
        drawn = drawn[1:] or drawn
    # The last of what is kept is smoothed with the stroke, so that they meet with no corner.
    before, joint = kept[: -STEPS - 1], kept[-STEPS - 1 :]
    line = resampled(joint + road.bounds.clamped(drawn), road.step)
    line = resampled(smoothed(line, _STEADYING), road.step)
    return with_ends(road, Bend(before, line, []))


def dragged(road: RoadShape, grabbed: Point, to: Point, share: float = 1) -> Bend:
    """The further it is pulled, the more of the road comes along. `share` is of the whole pull."""
    spot, grip = complex(*grabbed), road.grip(grabbed)
    pull = (complex(*to) - spot) * share
    first = bisect_left(road.along, road.places[0] - road.step / 2)
    last = bisect_right(road.along, road.places[-1] + road.step / 2)
    if grip == "ruby":
        kept, pulled = _end_moved(road, road.line[:last], road.foot_inside(road.foot + pull))
        return with_ends(road, Bend(kept, pulled, []))
    if grip == "start":
        backward = road.line[first:][::-1]
        kept, pulled = _end_moved(road, backward, road.start_inside(road.squares[0] + pull))
        return with_ends(road, Bend([], pulled[::-1], kept[::-1]))
    held = nearest(road.line, spot)
    pull = road.bounds.clamped([road.line[held] + pull])[0] - road.line[held]
    reach, here = _reach(road, pull), road.along[held]
    low = min(held, max(first + 1, bisect_left(road.along, here - reach)))
    high = max(held, min(last - 2, bisect_left(road.along, here + reach)))
    back, ahead = here - road.along[low], road.along[high] - here
    middle = [
        each + pull * _falling((at - here) / ((ahead if at > here else -back) or 1))
        for each, at in zip(road.line[low : high + 1], road.along[low : high + 1], strict=True)
    ]
    middle = smoothed(resampled(road.bounds.clamped(middle), road.step), 2)
    return Bend(road.line[:low], middle, road.line[high + 1 :])


def _reach(road: RoadShape, pull: complex) -> float:
    return min(2.6 * road.gap + abs(pull), 9 * road.gap)


def _falling(share: float) -> float:
    return math.cos(min(1, share) * math.pi / 2) ** 2


def _end_moved(road: RoadShape, line: Line, to: complex) -> tuple[Line, Line]:
    """What is left as it was, and the new end. Pushed back along the road, it shortens it."""
    along = distances(line)
    first = bisect_left(along, along[-1] - 1.7 * abs(to - line[-1]))
    first = min(max(first, 2 * STEPS), len(line) - 1)
    line = line[: first + nearest(line[first:], to) + 1]
    pull, length = to - line[-1], along[len(line) - 1]
    low = max(0, min(len(line) - 2, max(1, bisect_left(along, length - _reach(road, pull)))))
    span = (length - along[low]) or 1
    tail = [each + pull * ((along[n] - along[low]) / span) ** 2 for n, each in enumerate(line)]
    return line[:low], smoothed(resampled(road.bounds.clamped(tail[low:]), road.step), 2)


def with_ends(road: RoadShape, bend: Bend) -> Bend:
    """With room on the map for START and the shrine, and the road coming to the shrine's foot."""
    line = bend.middle
    if not bend.before:
        line = _end_nudged(road, line[::-1], road.start_inside(line[0]))[::-1]
    if bend.after:
        return bend._replace(middle=line)
    line = _end_nudged(road, line, road.foot_inside(line[-1]))
    # The way round the shrine may begin in what was to be kept.
    borrowed = bend.before[1:][-max(0, 5 * STEPS - len(line)) :] if len(line) < 5 * STEPS else []
    before = bend.before[: len(bend.before) - len(borrowed)]
    if round_it := _round_the_shrine(road, borrowed + line):
        return Bend(before, round_it, [])
    return bend._replace(middle=line)


def _end_nudged(road: RoadShape, line: Line, to: complex) -> Line:
    if not (pull := to - line[-1]):
        return line
    count = min(len(line) - 1, round((3 * road.gap + 1.5 * abs(pull)) / road.step))
    tail = [each + pull * _falling(1 - n / count) for n, each in enumerate(line[-count - 1 :])]
    return line[: -count - 1] + smoothed(resampled(road.bounds.clamped(tail), road.step), 2)


def _round_the_shrine(road: RoadShape, line: Line) -> Line | None:
    """A road that came from above would be hidden by the shrine, so it goes down beside it."""
    oval = road.around_shrine(line[-1])
    behind = oval.leading(reversed(line), 0.85)
    if not road.lift or behind >= len(line) or oval.scaled(line[-behind - 1]).imag > 0.15:
        return None
    kept = line[: max(1, len(line) - oval.leading(reversed(line), 1.1))]
    entry = oval.scaled(kept[-1])
    side = 1 if entry.real > 0 else -1
    if not road.bounds.left <= oval.unscaled(0.9 * side).real <= road.bounds.right:
        side = -side
    first, last = cmath.phase(complex(side * entry.real, entry.imag)), math.radians(32)
    first -= math.tau * (first > math.pi / 2)
    angles = (first + (last - first) * n / 8 for n in range(1, 9))
    arc = [oval.unscaled(1.05 * complex(side * math.cos(a), math.sin(a))) for a in angles]
    joint = kept[-STEPS:]
    tail = resampled([*joint, *road.bounds.clamped(arc), line[-1]], road.step)
    return kept[: -len(joint)] + smoothed(tail, 3)
