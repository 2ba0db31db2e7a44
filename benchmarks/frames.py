"""Frame times, idle load and memory of both games in a real 1920×1080 window.

Usage: python -m benchmarks.frames [frames] [boards] [idle] [memory]
"""

import math
import statistics
import sys
import threading
import time
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import psutil
import pygame

from benchmarks.window import SIZE, bare_frames, real_window, resize
from tabletop.autoplay import Autoplayer
from tabletop.base.paths import shipped
from tabletop.games.kingkobold.files import BOARDS
from tabletop.play.game import game_named
from tabletop.session.session import new_session
from tabletop.ui.paint.canvas import Collage
from tabletop.ui.paint.display import Display
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.window.app import App

POKE_SECONDS = 3
FRAMES_ON_A_BOARD = 10_000
TABLES = (
    ("kingkobold", "human,normal,normal,normal"),
    ("bomba", "normal,human"),
    ("bomba", "human,normal"),
)


class Hoverer(Autoplayer):
    """Rests on each thing before clicking it, as a person does."""

    def click_calmly(self, key: Hashable) -> None:
        self.point(key)
        super().click_calmly(key)


def sit_down(app: App, name: str, seats: str, seed: int, board: Path | None = None) -> None:
    game = game_named(name)
    kit = game.load_kit(board)
    app.navigate.to_session(new_session(game, kit, game.seats(seats.split(",")), seed))
    catch_up(app)


def catch_up(app: App) -> None:
    while app.behind:
        app.frame(0, pygame.event.get())
        time.sleep(0.002)


@dataclass
class Played:
    frames: list[float] = field(default_factory=list)
    with_a_new_card: list[float] = field(default_factory=list)


def game_frames(
    app: App, name: str, seats: str, board: Path | None = None, most: float = math.inf
) -> Played:
    """With a board, its scenery is poked all the while."""
    played, cards = Played(), []
    render = Collage.render

    def spy(
        art: Collage, cache: RenderCache, size: tuple[int, int], scale: float
    ) -> pygame.Surface:
        cards.extend([art] if type(art).__name__ == "CardFace" else [])
        return render(art, cache, size, scale)

    def tick(events: Sequence[pygame.Event]) -> None:
        cards.clear()
        began = time.perf_counter()
        app.frame(1 / 60, [*pygame.event.get(), *events])
        if app.scenes[0] is table:
            played.frames.append(time.perf_counter() - began)
            played.with_a_new_card += played.frames[-1:] if cards else []
        if len(played.frames) < 120 or app.behind:
            time.sleep(1 / 60)  # Pictures are decoded in the background, by the real clock.

    sit_down(app, name, seats, 1, board)
    table, player = app.scene, Hoverer(app, 1, tick)
    with patch.object(Collage, "render", spy):
        poked = app.now
        while app.scenes[0] is table and len(played.frames) < most:
            player.step()
            if board and app.now - poked > POKE_SECONDS and player.offers("poke"):
                poked = app.now
                player.click("poke")
    return played


def frames(app: App) -> None:
    for name, seats in TABLES:
        before = bare_frames(app)
        played = game_frames(app, name, seats)
        bare = statistics.median(before + bare_frames(app))
        print(f"{name} {seats}: {len(played.frames)} frames")
        for label, seconds in {
            "bare loop": bare,
            "median": statistics.median(played.frames),
            "99th percentile": statistics.quantiles(played.frames, n=100)[98],
            "median with a new card": statistics.median(played.with_a_new_card),
            "slowest with a new card": max(played.with_a_new_card),
            "slowest": max(played.frames),
        }.items():
            print(f"  {label:24}{seconds * 1000:8.2f} ms{seconds / bare:8.2f}×")


def boards(app: App) -> None:
    for board in BOARDS.shipped:
        before = bare_frames(app)
        times = game_frames(app, *TABLES[0], shipped(board), FRAMES_ON_A_BOARD).frames
        bare = statistics.median(before + bare_frames(app))
        median, high = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(
            f"{board:24}bare {bare * 1000:.2f} ms, median {median / bare:.2f}×, "
            f"99th percentile {high / bare:.2f}×, slowest {max(times) * 1000:.0f} ms"
        )


def run_for(app: App, seconds: float) -> float:
    """Run the real loop, and return the share of one core that the whole process used."""
    began, used = time.perf_counter(), time.process_time()
    threading.Timer(seconds, app.quit).start()
    app.run()
    app.running = True
    return (time.process_time() - used) / (time.perf_counter() - began)


def idle(app: App) -> None:
    for name, seats in TABLES[:2]:
        sit_down(app, name, seats, seed=1)
        while app.scene.busy:
            app.frame(0.1, pygame.event.get())
        lively, resting = run_for(app, 10), run_for(app, 10)
        print(f"{name}: {lively:.1%} of a core in ten seconds' wait, {resting:.1%} in the next ten")
    sit_down(app, "kingkobold", "normal,normal", seed=1)
    run_for(app, 2)
    app.display.window.minimize()
    app.frame(0, [pygame.Event(pygame.WINDOWMINIMIZED)])  # With no window manager, none comes.
    with patch.object(Display, "show") as show:
        load = run_for(app, 5)
    print(f"minimised: {show.call_count} frames drawn, {load:.1%} of a core")
    app.display.window.restore()
    app.frame(0, [pygame.Event(pygame.WINDOWRESTORED)])


def memory(app: App) -> None:
    process, tens = psutil.Process(), [0] * 5
    app.speed, turns = "fast", cycle(map(shipped, BOARDS.shipped))
    for number in range(50):

        def tick(events: Sequence[pygame.Event], ten: int = number // 10) -> None:
            app.frame(0.1, [*pygame.event.get(), *events])
            tens[ten] = max(tens[ten], process.memory_info().rss)
            catch_up(app)

        name, seats = TABLES[number % len(TABLES)]
        sit_down(app, name, seats, number, next(turns) if name == BOARDS.game else None)
        for size in ((1000 + 17 * number, 1050 - 9 * number), SIZE):
            resize(app, size)
            catch_up(app)
        Hoverer(app, number, tick).play_to_the_end()
    peaks = ", ".join(f"{peak / 1e6:.0f}" for peak in tens)
    print(f"peak resident MB in each ten of 50 games, with two resizes in each game: {peaks}")


def main(parts: list[str]) -> None:
    with real_window() as app:
        app.live = True
        for part in (frames, boards, idle, memory):
            if not parts or part.__name__ in parts:
                part(app)


if __name__ == "__main__":
    main(sys.argv[1:])
