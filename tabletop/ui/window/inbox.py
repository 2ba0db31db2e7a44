"""Sorts the window's events. Input is for a picture that is on show, and waits until one is."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import pygame

from tabletop.base.io_thread import IoThread
from tabletop.ui.window.controls import Controls
from tabletop.ui.window.presenter import Presenter


class Window(Protocol):
    """What the inbox needs of the window."""

    io: IoThread
    controls: Controls
    presenter: Presenter

    @property
    def waits(self) -> bool: ...
    def ask_to_close(self) -> None: ...
    def set_minimised(self, minimised: bool) -> None: ...
    def open_dropped(self, path: Path) -> None: ...


class Inbox:
    def __init__(self, app: Window) -> None:
        self.app = app
        self.reading = 0  # Jobs of the I/O thread that the input waits for.
        self._input: deque[pygame.Event] = deque()

    @property
    def shut(self) -> bool:
        return self.app.presenter.out_of_date or self.reading > 0

    @property
    def behind(self) -> bool:
        return self.shut or bool(self._input)

    def wait_for_reading(self) -> None:
        """Until the I/O thread has done all that it has been asked so far."""

        def done(_: None) -> None:
            self.reading -= 1

        self.reading += 1
        self.app.io.later(lambda: None, done)

    def take(self, events: Iterable[pygame.Event]) -> None:
        app, presenter = self.app, self.app.presenter
        for event in events:
            match event.type:
                case pygame.QUIT | pygame.WINDOWCLOSE:
                    app.ask_to_close()
                case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                    app.set_minimised(True)
                case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                    app.set_minimised(False)
                    presenter.display.forget()
                case pygame.WINDOWEXPOSED:
                    presenter.display.forget()
                case pygame.WINDOWSIZECHANGED:
                    presenter.note_resize()
                case _:
                    self._input.append(event)
                    self._pass_on()
        self._pass_on()

    def _pass_on(self) -> None:
        app, pointer = self.app, self.app.controls.pointer
        while self._input and (app.waits or not self.shut):
            event = self._input.popleft()
            if event.type == pygame.DROPFILE:
                app.open_dropped(Path(event.file))
            elif event.type != pygame.WINDOWLEAVE:
                app.controls.handle(event)
            elif not pointer.held:
                pointer.move((-1e6, -1e6))
