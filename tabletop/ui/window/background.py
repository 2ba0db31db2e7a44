"""Reading and other work that a screen asks for, and goes on from once it is done."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from tabletop.base.errors import UserError
from tabletop.base.io_thread import IoThread
from tabletop.ui.widgets.toasts import Toasts
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.inbox import Inbox

T = TypeVar("T")


class Window(Protocol):
    """What work in the background needs of the window."""

    io: IoThread
    toasts: Toasts

    @property
    def main_scene(self) -> BaseScene: ...
    @property
    def waits(self) -> bool: ...


class Background:
    def __init__(self, app: Window, inbox: Inbox) -> None:
        self.app, self._inbox = app, inbox

    def run(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Work on files, and go on with the result if the player is still at this screen."""
        app, asked_at = self.app, self.app.main_scene

        def attempt() -> T | UserError:
            try:
                return job()
            except UserError as error:
                return error

        def deliver(outcome: T | UserError) -> None:
            if isinstance(outcome, UserError):
                app.toasts.post(str(outcome))
            elif app.main_scene is asked_at:
                then(outcome)

        app.io.later(attempt, deliver)

    def when_read(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """For shipped files and modules. Input waits for it, as if it took one frame."""
        if not self.app.waits:
            self.run(job, then)
            self._inbox.wait_for_reading()
            return
        try:
            outcome = job()
        except UserError as error:
            self.app.toasts.post(str(error))
        else:
            then(outcome)
