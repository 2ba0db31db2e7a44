"""Time from process start to the menu on screen, beside a bare pygame window of the same size.

Both are watched from outside, in the frame buffer of a private Xvfb, and they take turns. Every
run finds its files in the system's cache: a cold disk is not measured. There are three starts:

later   the home folder holds the settings of an earlier start
first   the home folder doesn't exist; bytecode does, as pip and PyInstaller compile it beforehand
clone   nor has the game's own code any bytecode, as in a fresh clone; the libraries' is there
"""

import argparse
import compileall
import mmap
import os
import platform
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DESKTOP = (1920, 1080)
TARGET = 2.0
PATIENCE_SECONDS = 30
SETTLING_SECONDS = 1.5
BARE = """\
import sys

import pygame

pygame.display.init()
window = pygame.Window("Bare", (int(sys.argv[1]), int(sys.argv[2])), resizable=True)
while True:
    window.get_surface().fill("white")
    window.flip()
    if pygame.event.wait().type == pygame.QUIT:
        break
"""

Command = Sequence[str | Path]
Look = dict[tuple[int, int], bytes]  # Some pixels of the screen.


class Display:
    """Xvfb keeps its screen in a file, in the XWD format."""

    def __init__(self, name: str, pixels: mmap.mmap) -> None:
        self.name = name
        self._pixels = pixels
        header = struct.unpack_from(">25I", pixels)
        self._start, self._pitch = header[0] + 12 * header[19], header[12]

    def at(self, x: int, y: int) -> bytes:
        start = self._start + y * self._pitch + 4 * x
        return self._pixels[start : start + 3]

    def lit(self, x: int, y: int) -> bool:
        return any(self.at(x, y))

    def window(self) -> tuple[range, range]:
        """The columns and rows of what is shown. With no window manager it is in the middle."""
        width, height = DESKTOP
        xs = [x for x in range(width) if self.lit(x, height // 2)]
        ys = [y for y in range(height) if self.lit(width // 2, y)]
        return range(xs[0], xs[-1] + 1), range(ys[0], ys[-1] + 1)

    def look(self) -> Look:
        xs, ys = self.window()
        across, down = len(xs) // 8, len(ys) // 6
        return {
            (x, y): self.at(x, y)
            for y in ys[-2::-down]  # The bottom is drawn last, so a mismatch is found at once.
            for x in xs[across // 2 :: across]
        }

    def shows(self, look: Look) -> bool:
        """A few pixels may differ, as parts of the menu sway."""
        allowed = len(look) // 10
        for place, colour in look.items():
            allowed -= self.at(*place) != colour
            if allowed < 0:
                return False
        return True


@contextmanager
def private_display(folder: Path) -> Iterator[Display]:
    screen = ["-screen", "0", "{}x{}x24".format(*DESKTOP), "-fbdir", str(folder)]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-br"]
    with subprocess.Popen(command + screen, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            name = f":{server.stdout.readline().strip()}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Display(name, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()


@dataclass
class Start:
    build: str
    kind: str
    command: Command
    look: Look
    seconds: list[float] = field(default_factory=list)


class Bench:
    def __init__(self, display: Display, folder: Path) -> None:
        self.display = display
        self.folder = folder
        self.source = folder / "source"  # A copy, so that its bytecode can be deleted.
        self.source.mkdir()
        shutil.copy(ROOT / "main.py", self.source)
        for name in ("assets", "bomba", "kingkobold", "maps", "tabletop"):
            shutil.copytree(ROOT / name, self.source / name)

    @contextmanager
    def running(self, command: Command, home: str) -> Iterator[subprocess.Popen[bytes]]:
        environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
            "DISPLAY": self.display.name,
            "KOBOLD_BOMBA_HOME": str(self.folder / home),
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Or a software OpenGL hides all else.
        }
        with subprocess.Popen(command, cwd=self.folder, env=environment) as process:
            try:
                yield process
            finally:
                process.terminate()  # The game then closes in good order.
        while self.display.lit(DESKTOP[0] // 2, DESKTOP[1] // 2):
            time.sleep(0.01)

    def settled(self, command: Command) -> tuple[Look, tuple[int, int]]:
        """What the program shows once it is surely ready, and the size of its window."""
        with self.running(command, "later") as process:
            began = time.perf_counter()
            while not self.display.lit(DESKTOP[0] // 2, DESKTOP[1] // 2):
                _wait(process, began)
            time.sleep(SETTLING_SECONDS)
            xs, ys = self.display.window()
            return self.display.look(), (len(xs), len(ys))

    def starts(self, build: str, game: Command, bare: Command, kinds: Sequence[str]) -> list[Start]:
        menu, size = self.settled(game)
        bare = [*bare, *map(str, size)]
        print(f"{build}: a window of {size[0]}x{size[1]}", flush=True)
        first = Start(build, "bare", bare, self.settled(bare)[0])
        return [first, *(Start(build, kind, game, menu) for kind in kinds)]

    def time(self, start: Start) -> None:
        shutil.rmtree(self.folder / "empty", ignore_errors=True)
        if start.kind == "clone":
            for cache in list(self.source.rglob("__pycache__")):
                shutil.rmtree(cache)
        elif start.build == "source":
            compileall.compile_dir(self.source, quiet=1)
        began = time.perf_counter()
        with self.running(start.command, "later" if start.kind == "later" else "empty") as process:
            while not self.display.shows(start.look):
                _wait(process, began)
            start.seconds.append(time.perf_counter() - began)


def _wait(process: subprocess.Popen[bytes], began: float) -> None:
    if process.poll() is not None or time.perf_counter() - began > PATIENCE_SECONDS:
        sys.exit(f"{process.args!r} never showed its picture")
    time.sleep(0.001)


def _frozen(folder: Path, script: Path | None) -> Path:
    sys.path.insert(0, str(ROOT / "packaging"))
    from build import freeze

    return freeze(folder, script=script)[0]


def report(starts: Sequence[Start]) -> None:
    bare = {s.build: statistics.median(s.seconds) for s in starts if s.kind == "bare"}
    print(f"\n{'build':8}{'start':7}{'median':>10}{'fastest':>10}{'slowest':>10}{'ratio':>7}")
    for start in starts:
        median = statistics.median(start.seconds)
        times = (median, min(start.seconds), max(start.seconds))
        ratio = median / bare[start.build]
        columns = "".join(f"{1000 * seconds:7.0f} ms" for seconds in times)
        verdict = f"  over {TARGET:g}" if ratio > TARGET else ""
        print(f"{start.build:8}{start.kind:7}{columns}{ratio:7.2f}{verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=15, help="of each start; default: 15")
    parser.add_argument("--only", choices=("source", "frozen"))
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if not shutil.which("Xvfb"):
        sys.exit("This benchmark needs Xvfb.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as temporary, private_display(Path(temporary)) as display:
        folder = Path(temporary)
        bench = Bench(display, folder)
        bare = folder / "bare.py"
        bare.write_text(BARE, encoding="utf-8")
        starts = []
        if options.only != "frozen":
            game: Command = [sys.executable, bench.source / "main.py"]
            kinds = ("later", "first", "clone")
            starts += bench.starts("source", game, [sys.executable, bare], kinds)
        if options.only != "source":
            game, window = [_frozen(folder / "game", None)], [_frozen(folder / "window", bare)]
            starts += bench.starts("frozen", game, window, ("later", "first"))
        for _ in range(options.runs):
            for start in starts:
                bench.time(start)
    report(starts)


if __name__ == "__main__":
    main()
