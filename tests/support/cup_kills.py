"""Kills a window at random moments while it plays cups, and each time presses Continue."""

import json
import os
import time
from functools import partial
from random import Random

from tabletop.base.paths import home
from tabletop.cli.launch import start_pygame
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.ui.cup.coronation import CupRaceResult
from tabletop.games.kingkobold.ui.cup.journey import Journey
from tabletop.games.kingkobold.ui.cup.podium import Podium
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.play.match import Match
from tabletop.screens.game_ui import ui_named
from tabletop.screens.menus.title import TitleScene
from tabletop.screens.routes import Routes
from tabletop.session.cup import standing_of
from tabletop.session.session import resume_session
from tabletop.storage import save_folder
from tabletop.storage.cup_file import read_cup
from tabletop.storage.results import read_results
from tabletop.storage.settings import SettingsFile
from tabletop.ui.window.app import App
from tests.support.cups import begin_cup, cup_files, shipped_kits
from tests.support.kills import killed

KILLS = 60
SEATS = "human,normal,human"


def play_for_ever(until, report):
    """It tells of each screen and move, but not until that one comes. Nothing is drawn."""
    held = []

    def tell(*words):
        nonlocal until
        held.append(" ".join(map(str, words)))
        if until in (None, words[0]):
            os.write(report, f"{';'.join(held)}\n".encode())
            until, held[:] = None, []

    start_pygame()
    file = SettingsFile(home() / "settings.json")
    file.values.window = 640, 360
    app = App(file, Routes, "instant")
    app.cache.images.prepare = lambda names: None
    app.navigate.to_title()
    while True:
        app.io.collect(wait=True)
        scene = app.scene
        scene.update(0.01)
        if isinstance(scene, RaceScene) and scene.match.to_act is None:
            tell("ending")  # Its result and its last line are on their way to the disk.
        if app.io.busy or app.scene is not scene:
            continue
        if isinstance(scene, RaceScene):
            if scene.awaited is not None:
                tell("move", scene.match.setup.id, scene.match.length)
                match = scene.match.session.match
                scene.commit(match.rules.moves(match.state)[0])
                if match.to_act is None:
                    tell("ending")
        elif isinstance(scene, CupRaceResult):
            tell("crowned", scene.match.setup.id)
            scene.buttons()[0].action()
        elif isinstance(scene, Journey):
            tell("between")
            scene.go_on()
        elif isinstance(scene, Podium):
            tell("podium", scene.standing.cup.id)
            scene.back()
        elif isinstance(scene, TitleScene) and scene.unfinished:
            scene.unfinished()
        else:
            begin_cup(SEATS, seed=len(cup_files()) + 1)
            app.navigate.to_title()
        time.sleep(0.0002)


def _unbroken(setup):
    """The race as it goes if nothing stops it."""
    players = GAME.make_players(setup.kit, setup.kinds)
    match = Match.begin(GAME.rules(setup.kit, len(setup.seats)), setup.seed, players)
    while match.to_act is not None:
        if players[match.to_act] is None:
            match.play(match.rules.moves(match.state)[0])
        else:
            match.advance()
    return match


def _faults(reports):
    standings = [standing_of(entry.path, read_cup(entry.path)) for entry in cup_files()]
    ended, saved = set(), {}
    for standing in standings:
        for race, outcome in enumerate(standing.outcomes):
            setup = standing.cup.setup(race)
            whole, copies = _unbroken(setup), save_folder.copies_of(setup.stem)
            steps = [step.state for c in copies for step in resume_session(c.path).match.steps]
            saved[setup.id] = len(steps)
            if len(copies) > 1 or steps != [step.state for step in whole.steps][: len(steps)]:
                yield f"{setup.id} was rerolled"
            if outcome:
                ended.add(setup.id)
                if outcome.places != whole.view_after(len(whole.steps), None).places:
                    yield f"{setup.id} ended otherwise"
    results, damaged = read_results()
    if damaged or len(results) != len(ended):
        yield f"{len(ended)} races have {len(results)} results"
    crowned = [words[1] for words in reports if words[0] == "crowned"]
    yield from (f"{race} was lost" for race in crowned if race not in ended)
    yield from (f"{race} was run twice" for race in crowned if crowned.count(race) > 1)
    moves = {words[1]: int(words[2]) for words in reports if words[0] == "move"}
    yield from (f"{race} lost moves" for race, made in moves.items() if saved[race] < made)
    if sum(save_folder.progress_of(each.path) != "over" for each in standings) > 1:
        yield "Continue passed over a cup"


def kill_many(seed, kills=KILLS):
    """Runs in a process of its own, which has no thread and so can fork."""
    chance, reports, ends = Random(seed), [], []
    shipped_kits()
    ui_named(GAME.name)  # Or each child would import it.
    for _ in range(kills):
        # Most of a cup's time is in its moves, so every other kill waits for a race to end.
        until = chance.choice(("ending", "crowned", "between", None, None, None))
        delay = chance.random() * chance.choice((0, 0.003, 0.02))
        lines = killed(partial(play_for_ever, until), 1 if until else chance.randint(1, 12), delay)
        said = ";".join(lines).split(";")
        ends.append(said[-1].split()[0])
        reports += [line.split() for line in said]
    podiums = len({words[1] for words in reports if words[0] == "podium"})
    print(json.dumps({"faults": list(_faults(reports)), "ends": ends, "podiums": podiums}))
