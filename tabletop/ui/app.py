"""The scene manager and the main loop."""

import time
from collections.abc import Iterable
from pathlib import Path

import pygame

from tabletop.errands import Errands
from tabletop.settings import SettingsFile, Speed
from tabletop.ui import routes
from tabletop.ui.allocator import give_back_freed_memory
from tabletop.ui.motion import span
from tabletop.ui.notices import Notices
from tabletop.ui.paint.box import STAGE, Point
from tabletop.ui.paint.screen import Screen, first_size
from tabletop.ui.paint.studio import Studio
from tabletop.ui.pointer import Hotspot, Pointer
from tabletop.ui.scene import Scene
from tabletop.ui.sound import Sound
from tabletop.ui.stage import Stage

FRAME_RATE = 60
LONGEST_FRAME = 0.1  # After a stall, such as a dragged title bar, animations go on from there.
LIVELY_SECONDS = 8  # Then decoration comes to rest, and so does the processor.
DOZE_SECONDS = 0.03
FADE_SECONDS = 0.25
RESIZE_SECONDS = 0.15  # While the window is being stretched, its last picture stretches with it.
CONFIRM_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)


class App:
    def __init__(
        self, file: SettingsFile, speed: Speed | None = None, studio: Studio | None = None
    ) -> None:
        self.settings = file.values
        self.speed: Speed = speed or self.settings.speed
        self.studio = studio or Studio()
        self.screen = Screen(first_size(self.settings.window), self.settings.full_screen)
        self.sound = Sound(self.settings)
        self.errands = Errands()
        self.pointer = Pointer()
        self.notices = Notices()
        self.scenes: list[Scene] = []
        self.now = 0.0
        self.running = True
        self.minimised = False
        self._file = file
        self._pixels = (0, 0)
        self._stirred = 0.0
        self._life = 1.0
        self._fresh = False
        self._fading: tuple[pygame.Surface, float] | None = None
        self._stretching: tuple[pygame.Surface, float] | None = None
        self._last_stage: Stage | None = None
        self._cursor_is_hand = False
        self._fit()
        self.notices.post(file.notice)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def go(self, scene: Scene) -> None:
        """Leave all open scenes for this one."""
        if self.scenes and self.speed != "instant" and not self.settings.reduced_motion:
            self._fading = self.screen.surface.copy(), self.now
        self.studio.clear()
        if self.scenes:
            give_back_freed_memory()
        self.scenes.clear()
        self.studio.sources.prepare(scene.pictures())
        self.push(scene)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.guard()
        self.pointer.release()
        self.pointer.hotspots = []
        if scene.music:
            self.sound.music(scene.music)

    def pop(self) -> None:
        self.scenes.pop()
        self.guard()

    def guard(self) -> None:
        """Something new lies under the pointer: the rest of a double click must not press it."""
        self._fresh = self.pointer.asleep = True

    def quit(self) -> None:
        self.running = False

    def remember(self) -> None:
        if changes := self._file.changes():
            self.errands.later(lambda: self.notices.post(self._file.save(changes)))

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        if self.settings.full_screen:
            self.screen.window.set_fullscreen(desktop=True)
        else:
            self.screen.window.set_windowed()
        self.remember()

    def settle_in(self) -> None:
        """All that can wait until the first picture is on the screen."""
        self.screen.window.set_icon(self.studio.picture("menu/icon", 128, 128, 1))
        self.sound.open()
        give_back_freed_memory()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            events = pygame.event.get()
            if events or not self.resting:
                self.frame(clock.tick(FRAME_RATE) / 1000, events)
            else:
                time.sleep(DOZE_SECONDS)
                self.now += clock.tick() / 1000

    @property
    def resting(self) -> bool:
        still = self._life == 0 and self.now - self._stirred > 1
        return self.minimised or (still and not self.scene.busy and not self.notices)

    def frame(self, seconds: float, events: Iterable[pygame.Event] = ()) -> None:
        seconds = min(seconds, LONGEST_FRAME)
        self.now += seconds
        self.errands.collect()
        for event in events:
            self._handle(event)
        if self.minimised or not self.running or self._stretches():
            return
        if self.scene.busy or self.notices:
            self._stirred = self.now
        self.scene.update(seconds)
        self.notices.update(seconds)
        lively = self.now - self._stirred < LIVELY_SECONDS
        self._life = max(0.0, min(1.0, self._life + (seconds if lively else -seconds)))
        if self.settings.reduced_motion:
            self._life = 0
        self.pointer.update(seconds)
        self.screen.show(self.lay_out().strokes)
        self._shape_cursor()

    def lay_out(self) -> Stage:
        bottom = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        size = self.scenes[bottom].stage_size
        stage = Stage(
            self.studio, self._pixels, size, self.pointer, self.sound.play, self.now, self._life
        )
        for scene in self.scenes[bottom:]:
            stage.cover()
            scene.draw(stage)
        self.notices.draw(stage)
        if self._fading:
            picture, began = self._fading
            left = 1 - span(self.now - began, 0, FADE_SECONDS)
            stage.put(picture, stage.bleed.centre, left)
            self._fading = self._fading if left else None
        stage.finish()
        self.pointer.hotspots = stage.hotspots
        self._last_stage = stage
        return stage

    def close(self) -> None:
        self.errands.close()
        self._file.save(self._file.changes())
        self.sound.close()
        self.studio.sources.close()
        self.screen.window.destroy()

    def _fit(self) -> None:
        pixels = self.screen.surface.size
        self._stretching = None
        if pixels != self._pixels:
            self._pixels, self._fading = pixels, None
            self.studio.fit(pixels, min(pixels[0] / STAGE.w, pixels[1] / STAGE.h))
            if not self.settings.full_screen:
                self.settings.window = self.screen.window.size
        self.screen.forget()

    def _stretches(self) -> bool:
        if self._stretching is None and self.screen.surface.size == self._pixels:
            return False
        if self._stretching is None or self.now - self._stretching[1] > RESIZE_SECONDS:
            self._fit()
            return False
        target = self.screen.surface
        self.screen.show([(pygame.transform.scale(self._stretching[0], target.size), 0, 0, 255)])
        return True

    def _handle(self, event: pygame.Event) -> None:
        self._stirred = self.now
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self.minimised = False
                self.screen.forget()
            case pygame.WINDOWEXPOSED:
                self.screen.forget()
            case pygame.WINDOWSIZECHANGED if self._last_stage:
                last = self._stretching[0] if self._stretching else self._last_stage.flattened()
                self._stretching = last, self.now
            case pygame.WINDOWLEAVE if not self.pointer.held:
                self.pointer.move((-1e6, -1e6))
            case pygame.DROPFILE:
                routes.take_file(self, Path(event.file))
            case pygame.MOUSEMOTION:
                self._point(event.pos)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == 1:
                self._click(event)
            case pygame.KEYDOWN | pygame.TEXTINPUT | pygame.MOUSEWHEEL | pygame.MOUSEBUTTONDOWN:
                if not self.scene.takes(event) and event.type == pygame.KEYDOWN:
                    self._key(event.key)

    def _point(self, position: Point) -> None:
        stage = self._last_stage or self.lay_out()
        self.pointer.move(stage.to_stage(self.screen.to_pixel(position)))

    def _catch_up(self) -> None:
        """An earlier event of this frame may have changed what is where."""
        if self.screen.surface.size != self._pixels:
            self._fit()
        self.lay_out()

    def _click(self, event: pygame.Event) -> None:
        pointer = self.pointer
        self._catch_up()
        self._point(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            return pointer.hold()
        held, dragged = pointer.held, pointer.dragging
        pointer.release()
        spot = pointer.under(held.key if held and dragged else None)
        if held and held.drop and dragged:
            return held.drop(spot.key if spot else None)
        return self._press(spot if spot and held and spot.key == held.key else None, pointer.at)

    def _key(self, key: int) -> None:
        if key == pygame.K_F11:
            self.toggle_full_screen()
        elif key == pygame.K_ESCAPE:
            self.scene.back()
        elif key in CONFIRM_KEYS:
            self._catch_up()
            self._press(self.pointer.primary, None)

    def _press(self, spot: Hotspot | None, at: Point | None) -> None:
        repeat = self.pointer.repeats(self.now, at) and self.speed != "instant"
        self._fresh &= repeat
        if spot is None or spot.action is None:
            self.scene.nudge()
        elif not (repeat and (spot.once or self._fresh)):
            spot.action()

    def _shape_cursor(self) -> None:
        spot = self.pointer.under()
        hand = bool(spot and (spot.action or spot.slide) and spot.box.w < STAGE.w)
        if hand != self._cursor_is_hand:
            self._cursor_is_hand = hand
            try:
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )
            except pygame.error:
                return  # Some video drivers have no cursors.
