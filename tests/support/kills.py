"""Kills games at random moments, as a power cut or a task manager would."""

import os
import signal
import time
from functools import partial
from pathlib import Path
from random import Random

from tabletop.cli.launch import start_pygame
from tabletop.play.game import game_named
from tabletop.screens.game_ui import ui_named
from tabletop.screens.routes import Routes
from tabletop.session.session import new_session, resume_session
from tabletop.storage.settings import SettingsFile
from tabletop.ui.window.app import App

KILLS = 25


def killed(work, reports, delay):
    """The lines that `work(report)` wrote in a child, killed `delay` seconds after so many."""
    listen, report = os.pipe()
    if not (child := os.fork()):
        try:
            work(report)
        finally:
            os._exit(1)
    os.close(report)
    with os.fdopen(listen) as pipe:
        lines = [pipe.readline() for _ in range(reports)]
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
        return [line.strip() for line in (*lines, *pipe)]


def play_for_ever(game, kit, save, seed, report):
    """The real scene and its background writer, with nothing drawn so that moves come fast."""
    start_pygame()
    app = App(SettingsFile(save.with_suffix(".json")), Routes, "instant")
    session = new_session(game, kit, game.seats(["random"] * 2), seed, save)
    session.match.listeners.insert(0, lambda step: os.write(report, b".\n"))
    app.cache.images.prepare = lambda names: None
    app.navigate.to_session(session)
    while True:
        time.sleep(0.0005)
        app.scene.update(0.01)


def kill_many(name, folder, seed):
    """Runs in a process of its own, which has no thread and so can fork."""
    game, chance = game_named(name), Random(seed)
    kit = game.load_kit()
    ui_named(name)  # Or each child would import it.
    for number in range(KILLS):
        save = Path(folder) / f"{number}.kbsave"
        play = partial(play_for_ever, game, kit, save, number)
        made = len(killed(play, chance.randint(1, 25), chance.random() / 300))
        print(made, len(resume_session(save).match.steps))
