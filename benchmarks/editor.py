"""Frame times and memory of the board editor, on a copy of the Wild Way in a real 1920×1080 window.

Usage: python -m benchmarks.editor [frames] [memory]
"""

import math
import statistics
import sys
import time
from collections.abc import Callable, Hashable, Sequence
from random import Random

import psutil
import pygame

from benchmarks.window import bare_frames, real_window
from tabletop.games.kingkobold.files import BOARDS
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.scene import BoardEditor
from tabletop.screens.late_imports import import_for_good
from tabletop.storage import library, shelf
from tabletop.ui.paint.box import Point
from tabletop.ui.window.app import FRAME_RATE, App
from tabletop.ui.window.clicker import Clicker

ROUNDS = 8
PAUSE = 0.25  # Seconds from one edit to the next, which is often less than saving takes.


class Maker:
    """Edits by the real clock, with the mouse on the move in every frame of a gesture."""

    def __init__(self, app: App) -> None:
        self.app, self.clicker, self.chance = app, Clicker(app, tick=self.tick), Random(1)
        self.frames: list[tuple[float, float]] = []  # By the clock, and of the main thread.
        self._clock = pygame.Clock()
        wild = next(each for each in library.shipped_items(BOARDS) if each.path.stem == "wild-way")
        app.navigate.to_editor(shelf.copy(wild))
        while not isinstance(app.scene, BoardEditor):
            self.tick()
        self.settle()

    @property
    def bench(self) -> Workbench:
        scene = self.app.scene
        assert isinstance(scene, BoardEditor)
        assert scene.bench is not None
        return scene.bench

    def tick(self, events: Sequence[pygame.Event] = ()) -> None:
        seconds = self._clock.tick(FRAME_RATE) / 1000
        began, used = time.perf_counter(), time.thread_time()
        self.app.frame(seconds, [*pygame.event.get(), *events])
        self.frames.append((time.perf_counter() - began, time.thread_time() - used))

    def settle(self) -> None:
        self.tick()
        while self.app.behind or self.app.io.busy:
            self.tick()

    def click(self, *keys: Hashable) -> None:
        for key in keys:
            self.clicker.click_calmly(key)
            self.settle()

    def drag(self, points: Sequence[Point]) -> None:
        self.clicker.drag(points)
        self.clicker.wait(PAUSE)

    def anywhere(self) -> Point:
        box = self.bench.viewport.box
        return box.at(box.w * self.chance.uniform(0.2, 0.8), box.h * self.chance.uniform(0.2, 0.8))

    def square(self, number: int) -> Point:
        return self.bench.viewport.place(self.bench.board.squares[number].at)

    def any_square(self) -> int:
        return self.chance.randrange(8, len(self.bench.board.squares) - 14)


def arc(start: Point, radius: float, frames: int = 50) -> list[Point]:
    angles = (0.6 * math.tau * frame / frames for frame in range(frames))
    return [
        (start[0] + radius * math.sin(a), start[1] + radius * (1 - math.cos(a))) for a in angles
    ]


def dragging(maker: Maker) -> None:
    maker.click(("tool", "road"), ("road", True))
    for _ in range(ROUNDS):
        maker.drag(arc(maker.square(maker.any_square()), 24))


def shortcuts(maker: Maker) -> None:
    maker.click(("tool", "squares"))
    for _ in range(ROUNDS):
        first = maker.any_square()
        maker.drag([maker.square(first - 2)])
        (x, y), (to_x, to_y) = maker.square(first), maker.square(first + 9)
        maker.drag([(x + (to_x - x) * n / 30, y + (to_y - y) * n / 30) for n in range(31)])


def painting(maker: Maker) -> None:
    maker.click(("tool", "land"))
    for _ in range(ROUNDS):
        maker.drag(arc(maker.anywhere(), 90))


def stamping(maker: Maker) -> None:
    maker.click(("tool", "scenery"), ("stamp", "map/meadow-cow"))
    for _ in range(ROUNDS):
        maker.drag([at := maker.anywhere()])
        maker.drag(arc(at, 70))


def drawing(maker: Maker) -> None:
    maker.click(("tool", "road"))
    box, shares = maker.bench.viewport.box, [step / 360 for step in range(361)]
    for turns in (5, 4, 5):
        maker.click(("road", False))
        across = (0.5 - 0.46 * math.cos(turns * math.pi * share) for share in shares)
        downs = (0.95 - 0.8 * share for share in shares)
        maker.drag([box.at(box.w * x, box.h * y) for x, y in zip(across, downs, strict=True)])


def zooming(maker: Maker) -> None:
    maker.click(("zoom", 1), ("zoom", -1), ("zoom", 1), ("zoom", -1))


def surprises(maker: Maker) -> None:
    maker.click("surprise", "undo", "redo", "surprise")


def frames(app: App) -> None:
    maker = Maker(app)
    print(f"opening: the slowest frame took {max(maker.frames)[0] * 1000:.0f} ms")
    parts: tuple[Callable[[Maker], None], ...] = (
        *(dragging, shortcuts, painting, stamping),
        *(zooming, drawing, surprises),
    )
    print(f"{'':12}{'frames':>7}{'bare':>9}{'median':>9}{'99th':>9}{'slowest':>10}{'its own':>10}")
    for part in parts:
        before = bare_frames(app, 200)
        maker.settle()
        maker.frames.clear()
        part(maker)
        maker.settle()
        times, own = zip(*maker.frames, strict=True)
        bare = statistics.median(before + bare_frames(app, 200))
        median, high = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(
            f"{part.__name__:12}{len(times):7}{bare * 1000:6.1f} ms{median / bare:8.2f}×"
            f"{high / bare:8.2f}×{max(times) * 1000:7.0f} ms{max(own) * 1000:7.0f} ms"
        )


def memory(app: App) -> None:
    maker, process, sizes = Maker(app), psutil.Process(), []
    for _ in range(6):
        for part in (dragging, shortcuts, painting, stamping, zooming):
            part(maker)
        maker.frames.clear()
        sizes.append(f"{process.memory_info().rss / 1e6:.0f}")
    print(f"resident MB after each {6 * ROUNDS} edits: {', '.join(sizes)}")


def main(parts: list[str]) -> None:
    with real_window() as app:
        app.live = True
        import_for_good([BoardEditor.__module__])  # As the way to the editor does.
        for part in (frames, memory):
            if not parts or part.__name__ in parts:
                part(app)


if __name__ == "__main__":
    main(sys.argv[1:])
