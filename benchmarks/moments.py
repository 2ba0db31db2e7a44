"""The slowest frame of each moment at which a screen opens or changes, in a real 1920×1080 window.

Usage: python -m benchmarks.moments [screens] [cup] [PART_OF_A_BOARD'S_NAME ...]
"""

import gc
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from benchmarks.window import SIZE, bare_frames, real_window
from tabletop.ui.window.app import FRAME_RATE, App
from tabletop.ui.window.clicker import Clicker
from tabletop.ui.window.net_link import Banner, NetLink

AIM = 3 / FRAME_RATE
AFTERWARDS = 0.35  # Seconds: the fade is part of a moment.


class Measured(NamedTuple):
    wall: float  # Of the slowest frame.
    processor: float  # The most that the main thread used in a frame.
    ready: float  # Until all was read, painted and shown.


class Watch:
    """Makes frames by the real clock, as `App.run` does."""

    def __init__(self, app: App) -> None:
        self.app, self.clicker = app, Clicker(app, tick=self.tick)
        self.found: dict[str, dict[str, Measured]] = defaultdict(dict)
        self.column = ""
        self._clock = pygame.Clock()
        self._frames: list[tuple[float, float]] = []

    def tick(self, events: Sequence[pygame.Event] = (), first: Callable[[], object] = int) -> None:
        seconds = self._clock.tick(FRAME_RATE) / 1000
        began, used = time.perf_counter(), time.thread_time()
        first()
        self.app.frame(seconds, [*pygame.event.get(), *events])
        self._frames.append((time.perf_counter() - began, time.thread_time() - used))

    def settle(self) -> None:
        self.tick()
        while self.app.behind or self.app.io.busy:
            self.tick()

    @contextmanager
    def moment(self, name: str) -> Iterator[None]:
        self._frames, began = [], time.perf_counter()
        yield
        self.settle()
        ready = time.perf_counter() - began
        self.clicker.wait(AFTERWARDS)
        wall, processor = map(max, zip(*self._frames, strict=True))
        before = self.found[name].get(self.column, (0, 0, 0))
        self.found[name][self.column] = Measured(*map(max, before, (wall, processor, ready)))

    def do(self, name: str, action: Callable[[], object]) -> None:
        with self.moment(name):
            self.tick(first=action)

    def click(self, name: str, key: Hashable) -> None:
        self.clicker.wait(0.2)
        with self.moment(name):
            self.clicker.click(key)

    def resize(self, size: tuple[int, int]) -> None:
        with self.moment("A resize"):
            self.app.display.window.size = size
            self.clicker.wait(0.1)

    def keys(self, kind: str) -> list[Hashable]:
        keys = (spot.key for spot in self.app.pointer.hotspots)
        return [key for key in keys if isinstance(key, tuple) and key[0] == kind]


class News(NetLink):
    """Gives the table a footer, with no network."""

    match, has_news = None, False

    def poll(self) -> None:
        pass

    def close(self) -> None:
        pass

    def banner(self) -> Banner:
        return Banner("Waiting for the other computer…")


def screens(watch: Watch) -> None:
    """Each for the first time in this process, which has imported no game yet."""
    watch.column = "screens"
    app, to_title = watch.app, watch.app.navigate.to_title
    for key in ("kingkobold", "bomba", "make your own", "statistics", "achievements", "settings"):
        watch.click(f"Main menu: {key}", key)
        watch.do("The main menu", to_title)
    watch.click("Main menu: kingkobold", "kingkobold")
    for page in ("album", "hats"):
        watch.click("The album and the hats", (page, "red"))
        watch.do("Back to the set-up", app.pop)
    watch.click("The story", "story")
    while watch.clicker.offers("next page"):
        watch.clicker.wait(1.2)
        watch.click("The story", "next page")
    watch.do("The main menu", to_title)
    watch.click("Main menu: bomba", "bomba")
    watch.click("How to play", "how to play")
    app.pop()
    watch.settle()
    watch.click("A duel", "start")
    watch.resize((1600, 900))
    watch.resize(SIZE)
    watch.do("The main menu", to_title)


def cup(watch: Watch) -> None:
    watch.column = "cup"
    app, offers = watch.app, watch.clicker.offers
    watch.do("The main menu", app.navigate.to_title)
    watch.click("A cup's set-up and plan", ("kingkobold", "cup"))
    for key in ("start", ("races", 5), ("races", 3), "start"):
        watch.click("A cup's set-up and plan", key)
        with watch.moment("A cup's set-up and plan"):
            watch.clicker.wait(1)
    for _ in range(3):
        with watch.moment("A cup's journey and podium"):
            while not app.main_scene.match:
                watch.clicker.wait(1)
                if offers("onward"):
                    watch.clicker.click("onward")
        _finish(watch, "onward")
        watch.click("A cup's journey and podium", "onward")
    with watch.moment("A cup's journey and podium"):
        watch.clicker.wait(6)
        watch.clicker.click("onward")
        watch.clicker.wait(6)
    watch.do("The main menu", app.navigate.to_title)


def race(watch: Watch, board: str) -> None:
    from tabletop.autoplay import Autoplayer
    from tabletop.games.kingkobold.files import BOARDS
    from tabletop.storage import library

    watch.column = Path(board).stem
    app, navigate = watch.app, watch.app.navigate
    item = next(item for item in library.items(BOARDS) if item.path.name == Path(board).name)
    app.change(files={BOARDS.name: item.name})

    def afresh(to: Callable[[], None]) -> None:
        """With no land left over from the moment before."""
        to()
        watch.settle()
        app.cache.paintings.sweep(0)
        gc.collect()
        watch.clicker.wait(0.4)

    afresh(partial(navigate.to_setup, BOARDS.game))
    watch.click("The picker", ("file", BOARDS.name))
    afresh(app.pop)
    watch.do("The tutorial", partial(navigate.to_tutorial, BOARDS.game, BOARDS.game))
    afresh(partial(navigate.to_setup, BOARDS.game))
    watch.click("Race!", "start")
    for _ in range(2 * watch.clicker.offers("zoom")):
        watch.click("Zooming", "zoom")
    for size in ((1600, 900), (1440, 1080), SIZE):
        watch.resize(size)
    for link in (News(), None):
        watch.do("The network's footer", partial(app.set_link, link))
    for change in ({"language": "pl"}, {"large_text": True}, {"language": "en"}):
        watch.do("Language or text size", partial(app.change, **change))
    watch.do("Language or text size", partial(app.change, large_text=False))
    player = Autoplayer(app, 1, watch.tick)
    while (match := app.main_scene.match) and not match.length:  # So that there is a save.
        player.step()
    afresh(navigate.to_title)
    watch.click("Continue", "continue")
    afresh(navigate.to_title)
    watch.click("Saved games", "saved games")
    watch.click("Opening a save", watch.keys("save")[0])
    _finish(watch, "rematch")
    watch.click("A replay", "watch it again")
    watch.click("The result", "result")
    while not watch.clicker.offers("rematch"):
        player.step()
    watch.click("A rematch", "rematch")
    afresh(navigate.to_title)
    watch.do("The preview", partial(navigate.to_preview, item))


def _finish(watch: Watch, way_on: str) -> None:
    """Plays to the last move unmeasured, and watches the result until that button comes."""
    from tabletop.autoplay import Autoplayer

    app = watch.app
    match, player, app.speed = app.main_scene.match, Autoplayer(app), "instant"
    while match and match.to_act is not None:
        player.step()
    app.speed, player.tick = "normal", watch.tick
    with watch.moment("The result"):
        while not player.offers(way_on):
            player.step()


def report(found: dict[str, dict[str, Measured]], bare: float) -> None:
    print(f"The bare loop takes {bare * 1000:.2f} ms. The aim is {AIM * 1000:.0f} ms.")
    print("The slowest frame, as a ratio, and the main thread's processor time; then until ready.")
    for name, columns in found.items():
        print(name)
        for column, (wall, processor, ready) in columns.items():
            over = "  over the aim" if wall > AIM else ""
            print(
                f"  {column:16}{wall * 1000:6.0f} ms{wall / bare:5.0f}×"
                f"{processor * 1000:6.0f} ms{ready:7.2f} s{over}"
            )


def main(parts: list[str]) -> None:
    with real_window() as app:
        app.live, watch = True, Watch(app)
        watch.settle()
        bare = bare_frames(app)
        if not parts or "screens" in parts:
            screens(watch)
        if not parts or "cup" in parts:
            cup(watch)
        from tabletop.games.kingkobold.files import BOARDS

        for board in BOARDS.shipped:
            if not parts or any(part in board for part in parts):
                race(watch, board)
        report(watch.found, statistics.median(bare + bare_frames(app)))


if __name__ == "__main__":
    main(sys.argv[1:])
