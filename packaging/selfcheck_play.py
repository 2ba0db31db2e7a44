"""The part of the self-check that plays: each game, mode and editor, through the real screens."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from selfcheck_clicks import MOST_FRAMES, CheckError, leave, player_of, press, until
from selfcheck_network import play_a_friend
from tabletop import cli
from tabletop.base.paths import home
from tabletop.play.registry import GAMES

if TYPE_CHECKING:
    from tabletop.ui.window.app import App


def play_all(photo: Path) -> list[str]:
    """Start as a double click does, with the autoplayer in place of the main loop."""
    from bomba.tactics import hard
    from tabletop.games.bomba.game import KapitanBomba
    from tabletop.session import session
    from tabletop.storage import cup_file
    from tabletop.ui.window.app import App

    for module in (session, cup_file):  # The same games each time, so a failure repeats.
        vars(module)["fresh_seed"] = lambda: 1
    vars(hard)["TRIALS"] = 18  # It need only show that it can think.
    KapitanBomba.guesses = 8  # And that it can chart a duel.
    played: list[str] = []
    errors: list[Exception] = []

    def run(self: App) -> None:
        try:
            played.extend(_play_through(self, game) for game in GAMES)
            played.append(_resign_and_review(self))
            played.append(_play_alone(self))
            played.append(_play_a_cup(self))
            played.append(_browse(self))
            played.append(_make_and_share(self, photo))
            played.append(play_a_friend(self))
            played.append(_learn_in_polish(self))
        except Exception as error:
            errors.append(error)  # Or the crash window would wait for a click.

    App.run = run  # type: ignore[method-assign]
    status = cli.main([])
    if errors:
        raise errors[0]
    if status or not played:
        raise CheckError("the main menu did not open")
    return played


def _resign_and_review(app: "App") -> str:
    """The second set, and the duel's screens that playing to the end doesn't open."""
    from tabletop.games.bomba.ui.scene import DuelScene

    player = player_of(app)
    press(player, "bomba", ("set", "bomba-after-hours"), "start")
    press(player, "skip", if_offered=True)
    until(player, lambda: isinstance(app.scene, DuelScene))
    duel = app.scene
    assert isinstance(duel, DuelScene)
    if not duel.rules.cards.has_abilities:
        raise CheckError("it dealt the usual cards for After Hours")
    until(player, lambda: duel.match.length >= 10 and duel.draft, play=True)
    press(player, ("deck", 0), "close", ("deck", 1), "close", "planet deck", "close", "hint")
    until(player, lambda: duel.tip)
    press(player, "pause", "resign", ("resign", duel.match.to_act))
    until(player, lambda: player.offers("chart"))
    press(player, "chart")
    until(player, lambda: not app.scene.busy)
    press(player, "watch", "chart", "done")
    leave(player)
    return f"played {duel.match.length} moves of After Hours, took a hint, resigned and reviewed it"


def _play_alone(app: "App") -> str:
    """A mission, a puzzle, the day's briefing, and the screens of players and badges."""
    from tabletop.games.bomba.missions.puzzle_text import puzzle_text
    from tabletop.games.bomba.ui.solo.mission_result import MissionResult

    player = player_of(app)
    press(player, "player", "close", "achievements", "back", ("bomba", "campaign"))
    press(player, "onward", "start")
    press(player, "skip", if_offered=True)
    result = player.play_to_the_end()
    assert isinstance(result, MissionResult)
    until(player, lambda: result.afterwards.code)
    kit, view = result.match.setup.kit, result.match.view_after(0, 0)
    if "[position]" not in puzzle_text(view, view.goal, "A missed win", kit.deck):
        raise CheckError("it can't write a puzzle")
    press(player, "onward")
    press(player, "close", if_offered=True)
    press(player, "back", ("bomba", "daily"), "today", "close", "back")
    press(player, ("bomba", "puzzles"), "onward")
    until(player, lambda: player.offers("again"), play=True)
    press(player, "list", "back")
    leave(player)
    return f"played a mission with the code {result.afterwards.code}, and solved a puzzle"


def _play_a_cup(app: "App") -> str:
    from tabletop.games.kingkobold.ui.cup.podium import Podium
    from tabletop.games.kingkobold.ui.game_ui import UI

    player = player_of(app)
    press(player, ("kingkobold", "cup"))
    for _ in range(MOST_FRAMES):
        if isinstance(podium := app.scene, Podium):
            player.wait(0.3)
            leave(player)
            return f"played a King's Cup of {len(podium.standing.outcomes)} races"
        if not UI.autoplay_step(player, app.main_scene):
            player.tick(())
    raise CheckError(f"the cup is stuck in {type(app.scene).__name__}")


def _browse(app: "App") -> str:
    """The race's screens that no race opens."""
    from tabletop.games.kingkobold.ui.story.pages import PAGES

    player = player_of(app)
    press(player, ("kingkobold", "album"), ("tab", "hats"), "back")
    press(player, "kingkobold", "house", "done", ("file", "board"), "back", "story")
    press(player, *["next page"] * len(PAGES), "back")
    leave(player)
    return f"opened the album, the house rules, the boards and a story of {len(PAGES)} pages"


def _make_and_share(app: "App", photo: Path) -> str:
    """Each editor and its dialogs."""
    from tabletop.screens.workshop.editor import WORK, EditorScene

    player, (x, y) = player_of(app), WORK.centre
    stroke = [(x - 500 + 40 * step, y + 200 * math.sin(step / 3)) for step in range(20)]

    def new(kind: str) -> tuple[Path, bytes]:
        press(player, ("tab", kind), "new")
        until(player, lambda: not app.io.busy)
        assert isinstance(app.scene, EditorScene)
        return app.scene.item.path, app.scene.item.path.read_bytes()

    def saved(path: Path, before: bytes) -> None:
        until(player, lambda: path.read_bytes() != before)

    press(player, "make your own")
    board = new("board")
    press(player, "surprise", ("tool", "land"))
    player.drag(stroke)
    saved(*board)
    press(player, ("tool", "scenery"), "print", "back", "share", "back", "back")
    deck = new("kingkobold")
    app.open_dropped(photo)
    press(player, "a new card")
    until(player, lambda: player.offers("use it"))
    press(player, "use it")
    saved(*deck)
    press(player, "picture", ("way", "draw"), "close", "play", "pause", "editor", "back")
    new("bomba")
    press(player, "type a list", "close", "back", "back")
    leave(player)
    packs = list(home().rglob("*.kbpack"))
    if len(packs) != 1 or cli.main(["check", str(packs[0])]):
        raise CheckError("it can't share a board")
    return "made a board and a photo card, tried them, and shared the board"


def _learn_in_polish(app: "App") -> str:
    import prism
    from pygame._sdl2 import controller

    from tabletop.i18n.translate import tr
    from tabletop.play.game import game_named

    player = player_of(app)
    app.change(language="pl", large_text=True)
    if tr("Quit") == "Quit" or not controller.get_init():
        raise CheckError("it lacks Polish, or gamepads")
    tutorials = [(game, name) for game in GAMES for name in game_named(game).tutorials()]
    for game, name in tutorials:
        app.navigate.to_tutorial(game, name)
        tutorial = app.scene
        for _ in range(2000):
            if app.scene is tutorial:
                player.step()
        if app.scene is tutorial:
            raise CheckError(f"the tutorial {name} is stuck")
    ways = prism.Context().backends_count
    return f"finished {len(tutorials)} tutorials in Polish, and knows {ways} ways to speak"


def _play_through(app: "App", game: str) -> str:
    from tabletop.session.session import resume_session
    from tabletop.storage.save_folder import SUFFIX, saves_folder

    player = player_of(app)
    hard = [(figure, "hard") for figure in GAMES[game].figures]
    press(player, game)
    press(player, *hard, "start", "skip", if_offered=True)
    match = player.play_to_the_end().match
    leave(player)
    app.io.collect(wait=True)
    moves, save = match.length, saves_folder() / f"{match.setup.stem}{SUFFIX}"
    if len(resume_session(save).match.steps) != moves:
        raise CheckError(f"{save} does not hold the whole game")
    driver = pygame.display.get_driver()
    return f"played {match.setup.game.title} to the end: {moves} moves, video driver {driver}"
