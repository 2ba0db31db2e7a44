"""Sends seeded random clicks, keys and resizes through every scene, with no display, and
sometimes with a full disk.

It fails on any exception, and on a dead end: now and then the game must take a proper move, or the
way back must lead to the main menu. At the end, every board and deck that it made must play.
Usage: python -m benchmarks.monkey [INPUTS] [SEED] [editors | friend]
"""

import errno
import math
import os
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from benchmarks.monkey_friend import Friend
from tabletop.autoplay import Autoplayer
from tabletop.base.paths import home, shipped
from tabletop.cli.launch import start_pygame
from tabletop.net.transport import TransportError
from tabletop.play.game import every_file_kind
from tabletop.screens.common.keypad import Keypad
from tabletop.screens.match.scene import MatchScene
from tabletop.screens.menus.title import TitleScene
from tabletop.screens.routes import Routes
from tabletop.screens.workshop.editor import EditorScene
from tabletop.storage import library, save_folder
from tabletop.storage.settings import SettingsFile
from tabletop.storage.shelf import copy
from tabletop.storage.watched_file import WatchedFile
from tabletop.ui.paint.box import Box
from tabletop.ui.window.app import App

KEYS = (
    *("space", "space", "return", "escape", "left", "right", "home", "end", "up", "down"),
    *("backspace", "delete", "tab", "f1", "f11", *"zyahtcvx123450"),
)
SIZES = (640, 360), (700, 500), (900, 380), (641, 361)
DROPPED = (
    *("assets/decks/bomba.toml", "assets/decks/bomba-after-hours.toml", "maps"),
    *("assets/missions/starter-bomba-mission.toml", "assets/missions/starter-bomba-puzzle.toml"),
)
PHOTOS = Path(__file__).parents[1] / "tests/fixtures/brought"
LONGEST_AWAY = 12  # Inputs.
LEAVING = ("main menu", "back", "pause", "list")  # Pressed seldom, so that games get somewhere.


class Monkey:
    def __init__(
        self, app: App, seed: int, in_editors: bool = False, with_a_friend: bool = False
    ) -> None:
        """Either flag brings it back there, soon after it has left."""
        self.in_editors = in_editors
        self._away = 0
        self.app = app
        self.chance = Random(seed)
        self.friend = Friend(app, self.chance)
        self.with_a_friend = with_a_friend
        self.player = Autoplayer(app, seed, wildness=0.2)
        self.visits: Counter[str] = Counter()
        self._disk_is_full = False
        self._real_fsync = os.fsync

    def run(self, inputs: int) -> None:
        app = self.app
        with (
            patch("tabletop.ui.system.desktop.show"),
            patch("tabletop.ui.system.desktop.show_in_folder"),
            patch("os.fsync", self._fsync),
            # It hosts on loopback only, and calls none of the addresses that it types.
            patch("tabletop.net.websocket.EVERYWHERE", "127.0.0.1"),
            patch("tabletop.net.websocket.DEFAULT_PORT", 0),
            patch("ifaddr.get_adapters", list),
            patch("tabletop.screens.network.joining.join"),
            patch("tabletop.net.relay.dial", side_effect=TransportError("no relay")),
            patch("tabletop.session.session.fresh_seed", lambda: self.chance.getrandbits(48)),
            patch("tabletop.storage.cup_file.fresh_seed", lambda: self.chance.getrandbits(48)),
            closing(self.friend),
        ):
            for number in range(1, inputs + 1):
                if self.in_editors:
                    self._keep_to_the_editors()
                if self.with_a_friend:
                    self.friend.meddle()
                    self.friend.poll()
                app.frame(self.chance.choice((0.016, 0.1, 0.1, 5)), self._input())
                app.running = True
                app.io.collect(wait=True)  # So that a seed repeats, whatever the disk's speed.
                self.visits[type(app.scene).__name__] += 1
                if number % 150 == 0:
                    self._disk_is_full = False
                    self._find_a_way_on()
        self._disk_is_full = False
        for kind in every_file_kind():
            for item in library.items(kind):
                if not item.shipped_as and (mistakes := WatchedFile(kind, item.path).mistakes):
                    raise AssertionError(f"{item.path}: {mistakes[0].words}")

    def _keep_to_the_editors(self) -> None:
        app = self.app
        in_one = isinstance(app.main_scene, EditorScene) and not isinstance(app.scene, Keypad)
        self._away = 0 if in_one else self._away + 1
        if self._away < LONGEST_AWAY and not isinstance(app.scene, TitleScene):
            return
        if isinstance(app.scene, Keypad):
            app.scene.back()
            return
        kind, self._disk_is_full = self.chance.choice(every_file_kind()), False
        item = self.chance.choice([*library.items(kind), library.begin_new(kind)])
        self.app.navigate.to_editor(copy(item) if item.shipped_as else item)
        self.app.io.collect(wait=True)

    def _fsync(self, file: int) -> None:
        if self._disk_is_full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self._real_fsync(file)

    def _somewhere(self) -> tuple[int, int]:
        chance, (width, height) = self.chance, self.app.display.window.size
        stage = self.app.lay_out()
        spots = [s for s in stage.hotspots if s.key not in LEAVING or chance.random() < 0.2]
        if spots and chance.random() < 0.85:
            box = chance.choice(spots).box
            x, y = stage.to_pixel(box.at(box.w * chance.random(), box.h * chance.random()))
            return round(x), round(y)
        return chance.randrange(-9, width + 9), chance.randrange(-9, height + 9)

    def _scribble(self, area: Box) -> list[pygame.Event]:
        """From a dot to a long, curling stroke that may leave the area."""
        chance, stage, event = self.chance, self.app.lay_out(), pygame.Event
        x, y = area.at(area.w * chance.random(), area.h * chance.random())
        heading, pixels = chance.uniform(0, math.tau), []
        for _ in range(chance.choice((1, 1, 2, 8, 40, 90))):
            pixels.append(tuple(map(round, stage.to_pixel((x, y)))))
            heading += chance.gauss(0.1, 0.4)
            x, y = x + 40 * math.cos(heading), y + 40 * math.sin(heading)
        return [
            event(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=1),
            *(event(pygame.MOUSEMOTION, pos=at) for at in pixels),
            *[event(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=1)] * (chance.random() < 0.95),
        ]

    def _input(self) -> list[pygame.Event]:
        chance, event = self.chance, pygame.Event
        areas = [spot.box for spot in self.app.pointer.hotspots if spot.tool]
        if areas and chance.random() < 0.35:
            return self._scribble(chance.choice(areas))
        roll = chance.random()
        if roll < 0.72:
            start, button = self._somewhere(), chance.choice((1,) * 12 + (2, 3))
            end = self._somewhere() if chance.random() < 0.15 else start
            press = [
                event(pygame.MOUSEBUTTONDOWN, pos=start, button=button),
                event(pygame.MOUSEMOTION, pos=end),
                event(pygame.MOUSEBUTTONUP, pos=end, button=button),
            ]
            return chance.choice((press,) * 12 + (press * 2, press[:2], press[2:]))
        if roll < 0.94:
            key = pygame.key.key_code(chance.choice(KEYS))
            return [
                event(
                    pygame.KEYDOWN,
                    key=key,
                    mod=chance.choice((0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT)),
                )
            ]
        if roll < 0.965:
            text = chance.choice(("a", "ż", " ", "{0}", "😀", "\t", ""))
            return [
                event(chance.choice((pygame.TEXTINPUT,) * 3 + (pygame.TEXTEDITING,)), text=text)
            ]
        if roll < 0.968:
            self._disk_is_full = not self._disk_is_full
            return []
        if roll < 0.972:
            return [event(pygame.QUIT)]
        if roll < 0.99:
            return [event(pygame.MOUSEWHEEL, x=0, y=chance.choice((-3, -1, 0, 1)))]
        if roll < 0.993:
            files = [entry.file for entry in save_folder.entries()[:3]]
            files += [*(str(shipped(name)) for name in DROPPED), "nothing"]
            files += map(str, sorted(PHOTOS.glob("*.jpg")))
            return [event(pygame.DROPFILE, file=chance.choice(files))]
        self.app.display.window.size = chance.choice(SIZES)
        return pygame.event.get()

    def _find_a_way_on(self) -> None:
        app, player = self.app, self.player
        app.pointer.release()
        player.tick([pygame.Event(pygame.TEXTEDITING, text="")])
        app.io.collect(wait=True)
        app.toasts.waiting.clear()
        player.wait(0.3)
        scene = app.scene
        if isinstance(scene, MatchScene) and not scene.watching and scene.match.to_act is not None:
            if getattr(scene, "draft", None) and player.offers("cancel"):
                player.click_calmly("cancel")
            # Sometimes far enough to reach the result.
            match = scene.match  # A puzzle begins another after a wrong try.
            wanted = match.length + self.chance.choice((1, 1, 1, 400))
            speed, app.speed = app.speed, "instant"
            for _ in range(5000):
                over = app.main_scene is not scene or (match.to_act is None and app.scene.overlay)
                if match.length >= wanted or over or scene.match is not match:
                    app.speed = speed
                    return
                if app.link and app.link.banner():
                    app.speed = speed  # It may be waiting for someone who has gone.
                    return
                app.toasts.waiting.clear()
                self.friend.poll()
                player.step()
        else:
            for _ in range(8):
                player.wait(0.55)  # So that it is no double click. A question may go meanwhile.
                if isinstance(app.scene, TitleScene):
                    return
                if way_out := next(filter(player.offers, ("leave", "main menu")), None):
                    player.click(way_out)
                    app.io.collect(wait=True)
                    player.tick(())
                else:
                    player.tick([pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE)])
        raise AssertionError(f"a dead end in {type(app.scene).__name__}")


def main(inputs: int, seed: int, in_editors: bool, with_a_friend: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KOBOLD_BOMBA_HOME=folder
        )
        os.environ["KOBOLD_BOMBA_PHOTOS"] = str(PHOTOS)
        start_pygame()
        app = App(SettingsFile(home() / "settings.json"), Routes)
        app.display.window.size = SIZES[0]
        app.sound.open()
        app.navigate.to_title()
        monkey = Monkey(app, seed, in_editors, with_a_friend)
        try:
            monkey.run(inputs)
        finally:
            app.close()
            print(", ".join(f"{scene} {count}" for scene, count in monkey.visits.most_common()))


if __name__ == "__main__":
    numbers = (int(word) for word in sys.argv[1:] if word.isdigit())
    main(next(numbers, 100_000), next(numbers, 1), "editors" in sys.argv, "friend" in sys.argv)
