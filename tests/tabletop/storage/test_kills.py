"""Kills games at random moments, as a power cut or a task manager would."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from tabletop.cli.launch import start_pygame
from tabletop.play.registry import game_named
from tabletop.screens import routes
from tabletop.session.session import Session
from tabletop.storage.settings import SettingsFile
from tabletop.ui.window.app import App
from tests.support.paths import ROOT

KILLS = 25


def play_for_ever(game, kit, save, seed, report):
    """The real scene and its background writer, with nothing drawn so that moves come fast."""
    start_pygame()
    app = App(SettingsFile(save.with_suffix(".json")), "instant")
    session = Session.begin(game, kit, game.seats(["random"] * 2), seed, save)
    session.match.listeners.insert(0, lambda step: os.write(report, b"."))
    app.cache.images.prepare = lambda names: None
    routes.to_table(app, session)
    while True:
        time.sleep(0.0005)
        app.scene.update(0.01)


def kill_many(name, folder, seed):
    """Runs in a process of its own, which has no thread and so can fork."""
    game, chance = game_named(name), Random(seed)
    kit = game.load_kit()
    for number in range(KILLS):
        save = Path(folder) / f"{number}.kbsave"
        listen, report = os.pipe()
        if not (child := os.fork()):
            try:
                play_for_ever(game, kit, save, number, report)
            finally:
                os._exit(1)
        os.close(report)
        with os.fdopen(listen, "rb") as moves:
            made = len(moves.read(chance.randint(1, 25)))
            time.sleep(chance.random() / 300)
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            made += len(moves.read())
        print(made, len(Session.resume(save).match.steps))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("name", ["kingkobold", "bomba"])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_killed_game_reopens_at_its_last_or_last_but_one_move(name, seed, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    script = "from tests.tabletop.storage.test_kills import *; "
    script += f"kill_many({name!r}, {str(tmp_path)!r}, {seed})"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    counts = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
    assert len(counts) == KILLS, done.stderr
    assert all(made > 0 and made - saved in (0, 1) for made, saved in counts), counts
