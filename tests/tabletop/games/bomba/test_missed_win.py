"""A win that was missed is found, and kept as a puzzle that stands alone."""

import shutil
import subprocess
import sys
import tomllib
from dataclasses import replace

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Fly, Place, Play, Target
from tabletop.base.errors import BadFileError
from tabletop.base.paths import shipped
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.kit import mission_of
from tabletop.games.bomba.missions.kinds import PUZZLES
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.missed_win import keep_as_puzzle, missed_win
from tabletop.games.bomba.missions.proof import opening_view
from tabletop.games.bomba.missions.puzzle_text import puzzle_text
from tabletop.session.driver import Driver
from tabletop.session.session import new_session
from tabletop.storage import library
from tests.support.disks import full_disk
from tests.support.duel_positions import AFTER_HOURS, GAME, USUAL
from tests.support.paths import ROOT
from tests.support.samples import play, png, write

# The Captain wins by Dubious Shortcut to Pierogion, and a fight.
MISSION = """
title = "Squid"
side = "captain"
[goal]
defeat = "tax-squid"
[position]
first = "captain"
hand = ["dubious-shortcut", "dynamite", "dynamite"]
opponent_hand = ["grand-snorer", "wobbloid"]
planets = [
  { id = "galwax", aliens = ["skurwol"], signs = ["eternal-roadworks", "cosmic-mousetrap"] },
  { id = "pierogion", aliens = ["tax-squid"] },
  { id = "queuetopia" },
]
eagle = "galwax"
discards = ["rifle", "cyborg"]
"""
SHORTCUT = Play("dubious-shortcut", Target(planet="pierogion"))
WIN = SHORTCUT, Fight(("tax-squid",), ("dynamite", "dynamite"))


def duel(tmp_path, *moves, text=MISSION, resigns=CAPTAIN):
    kit = load_mission(write(tmp_path / "mission" / "squid.toml", text)).kit
    session = new_session(GAME, kit, GAME.seats(["human", "human"]), 1)
    for move in moves:
        session.match.play(move)
    if session.match.to_act is not None and resigns is not None:
        session.match.resign(resigns)
    return Driver(session)


def found(match, seat=CAPTAIN):
    return run_to_end(missed_win(match, seat))


def kept_files():
    return sorted(file.name for file in library.folder_of(PUZZLES).glob("*"))


def test_the_first_win_that_was_let_go_is_found(tmp_path):
    moves = Fly("queuetopia"), Place("galwax", ("grand-snorer",)), *WIN
    match = duel(tmp_path, *moves)
    assert (match.winner, found(match), found(match, SULTAN)) == (CAPTAIN, 0, None)


def test_a_win_that_was_taken_or_cut_short_was_not_missed(tmp_path):
    assert found(duel(tmp_path, *WIN)) is None
    assert found(duel(tmp_path, SHORTCUT, resigns=SULTAN)) is None
    assert found(duel(tmp_path)) == 0


def test_neither_an_unfinished_duel_nor_a_puzzle_has_a_missed_win(tmp_path):
    assert found(duel(tmp_path, Fly("queuetopia"), resigns=None)) is None
    assert found(duel(tmp_path, Fly("queuetopia"), text=f'kind = "puzzle"{MISSION}')) is None


def test_the_file_keeps_a_missions_goal_and_no_hidden_card(tmp_path):
    path = keep_as_puzzle(duel(tmp_path, Fly("queuetopia")), CAPTAIN, 0, "Mine")
    table = tomllib.loads(path.read_text("utf-8"))
    assert path.name.startswith("missed-")
    assert table["goal"] == {"defeat": "tax-squid", "within": 1}
    assert table["deck"] == {"set": "none"}
    assert table["position"]["opponent_hand"] == ["?", "?"]
    assert table["position"]["planets"][0]["signs"] == ["eternal-roadworks", "cosmic-mousetrap"]
    assert load_mission(path).kit.deck == USUAL.deck
    assert path in [item.path for item in library.items(PUZZLES)]


@pytest.mark.parametrize("kit", [USUAL, AFTER_HOURS])
@pytest.mark.parametrize("seat", [SULTAN, CAPTAIN])
def test_real_duels_give_puzzles_that_check_accepts(kit, seat):
    """`normal` plays both sides, but that seat resigns as its last turn begins."""
    for seed in range(20):
        session = play(new_session(GAME, kit, GAME.seats(["normal", "normal"]), seed))
        if session.match.winner == seat:
            break
    real, last = session.match, session.match.state.turns
    while real.steps[-2].state.turns == last:
        real.steps.pop()
    real.resign(seat)
    match = Driver(session)
    moves = found(match, seat)
    assert moves == match.length
    kept = load_mission(keep_as_puzzle(match, seat, moves, "Mine")).kit
    assert opening_view(kept).hand == match.view_after(moves, seat).hand
    assert PUZZLES.mistakes(kept) == []


@pytest.mark.parametrize("title", ['"]\\ # {x} """', {"en": "It's = [a]", "pl": "Żółć 🎲"}])
def test_a_title_stays_text(tmp_path, title):
    assert load_mission(keep_as_puzzle(duel(tmp_path), CAPTAIN, 0, title)).mission.title == title


def test_a_duel_gives_one_file_and_its_owners_changes_stay(tmp_path):
    match = duel(tmp_path)
    path = keep_as_puzzle(match, CAPTAIN, 0, "One")
    write(path, changed := path.read_text("utf-8").replace('"One"', '"Renamed"'))
    assert keep_as_puzzle(match, CAPTAIN, 0, "Two") == path
    assert (kept_files(), path.read_text("utf-8")) == ([path.name], changed)


HOME_MADE = """
[[alien]]
id = "Mr Blob"
title = 'Mr "Blob"'
picture = "blob.png"
strength = 2
abilities = [{ kind = "guard" }, { when = "landing", kind = "draw", who = "sultan", cards = 1 }]
"""


def test_a_home_made_card_and_its_picture_outlive_their_files(tmp_path):
    write(tmp_path / "mission" / "blob.png", png(8, 8))
    match = duel(tmp_path, text=MISSION.replace('"skurwol"', '"Mr Blob"') + HOME_MADE)
    shutil.rmtree(tmp_path / "mission")
    kept = load_mission(keep_as_puzzle(match, CAPTAIN, 0, "Mine")).kit
    assert (kept.deck, kept.pictures) == (match.setup.kit.deck, match.setup.kit.pictures)
    assert len(kept_files()) == 2


def test_a_marker_that_no_file_can_name_is_not_offered(tmp_path):
    card = """
    [[patrol]]
    id = "two-walls"
    title = "Two walls"
    star = true
    effects = [{ kind = "draw", cards = 1 }, { kind = "modify_planet", strength = 1 },
      { kind = "modify_planet", strength = 2 }]
    """
    text = MISSION.replace('"dubious-shortcut"', '"two-walls"') + card
    match = duel(tmp_path, Play("two-walls"), text=text, resigns=None)
    real = match.session.match
    for _ in range(2):
        real.play(real.rules.moves(real.state)[0])
    real.play(Fly("pierogion"))
    real.play(Place("queuetopia", ("wobbloid",)))
    assert real.rules.refusal(real.state, WIN[1]) is None
    real.resign(CAPTAIN)
    assert found(match) is None


def test_a_position_with_no_sure_win_is_not_written(tmp_path):
    match = duel(tmp_path, Fly("queuetopia"))
    with pytest.raises(BadFileError, match="can't be kept"):
        keep_as_puzzle(match, SULTAN, 1, "Mine")
    assert kept_files() == []


def test_a_full_disk_is_told_and_leaves_nothing(tmp_path):
    match = duel(tmp_path)
    with full_disk(), pytest.raises(BadFileError, match="missed-"):
        keep_as_puzzle(match, CAPTAIN, 0, "Mine")
    assert kept_files() == []


@pytest.mark.parametrize("goal", ["within = 1", "within = 2", 'survive = 1\ntake = "galwax"'])
def test_a_puzzles_text_reads_back_as_that_puzzle(tmp_path, goal):
    text = shipped("assets/missions/starter-bomba-puzzle.toml").read_text("utf-8")
    kit = load_mission(write(tmp_path / "a.toml", text.replace("within = 1", goal))).kit
    view, mission = opening_view(kit), mission_of(kit)
    text = puzzle_text(view, mission.goal, "T", "usual", story="S", ending="E", draws=["grenade"])
    again = load_mission(write(tmp_path / "b.toml", text))
    read = opening_view(again.kit)
    assert replace(read, shown=view.shown) == view
    assert list(map(sorted, read.shown)) == list(map(sorted, view.shown))
    assert (again.mission.story, again.mission.ending) == ("S", "E")
    assert again.mission.position.draws == ("grenade",)
    assert max(map(len, text.splitlines())) <= 100


def test_tomlkit_is_imported_only_to_write():
    module = missed_win.__module__
    code = f"import sys, {module}; sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
