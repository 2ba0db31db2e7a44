"""One frame's canvas, with the pointer and the clock that decoration moves by."""

import math
from collections.abc import Callable, Hashable

from pygame import Surface

from tabletop.i18n.translate import plain
from tabletop.ui.input.pointer import Hotspot, Pointer
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import OPAQUE, Canvas
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.paint.shapes import Cropped, Wash
from tabletop.ui.paint.typesetting import Text

HOVER_SECONDS = 0.1
BAND = 64


class Stage(Canvas):
    def __init__(
        self,
        cache: RenderCache,
        pixels: tuple[int, int],
        size: Point,
        pointer: Pointer,
        sound: Callable[[str], None],
        time: float,
        life: float,
    ) -> None:
        super().__init__(cache, pixels, size)
        self.pointer = pointer
        self._sound = sound
        self.time = time
        # How lively decoration is: 0 with reduced motion, or once nothing has happened for a while.
        self.life = life
        self.hotspots: list[Hotspot] = []
        self.outlines: dict[Hashable, Box] = {}  # Where the focus is drawn, if not on the hotspot.
        self.scrolls: list[tuple[Box, Scroll]] = []
        self.caret: Box | None = None  # An input method puts its list of words beside it.
        self.speaking = False
        self.unfinished = False  # It lacks a picture that is being painted, and can't be shown.
        self._written: list[tuple[str, Point]] = []
        self._backdrop: Callable[[], Surface] | None = None

    def wave(self, period: float, phase: float = 0) -> float:
        """Sways between -1 and 1, and rests at 0."""
        return self.life and self.life * math.sin((self.time / period + phase) * math.tau)

    def backdrop(self, name: str) -> None:
        """It is scaled while the rest is drawn, and `finish` puts it underneath."""
        self._backdrop = self.cache.coming(Cropped(name), *self.pixels, self.scale)

    def wash(self, colour: str) -> None:
        """Over the whole window, in bands: a picture of that size takes half a frame to make."""
        band = self.cache.picture(Wash(colour), self.pixels[0], BAND, self.scale)
        self.strokes += [(band, 0, y, OPAQUE) for y in range(0, self.pixels[1], BAND)]

    def finish(self) -> None:
        if self._backdrop:
            self.strokes.insert(0, (self._backdrop(), 0, 0, OPAQUE))

    def hot(
        self,
        key: Hashable,
        box: Box,
        action: Callable[[], None] | None = None,
        *,
        primary: bool = False,
        once: bool = False,
        drop: Callable[[Hashable | None], None] | None = None,
        slide: Callable[[Point], None] | None = None,
        says: str | Callable[[], str] | None = None,
        focusable: bool = True,
    ) -> float:
        """Make an area clickable. Returns how far its hover has come, from 0 to 1."""
        self.hotspots.append(Hotspot(key, box, action, primary, once, drop, slide, says, focusable))
        return self.hover(key)

    def aloud(self, key: Hashable, box: Box, says: str | Callable[[], str]) -> None:
        """Something that only shows, which a listener can visit too."""
        if self.speaking:
            self.hot(key, box, says=says)

    def written(self, text: Text, at: Point) -> None:
        if self.speaking:
            self._written.append((plain(text), at))

    def words_for(self, spot: Hotspot) -> str:
        if spot.says is None:
            return ". ".join(words for words, at in self._written if words and spot.box.holds(at))
        return spot.says if isinstance(spot.says, str) else spot.says()

    def reading(self) -> list[str]:
        """All that is on show but can't be pressed."""
        spots = [spot for spot in self.hotspots if spot.action or spot.says]
        loose = [words for words, at in self._written if not any(s.box.holds(at) for s in spots)]
        return [*loose, *(self.words_for(spot) for spot in spots if not spot.action)]

    def with_sound(self, name: str, action: Callable[[], None]) -> Callable[[], None]:
        # An action that held the stage would be a cycle, and keep a frame's pictures in memory.
        sound = self._sound

        def press() -> None:
            sound(name)
            action()

        return press

    def hover(self, key: Hashable) -> float:
        pointer = self.pointer
        return min(1.0, 0.2 + pointer.hovered_for / HOVER_SECONDS) if pointer.hovered == key else 0

    def held(self, key: Hashable) -> bool:
        return self.pointer.held is not None and self.pointer.held.key == key

    def cover(self) -> None:
        """Nothing drawn so far can be clicked."""
        self.hotspots.clear()
        self.scrolls.clear()
        self._written.clear()
