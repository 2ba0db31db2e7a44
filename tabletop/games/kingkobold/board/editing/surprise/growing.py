"""Lengthens a rough road within its frame, so that it buckles into even bends with room between."""

import cmath
from collections.abc import Sequence

from tabletop.games.kingkobold.board.editing.roads.lines import Line, distances, resampled
from tabletop.games.kingkobold.board.editing.surprise.shapes import Rect

_STEP = 105  # Pixels between its points, when it is fully grown.
_ROUNDS, _GROWING = 70, 45
_TIGHTEST = 235  # The radius of a bend that is left alone.
_START_ROOM, _RUBY_ROOM, _RUBY_RISE = 470, 440, 200
_HIGHEST_END = 480


def grown(rough: Sequence[complex], length: float, frame: Rect, apart: float) -> Line:
    first = distances(rough)[-1]
    line = resampled(rough, first / round(length / _STEP))
    pairs: list[tuple[int, int]] = []
    for round_ in range(_ROUNDS):
        share = min(1, round_ / _GROWING)
        step = _STEP * (share + (1 - share) * first / length)
        if round_ % 8 == 0:
            pairs = _near_pairs(line, apart + 150, round(1.7 * apart / step))
        for a, b in pairs:
            if (gap := abs(line[b] - line[a])) < apart:
                push = (line[b] - line[a]) / (gap or 1) * 0.12 * (apart - gap)
                line[a], line[b] = line[a] - push, line[b] + push
        _make_room_at_the_ends(line)
        for _ in range(2):
            _stretch(line, step)
            _ease_bends(line, step)
        line = [_within(spot, frame) for spot in line]
    return line


def _near_pairs(line: Line, reach: float, skipped: int) -> list[tuple[int, int]]:
    return [
        (a, b)
        for a, spot in enumerate(line)
        for b, other in enumerate(line[a + skipped :], a + skipped)
        if abs(spot - other) < reach
    ]


def _make_room_at_the_ends(line: Line) -> None:
    """The road comes to the Ruby from the side or from below, as its shrine stands above it."""
    count, shrine = len(line), line[-1] - _RUBY_RISE * 1j
    for end, centre, room, others in (
        (0, line[0], _START_ROOM, range(7, count)),
        (-1, shrine, _RUBY_ROOM, range(count - 6)),
    ):
        for n in others:
            if (gap := abs(line[n] - centre)) < room:
                push = (line[n] - centre) / (gap or 1) * 0.25 * (room - gap)
                line[n], line[end] = line[n] + push, line[end] - push
    for n in range(-6, -1):
        if (rise := line[-1].imag - line[n].imag) > 0:
            line[n], line[-1] = line[n] + 0.3j * rise, line[-1] - 0.2j * rise
    line[-1] = complex(line[-1].real, max(line[-1].imag, _HIGHEST_END))


def _stretch(line: Line, step: float) -> None:
    for n in range(1, len(line)):
        leg = line[n] - line[n - 1]
        push = leg * 0.4 * (step / (abs(leg) or 1) - 1)
        line[n - 1], line[n] = line[n - 1] - push, line[n] + push


def _ease_bends(line: Line, step: float) -> None:
    """Each bend is made more like its neighbours, and one that is too tight is opened."""
    threes = list(zip(line, line[1:], line[2:], strict=False))
    offs = [0j, *((a + c) / 2 - b for a, b, c in threes), 0j]
    for n, (a, b, c) in enumerate(threes, 1):
        turn = abs(cmath.phase((c - b) * (b - a).conjugate()))
        excess = max(0, 1 - step / _TIGHTEST / turn) if turn else 0
        line[n] += 0.3 * (offs[n] - (offs[n - 1] + offs[n + 1]) / 2) + 0.5 * excess * offs[n]


def _within(spot: complex, frame: Rect) -> complex:
    x, y = spot.real, spot.imag
    nearest = complex(min(max(x, frame.left), frame.right), min(max(y, frame.top), frame.bottom))
    return spot + 0.45 * (nearest - spot)
