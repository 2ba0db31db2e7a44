"""Opens the window, and sees to it that it never just vanishes."""

import gc
import os
import signal
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from tabletop import COMMAND
from tabletop.base.errors import UserError
from tabletop.base.paths import home
from tabletop.screens.common.pictures import menu_pictures
from tabletop.ui import INVISIBLE_DRIVERS
from tabletop.ui.paint.image_loader import ImageLoader

if TYPE_CHECKING:
    from tabletop.storage.settings import Speed
    from tabletop.ui.window.app import App


def launch(opening: "Callable[[App], None] | None" = None, speed: "Speed | None" = None) -> None:
    """Run until the player leaves: from the main menu, or from the scene that `opening` goes to."""
    gc.disable()  # Starting makes much and frees little, so the collector would only delay it.
    images = ImageLoader()
    images.prepare(() if opening else menu_pictures())
    # Imported only now, so that the pictures are decoded meanwhile.
    from tabletop.screens.routes import Routes
    from tabletop.storage.settings import SettingsFile
    from tabletop.ui.paint.render_cache import RenderCache
    from tabletop.ui.window.app import App

    cache = RenderCache(images)
    app = None
    try:
        start_pygame()
        app = App(SettingsFile(home() / "settings.json"), Routes, speed, cache)
        _quit_when_terminated(app)
        if opening:
            opening(app)
        else:
            app.navigate.to_title()
            app.io.collect(wait=True)  # So that the first picture has Continue.
        app.frame(0)
        gc.enable()
        app.settle_in()
        app.run()
    except UserError:
        raise
    except Exception as error:
        from tabletop.ui.window.crash import apologise

        raise UserError(apologise(error, app)) from error
    finally:
        gc.enable()
        if app:
            app.close()
        images.close()
        pygame.quit()


def _quit_when_terminated(app: "App") -> None:
    """SDL would make it a click on the close button, which may ask a question first."""
    signal.signal(signal.SIGTERM, lambda *_: app.quit())


def start_pygame() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows blurs it.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = COMMAND
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows hides an input method's choices.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"can't open a window: {error}") from error
    if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("can't open a window: there is no display")
    pygame.font.init()
