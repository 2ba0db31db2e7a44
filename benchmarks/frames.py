"""Frame times, idle load and memory of both games in a real 1920×1080 window.

Usage: python -m benchmarks.frames [frames] [idle] [memory]
"""

import os
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Hashable, Sequence
from unittest.mock import patch

import psutil
import pygame

from tabletop.games import game_named
from tabletop.places import home
from tabletop.settings import SettingsFile
from tabletop.sitting import Sitting
from tabletop.ui import routes
from tabletop.ui.app import App
from tabletop.ui.autoplay import Autoplayer
from tabletop.ui.launch import start_pygame
from tabletop.ui.paint.screen import Screen

SIZE = (1920, 1080)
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


def sit_down(app: App, name: str, seats: str, seed: int) -> None:
    game = game_named(name)
    routes.to_table(app, Sitting.begin(game, game.load_kit(), game.seats(seats.split(",")), seed))


def resize(app: App, size: tuple[int, int]) -> None:
    app.screen.window.size = size
    for _ in range(5):
        time.sleep(0.02)
        app.frame(0.1, pygame.event.get())


def bare_frames(app: App, frames: int = 600) -> list[float]:
    picture = pygame.Surface(SIZE).convert()
    picture.fill("teal")
    sprite = pygame.Surface((150, 150), pygame.SRCALPHA)
    sprite.fill((255, 200, 50, 160))
    times = []
    for frame in range(frames):
        began = time.perf_counter()
        pygame.event.get()
        target = app.screen.surface
        target.blit(picture)
        for index in range(40):
            target.blit(sprite, ((index * 211 + frame * 3) % 1770, index * 97 % 930))
        app.screen.window.flip()
        times.append(time.perf_counter() - began)
    app.screen.forget()
    return times


def game_frames(app: App, name: str, seats: str) -> tuple[float, list[float]]:
    """The time to the first frame, and that of each later one, up to the result screen."""
    times: list[float] = []

    def tick(events: Sequence[pygame.Event]) -> None:
        began = time.perf_counter()
        app.frame(1 / 60, [*pygame.event.get(), *events])
        if app.scenes[0] is table:
            times.append(time.perf_counter() - began)
        if len(times) < 120:
            time.sleep(1 / 60)  # Pictures are decoded in the background, by the real clock.

    began = time.perf_counter()
    sit_down(app, name, seats, seed=1)
    table = app.scene
    app.frame(0)
    opening = time.perf_counter() - began
    Hoverer(app, 1, tick).play_to_the_end()
    return opening, times


def frames(app: App) -> None:
    print(f"{'':40}{'frames':>7}{'bare':>9}{'median':>16}{'99th':>16}{'slowest':>9}{'opening':>9}")
    for name, seats in TABLES:
        before = bare_frames(app)
        opening, times = game_frames(app, name, seats)
        bare = statistics.median(before + bare_frames(app))
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(
            f"{name + ' ' + seats:40}{len(times):7}{bare * 1000:6.2f} ms"
            + "".join(f"{t * 1000:6.2f} ms {t / bare:5.2f}×" for t in (median, p99))
            + f"{max(times) * 1000:6.0f} ms{opening * 1000:6.0f} ms"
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
    app.screen.window.minimize()
    app.frame(0, [pygame.Event(pygame.WINDOWMINIMIZED)])  # With no window manager, none comes.
    with patch.object(Screen, "show") as show:
        load = run_for(app, 5)
    print(f"minimised: {show.call_count} frames drawn, {load:.1%} of a core")
    app.screen.window.restore()
    app.frame(0, [pygame.Event(pygame.WINDOWRESTORED)])


def memory(app: App) -> None:
    process, tens = psutil.Process(), [0] * 5
    app.speed = "fast"
    for number in range(50):

        def tick(events: Sequence[pygame.Event], ten: int = number // 10) -> None:
            app.frame(0.1, [*pygame.event.get(), *events])
            tens[ten] = max(tens[ten], process.memory_info().rss)

        sit_down(app, *TABLES[number % len(TABLES)], seed=number)
        resize(app, (1000 + 17 * number, 1050 - 9 * number))
        resize(app, SIZE)
        Hoverer(app, number, tick).play_to_the_end()
    peaks = ", ".join(f"{peak / 1e6:.0f}" for peak in tens)
    print(f"peak resident MB in each ten of 50 games, with two resizes in each game: {peaks}")


def main(parts: list[str]) -> None:
    # Under Xvfb every flip would otherwise go through a software OpenGL that hides all else.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KOBOLD_BOMBA_HOME"] = folder
        start_pygame()
        app = App(SettingsFile(home() / "settings.json"))
        routes.to_title(app)
        app.sound.open()
        resize(app, SIZE)
        if app.screen.surface.size != SIZE:
            sys.exit(f"The window is {app.screen.surface.size}. It needs a larger screen.")
        for part in (frames, idle, memory):
            if not parts or part.__name__ in parts:
                part(app)
        app.close()


if __name__ == "__main__":
    main(sys.argv[1:])
