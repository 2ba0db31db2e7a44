"""Runs inside a frozen or installed game: loads all that it ships, prints, and plays both games.

The game itself plays on without a picture or a sound, so the files are compared with an inventory
that was made from the source. The verdict goes to a file, as there may be no console.
"""

import hashlib
import importlib
import io
import json
import math
import sys
import traceback
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

import own_deck
from tabletop import cli
from tabletop.base.paths import home, shipped
from tabletop.play.registry import GAMES

if TYPE_CHECKING:
    from tabletop.autoplay import Autoplayer
    from tabletop.ui.window.app import App

VERDICT = "self-check.json"
MOST_FRAMES = 50_000  # For any one thing. The computer thinks only for a slice of each.


class CheckError(Exception):
    pass


def main(inventory_file: Path) -> int:
    inventory = json.loads(inventory_file.read_bytes())
    done: list[str] = []
    failure = None
    try:
        done.append(compare(inventory["files"]))
        for module in inventory["modules"]:
            importlib.import_module(module)
        done.append(f"imported {len(inventory['modules'])} modules")
        done.extend(_load(list(inventory["files"])))
        done.append(draw_name(own_deck.NAME))
        done.append(read_pictures(Path(inventory["deck"])))
        done.append(print_deck(Path(inventory["deck"])))
        done.extend(_play())
    except CheckError as error:
        failure = str(error)
    except Exception:
        failure = traceback.format_exc()
    home().mkdir(parents=True, exist_ok=True)
    verdict = {"done": done, "failure": failure, "data": str(shipped(""))}
    (home() / VERDICT).write_text(json.dumps(verdict), encoding="utf-8")
    return 1 if failure else 0


def fingerprint(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def compare(files: Mapping[str, str]) -> str:
    faults = [
        f"{name} {'differs from the source' if shipped(name).is_file() else 'is missing'}"
        for name, expected in files.items()
        if not shipped(name).is_file() or fingerprint(shipped(name)) != expected
    ]
    if faults:
        raise CheckError("\n".join(faults))
    return f"found all {len(files)} data files"


def _load(names: list[str]) -> Iterator[str]:
    import pygame

    from tabletop.cli.inspect import check
    from tabletop.content.letters.typefaces import FONT_FILES

    pygame.font.init()
    pygame.mixer.init(44100)
    kinds: dict[str, tuple[tuple[str, ...], Callable[[Path], object]]] = {
        "pictures": ((".png", ".jpg", ".webp"), pygame.image.load),
        "sounds": ((".ogg",), pygame.mixer.Sound),
        "clips of speech": ((".opus",), pygame.mixer.Sound),
        "decks, missions and maps": ((".toml", ".tmx"), check),
    }
    for kind, (suffixes, load) in kinds.items():
        files = [shipped(name) for name in names if name.endswith(suffixes)]
        for file in files:
            try:
                load(file)
            except Exception as error:
                raise CheckError(f"{file} can't be loaded: {error}") from error
        yield f"loaded {len(files)} {kind}"
    for face in (*FONT_FILES, None):  # The crash window uses pygame's own.
        pygame.font.Font(face, 30).render("Zażółć gęślą", True, "black")
    yield f"loaded {len(FONT_FILES)} fonts, and pygame's own"
    pygame.mixer.quit()
    importlib.import_module("pygame.scrap")  # Only a paste would miss it.


def draw_name(name: str) -> str:
    """A letter that a font lacks comes out blank, or as the same box as every other."""
    from tabletop.content.letters.typefaces import TYPEFACES
    from tabletop.ui.paint.render_cache import RenderCache
    from tabletop.ui.paint.typesetting import Style

    cache = RenderCache()
    for face in TYPEFACES:
        drawn = [cache.text(c, Style(face, 40, "#000000"), 1, None, None, "left") for c in name]
        shapes = {pygame.image.tobytes(one, "RGBA") for one in drawn if one.get_bounding_rect()}
        if len(shapes) != len(set(name)):
            raise CheckError(f"the typeface {face} can't draw {name!a}")
    # These need the libraries for right-to-left text. Their fonts are the system's, if it has any.
    cache.text("שרה 5 李 🐉", Style("plain", 40, "#000000"), 1, None, None, "left")
    cache.images.close()
    return f"drew a Cyrillic name in {len(TYPEFACES)} typefaces"


def read_pictures(deck: Path) -> str:
    """As a save would hold them, and a host send them."""
    from tabletop.play.game import game_named

    kit = game_named(own_deck.GAME).load_kit(None, deck)
    for card in kit.deck.card:
        data = kit.pictures[card.picture]
        picture = pygame.image.load(io.BytesIO(data))
        width, height = picture.size
        if width > height:
            raise CheckError(f"the {card.id} picture lies on its side")
        for y, colour in ((height // 4, own_deck.RED), (3 * height // 4, own_deck.GREEN)):
            if math.dist(picture.get_at((width // 4, y))[:3], colour) > 30:
                raise CheckError(f"the {card.id} picture is upside down, or in the wrong colours")
        if b"Exif" in data or own_deck.PLACE.encode() in data:
            raise CheckError(f"the {card.id} picture still tells where it was taken")
    return f"read a photo upright and without its GPS tags, and {len(own_deck.FORMATS)} drawings"


def print_deck(deck: Path) -> str:
    out = deck.with_suffix(".pdf")
    if cli.main(["print", own_deck.GAME, str(out), "--deck", str(deck)]):
        raise CheckError("it can't print")
    pdf = out.read_bytes()
    pages, pictures = pdf.count(b"/MediaBox"), pdf.count(b"/DCTDecode")
    whole = pdf.startswith(b"%PDF-") and pdf.rstrip().endswith(b"%%EOF")
    if not (whole and pages > 2 and pictures > len(own_deck.FORMATS)):
        raise CheckError(f"{out} is not a whole PDF of the cards and the board")
    return f"printed a PDF of {pages} pages"


def _play() -> list[str]:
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


def _player(app: "App") -> "Autoplayer":
    import pygame

    from tabletop.autoplay import Autoplayer

    def tick(events: Sequence[pygame.Event]) -> None:
        pygame.event.clear()  # Keeps the window alive, and a real mouse out of the game.
        app.io.collect(wait=True)
        app.frame(0.1, events)

    app.speed = "instant"
    return Autoplayer(app, tick=tick)


def _press(player: "Autoplayer", *keys: Hashable, if_offered: bool = False) -> None:
    for key in keys:
        player.wait(0.3)
        if not if_offered or player.offers(key):
            player.click(key)


def _leave(player: "Autoplayer") -> None:
    _press(player, "main menu", if_offered=True)
    if missing := player.app.cache.images.missing:
        raise CheckError(f"the game asked for pictures that it lacks: {', '.join(sorted(missing))}")


def _until(player: "Autoplayer", done: Callable[[], object], play: bool = False) -> None:
    for _ in range(MOST_FRAMES):
        if done():
            return
        player.step() if play else player.tick(())
    raise CheckError(f"it is stuck in {type(player.app.scene).__name__}")


def _resign_and_review(app: "App") -> str:
    """The second set, and the duel's screens that playing to the end doesn't open."""
    from tabletop.games.bomba.ui.scene import DuelScene

    player = _player(app)
    _press(player, "bomba", ("set", "bomba-after-hours"), "start")
    _press(player, "skip", if_offered=True)
    _until(player, lambda: isinstance(app.scene, DuelScene))
    duel = app.scene
    assert isinstance(duel, DuelScene)
    if not duel.rules.cards.has_abilities:
        raise CheckError("it dealt the usual cards for After Hours")
    _until(player, lambda: duel.match.length >= 10 and duel.draft, play=True)
    _press(player, ("deck", 0), "close", ("deck", 1), "close", "planet deck", "close", "hint")
    _until(player, lambda: duel.tip)
    _press(player, "pause", "resign", ("resign", duel.match.to_act))
    _until(player, lambda: player.offers("chart"))
    _press(player, "chart")
    _until(player, lambda: not app.scene.busy)
    _press(player, "watch", "chart", "done")
    _leave(player)
    return f"played {duel.match.length} moves of After Hours, took a hint, resigned and reviewed it"


def _play_alone(app: "App") -> str:
    """A mission, a puzzle, the day's briefing, and the screens of players and badges."""
    from tabletop.games.bomba.missions.puzzle_text import puzzle_text
    from tabletop.games.bomba.ui.solo.mission_result import MissionResult

    player = _player(app)
    _press(player, "player", "close", "achievements", "back", ("bomba", "campaign"))
    _press(player, "onward", "start")
    _press(player, "skip", if_offered=True)
    result = player.play_to_the_end()
    assert isinstance(result, MissionResult)
    _until(player, lambda: result.afterwards.code)
    kit, view = result.match.setup.kit, result.match.view_after(0, 0)
    if "[position]" not in puzzle_text(view, view.goal, "A missed win", kit.deck):
        raise CheckError("it can't write a puzzle")
    _press(player, "onward")
    _press(player, "close", if_offered=True)
    _press(player, "back", ("bomba", "daily"), "today", "close", "back")
    _press(player, ("bomba", "puzzles"), "onward")
    _until(player, lambda: player.offers("again"), play=True)
    _press(player, "list", "back")
    _leave(player)
    return f"played a mission with the code {result.afterwards.code}, and solved a puzzle"


def _play_a_cup(app: "App") -> str:
    from tabletop.games.kingkobold.ui.cup.podium import Podium
    from tabletop.games.kingkobold.ui.game_ui import UI

    player = _player(app)
    _press(player, ("kingkobold", "cup"))
    for _ in range(MOST_FRAMES):
        if isinstance(podium := app.scene, Podium):
            player.wait(0.3)
            _leave(player)
            return f"played a King's Cup of {len(podium.standing.outcomes)} races"
        if not UI.autoplay_step(player, app.main_scene):
            player.tick(())
    raise CheckError(f"the cup is stuck in {type(app.scene).__name__}")


def _browse(app: "App") -> str:
    """The race's screens that no race opens."""
    from tabletop.games.kingkobold.ui.story.pages import PAGES

    player = _player(app)
    _press(player, ("kingkobold", "album"), ("tab", "hats"), "back")
    _press(player, "kingkobold", "house", "done", ("file", "board"), "back", "story")
    _press(player, *["next page"] * len(PAGES), "back")
    _leave(player)
    return f"opened the album, the house rules, the boards and a story of {len(PAGES)} pages"


def _learn_in_polish(app: "App") -> str:
    import prism
    from pygame._sdl2 import controller

    from tabletop.i18n.translate import tr
    from tabletop.play.game import game_named

    player = _player(app)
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

    player = _player(app)
    hard = [(figure, "hard") for figure in GAMES[game].figures]
    _press(player, game)
    _press(player, *hard, "start", "skip", if_offered=True)
    match = player.play_to_the_end().match
    _leave(player)
    app.io.collect(wait=True)
    moves, save = match.length, saves_folder() / f"{match.setup.stem}{SUFFIX}"
    if len(resume_session(save).match.steps) != moves:
        raise CheckError(f"{save} does not hold the whole game")
    driver = pygame.display.get_driver()
    return f"played {match.setup.game.title} to the end: {moves} moves, video driver {driver}"


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
