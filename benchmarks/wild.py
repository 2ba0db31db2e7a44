"""What wild decks cost beside the shipped one: the computer's moves, hints, frames and memory.

Usage: python -m benchmarks.wild [moves] [frames]

The frames need a 1920×1080 screen, as in `benchmarks.frames`.
"""

import gc
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import psutil
import pygame

from benchmarks import wild_decks
from benchmarks.frames import Hoverer
from benchmarks.window import bare_frames, real_window
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.game import GAME as DUEL
from tabletop.games.bomba.hint import hint_for
from tabletop.games.kingkobold.game import GAME as RACE
from tabletop.play.game import AnyGame
from tabletop.play.match import Match
from tabletop.play.seats import HUMAN, LEVELS
from tabletop.session.session import new_session
from tabletop.ui.window.app import App

BROUGHT = Path(__file__).parents[1] / "tests/fixtures/brought"
NAMED = "armoury-mild", "eight-kinds", "horde", "loop"
FRAMES = 600


class Case(NamedTuple):
    name: str
    game: AnyGame
    kit: Any
    state: Any = None  # With none, the seed deals.


class Peak:
    def __init__(self) -> None:
        self.bytes, self._process = 0, psutil.Process()

    def note(self) -> None:
        self.bytes = max(self.bytes, self._process.memory_info().rss)


class _EnoughError(Exception):
    pass


def wild_duels(count: int) -> Iterator[Case]:
    """The decks that once froze the game; then seeded ones, every other from a swollen position."""
    for name in NAMED:
        yield Case(name, DUEL, DUEL.load_kit(deck=BROUGHT / f"{name}.toml"))
    for seed in range(count):
        chance = Random(seed)
        kit = wild_decks.duel_kit(wild_decks.wild_duel_deck(chance))
        state = wild_decks.wild_position(kit.rules, chance) if seed % 2 else None
        yield Case(f"duel {seed}", DUEL, kit, state)


def usual_race() -> Any:
    return RACE.with_house_rules(RACE.load_kit(), {"two_dice": True})


def wild_races(count: int) -> Iterator[Case]:
    usual = usual_race()
    for seed in range(count):
        kit = wild_decks.race_kit(wild_decks.wild_race_deck(Random(seed)), usual)
        yield Case(f"race {seed}", RACE, kit)


def seconds_for(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return time.process_time() - began


def hint(case: Case, match: Match[Any, Any, Any, Any]) -> None:
    view = match.rules.view(match.state, match.to_act)
    run_to_end(hint_for(case.kit, view))


def move_times(case: Case, level: str, moves: int, seed: int = 1) -> list[float]:
    """A hint is asked at every third move of a game that `normal` plays."""
    players = case.game.make_players(case.kit, ["normal" if level == "hint" else level] * 2)
    match = Match.begin(case.game.rules(case.kit, 2), seed, players, case.state)
    times: list[float] = []
    gc.collect()  # Or a move would pay for sweeping up after the decks before.
    while len(times) < moves and match.to_act is not None:
        times.append(seconds_for(partial(hint, case, match) if level == "hint" else match.advance))
        for _ in range(3 * (level == "hint")):
            match.advance()
    return times


def compare(usual: Case, wild: Iterator[Case], level: str, slow: bool, peak: Peak) -> None:
    games, moves = (1, 20) if slow else (40, 1000)
    base = [each for seed in range(games) for each in move_times(usual, level, moves, seed)]
    mean, means, slowest = statistics.mean(base), {}, {}
    for case in wild:
        times = move_times(case, level, 2 if slow else 200)
        means[case.name], slowest[case.name] = sum(times) / len(times), max(times)
        peak.note()
    typical = statistics.median(means.values())
    dearest, worst = max(means, key=means.__getitem__), max(slowest, key=slowest.__getitem__)
    print(
        f"{usual.name:6}{level:8}{mean * 1000:8.2f} ms{typical / mean:8.1f}×"
        f"{means[dearest] / mean:8.1f}× {dearest:14}"
        f"{max(base) * 1000:8.1f} ms{slowest[worst] / max(base):8.1f}× {worst}"
    )


def moves() -> None:
    peak = Peak()
    print(f"{'':14}{'A mean move':44}The slowest move")
    print(f"{'':14}{'shipped':>11}{'typical':>9}{'worst':>9}{'':15}{'shipped':>11}{'worst':>9}")
    for level in (*LEVELS, "hint"):
        slow = level in ("hard", "hint")
        compare(
            Case("duel", DUEL, DUEL.load_kit()), wild_duels(8 if slow else 24), level, slow, peak
        )
    for level in LEVELS:
        compare(Case("race", RACE, usual_race()), wild_races(12), level, False, peak)
    loop = Case("loop", DUEL, DUEL.load_kit(deck=BROUGHT / "loop.toml"))
    match = Match.begin(loop.kit.rules, 1, DUEL.make_players(loop.kit, ["normal"] * 2))
    while match.advance():
        peak.note()
    print(f"peak resident memory, with a whole duel of {len(match.steps)} moves: ", end="")
    print(f"{peak.bytes / 1e6:.0f} MB")


def frame_times(app: App, peak: Peak) -> list[float]:
    """Of whatever is on show, with a person who plays on."""
    times: list[float] = []

    def tick(events: Sequence[pygame.Event]) -> None:
        began = time.perf_counter()
        app.frame(1 / 60, [*pygame.event.get(), *events])
        times.append(time.perf_counter() - began)
        peak.note()
        if len(times) >= FRAMES:
            raise _EnoughError

    for _ in range(5):  # Opening is not counted, as in `benchmarks.frames`.
        app.io.collect(wait=True)
        app.frame(0.1)
    gc.collect()
    player = Hoverer(app, 1, tick)
    with suppress(_EnoughError):
        while True:
            player.step()
    return times


def frames() -> None:
    peak = Peak()
    with real_window() as app:
        app.speed = "fast"
        bare = statistics.median(bare_frames(app))
        print(
            f"Frames against a bare loop of {bare * 1000:.1f} ms: median, 99th percentile, slowest"
        )

        def report(name: str) -> None:
            times = frame_times(app, peak)
            figures = statistics.median(times), statistics.quantiles(times, n=100)[98], max(times)
            print(f"{name:28}", *(f"{seconds / bare:7.1f}×" for seconds in figures))

        shipped = Case("shipped", DUEL, DUEL.load_kit())
        for case in chain([shipped], wild_duels(6), wild_races(2)):
            seats = case.game.seats(["hard", HUMAN])
            app.navigate.to_session(new_session(case.game, case.kit, seats, 1, opening=case.state))
            report(f"{case.name}, against hard")
        for path in (
            DUEL.file_kinds[0].usual,
            BROUGHT / "armoury-mild.toml",
            BROUGHT / "loop.toml",
        ):
            app.navigate.to_title()
            app.navigate.to_dropped_file(path)
            report(f"{path.stem}, previewed")
    print(f"peak resident memory, with the window: {peak.bytes / 1e6:.0f} MB")


def main(parts: list[str]) -> None:
    for part in (moves, frames):
        if not parts or part.__name__ in parts:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
