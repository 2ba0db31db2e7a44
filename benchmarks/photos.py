"""Decks of twelve 12-megapixel photos and of twelve 8192-pixel PNGs, beside the usual deck.

Each is previewed and then played, in a process of its own, so that its peak memory is its own.
Usage: python -m benchmarks.photos
"""

import multiprocessing
import statistics
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil
import pygame

from benchmarks.frames import Hoverer
from benchmarks.window import real_window
from tabletop.base.paths import home, shipped
from tabletop.games.kingkobold.files import DECKS
from tabletop.games.kingkobold.kit import NAME
from tabletop.storage import library
from tabletop.storage.packs.gather import gather

PICTURES = 12
FRAMES = 3000
CARD = """[[card]]
id = "{0}"
title = "Picture {0}"
picture = "{1}"
copies = 3
effects = [{{ kind = "move", squares = 2 }}]
"""


def photo(file: Path, number: int) -> None:
    """Grainy, as a camera's is, and stored on its side."""
    from PIL import ExifTags, Image

    size, tags = (4000, 3000), Image.Exif()
    tags[ExifTags.Base.Orientation] = 6
    shapes = Image.merge("RGB", [Image.effect_noise((200, 150), 40 + number) for _ in "rgb"])
    grain = Image.effect_noise(size, 40).convert("RGB")
    Image.blend(shapes.resize(size), grain, 0.15).save(file, quality=92, exif=tags)


def plain(file: Path, number: int) -> None:
    from PIL import Image

    Image.new("RGB", (8192, 8192), (20 * number, 120, 200)).save(file, compress_level=1)


def make_deck(folder: Path, suffix: str) -> Path:
    names = [f"{number}{suffix}" for number in range(PICTURES)]
    for number, name in enumerate(names):
        (photo if suffix == ".jpg" else plain)(folder / name, number)
    deck = folder / f"{suffix[1:]}.toml"
    deck.write_text("".join(CARD.format(*card) for card in enumerate(names)), encoding="utf-8")
    return deck


class PeakMemory(threading.Thread):
    """Sampled, as a new process inherits its parent's recorded peak on Linux."""

    bytes = 0

    def run(self) -> None:
        process = psutil.Process()
        while True:
            self.bytes = max(self.bytes, process.memory_info().rss)
            time.sleep(0.01)


def measure(deck: Path) -> dict[str, float]:
    (peak := PeakMemory(daemon=True)).start()
    with real_window() as app:
        frames: list[float] = []

        def tick(events: Sequence[pygame.Event]) -> None:
            began = time.perf_counter()
            app.frame(1 / 60, [*pygame.event.get(), *events])
            frames.append(time.perf_counter() - began)
            if app.io.busy:
                time.sleep(1 / 60)  # The files are read by the real clock.

        item = library.keep(DECKS, gather(DECKS, deck), deck.stem)
        app.change(files={DECKS.name: item.name}, tutorials_offered=[NAME])
        player, began = Hoverer(app, 1, tick), time.perf_counter()
        app.navigate.to_preview(item)
        frames.append(time.perf_counter() - began)
        while app.io.busy:
            tick(())
        tick(())
        first = time.perf_counter() - began
        player.wait(1)
        previewing = max(frames)
        app.navigate.to_setup(NAME)
        player.wait(1)
        began = time.perf_counter()
        player.click("start")
        while not app.scene.match:
            tick(())
        tick(())
        again, table = time.perf_counter() - began, app.scene
        frames.clear()
        while len(frames) < FRAMES and app.scenes[0] is table:
            player.step()
        app.io.collect(wait=True)
        (save,) = home().glob("saves/*.kbsave")
        return {
            "to the preview, s": first,
            "its slowest frame, ms": 1000 * previewing,
            "then to the table, s": again,
            "median frame, ms": 1000 * statistics.median(frames),
            "99th percentile, ms": 1000 * statistics.quantiles(frames, n=100)[98],
            "slowest frame, ms": 1000 * max(frames),
            "peak memory, MB": peak.bytes / 1e6,
            "save, MB": save.stat().st_size / 1e6,
        }


def main() -> None:
    fresh = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as pool,
    ):
        decks = {
            "usual": shipped(f"assets/decks/{NAME}.toml"),
            "photos": make_deck(Path(folder), ".jpg"),
            "PNGs": make_deck(Path(folder), ".png"),
        }
        results = list(pool.map(measure, decks.values()))
    print(" " * 14 + "".join(f"{name:>17}" for name in decks))
    for label, usual in results[0].items():
        cells = (f"{each[label]:9.2f}{each[label] / usual:7.1f}×" for each in results)
        print(f"{label:22}{''.join(cells)}")


if __name__ == "__main__":
    main()
