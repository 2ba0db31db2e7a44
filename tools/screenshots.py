"""Remake the docs' screenshots and clip by playing the real game, with no display needed.

Usage: python -m tools.screenshots
"""

import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from PIL import Image

from bomba import events as duel_events
from bomba.moves import Fight
from kingkobold import events as race_events
from kingkobold.state import Phase
from tabletop.autoplay import Autoplayer
from tabletop.base.paths import home, shipped
from tabletop.cli.launch import start_pygame
from tabletop.games.bomba.game import DECKS as DUEL_DECKS
from tabletop.games.bomba.ui.autoplay import pick
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.kingkobold.board.editing.document import map_edit
from tabletop.games.kingkobold.board.editing.surprise import surprise
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.files import BOARDS, SHORTEST_FIRST
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.games.kingkobold.ui.story.book import STORY
from tabletop.play.game import game_named
from tabletop.screens.routes import Routes
from tabletop.screens.workshop.editor import EditorScene
from tabletop.session.session import new_session
from tabletop.storage import library
from tabletop.storage.settings import SettingsFile
from tabletop.storage.shelf import copy
from tabletop.ui.window.app import App

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
STILL, CLIP = (1600, 900), (800, 450)
CLIP_RATE = 15
SURPRISE_SEED = 3
HASTE = 1.4  # The clip runs a little faster than the game.


def picture(app: App) -> Image.Image:
    return Image.frombytes("RGB", STILL, pygame.image.tobytes(app.display.surface, "RGB"))


def save_still(app: App, name: str) -> None:
    picture(app).save(FOLDER / f"{name}.jpg", quality=88, optimize=True)


class Camera(Autoplayer):
    def __init__(self, app: App, name: str, seats: str, seed: int) -> None:
        super().__init__(app, seed, self._frame)
        self.film: list[Image.Image] | None = None
        game = game_named(name)
        session = new_session(game, game.load_kit(), game.seats(seats.split(",")), seed)
        app.navigate.to_session(session)

    def _frame(self, events: Sequence[pygame.Event]) -> None:
        self.app.frame(0.1 if self.film is None else HASTE / CLIP_RATE, events)
        if self.film is not None:
            self.film.append(picture(self.app).reduce(STILL[0] // CLIP[0]))

    def until(self, moment: Callable[[], object]) -> None:
        table = self.app.scene
        while not moment():
            self.step()
            if self.app.scenes[0] is not table:
                raise RuntimeError("the game ended before the moment came; try another seed")

    def still(self, name: str) -> None:
        self.tick([pygame.Event(pygame.MOUSEMOTION, pos=(0, 0))])
        self.wait(0.4)
        save_still(self.app, name)


def shoot_race(app: App, film: list[Image.Image]) -> None:
    camera = Camera(app, "kingkobold", "human,normal,normal,normal", seed=4)
    race = app.scene
    assert isinstance(race, RaceScene)

    def coming(kind: type) -> bool:
        return any(isinstance(beat.event, kind) for beat in race.playback.beats)

    def waiting_to_move() -> bool:
        return race.awaited is not None and race.playback.view.phase is Phase.MOVE

    camera.until(lambda: coming(race_events.FightBegan))
    camera.film = film
    camera.until(lambda: coming(race_events.FightWon))
    camera.until(lambda: not coming(race_events.FightWon))
    camera.film = None
    camera.until(lambda: coming(race_events.Drew))
    camera.film = film
    camera.until(lambda: not coming(race_events.Moved) and not coming(race_events.Drew))
    camera.film = None
    camera.until(lambda: waiting_to_move() and max(race.playback.view.positions) > 45)
    camera.still("kingkobold")


def shoot_boards(app: App) -> None:
    size, sheet = (600, 422), pygame.Surface((1808, 848))
    for number, name in enumerate(SHORTEST_FIRST):
        land = LandPicture(BoardLayout(load_board(shipped(f"maps/{name}.tmx"), {})))
        painted = land.render(app.cache, (2 * size[0], 2 * size[1]), 1)
        at = number % 3 * (size[0] + 4), number // 3 * (size[1] + 4)
        sheet.blit(pygame.transform.smoothscale(painted, size), at)
    image = Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB"))
    image.save(FOLDER / "boards.jpg", quality=85, optimize=True)


def shoot_duel(app: App, film: list[Image.Image]) -> None:
    camera = Camera(app, "bomba", "normal,human", seed=47)
    duel = app.scene
    assert isinstance(duel, DuelScene)

    def fights() -> list[Fight]:
        view = duel.playback.view
        ripe = (
            view.taken
            and len(view.trophies) > 2
            and sum(len(site.aliens) for site in view.sites) > 3
            and max(len(site.aliens) for site in view.sites) < 5
        )
        moves = duel.draft.choices.moves if duel.draft and ripe else []
        return [move for move in moves if isinstance(move, Fight) and len(move.weapons) > 1]

    def showing(kind: type) -> bool:
        return duel.playback.beat is not None and isinstance(duel.playback.beat.event, kind)

    camera.until(fights)
    camera.film = film
    pick(camera, duel, fights()[0])
    camera.still("bomba")
    camera.click_calmly("confirm")
    camera.until(lambda: showing(duel_events.TurnBegan))
    camera.film = None
    camera.until(lambda: showing(duel_events.Took))
    camera.film = film
    camera.until(lambda: not showing(duel_events.Took))
    camera.wait(0.8)


def shoot_campaign(app: App) -> None:
    app.navigate.to_mode("bomba", "campaign")
    player = Autoplayer(app, 0, lambda events: app.frame(0.1, events))
    while not player.offers("onward"):
        player.tick(())
    player.wait(1)
    save_still(app, "campaign")


def shoot_editors(app: App) -> None:
    def tick(events: Sequence[pygame.Event]) -> None:
        app.frame(0.1, events)
        app.io.collect(wait=True)

    def still(name: str) -> None:
        tick([pygame.Event(pygame.MOUSEMOTION, pos=(0, 0))])
        player.wait(1)
        while app.scene.busy or app.behind:
            tick(())
        save_still(app, name)

    player = Autoplayer(app, 0, tick)
    app.navigate.to_editor(library.begin_new(BOARDS))
    player.wait(1)
    assert isinstance(app.scene, EditorScene)
    app.scene.edit(map_edit(surprise, SURPRISE_SEED))
    player.click_calmly(("tool", "scenery"))
    still("making-board")
    app.navigate.to_editor(copy(library.shipped_items(DUEL_DECKS)[1]))
    player.wait(1)
    player.click_calmly(("section", "alien"))
    still("making-cards")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    film: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", KOBOLD_BOMBA_HOME=folder)
        start_pygame()
        app = App(SettingsFile(home() / "settings.json"), Routes)
        app.settings.tutorials_offered.append(STORY)
        app.display.window.size = STILL
        shoot_race(app, film)
        shoot_boards(app)
        shoot_duel(app, film)
        shoot_campaign(app)
        shoot_editors(app)
        app.close()
    film[0].save(
        FOLDER / "clip.webp",
        save_all=True,
        append_images=film[1:],
        duration=1000 // CLIP_RATE,
        quality=60,
        minimize_size=True,
    )


if __name__ == "__main__":
    main()
