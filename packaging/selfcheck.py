"""Runs inside a frozen or installed game: loads all that it ships, and plays both games.

The game itself plays on without a picture or a sound, so the files are compared with an inventory
that was made from the source. The verdict goes to a file, as there may be no console.
"""

import hashlib
import importlib
import json
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tabletop import cli
from tabletop.base.paths import home, shipped
from tabletop.play.registry import GAMES

if TYPE_CHECKING:
    from tabletop.autoplay import Autoplayer
    from tabletop.ui.window.app import App

VERDICT = "self-check.json"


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
    from tabletop.ui.paint.typesetting import TYPEFACES

    pygame.font.init()
    pygame.mixer.init(44100)
    kinds: dict[str, tuple[tuple[str, ...], Callable[[Path], object]]] = {
        "pictures": ((".png", ".jpg"), pygame.image.load),
        "sounds": ((".ogg",), pygame.mixer.Sound),
        "decks and maps": ((".toml", ".tmx"), check),
    }
    for kind, (suffixes, load) in kinds.items():
        files = [shipped(name) for name in names if name.endswith(suffixes)]
        for file in files:
            try:
                load(file)
            except Exception as error:
                raise CheckError(f"{file} can't be loaded: {error}") from error
        yield f"loaded {len(files)} {kind}"
    for face in (*TYPEFACES.values(), None):  # The crash window uses pygame's own.
        pygame.font.Font(face, 30).render("Zażółć gęślą", True, "black")
    yield f"loaded {len(TYPEFACES)} fonts, and pygame's own"
    pygame.mixer.quit()
    importlib.import_module("pygame.scrap")  # Only a paste would miss it.


def _play() -> list[str]:
    """Start as a double click does, with the autoplayer in place of the main loop."""
    from bomba.tactics import hard
    from tabletop.session import session
    from tabletop.ui.window.app import App

    vars(session)["fresh_seed"] = lambda: 1  # The same games each time, so a failure repeats.
    vars(hard)["TRIALS"] = 18  # It need only show that it can think.
    played: list[str] = []
    errors: list[Exception] = []

    def run(self: App) -> None:
        try:
            played.extend(_play_through(self, game) for game in GAMES)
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
    player.wait(0.3)
    player.click(game)
    for key in (*((figure, "hard") for figure in GAMES[game].figures), "start", "skip"):
        player.wait(0.3)
        if player.offers(key):
            player.click(key)
    match = player.play_to_the_end().match
    player.wait(0.3)
    player.click("main menu")
    if missing := app.cache.images.missing:
        raise CheckError(f"the game asked for pictures that it lacks: {', '.join(sorted(missing))}")
    app.io.collect(wait=True)
    moves, save = match.length, saves_folder() / f"{match.setup.stem}{SUFFIX}"
    if len(resume_session(save).match.steps) != moves:
        raise CheckError(f"{save} does not hold the whole game")
    driver = pygame.display.get_driver()
    return f"played {match.setup.game.title} to the end: {moves} moves, video driver {driver}"


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
