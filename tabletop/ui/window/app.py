"""The scene manager and the main loop."""

import gc
import math
import sys
import time
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tabletop.base.io_thread import IoThread
from tabletop.i18n.translate import use_locale
from tabletop.storage.players import Players
from tabletop.storage.settings import SettingsFile, Speed
from tabletop.ui.input.pointer import Pointer
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.deadline import going_first
from tabletop.ui.paint.display import Display, first_size
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.system.allocator import give_back_freed_memory
from tabletop.ui.system.sound import Sound
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.toasts import Toasts
from tabletop.ui.window.announcer import Announcer
from tabletop.ui.window.attention import Attention, shows_presence
from tabletop.ui.window.background import Background
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.composer import Composer
from tabletop.ui.window.controls import Controls
from tabletop.ui.window.inbox import Inbox
from tabletop.ui.window.liveliness import Liveliness
from tabletop.ui.window.preferences import Preferences
from tabletop.ui.window.presenter import Presenter

if TYPE_CHECKING:  # The main menu doesn't wait for these.
    from tabletop.ui.window.navigator import Navigator
    from tabletop.ui.window.net_link import NetLink

FRAME_RATE = 60
LONGEST_FRAME = 0.1  # After a stall, such as a dragged title bar, animations go on from there.
DOZE_SECONDS = 0.03
OPENING_SECONDS = 0.006


class App:
    def __init__(
        self,
        file: SettingsFile,
        navigator: Callable[["App"], "Navigator"],
        speed: Speed | None = None,
        cache: RenderCache | None = None,
    ) -> None:
        self.navigate = navigator(self)
        self.settings = file.values
        self.speed: Speed = speed or self.settings.speed
        self.cache = cache or RenderCache()
        self.display = Display(first_size(self.settings.window), self.settings.full_screen)
        self.presenter = Presenter(self.display, self.cache, self.settings)
        self.sound = Sound(self.settings)
        self.io = IoThread()
        self.pointer = Pointer()
        self.toasts = Toasts()
        self.announcer = Announcer()
        self.attention = Attention(self)
        self.now = 0.0
        self.controls = Controls(self)
        self.scenes: list[BaseScene] = []
        self.link: NetLink | None = None
        self.running = True
        self.minimised = False
        self.live = False  # As under `run`. Whoever else makes frames gets each of them whole.
        self._inbox = Inbox(self)
        self._composer = Composer(self)
        self._liveliness = Liveliness()
        self._left: list[Hashable] = []  # Where the focus was in each scene beneath the top one.
        background = Background(self, self._inbox)
        self.in_background, self.when_read = background.run, background.when_read
        self._preferences = preferences = Preferences(self, file, self._inbox)
        self.change, self.remember = preferences.change, preferences.remember
        self.toggle_full_screen = preferences.toggle_full_screen
        self.players = Players(self.settings, self.io, self.toasts.post, self.remember)

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def main_scene(self) -> BaseScene:
        """The one that fills the window, beneath any dialogs."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    @property
    def instant(self) -> bool:
        return self.speed == "instant"

    @property
    def waits(self) -> bool:
        """Whether a frame waits for its pictures, and for shipped files to be read."""
        return self.instant or not self.live

    def go(self, scene: BaseScene) -> None:
        """Leave all open scenes for this one."""
        self._begin_fade()
        if self.link and not scene.belongs_to(self.link):
            self.set_link(None)
        self.cache.clear()
        self.cache.lately_shown.clear()
        if self.scenes:
            self.cache.images.loader.submit(give_back_freed_memory)
        for left in self.scenes:
            left.leave()
        self.scenes.clear()
        self._left.clear()
        self.announcer.forget()
        self.cache.images.prepare(scene.pictures())
        self.push(scene)

    def visit(self, scene: BaseScene) -> None:
        """Close the dialogs, and show this scene until `pop` comes back to the one beneath."""
        self._begin_fade()
        while self.scene.overlay:
            self.pop()
        self.cache.images.prepare([*scene.pictures(), *self.scene.pictures()])
        self.push(scene)

    def _begin_fade(self) -> None:
        if self.scenes and not self.instant and not self.settings.reduced_motion:
            self.presenter.last.begin_fade(self.display.surface, self.now)

    def set_link(self, link: "NetLink | None") -> None:
        if self.link:
            self.link.close()
        self.link = link

    def push(self, scene: BaseScene) -> None:
        self.sound.hush()
        self.scenes.append(scene)
        self.presenter.begin_anew()
        self._left.append(self.controls.focus.key)
        self.controls.focus.reset()
        self.ignore_double_click()
        self.pointer.release()
        self.pointer.hotspots, self.pointer.scrolls = [], []
        if scene.music:
            self.sound.music(scene.music)

    def pop(self) -> None:
        self.sound.hush()
        self.pointer.cursor.leave()
        self.scenes.pop().leave()
        self.presenter.begin_anew()
        self.controls.focus.reset()
        self.controls.focus.key = self._left.pop()
        self.ignore_double_click()
        if music := self.main_scene.music:
            self.sound.music(music)

    def ignore_double_click(self) -> None:
        self.controls.ignore_double_click()

    def quit(self) -> None:
        """Without asking. `navigate.leave` asks."""
        self.running = False

    def save_again(self) -> None:
        self.players.save_again()
        for scene in self.scenes:
            if scene.match:
                scene.match.save_again()

    def shortcut(self, key: int) -> None:
        """The keys that work on every screen."""
        match key:
            case pygame.K_F11:
                self.toggle_full_screen()
            case pygame.K_F1:
                self.navigate.to_shortcuts()
            case pygame.K_F2:
                self.change(read_aloud=not self.settings.read_aloud)
            case pygame.K_t:
                if stage := self._attempt(math.inf):
                    for line in self.scene.describe_table(stage):
                        self.announcer.say(line)
            case pygame.K_r:
                self.announcer.repeat()
            case pygame.K_e if self.link:
                self.link.company.toggle_picker()

    def settle_in(self) -> None:
        """All that can wait until the first picture is on the screen."""
        self.display.window.set_icon(self.cache.picture("menu/icon", 128, 128, 1))
        self.sound.open()
        self.controls.gamepads.open()
        # With the usual 700, a search's short-lived states grow old and set off long collections.
        # The middle generation is kept small, or its collection would take two frames.
        gc.set_threshold(10_000, 1, 50)
        # Each time that a frame lets go of the GIL, a busy worker keeps it for so long.
        sys.setswitchinterval(0.0005)
        give_back_freed_memory()

    def run(self) -> None:
        clock, self.live = pygame.Clock(), True
        while self.running:
            events = pygame.event.get()
            self.controls.screen_saver.update(self.now, self.minimised)
            if events or not self.resting or self.scene.poll_idle():
                self.frame(clock.tick(FRAME_RATE) / 1000, events)
            else:
                time.sleep(DOZE_SECONDS)
                self.now += clock.tick() / 1000

    @property
    def behind(self) -> bool:
        """Whether the picture on show is not yet the one that is wanted."""
        return self._inbox.behind or self.cache.paintings.busy

    @property
    def resting(self) -> bool:
        if self.io.busy or self.sound.busy:
            return False
        if self.link and (self.link.has_news or self.link.company.busy or self.scenes[0].busy):
            return False
        still = self._liveliness.is_still(self.now) and not self.behind
        return self.minimised or (still and not self.scene.busy and not self.toasts)

    @going_first()
    def frame(self, seconds: float, events: Sequence[pygame.Event] = ()) -> None:
        """One that isn't ready in time goes on in the next, while the clock and the input wait."""
        began, seconds = time.perf_counter(), min(seconds, LONGEST_FRAME)
        if self.presenter.held is None or self.minimised:
            self.now += seconds
        use_locale(self._preferences.locale)
        self.io.collect()
        if events:
            self._liveliness.stir(self.now)
        if self.link and any(map(shows_presence, events)):
            self.link.note_input()
        self._inbox.take(events)
        self.sound.update(seconds)
        if self.link:
            self._serve(self.link, seconds)
        if self.minimised or not self.running:
            return
        presenter = self.presenter
        if presenter.stretch(seconds):
            return
        if presenter.held is None:
            self._update(seconds)
        passing = presenter.unseen and self._inbox.reading  # It is only on the way to another.
        if not (passing or self._just_opened(began)) and (
            stage := self._attempt(presenter.deadline_from(began))
        ):
            presenter.show(stage)
            self._composer.announce(stage)
        else:
            presenter.hold(seconds)

    def _just_opened(self, began: float) -> bool:
        """Whether opening a scene has taken this frame, so that the next should draw it."""
        first = self.presenter.unseen and self.presenter.held is None and not self.waits
        return first and time.perf_counter() - began > OPENING_SECONDS

    def _update(self, seconds: float) -> None:
        self.controls.update(seconds)
        if self.scene.busy or self.toasts or self.cache.paintings.busy:
            self._liveliness.stir(self.now)
        self.scene.update(seconds)
        self.toasts.update(seconds, self.pointer)
        self._liveliness.update(self.now, seconds, self.settings.reduced_motion)
        self.pointer.update(seconds, self.controls.focus.shown, self.controls.focused())

    def _attempt(self, until: float) -> Stage | None:
        return self.presenter.attempt(self.lay_out, None if self.waits else until)

    def _serve(self, link: "NetLink", seconds: float) -> None:
        """A game between computers goes on, and is heard, behind a menu and when minimised."""
        if link.has_news:
            self._liveliness.stir(self.now)
        link.poll()
        if self.minimised or self.scene is not self.scenes[0]:
            self.scenes[0].update(seconds)
        link.company.update()

    def lay_out(self) -> Stage:
        return self._composer.lay_out(self._liveliness.life)

    def close(self) -> None:
        self.save_again()
        for scene in self.scenes:
            scene.leave()
        self.announcer.switch(False)
        self.set_link(None)
        self.io.close()
        self._preferences.save_now()
        self.sound.close()
        self.cache.close()
        self.display.window.destroy()

    def ask_to_close(self) -> None:
        self.navigate.leave(self.quit)
        if self.running and self.minimised:  # Closed from the task bar, with a question.
            self.minimised = False
            self.display.window.restore()

    def set_minimised(self, minimised: bool) -> None:
        self.minimised = minimised
        if minimised:
            self.sound.hush()

    def open_dropped(self, path: Path) -> None:
        if not self.scene.take_dropped(path):
            self.navigate.to_dropped_file(path)

    def to_stage(self, position: Point) -> Point:
        return (self._composer.last or self.lay_out()).to_stage(self.display.to_pixel(position))

    def catch_up(self) -> None:
        """An earlier event of this frame may have changed what is where."""
        if not self.presenter.fits:
            self.presenter.fit()
        self._attempt(math.inf)
