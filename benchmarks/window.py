"""A real 1920×1080 window, and the bare loop that its frames are set against."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from tabletop.base.paths import home
from tabletop.cli.launch import start_pygame
from tabletop.screens.routes import Routes
from tabletop.storage.settings import SettingsFile
from tabletop.ui.window.app import App

SIZE = (1920, 1080)
SEEN_ALREADY = ["kingkobold", "kingkobold-story", "captain", "sultan"]


def resize(app: App, size: tuple[int, int]) -> None:
    app.display.window.size = size
    for _ in range(5):
        time.sleep(0.02)
        app.frame(0.1, pygame.event.get())


def bare_frames(app: App, frames: int = 600) -> list[float]:
    picture = pygame.Surface(SIZE).convert()
    picture.fill("teal")
    sprite = pygame.Surface((150, 150), pygame.SRCALPHA)
    sprite.fill((255, 200, 50, 160))
    times = []
    for frame in range(frames):
        began = time.perf_counter()
        pygame.event.get()
        target = app.display.surface
        target.blit(picture)
        for index in range(40):
            target.blit(sprite, ((index * 211 + frame * 3) % 1770, index * 97 % 930))
        app.display.window.flip()
        times.append(time.perf_counter() - began)
    app.display.forget()
    return times


@contextmanager
def real_window() -> Iterator[App]:
    # Under Xvfb every flip would otherwise go through a software OpenGL that hides all else.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KOBOLD_BOMBA_HOME"] = folder
        start_pygame()
        app = App(SettingsFile(home() / "settings.json"), Routes)
        app.settings.tutorials_offered = SEEN_ALREADY
        app.navigate.to_title()
        app.settle_in()
        resize(app, SIZE)
        if app.display.surface.size != SIZE:
            sys.exit(f"The window is {app.display.surface.size}. It needs a larger screen.")
        yield app
        app.close()
