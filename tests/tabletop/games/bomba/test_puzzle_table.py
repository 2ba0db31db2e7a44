"""Puzzles, through the real scenes."""

import re

import pygame
import pytest

from bomba.moves import Fight, Fly, Place, Play, Take, Target
from tabletop.base.paths import home
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import NAME
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.ui.solo.puzzle_table import PuzzleTable
from tabletop.games.bomba.ui.solo.solved import Solved
from tabletop.session.session import new_session
from tabletop.storage.results import read_results
from tabletop.storage.save_folder import saves_folder
from tests.support import solo
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.samples import write

STARTER = solo.STARTER_PUZZLE.read_text("utf-8")
SHORTCUT = Play("dubious-shortcut", Target(planet="queuetopia"))
TWO_TURNS = solo.PUZZLE_FILES[19].read_text("utf-8")
SULTANS = """
kind = "puzzle"
title = "Tow"
side = "sultan"
[goal]
take = "galwax"
[position]
hand = ["cosmic-tow-truck", "kurvinox"]
eagle = "galwax"
planets = [
  { id = "galwax", aliens = ["grand-snorer", "kurvinox"] },
  { id = "kurvinox", aliens = ["cyborg"] },
  { id = "pierogion" },
]
"""
HOLDING = SULTANS.replace('side = "sultan"', 'side = "captain"').replace(
    '[position]\nhand = ["cosmic',
    'survive = 1\n[position]\nhand = ["dynamite"]\nopponent_hand = ["cosmic',
)


def opened(window, tmp_path, text, **options):
    player = window(speed="instant", **options)
    solo.sit_down(player, solo.mission_from(tmp_path, text).kit)
    player.wait_to_move()
    return player


def solved():
    return [result.mission.id for result in read_results()[0]]


def hint(player):
    player.clicks("hint")
    player.until(lambda: not player.scene.busy, play=False)
    return player.scene.tip


@pytest.mark.parametrize(
    "first", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(10, 110, 10))]
)
def test_every_puzzle_is_solved_and_leads_on_to_the_next(window, first):
    player, files = window(speed="instant"), solo.PUZZLE_FILES[first:][:10]
    solo.sit_down(player, load_mission(files[0]).kit)
    for file in files:
        assert player.scene.mission.id == file.stem
        solo.solve(player)
        assert isinstance(player.app.scene, Solved), file.name
        player.tick(())
        player.clicks("list" if file == solo.PUZZLE_FILES[-1] else "onward")
    assert (len(files), sorted(solved())) == (10, [file.stem for file in files])
    assert not list(saves_folder().glob("*.kbsave"))


@pytest.mark.parametrize(
    ("text", "move", "why"),
    [
        (STARTER, Fight(("skurwol",), ("dynamite",)),
         "That makes only 8 of 11 aliens, and 7 of 8 species. Not new: Skurwol."),
        (STARTER, Fly("pierogion"), "That was your one action, and it defeated nobody."),
        (SULTANS, Take("kurvinox"), "You took Kurvinox, but the goal is Galwax."),
        (SULTANS, Place("pierogion", ("kurvinox",)),
         "Your turn is over, with Galwax still 1 short."),
        (SULTANS, Place("galwax", ("kurvinox",)),
         "Galwax is full, but taking it is an action too, and your turn is over."),
        (SULTANS.replace('"pierogion" }', '"pierogion", signs = ["cosmic-mousetrap"] }'),
         Place("pierogion", ("kurvinox",)), "That cost you Kurvinox."),
        (TWO_TURNS, Fight(("tax-squid",), ("dynamite",) * 2),
         "The reply: Take Galwax (7 against 7). After that, nothing wins. Try another way."),
        (HOLDING, Fly("pierogion"), "your opponent win. The reply: Take Galwax (7 against 7)."),
    ],
)  # fmt: skip
def test_a_wrong_try_is_explained_and_put_back(window, tmp_path, text, move, why):
    player = opened(window, tmp_path, text, settings={"family_names": False})
    before = player.scene.playback.view
    solo.make(player, move)
    player.until(lambda: player.scene.tip and player.scene.draft, play=False)
    assert why in player.words()
    assert (player.scene.playback.view, solved()) == (before, [])


@pytest.mark.parametrize(
    ("planet", "alien", "weapons"),
    [
        ("queuetopia", "cyborg", ("dynamite", "rifle", "rifle")),
        ("pierogion", "tax-squid", ("dynamite",) * 2),
    ],
)
def test_any_line_that_reaches_the_goal_is_accepted(window, tmp_path, planet, alien, weapons):
    player = opened(window, tmp_path, STARTER.replace('"eternal-roadworks"', '"dynamite"'))
    solo.make(player, Play("dubious-shortcut", Target(planet=planet)))
    solo.make(player, Fight((alien,), weapons))
    player.until(lambda: isinstance(player.app.scene, Solved), play=False)
    assert solved() == ["own/mission"]


def test_hints_come_a_step_at_a_time_and_know_a_dead_end(window, tmp_path):
    player = opened(window, tmp_path, STARTER.replace("[goal]", 'story = "Look right."\n[goal]'))
    assert hint(player) == "Look right. It takes 2 moves."
    assert hint(player) == "The next card to play is Dubious Shortcut."
    assert player.scene.draft.empty
    assert hint(player) == "Play Dubious Shortcut (Queuetopia)."
    assert player.scene.draft.ready == SHORTCUT
    player.clicks("cancel")
    solo.make(player, Play("dubious-shortcut", Target(planet="pierogion")))
    player.wait_to_move()
    assert hint(player) == "No sure way is left from here. Start again."
    player.press(pygame.K_z, pygame.KMOD_LCTRL)
    assert (player.moves_made, player.scene.tip) == (0, "")


def test_a_second_turn_that_luck_could_win_is_played_out(window, tmp_path):
    lucky = re.sub("draws = .*", 'draws = ["parcel-from-grandma"]', TWO_TURNS)
    player = opened(window, tmp_path, lucky)
    solo.make(player, Fight(("tax-squid",), ("dynamite",) * 2))
    player.wait(2)
    assert (player.moves_made, player.scene.tip, bool(player.scene.draft)) == (2, "", True)
    assert "Win this turn." in player.words()


def test_a_missed_win_becomes_a_puzzle_of_the_players_own(window, tmp_path):
    player = window(speed="instant")
    state = solo.mission_from(tmp_path, STARTER).kit.rules.start(player.chance)
    seats = player.app.players.with_lone_person(GAME.seats(["normal", "human"]))
    player.app.navigate.to_session(new_session(GAME, GAME.load_kit(), seats, 1, opening=state))
    solo.make(player, Fly("pierogion"))
    player.play_to_the_end()
    player.until(lambda: player.offers("missed win"), play=False)
    player.clicks("missed win")
    solo.solve(player)
    player.tick(())
    player.clicks("list")
    assert "Solved: 1 of 1" in player.words()


def test_a_users_puzzle_is_begun_from_the_starter_and_proved_as_it_opens(window, monkeypatch):
    monkeypatch.setattr("tabletop.ui.system.desktop.show", lambda path: None)
    player = window(speed="instant")
    player.clicks((NAME, "puzzles"), ("own", True), "new puzzle")
    (file,) = home().glob("puzzles/bomba/*/*.toml")
    player.app.toasts.waiting.clear()
    write(file, STARTER.replace('"dubious-shortcut"', '"mkbewe"'))
    player.clicks(("puzzle", str(file)))
    assert f"{file}: this puzzle has no solution" in player.words()
    player.app.toasts.waiting.clear()
    write(file, STARTER)
    player.clicks(("puzzle", str(file)))
    assert isinstance(player.scene, PuzzleTable)


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_a_puzzle_is_found_and_solved_without_a_mouse(window, press):
    player = window(speed="instant")
    without_a_mouse(player, press)
    player.clicks((NAME, "puzzles"), ("puzzle", str(solo.PUZZLE_FILES[6])), "start again")
    solo.solve(player)
    player.clicks("onward")
    assert player.scene.mission.id == solo.PUZZLE_FILES[7].stem


def test_a_puzzles_goal_hint_and_wrong_try_are_read_aloud(window, tmp_path, ear):
    player = opened(window, tmp_path, STARTER, settings={"read_aloud": True})
    player.wait(0.3)
    assert "Win this turn." in ear.lately()
    hint(player)
    player.wait(0.3)
    assert "It takes 2 moves." in ear.lately()
    solo.make(player, Fly("pierogion"))
    player.wait(1)
    assert "it defeated nobody" in ear.lately()
