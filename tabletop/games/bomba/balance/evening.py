"""Searches for the planets' Strengths that make a deck even, and then tries them on fresh duels.

All planets rise or fall together, so there is one number to find: their total Strength.
"""

import math
from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate

from msgspec.structs import replace

from bomba import CAPTAIN, SULTAN
from tabletop.base.confidence import interval
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.forecast import DuelForecast
from tabletop.games.bomba.kit import DuelKit

LOW, HIGH = 0.45, 0.55  # Each side's share of the wins, in an even deck.
WEAKEST, STRONGEST = 1, 99
TRIES, DUELS_IN_A_TRY = 40, 10
CHECKS = 3
MANY_DRAWS = 0.15
SEARCH_SHARE, CHECK_SHARE = 0.53, 0.85  # Of the progress that is left, so that it never goes back.
_SEEDS_APART = 10_000


class Outcome(Enum):
    EVEN = auto()
    NEARLY = auto()  # No check fell within the band, and this is the nearest.
    SULTAN_TOO_STRONG = auto()  # Even with the strongest planets.
    CAPTAIN_TOO_STRONG = auto()  # Even with the weakest.
    DRAWS = auto()  # Planets that stop the Sultan don't let the Captain win.


def is_even(forecast: DuelForecast) -> bool:
    return all(LOW <= forecast.share(seat) <= HIGH for seat in (SULTAN, CAPTAIN))


def with_total(strengths: Sequence[int], total: int) -> list[int]:
    """Raised or lowered alike, within the limits. An odd point goes to the strongest first."""
    count = len(strengths)
    order = sorted(range(count), key=strengths.__getitem__)
    ranks = {planet: rank for rank, planet in enumerate(order)}

    def moved(points: int) -> list[int]:
        return [
            max(min(old, WEAKEST), min(STRONGEST, old + (points + ranks[planet]) // count))
            for planet, old in enumerate(strengths)
        ]

    if total == sum(strengths):
        return list(strengths)
    every = range(-STRONGEST * count, STRONGEST * count + 1)
    return moved(every.start + bisect_left(every, total, key=lambda points: sum(moved(points))))


class _EvenPoint:
    """How likely each mean Strength is to be the even one, given the duels so far.

    The Sultan's odds are taken to fall by some power of the mean Strength. Every duel then tells
    something of the even point, wherever it was played.
    """

    POWERS = 2, 5, 12
    FLUKES = 0.02  # So that no single surprise rules a point out.
    BEYOND = 0.5  # It may lie beyond what planets can be.
    STEP = 0.0125

    def __init__(self) -> None:
        first, last = self._place(WEAKEST) - self.BEYOND, self._place(STRONGEST) + self.BEYOND
        self._places = [first + n * self.STEP for n in range(round((last - first) / self.STEP))]
        self._fits = {power: [0.0] * len(self._places) for power in self.POWERS}

    @staticmethod
    def _place(mean: float) -> float:
        return math.log(mean + 2)  # Even the weakest planet takes two actions.

    def learn(self, mean: float, trial: DuelForecast) -> None:
        here, wins = self._place(mean), trial.wins[SULTAN]
        for power, fits in self._fits.items():
            for index, place in enumerate(self._places):
                sultans = 1 / (1 + math.exp(power * (here - place)))
                sultans = self.FLUKES + (1 - 2 * self.FLUKES) * sultans
                fits[index] += wins * math.log(sultans)
                fits[index] += (trial.duels - wins) * math.log(1 - sultans)

    def likeliest(self) -> float:
        """The median."""
        best = max(map(max, self._fits.values()))
        by_place = zip(*self._fits.values(), strict=True)
        upto = list(accumulate(sum([math.exp(fit - best) for fit in fits]) for fits in by_place))
        return math.exp(self._places[bisect_left(upto, upto[-1] / 2)]) - 2


class Evening:
    """While `work` goes on, `deck` is the one being tried, and `trial` has its duels."""

    def __init__(self, deck: BombaDeck) -> None:
        self.deck, self.trial = deck, DuelForecast()
        self.checking = False
        self.outcome: Outcome | None = None
        self._old = [planet.strength for planet in deck.planet]
        self._limits = sum(min(old, WEAKEST) for old in self._old), STRONGEST * len(self._old)
        self._point = _EvenPoint()
        self._lately: deque[int | None] = deque(maxlen=6 * DUELS_IN_A_TRY)  # The winners.
        self._kits: dict[int, DuelKit] = {}
        self._seed = 0
        self._done, self._stage = 0.0, 0.0

    @property
    def progress(self) -> float:
        return 1 if self.outcome else self._done + self._stage * self.trial.progress()

    @property
    def standing(self) -> DuelForecast:
        """While it searches, the last few tries together, as one has too few duels to show."""
        if self.checking or self.outcome:
            return self.trial
        return DuelForecast(duels=len(self._lately), wins=Counter(self._lately))

    @property
    def strengths(self) -> dict[str, int]:
        return {planet.id: planet.strength for planet in self.deck.planet}

    def work(self, measured: DuelForecast | None = None) -> Sliced[None]:
        """`measured` is what is known of the deck as it is."""
        if measured and measured.progress(batches=2) == 1 and is_even(measured):
            self.trial, self.outcome = measured, Outcome.EVEN
            return
        self.outcome = (yield from self._search()) or (yield from self._check())

    def _search(self) -> Sliced[Outcome | None]:
        """Gives an outcome only if there is no hope."""
        total = sum(self._old)
        at_limits = {limit: DuelForecast() for limit in self._limits}
        lately = self._lately
        for number in range(TRIES):
            kit = self._begin_trial(total)
            for _ in range(DUELS_IN_A_TRY):
                lately.append((yield from self.trial.play_one(kit)))
            self._done = SEARCH_SHARE * (number + 1) / TRIES
            if total in at_limits:
                pooled = at_limits[total]
                pooled.duels += self.trial.duels
                pooled.wins += self.trial.wins
                if hopeless := self._hopeless(pooled):
                    self.trial = pooled
                    return hopeless
            # Drawn duels are the longest, so a search that stays among them ends early.
            if len(lately) == lately.maxlen and _often_drawn(lately.count(None), len(lately)):
                self.trial = self.standing
                return Outcome.DRAWS
            total = yield from self._next_total()
        return None

    def _check(self) -> Sliced[Outcome]:
        """On duels that had no part in choosing the Strengths."""
        self.checking, missed = True, []
        for _ in range(CHECKS):
            kit = self._begin_trial(self._likeliest_total())
            self._stage = CHECK_SHARE * (1 - self._done)
            yield from self.trial.work(kit)
            self._done, self._stage = self._done + self._stage, 0
            if is_even(self.trial):
                return Outcome.EVEN
            if hopeless := self._hopeless(self.trial):
                return hopeless
            missed.append((self.deck, self.trial))
            yield from self._next_total()
        self.deck, self.trial = min(missed, key=lambda miss: abs(miss[1].share(SULTAN) - 0.5))
        return Outcome.NEARLY

    @property
    def _total(self) -> int:
        return sum(planet.strength for planet in self.deck.planet)

    def _begin_trial(self, total: int) -> DuelKit:
        if total not in self._kits:  # The computer's caches go by the kit, so each is made once.
            pairs = zip(self.deck.planet, with_total(self._old, total), strict=True)
            planets = [replace(planet, strength=strength) for planet, strength in pairs]
            self._kits[total] = DuelKit(replace(self.deck, planet=planets), {})
        self.deck, self._seed = self._kits[total].deck, self._seed + _SEEDS_APART
        self.trial = DuelForecast(self._seed)
        return self._kits[total]

    def _next_total(self) -> Sliced[int]:
        yield
        self._point.learn(self._total / len(self._old), self.trial)
        yield
        return self._likeliest_total()

    def _likeliest_total(self) -> int:
        least, most = self._limits
        return max(least, min(most, round(self._point.likeliest() * len(self._old))))

    def _hopeless(self, trial: DuelForecast) -> Outcome | None:
        if trial.duels < 4 * DUELS_IN_A_TRY:
            return None
        (least, most), (low, high) = self._limits, interval(trial.wins[SULTAN], trial.duels)
        if _often_drawn(trial.wins[None], trial.duels):
            return Outcome.DRAWS
        if self._total == most and low > HIGH:
            return Outcome.SULTAN_TOO_STRONG
        return Outcome.CAPTAIN_TOO_STRONG if self._total == least and high < LOW else None


def _often_drawn(draws: int, duels: int) -> bool:
    return interval(draws, duels)[0] > MANY_DRAWS
