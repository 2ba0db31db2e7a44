"""How saving and loading grow with a game's length, and the menus with the number of saves.

Usage: python -m benchmarks.saves
"""

import os
import shutil
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from tabletop.base.paths import home
from tabletop.cli.launch import start_pygame
from tabletop.play.game import game_named
from tabletop.screens.routes import Routes
from tabletop.session.session import new_session, resume_session
from tabletop.storage import save_folder
from tabletop.storage.settings import SettingsFile
from tabletop.ui.window.app import App

ROUNDS = 9
LENGTHS = 200, 2000
# Nobody can finish, so the race is as long as is wanted.
ENDLESS = """[[card]]
id = "back"
title = "back"
copies = 64
effects = [{ kind = "move", squares = -20 }]
"""


def timed(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def race(folder: Path, moves: int) -> dict[str, float]:
    game = game_named("kingkobold")
    (folder / "deck.toml").write_text(ENDLESS, "utf-8")
    kit = game.load_kit(deck=folder / "deck.toml")
    path = folder / "race.kbsave"
    path.unlink(missing_ok=True)
    session = new_session(game, kit, game.seats(["random"] * 2), 2, path)
    playing = timed(lambda: [session.match.advance() for _ in range(moves)])
    if len(session.match.steps) != moves:
        raise RuntimeError("the race ended early")
    loading = timed(lambda: resume_session(path))
    tracemalloc.start()
    resume_session(path)
    memory = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        "play and save, ms": playing * 1000,
        "load, ms": loading * 1000,
        "peak memory to load, kB": memory / 1000,
        "file, kB": path.stat().st_size / 1000,
    }


def fill_folder(saves: int) -> None:
    """The oldest is in progress and all others are finished, which is the slowest for Continue."""
    game = game_named("bomba")
    playing, over = (
        new_session(game, game.load_kit(), game.seats(["random"] * 2), 1) for _ in range(2)
    )
    while over.match.advance():
        pass
    assert playing.writer and over.writer
    save_folder.results_folder().mkdir()
    for number in range(saves - 2):
        shutil.copy(over.writer.path, save_folder.saves_folder() / f"{number}{save_folder.SUFFIX}")
        (save_folder.results_folder() / f"{number}.json").touch()
    os.utime(playing.writer.path, (0, 0))


def menus() -> dict[str, float]:
    began = time.perf_counter()
    app = App(SettingsFile(home() / "settings.json"), Routes)
    app.navigate.to_title()
    app.io.collect(wait=True)
    app.frame(0)
    menu = time.perf_counter() - began
    app.navigate.to_saved_games()
    app.frame(0)
    listed = time.perf_counter() - began - menu
    app.close()
    finding = timed(lambda: save_folder.latest_unfinished(print))
    return {
        "finding what to continue, ms": finding * 1000,
        "window and main menu, ms": menu * 1000,
        "first frame of the list, ms": listed * 1000,
    }


def compare(
    heading: str, small: Callable[[], dict[str, float]], large: Callable[[], dict[str, float]]
) -> None:
    rounds = [(small(), large()) for _ in range(ROUNDS)]
    print(heading)
    for name in rounds[0][0]:
        a, b = (statistics.median(pair[side][name] for pair in rounds) for side in (0, 1))
        print(f"  {name:30}{a:10.1f}{b:10.1f}{b / a:7.2f}×")


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    start_pygame()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def at_home(saves: int) -> dict[str, float]:
            os.environ["KOBOLD_BOMBA_HOME"] = str(folder / str(saves))
            if not home().exists():
                fill_folder(saves)
            return menus()

        os.environ["KOBOLD_BOMBA_HOME"] = name
        short, long = LENGTHS
        compare(
            f"A race of {short} moves, and of {long}",
            lambda: race(folder, short),
            lambda: race(folder, long),
        )
        compare("10 saves, and 1,000", lambda: at_home(10), lambda: at_home(1000))


if __name__ == "__main__":
    main()
