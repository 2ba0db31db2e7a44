"""A seat's chance of winning, from the features: a small neural network, trained by self-play.

It counts in whole numbers, so it agrees with itself on every machine. Its hidden units lie side by
side in one long integer, so that one addition serves them all.
"""

import json
import math
from collections.abc import Sequence
from functools import cache, partial
from itertools import accumulate
from operator import getitem
from pathlib import Path
from typing import TypedDict

from bomba.memo import Memo
from bomba.tactics.net_features import Features, Runs

WEIGHTS = Path(__file__).with_name("net.json")
CERTAIN = 1_000_000  # Chances are in millionths.
UNIT = 1000  # What the weights were multiplied by.
RUNS_KEPT = 1024  # Of each.
_LANE = 32  # Bits for one hidden unit.
_ZERO = 24  # The bit that is set in a unit's lane unless the unit is negative.


class Weights(TypedDict):
    """The first half of the units count for a win, and the second half against."""

    lowest: list[int]  # For each feature, the lowest value that is told from the others.
    steps: list[list[list[int]]]  # For each feature, what each value above that adds to the units.
    bias: list[int]


class ValueNet:
    def __init__(self, weights: Weights) -> None:
        units = len(weights["bias"])
        self._ones = _pack([1] * units)
        self._half = _LANE * units // 2
        self._start = _pack(weights["bias"]) + (self._ones << _ZERO)
        self._tables = [
            Memo(partial(_clamped, [0, *accumulate(map(_pack, steps))], lowest), 256)
            for lowest, steps in zip(weights["lowest"], weights["steps"], strict=True)
        ]
        self._runs: list[Memo[Features, int]] = []

    def _add_up(self, first: int, run: Features) -> int:
        return sum(map(getitem, self._tables[first : first + len(run)], run))

    def chance(self, runs: Runs) -> int:
        if not self._runs:
            firsts = accumulate(map(len, runs[:-1]), initial=0)
            self._runs = [Memo(partial(self._add_up, first), RUNS_KEPT) for first in firsts]
        units: int = sum(map(getitem, self._runs, runs), self._start)
        active = units >> _ZERO & self._ones
        units &= (active << _ZERO) - active
        against = units >> self._half
        # As with casting out nines, the remainder is the sum of the lanes.
        whole = (1 << _LANE) - 1
        odds = (units % whole - 2 * (against % whole)) / UNIT
        return round(CERTAIN / (1 + math.exp(-max(-12.0, min(12.0, odds)))))


def _pack(numbers: Sequence[int]) -> int:
    return sum(number << _LANE * place for place, number in enumerate(numbers))


def _clamped(sums: list[int], lowest: int, value: int) -> int:
    return sums[max(0, min(len(sums) - 1, value - lowest))]


@cache
def value_nets() -> tuple[ValueNet, ...]:
    """One for each seat."""
    return tuple(map(ValueNet, json.loads(WEIGHTS.read_bytes())))
