"""The program itself, in a real window under Xvfb, with a real mouse and keyboard."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import pytest

from tabletop.base.errors import BadFileError
from tabletop.play.game import game_named
from tabletop.session.session import new_session, resume_session
from tabletop.storage import save_folder
from tests.support.paths import ROOT
from tests.support.samples import play_for_all, write

Z_KEY = 52  # X11's code for the key, whatever letter the layout gives it.

needs_xvfb = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def display(monkeypatch):
    command = "Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"
    with running(*command, "-noreset", stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
        yield


def xdotool(*arguments):
    done = subprocess.run(
        ["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=60
    )
    return done.stdout


@contextmanager
def showing(*arguments):
    """Yields a function that moves the mouse to a point of the 1920×1080 stage."""
    with running(sys.executable, ROOT / "main.py", *map(str, arguments)) as game:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[-1]
        shape = dict(
            line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split()
        )
        assert int(shape["WIDTH"]) <= 1366
        assert int(shape["HEIGHT"]) <= 700
        scale = int(shape["WIDTH"]) / 1920
        xdotool("windowfocus", window)
        yield lambda x, y: xdotool("mousemove", "--window", window, int(x * scale), int(y * scale))
        assert game.poll() is None


def match_in(save, until, action=lambda: time.sleep(0.05)):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        action()
        try:
            if until(match := resume_session(save).match):
                return match
        except BadFileError:
            continue
    raise AssertionError("it never happened")


@needs_xvfb
@pytest.mark.long
def test_a_race_is_clicked_to_its_end(display, tmp_path):
    save = tmp_path / "race.kbsave"
    with showing(
        "play", "kingkobold", "--seed", 1, "--speed", "instant", "--save", save
    ) as point_at:

        def click_die_and_deck():
            for place in ((1728, 560), (1630, 896)):
                point_at(*place)
                xdotool("click", "--repeat", 3, "--delay", 20, 1)

        match = match_in(save, lambda match: match.to_act is None, click_die_and_deck)
    assert match.winner is not None


@needs_xvfb
def test_a_held_key_is_one_roll(display, tmp_path):
    save = tmp_path / "race.kbsave"
    with showing(
        "play", "kingkobold", "--seats", "human,human", "--speed", "fast", "--save", save
    ) as point_at:
        point_at(700, 900)
        xdotool("keydown", "space")
        match_in(save, lambda match: match.steps)
        time.sleep(2.5)  # Past the roll's animation, and well into the keyboard's repeating.
        xdotool("keyup", "space")
        assert len(resume_session(save).match.steps) == 1


@needs_xvfb
@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_undo_works_under_a_real_russian_layout(display, tmp_path):
    subprocess.run(["setxkbmap", "ru"], check=True)
    game, save = game_named("kingkobold"), tmp_path / "race.kbsave"
    seats = game.seats(["human", "normal"])
    play_for_all(new_session(game, game.load_kit(), seats, 1, save, practice=True), 3)
    with showing("open", save) as point_at:
        point_at(700, 900)
        press_z = partial(xdotool, "keydown", "ctrl", "key", Z_KEY, "keyup", "ctrl")
        match_in(save, lambda match: len(match.steps) < 3, press_z)


@needs_xvfb
def test_a_game_that_is_terminated_asks_nothing(display, tmp_path):
    write(save_folder.saves_folder(), "a file where the folder should be")
    with running(sys.executable, ROOT / "main.py", "play", "kingkobold") as game:
        xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid)
        time.sleep(0.5)
        game.terminate()
        assert game.wait(30) == 0


@needs_xvfb
@pytest.mark.long
def test_a_duel_is_played_to_its_end_in_a_real_window(display):
    script = """
from tabletop.cli.launch import start_pygame
from tests.support.user import User, pygame
start_pygame()
player = User("bomba", "normal,human", speed="instant", size=(1152, 648))
player.tick = lambda events: player.app.frame(0.1, [*pygame.event.get(), *events])
print(pygame.display.get_driver(), player.play_to_the_end().view.ending)
player.app.close()
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    driver, ending = done.stdout.split()[-2:]
    assert (done.returncode, driver) == (0, "x11")
    assert ending in ("planets", "aliens", "species")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_there_is_a_message_and_no_invisible_game(tmp_path):
    unset = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = sys.executable, ROOT / "main.py", "play", "bomba", "--save", tmp_path / "save"
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("kobold-bomba: can't open a window")
    assert not (tmp_path / "save").exists()
