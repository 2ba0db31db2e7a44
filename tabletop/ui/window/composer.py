"""Puts a frame together: the scenes, a network game's layers, the toasts and the focus."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Protocol

from tabletop.i18n.translate import tr
from tabletop.ui.input.pointer import Pointer
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.system.sound import Sound
from tabletop.ui.widgets import footer
from tabletop.ui.widgets.drawing_area import draw_cursor
from tabletop.ui.widgets.focus_ring import draw_focus
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.toasts import Toasts
from tabletop.ui.window.announcer import Announcer
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.controls import Controls
from tabletop.ui.window.presenter import Presenter

if TYPE_CHECKING:  # The main menu doesn't wait for these.
    from tabletop.ui.window.net_link import Banner, NetLink


class Window(Protocol):
    """What the composer needs of the window."""

    now: float
    scenes: list[BaseScene]
    link: "NetLink | None"
    cache: RenderCache
    presenter: Presenter
    pointer: Pointer
    controls: Controls
    sound: Sound
    toasts: Toasts
    announcer: Announcer

    @property
    def main_scene(self) -> BaseScene: ...


@contextmanager
def _above_the_footer(stage: Stage) -> Iterator[None]:
    """A dialog stands in the middle of the window, so the window must seem to end there."""
    whole = stage.bleed
    stage.bleed = whole._replace(h=whole.h - footer.HEIGHT)
    try:
        yield
    finally:
        stage.bleed = whole


class Composer:
    def __init__(self, app: Window) -> None:
        self.app = app
        self.last: Stage | None = None
        self._voiceless = False

    def _banners(self) -> "tuple[Banner | None, Banner | None]":
        """News of the line, which is for the table; or else a question, which is for any screen."""
        app, link = self.app, self.app.link
        if not link:
            return None, None
        news = link.banner() if app.main_scene is app.scenes[0] else None
        return news, None if news else link.company.banner()

    def lay_out(self, life: float) -> Stage:
        app, pixels = self.app, self.app.presenter.pixels
        main, *dialogs = app.scenes[app.scenes.index(app.main_scene) :]
        size, (news, question) = main.fit(pixels), self._banners()
        whole = footer.with_footer(size) if news or question else size
        stage = Stage(app.cache, pixels, whole, app.pointer, app.sound.play, app.now, life)
        stage.speaking = bool(app.announcer)
        main.draw(stage)
        self._draw_banner(stage, size, news)
        with _above_the_footer(stage) if question else nullcontext():
            for dialog in dialogs:
                stage.cover()
                dialog.draw(stage)
        if app.link:
            app.link.company.draw(stage)
        self._draw_banner(stage, size, question)
        app.toasts.draw(stage, app.scenes[-1].toasts_below)
        app.pointer.hotspots, app.pointer.scrolls = stage.hotspots, stage.scrolls
        if spot := app.controls.focused():
            draw_focus(stage, stage.outlines.get(spot.key, spot.box))
            if spot.tool:
                draw_cursor(stage, spot)
        app.presenter.last.draw_fade(stage)
        stage.finish()
        self.last = stage
        return stage

    def _draw_banner(self, stage: Stage, under: Point, banner: "Banner | None") -> None:
        if banner:
            from tabletop.ui.window.banner import banner_panel

            panel = banner_panel(banner, self.app.controls.ignore_double_click)
            footer.draw_footer(stage, under, panel)

    def announce(self, stage: Stage) -> None:
        """Read aloud what is new in a frame that has been shown."""
        app, voice = self.app, self.app.announcer.voice
        was, self._voiceless = self._voiceless, bool(voice and voice.absent)
        if self._voiceless and not was:
            app.toasts.post(tr("No screen reader or voice was found, so nothing is read aloud."))
        if voice:
            words = next((banner.words for banner in self._banners() if banner), None)
            app.announcer.follow(app.scenes[-1], stage, app.toasts.shown or words)
