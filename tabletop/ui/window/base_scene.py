"""What the window asks of a scene."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tabletop.ui.paint.box import STAGE, Point
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:  # The main menu doesn't wait for these.
    from tabletop.session.match_view import AnyMatchView
    from tabletop.ui.input.text_editor import TextEditor
    from tabletop.ui.window.net_link import NetLink


class BaseScene:
    overlay = False  # The scene beneath shows through, frozen.
    music: str | None = None  # None leaves it playing.
    stage_size: Point = STAGE.size
    toasts_below: float = 0  # Of its top, which they must not cover.
    match: "AnyMatchView | None" = None  # The one that it shows.
    editor: "TextEditor | None" = None  # The text that is being typed. It gets the keys first.

    @property
    def busy(self) -> bool:
        """Whether it has more to show without any input."""
        return False

    @property
    def buttons_may_change(self) -> bool:
        """Whether what can be pressed is about to change by itself."""
        return self.busy

    def fit(self, window: Point) -> Point:
        """The size of its stage in a window of so many pixels. It is asked before each drawing."""
        return self.stage_size

    def belongs_to(self, link: "NetLink") -> bool:
        """Going to any other scene leaves the table between computers."""
        return self.match is not None and self.match is link.match

    def pictures(self) -> Iterable[str]:
        """Those worth decoding ahead."""
        return ()

    def update(self, seconds: float) -> None:
        pass

    def poll_idle(self) -> bool:
        """Asked while no frames are made. Returns whether there is something new to show."""
        return False

    def draw(self, stage: Stage) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """Esc."""
        raise NotImplementedError

    def on_blank_click(self) -> None:
        """A click or Space that pressed nothing."""

    def handle_event(self, event: pygame.Event) -> bool:
        """First refusal on each key, wheel and right-click event."""
        return False

    def take_dropped(self, path: Path) -> bool:
        """First refusal on a file that is dropped on the window."""
        return False

    def settings_changed(self) -> None:
        """The language, or another setting that it shows, has changed."""

    def leave(self) -> None:
        """It has been closed."""

    def aloud(self, stage: Stage) -> list[str]:
        """What a listener must know just now. Each line is spoken when it first appears."""
        return stage.reading()

    def describe_table(self, stage: Stage) -> list[str]:
        """What is spoken on request."""
        return self.aloud(stage)
