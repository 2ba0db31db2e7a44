"""Changes a setting: the window follows it at once, and the file soon after."""

from functools import partial
from typing import Protocol

from tabletop.base.io_thread import IoThread
from tabletop.i18n.translate import Locale, use_locale
from tabletop.storage.catalogues import locale_for
from tabletop.storage.settings import SettingsFile
from tabletop.ui.system.sound import Sound
from tabletop.ui.widgets.toasts import Toasts
from tabletop.ui.window.announcer import Announcer
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.controls import Controls
from tabletop.ui.window.inbox import Inbox
from tabletop.ui.window.presenter import Presenter


class Window(Protocol):
    """The parts of the window that follow the settings."""

    scenes: list[BaseScene]
    io: IoThread
    presenter: Presenter
    controls: Controls
    sound: Sound
    toasts: Toasts
    announcer: Announcer

    @property
    def waits(self) -> bool: ...


class Preferences:
    def __init__(self, app: Window, file: SettingsFile, inbox: Inbox) -> None:
        self.app, self._file, self._settings, self._inbox = app, file, file.values, inbox
        self._follow(locale_for(file.values, app.toasts.post))
        app.toasts.post(file.notice())

    def remember(self) -> None:
        if changes := self._file.changes():
            self.app.io.later(lambda: self._file.save(changes), self.app.toasts.post)

    def save_now(self) -> None:
        self._file.save(self._file.changes())

    def change(self, **settings: object) -> None:
        app = self.app
        for name, value in settings.items():
            setattr(self._settings, name, value)
        app.sound.refresh()
        if settings.keys() & {"language", "family_names"}:
            read = partial(locale_for, self._settings, app.toasts.post)
            if app.waits:
                self._reword(read())
            else:
                app.io.later(read, self._reword)
                self._inbox.wait_for_reading()
        elif settings.keys() & {"large_text", "read_aloud"}:
            self._reword(self.locale)
        self.remember()

    def toggle_full_screen(self) -> None:
        settings, window = self._settings, self.app.presenter.display.window
        settings.full_screen = not settings.full_screen
        if settings.full_screen:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
        self.remember()

    def _reword(self, locale: Locale) -> None:
        self._follow(locale)
        self.app.presenter.cache.clear()
        self.app.presenter.begin_anew()
        for scene in self.app.scenes:
            scene.settings_changed()

    def _follow(self, locale: Locale) -> None:
        app, settings = self.app, self._settings
        self.locale = locale
        use_locale(locale)
        app.presenter.cache.large_text = settings.large_text
        app.announcer.switch(settings.read_aloud)
        app.controls.focus.shown |= settings.read_aloud
