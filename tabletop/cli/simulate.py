"""Plays many games between computer players and reports on them."""

import multiprocessing
import os
import signal
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait

from tabletop.base.confidence import interval
from tabletop.base.errors import UserError
from tabletop.play.chance import chance_for
from tabletop.play.game import AnyGame
from tabletop.play.match import Match
from tabletop.play.protocols import BaseKit

FEWEST_GAMES_FOR_A_JOB = 50  # Fewer are over before another process has started.
BATCHES_FOR_A_JOB, LARGEST_BATCH = 50, 500


@dataclass(frozen=True)
class Simulation:
    game: AnyGame
    kit: BaseKit
    kinds: Sequence[str]
    games: int
    seed: int
    tally: Counter[str]
    seconds: float

    @property
    def wins(self) -> list[int]:
        return [self.tally[f"won by {seat}"] for seat in range(len(self.kinds))]

    def as_json(self) -> dict[str, object]:
        mission = self.game.mission(self.kit)
        return {
            **({"seat": mission.seat} if mission else {}),
            "games": self.games,
            "seed": self.seed,
            "wins": self.wins,
            "mean_turns": self.tally["turns"] / self.games,
            "seconds": self.seconds,
            "moves": self.tally["moves"],
            **self.game.statistics(self.tally, self.games),
        }

    def as_lines(self) -> list[str]:
        mission, named = self.game.mission(self.kit), self.game.seats(self.kinds)
        title = self.game.title
        if mission:
            named = self.game.mission_seats(self.kit, self.kinds[mission.seat])
            title = f"{title}: {mission.title}"
        seats = zip(named, self.wins, strict=True)
        return [
            f"{title}, seed {self.seed}. Games: {self.games}, in {self.seconds:.1f} s",
            *(f"Won by {s.name} ({s.kind}): {won} ({self._share(won)})" for s, won in seats),
            f"Drawn: {self.games - sum(self.wins)}",
            f"Turns in a game: {self.tally['turns'] / self.games:.1f}",
            *self.game.report_lines(self.kit, self.tally, self.games),
        ]

    def _share(self, won: int) -> str:
        low, high = interval(won, self.games)
        return f"{won / self.games:.1%}; 95% interval {low:.1%} to {high:.1%}"


class _Simulator:
    """Plays numbered games. Each has its own seed, so it doesn't matter which process plays it."""

    def __init__(self, game: AnyGame, kit: BaseKit, kinds: Sequence[str], seed: int) -> None:
        self.game, self.kit, self.seed = game, kit, seed
        self.rules = game.rules(kit, len(kinds))
        self.players = game.make_players(kit, kinds)

    def play(self, numbers: range) -> Counter[str]:
        tally: Counter[str] = Counter()
        for number in numbers:
            seed = chance_for(self.seed, "game", number).getrandbits(48)
            match = Match.begin(self.rules, seed, self.players)
            while match.advance():
                pass
            tally.update(self.game.tally(match))
            if score := self.game.mission_score(self.kit, match):
                tally.update(f"star {star}" for star in score.stars)
            tally.update({"games": 1, "moves": len(match.steps), f"won by {match.winner}": 1})
        return tally


def simulate(
    game: AnyGame,
    kit: BaseKit,
    kinds: Sequence[str],
    games: int,
    seed: int,
    jobs: int,
    progress: Callable[[int, int], None] = lambda done, games: None,
) -> Simulation:
    began = time.perf_counter()
    simulator = _Simulator(game, kit, kinds, seed)
    fewest = 1 if set(kinds) & set(game.slow_levels) else FEWEST_GAMES_FOR_A_JOB
    jobs = min(jobs, games // fewest, 61)  # Windows can't wait for more.
    size = max(1, min(games // (BATCHES_FOR_A_JOB * max(1, jobs)), LARGEST_BATCH))
    batches = (range(first, min(games, first + size)) for first in range(0, games, size))
    tally: Counter[str] = Counter()
    for part in (
        map(simulator.play, batches) if jobs <= 1 else _in_workers(simulator, batches, jobs)
    ):
        tally.update(part)
        progress(tally["games"], games)
    return Simulation(game, kit, kinds, games, seed, tally, time.perf_counter() - began)


def _in_workers(
    simulator: _Simulator, batches: Iterable[range], jobs: int
) -> Iterator[Counter[str]]:
    context = multiprocessing.get_context("spawn")
    try:
        lifeline, held = context.Pipe(duplex=False)
        with ProcessPoolExecutor(jobs, context, _start_worker, (simulator, lifeline)) as pool:
            try:
                waiting: deque[Future[Counter[str]]] = deque()
                for batch in batches:
                    waiting.append(pool.submit(_play, batch))
                    if len(waiting) > 4 * jobs:
                        yield waiting.popleft().result()
                yield from (part.result() for part in waiting)
            except BaseException:
                held.close()  # Or leaving the pool would wait for its games.
                raise
    except (BrokenExecutor, OSError, NotImplementedError) as error:
        raise UserError(f"a worker process failed ({error}); try --jobs 1") from error


# A worker's. It lasts, so that the computer's caches stay warm.
_own_simulator: list[_Simulator] = []


def _start_worker(simulator: _Simulator, lifeline: Connection) -> None:
    _own_simulator.append(simulator)
    _end_with_parent(lifeline)


def _play(numbers: range) -> Counter[str]:
    return _own_simulator[0].play(numbers)


def _end_with_parent(lifeline: Connection) -> None:
    """End this worker when its parent lets go, even by being killed."""

    def watch() -> None:
        wait([lifeline])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
