"""Plays many games between computer players and reports on them."""

import multiprocessing
import os
import signal
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from tabletop.chance import chance_for
from tabletop.errors import UserError
from tabletop.games.game import Game
from tabletop.match import Match

FEWEST_GAMES_FOR_A_JOB = 50  # Fewer are over before another process has started.


@dataclass(frozen=True)
class Simulation:
    game: Game[Any]
    kit: Any
    kinds: Sequence[str]
    games: int
    seed: int
    tally: Counter[str]
    seconds: float

    @property
    def wins(self) -> list[int]:
        return [self.tally[f"won by {seat}"] for seat in range(len(self.kinds))]

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "seed": self.seed,
            "wins": self.wins,
            "mean_turns": self.tally["turns"] / self.games,
            "seconds": self.seconds,
            "moves": self.tally["moves"],
            **self.game.statistics(self.tally, self.games),
        }

    def as_lines(self) -> list[str]:
        seats = zip(self.game.seats(self.kinds), self.wins, strict=True)
        return [
            f"{self.game.title}, seed {self.seed}. Games: {self.games}, in {self.seconds:.1f} s",
            *(f"Won by {s.name} ({s.kind}): {won} ({won / self.games:.1%})" for s, won in seats),
            f"Drawn: {self.games - sum(self.wins)}",
            f"Turns in a game: {self.tally['turns'] / self.games:.1f}",
            *self.game.remarks(self.kit, self.tally, self.games),
        ]


def simulate(
    game: Game[Any], kit: Any, kinds: Sequence[str], games: int, seed: int, jobs: int
) -> Simulation:
    began = time.perf_counter()
    play = partial(_play, game, kit, kinds, seed)
    jobs = min(jobs, games // FEWEST_GAMES_FOR_A_JOB, 61)  # Windows can't wait for more.
    if jobs <= 1:
        tally = play(range(games))
    else:
        tally = _in_workers(play, [range(job, games, jobs) for job in range(jobs)])
    return Simulation(game, kit, kinds, games, seed, tally, time.perf_counter() - began)


def _in_workers(play: Callable[[range], Counter[str]], shares: list[range]) -> Counter[str]:
    context = multiprocessing.get_context("spawn")
    try:
        lifeline, held = context.Pipe(duplex=False)
        with ProcessPoolExecutor(len(shares), context, _hold_on, (lifeline,)) as pool:
            try:
                return sum(pool.map(play, shares), Counter())
            except BaseException:
                held.close()  # Or leaving the pool would wait for all the games.
                raise
    except (BrokenExecutor, OSError, NotImplementedError) as error:
        raise UserError(f"a worker process failed ({error}); try --jobs 1") from error


def _hold_on(lifeline: Any) -> None:
    """End this worker when its parent lets go, even by being killed."""

    def watch() -> None:
        wait([lifeline])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _play(
    game: Game[Any], kit: Any, kinds: Sequence[str], seed: int, numbers: range
) -> Counter[str]:
    rules = game.rules(kit, len(kinds))
    chairs = game.chairs(rules, kinds)
    tally: Counter[str] = Counter()
    for number in numbers:
        match = Match.begin(rules, chance_for(seed, "game", number).getrandbits(48), chairs)
        while match.advance():
            pass
        tally.update(game.tally(event for step in match.steps for event in step.events))
        tally.update({"moves": len(match.steps), f"won by {match.winner}": 1})
    return tally
