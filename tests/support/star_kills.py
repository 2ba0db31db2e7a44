"""Kills a window at random moments while it wins missions."""

import os
import time
from functools import partial
from itertools import count
from random import Random

from bomba.moves import Take
from tabletop.base.paths import home
from tabletop.cli.launch import start_pygame
from tabletop.games.bomba.kit import NAME
from tabletop.games.bomba.missions.deal import filed_as
from tabletop.games.bomba.ui.solo.mission_result import MissionResult
from tabletop.screens.game_ui import ui_named
from tabletop.screens.routes import Routes
from tabletop.storage.progress import progress_of
from tabletop.storage.results import read_results
from tabletop.storage.settings import SettingsFile
from tabletop.ui.window.app import App
from tests.support import solo
from tests.support.kills import killed

KILLS = 40


def win_for_ever(kit, life, report):
    """It reports each mission as its result, with the star, comes on show. Nothing is drawn."""
    start_pygame()
    app = App(SettingsFile(home() / "settings.json"), Routes, "instant")
    app.cache.images.prepare = lambda names: None
    app.settings.tutorials_offered = ["sultan"]
    for number in count():
        name = f"{life}-{number}"
        solo.start(app, solo.Deal(filed_as(kit, "own", name), 1))
        app.scene.commit(Take("galwax"))
        while not isinstance(app.scene, MissionResult):
            app.io.collect()
            app.scene.update(0.01)
            time.sleep(0.0005)
        os.write(report, f"{name}\n".encode())


def kill_many(seed):
    """Runs in a process of its own, which has no thread and so can fork."""
    chance, shown = Random(seed), []
    kit = solo.mission_from(home(), solo.ONE_MOVE).kit
    ui_named(NAME)  # Or each child would import it.
    for life in range(KILLS):
        wins, delay = chance.randint(1, 3), chance.random() * chance.choice((0, 0.005, 0.05))
        shown += killed(partial(win_for_ever, kit, life), wins, delay)
        results, damaged = read_results()
        kept = progress_of(NAME, results, lambda seat: bool(seat.player))
        lost = [name for name in shown if 0 not in getattr(kept.get(("own", name)), "stars", ())]
        print(len(shown), len(lost), len(damaged))
