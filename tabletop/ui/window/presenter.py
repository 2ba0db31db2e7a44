"""Shows a frame once it is whole. Until then, and while the window is stretched, the last stays."""

import math
from collections.abc import Callable
from contextlib import suppress

from tabletop.storage.settings import Settings
from tabletop.ui.paint import deadline
from tabletop.ui.paint.box import STAGE
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.display import Display
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.last_picture import LastPicture, draw_dots

MAKING_SECONDS = 0.02  # After so much of a frame, new pictures are left to the next.
LONGEST_HOLD = 5  # Seconds. A frame that needs more than the cache keeps would never be done.
RESIZE_SECONDS = 0.15  # The window's size must stand so long before anything is made for it.


class Presenter:
    def __init__(self, display: Display, cache: RenderCache, settings: Settings) -> None:
        self.display, self.cache, self.settings = display, cache, settings
        self.last = LastPicture()
        self.pixels = (0, 0)
        self.held: float | None = None  # For how long the next frame has not been ready.
        self.unseen = False  # The top scene has yet to be shown as it now is.
        self._stretch_left = 0.0  # Seconds.
        self.fit()

    @property
    def out_of_date(self) -> bool:
        return self.unseen or self._stretch_left > 0

    @property
    def fits(self) -> bool:
        return self.display.surface.size == self.pixels

    def begin_anew(self) -> None:
        """The frame that was under way is no longer the one that is wanted."""
        self.held, self.unseen = None, True

    def fit(self) -> None:
        self._stretch_left = 0
        if not self.fits:
            self.pixels = pixels = self.display.surface.size
            self.unseen = True
            self.last.end_fade()
            self.cache.fit(pixels, min(pixels[0] / STAGE.w, pixels[1] / STAGE.h))
            if not (self.settings.full_screen or self.display.fills_desktop):
                self.settings.window = self.display.window.size
        self.display.forget()

    def note_resize(self) -> None:
        if self.last.stage:
            self._stretch_left = RESIZE_SECONDS
            self.display.forget()

    def stretch(self, seconds: float) -> bool:
        """Returns whether the last picture is all that this frame shows."""
        if self._stretch_left > seconds:
            self._stretch_left -= seconds
            self.display.show(self.last.strokes(self.display.surface.size))
            return True
        if self._stretch_left or not self.fits:
            self.fit()
        return False

    def deadline_from(self, began: float) -> float:
        return began + MAKING_SECONDS if (self.held or 0) < LONGEST_HOLD else math.inf

    def attempt(self, lay_out: Callable[[], Stage], until: float | None) -> Stage | None:
        """None if it isn't whole by then."""
        with suppress(deadline.NotReadyError), deadline.ending_by(until):
            stage = lay_out()
            self.cache.end_frame()
            return None if stage.unfinished else stage
        return None

    def hold(self, seconds: float) -> None:
        self.held, self.unseen = (self.held or 0) + seconds, True
        dots = Canvas(self.cache, self.pixels)
        draw_dots(dots, self.held, self.settings.reduced_motion)
        self.display.show([*self.last.strokes(self.pixels), *dots.strokes])

    def show(self, stage: Stage) -> None:
        self.held, self.unseen = None, False
        self.last.keep(stage)
        self.display.show(stage.strokes)
        spot = stage.pointer.under()
        self.display.show_hand(bool(spot and (spot.action or spot.slide) and spot.box.w < STAGE.w))
        if caret := stage.caret:
            self.display.place_input_method(
                stage.to_pixel((caret.x, caret.y)), caret.h * stage.scale
            )
