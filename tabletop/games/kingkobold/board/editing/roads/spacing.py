"""Spaces squares evenly on a road's new stretch, and leaves them out where two stretches meet."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from tabletop.base.geometry import Track
from tabletop.games.kingkobold.board.editing.roads.lines import (
    Grid,
    Line,
    Oval,
    as_point,
    as_points,
    distances,
    nearest,
    spot_at,
)
from tabletop.games.kingkobold.board.editing.roads.shape import Bend, RoadShape

# In gaps:
_CLOSEST = 0.9  # From one square to the next, along the road.
_BESIDE = 0.93  # From a square to one of another stretch.
_STACKED = 0.76
_OFF_OTHERS = 0.52  # From a square to another stretch.
_ELSEWHERE = 1.7  # Along the road, to what counts as another stretch.
_LONGEST = 2.7  # With no square.

_MOST_SLID = 5  # Squares, by which easing may make a stretch longer or shorter.


class Stretch(NamedTuple):
    """Between two squares that stay: the numbers of those that lay there, and the new places."""

    old: range
    places: Line


class Spacing:
    """Unless it is `careful`, it is quick, and blind to crossings."""

    def __init__(self, road: RoadShape, bend: Bend, careful: bool) -> None:
        self.road, self.bend, self.line = road, bend, bend.line
        self.along = distances(self.line)
        self.is_sound = True  # No square stacks, and no long stretch has none.
        self._careful = careful
        self._others = Grid(_OFF_OTHERS * road.gap, self.line if careful else ())
        staying = self._staying()
        self._taken = Grid(_BESIDE * road.gap, (road.squares[n] for n in staying if careful))
        self._taken_at = list(staying.values())
        self.stretches = list(self._stretches(staying))

    def _staying(self) -> dict[int, float]:
        """The squares that needn't move, each with how far along the new road it lies."""
        road, (before, middle, after) = self.road, self.bend
        low = road.along[len(before) - 1] - road.gap / 2 if before else -1
        high = road.along[-len(after)] + road.gap / 2 if after else road.along[-1] + 1
        longer = self.along[-1] - road.along[-1]
        staying = {
            n: at if at < low else at + longer
            for n, at in enumerate(road.places[1:-1], 1)
            if not low <= at <= high
        }
        if not before or not after:
            first, last = self._first(), self._last()
            staying = {n: at for n, at in staying.items() if before or at > first + road.gap}
            staying = {n: at for n, at in staying.items() if after or at < last - road.gap}
        if not self._careful:
            return staying
        # Where the road crosses another stretch, or no longer does, that one's squares move too.
        changed = Grid(
            1.05 * road.gap, middle + road.line[len(before) : len(road.line) - len(after)]
        )
        return {n: at for n, at in staying.items() if not changed.near(road.squares[n])}

    def _first(self) -> float:
        """How far along the first square lies."""
        road = self.road
        begin = road.places[0] if self.bend.before else 0
        return self._leaving(road.around_start(spot_at(self.line, self.along, begin)), begin, 1)

    def _last(self) -> float:
        road = self.road
        end = self.along[-1] - (road.along[-1] - road.places[-1] if self.bend.after else 0)
        across = max(0.42 * road.shrine_size.real + 0.5 * road.gap, road.gap)
        if self.bend.after:  # The road may end at a side of the shrine.
            across = min(across, max(road.places[-1] - road.places[-2], road.gap))
        return self._leaving(
            Oval(spot_at(self.line, self.along, end), across, 1.1 * road.gap), end, -1
        )

    def _leaving(self, oval: Oval, at: float, way: int) -> float:
        while 0 <= at <= self.along[-1] and oval.holds(spot_at(self.line, self.along, at)):
            at += way * self.road.gap / 12
        return at

    def _stretches(self, staying: dict[int, float]) -> Iterator[Stretch]:
        road, ruby = self.road, len(self.road.squares) - 1
        # It needs squares even if it had none.
        new = self.along[len(self.bend.before) + len(self.bend.middle) // 2]
        for (a, low), (b, high) in pairwise(
            [(0, -1.0), *staying.items(), (ruby, self.along[-1] + 1)]
        ):
            if b > a + 1 or low < new < high:
                low, high = low if a else self._first(), high if b < ruby else self._last()
                found = self._fill(low, high, a > 0, b < ruby) if low <= high else []
                gaps = (later - at for at, later in pairwise([low, *found, high]))
                self.is_sound &= max(gaps) < _LONGEST * road.gap
                yield Stretch(range(a + 1, b), [spot_at(self.line, self.along, at) for at in found])

    def _fill(self, low: float, high: float, low_taken: bool, high_taken: bool) -> list[float]:
        if not self._careful:
            return self._evenly(low, high, low_taken, high_taken)
        count = max(1, round(10 * (high - low) / self.road.gap))
        tried = [low + (high - low) * n / count for n in range(count)] + [high]
        found = []
        for clear, run in groupby(tried, self._is_off_others):
            free = list(run) if clear else []
            # The squares of the runs before have been placed by now, and may be in the way.
            for fits, part in groupby(free, self._is_free):
                first, *rest = part
                last = rest[-1] if rest else first
                ends = low_taken and first == low, high_taken and last == high
                found += [at for at in self._evenly(first, last, *ends) if fits and self._take(at)]
        return found

    def _evenly(self, low: float, high: float, low_taken: bool, high_taken: bool) -> list[float]:
        """From end to end, but for an end that has its square."""
        gaps = (high - low) / self.road.gap
        count = round(gaps) - (gaps < _CLOSEST * round(gaps))
        if count < 1:
            return [] if low_taken or high_taken else [(low + high) / 2]
        return [low + (high - low) * n / count for n in range(low_taken, count + 1 - high_taken)]

    def _is_off_others(self, at: float) -> bool:
        near = self._others.near(spot_at(self.line, self.along, at))
        return all(abs(self.along[n] - at) < _ELSEWHERE * self.road.gap for n in near)

    def _is_free(self, at: float) -> bool:
        near = self._taken.near(spot_at(self.line, self.along, at))
        return all(abs(self._taken_at[n] - at) < _ELSEWHERE * self.road.gap for n in near)

    def _take(self, at: float) -> bool:
        spot, taken = spot_at(self.line, self.along, at), self._taken
        if any(abs(taken.spots[n] - spot) < _STACKED * self.road.gap for n in taken.near(spot)):
            return False
        taken.add(spot)
        self._taken_at.append(at)
        return True

    def has_no_spike(self) -> bool:
        first = max(0, len(self.bend.before) - 2)
        new = range(first, min(len(self.line) - 4, first + len(self.bend.middle)))
        line, along = self.line, self.along
        return all(abs(line[n + 4] - line[n]) > 0.55 * (along[n + 4] - along[n]) for n in new)

    def has_clear_ends(self) -> bool:
        """Whether what has changed leaves START and the shrine off the rest of the road."""
        road, line, (before, middle, after) = self.road, self.line, self.bend
        new = set(range(len(before), len(before) + len(middle)))
        start = road.around_start(road.squares[0] if before else line[0])
        shrine = road.around_shrine(road.foot if after else line[-1])
        head = bisect_left(self.along, road.places[0]) if before else 0
        later = set(range(head + start.leading(line[head:], 1.1), len(line)))
        tail = bisect_left(self.along, self._last())
        sooner = set(range(tail - shrine.leading(reversed(line[:tail]), 1.1)))
        if any(start.holds(line[n], 0.8) for n in (later & new if before else later)):
            return False
        if any(shrine.holds(line[n], 0.8) for n in (sooner & new if after else sooner)):
            return False
        if not road.course.ordered[-1].prop:
            return True
        # The winner stands where the road comes nearest to the shrine's middle.
        winner = Track(as_points(line)).nearest(as_point(shrine.centre))
        unmoved = after and abs(complex(*winner.spot) - road.squares[-1]) < road.step
        return bool(unmoved) or winner.along > self._last() + 0.75 * road.gap

    def part_at(self, number: int) -> None:
        """The squares before that old one stay before where it lay, however long the rest is."""
        for n, (old, places) in enumerate(self.stretches):
            if number in old and (near := places[: number - old.start + _MOST_SLID]):
                first = max(0, len(near) - 2 * _MOST_SLID)
                cut = first + nearest(near[first:], self.road.squares[number])
                self.stretches[n : n + 1] = (
                    Stretch(range(old.start, number), places[:cut]),
                    Stretch(range(number, old.stop), places[cut:]),
                )
                return

    def count(self) -> int:
        gained = sum(len(each.places) - len(each.old) for each in self.stretches)
        return len(self.road.squares) - 2 + gained
