"""Missions and puzzles for tests: small files, recorded wins, and progress made beforehand."""

import json
from datetime import UTC, datetime

from tabletop.base.paths import shipped
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.missions.deal import Deal
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.proof import next_move
from tabletop.games.bomba.ui.autoplay import pick
from tabletop.games.bomba.ui.solo.start import start
from tabletop.play.codec import Decoder
from tabletop.play.mission import MissionScore
from tabletop.play.seats import Seat
from tabletop.storage.results import VERSION, GameResult, write_result
from tests.support.samples import write
from tools.campaigns import recording_of

STARTER_MISSION = shipped("assets/missions/starter-bomba-mission.toml")
STARTER_PUZZLE = shipped("assets/missions/starter-bomba-puzzle.toml")
PUZZLE_FILES = sorted(shipped("assets/puzzles").glob("*.toml"))

# Taking Galwax wins it at once, and earns the first star but not the second.
ONE_MOVE = """
title = "One move"
side = "sultan"
ending = "That was quick."
stars = [{ count = "rounds", at_most = 1 }, { count = "under_eagle", at_least = 1 }]

[opponent]
name = "Cadet"
picture = "rivals/cadet_pip"
on_losing = "Oh."
on_winning = "Hooray!"

[goal]
take = "galwax"
within = 1

[position]
hand = ["kurvinox"]
planets = [{ id = "galwax", aliens = ["grand-snorer", "cyborg"] }]
"""


def mission_from(folder, text):
    return load_mission(write(folder / "mission.toml", text))


def recorded(file):
    """Each game's seed, stars and the player's moves."""
    decoder = Decoder(GAME, load_mission(file).kit, 2)
    games = json.loads(recording_of(file).read_text())
    return [(game["seed"], game["stars"], list(map(decoder.move, game["moves"]))) for game in games]


def sit_down(player, kit, seed=None):
    start(player.app, Deal(kit, seed))


def make(player, move):
    """By its clicks."""
    player.until(lambda: player.scene.draft and not player.scene.pieces.moving, play=False)
    pick(player, player.scene, move)
    player.clicks("confirm")


def solve(player):
    """Plays the open puzzle by the solver's moves, as far as the dialog that follows."""
    table = player.scene
    while table.match.to_act is not None:
        player.until(lambda: table.draft or table.match.to_act is None, play=False)
        if table.draft:
            make(player, run_to_end(next_move(table.rules.cards, table.playback.view))[0])
    player.until(lambda: player.app.scene is not table or not table.match.length, play=False)


def note_win(player, series, name, stars=(), rounds=6):
    """As if the current player had won it."""
    seats = [Seat("normal", "Sultan", "sultan"), Seat("human", "Captain", "captain")]
    facts = "bomba", datetime(2026, 5, 1, tzinfo=UTC), False
    score = MissionScore(series, name, list(stars), rounds)
    seats = player.app.players.with_lone_person(seats)
    result = GameResult(VERSION, *facts, seats, 1, [[0] * 6] * 2, [], score)
    write_result(f"{series}-{name.replace('/', '-')}", result, print)
