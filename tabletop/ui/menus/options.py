"""The settings screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

from tabletop import __version__
from tabletop.settings import Speed
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.scene import Scene
from tabletop.ui.skin import GOLD, INK, Skin
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App

PANEL = Box(330, 70, 1260, 940)
SPEEDS = {speed: speed.title() for speed in get_args(Speed)}


class Options(Scene):
    overlay = True

    def __init__(self, app: "App", skin: Skin) -> None:
        super().__init__(app)
        self.skin = skin

    def draw(self, stage: Stage) -> None:
        app, skin, settings = self.app, self.skin, self.app.settings
        skin.dialog(stage, PANEL, "Settings")
        labels = "Speed", "Motion", "Screen", "Sound", "Effects", "Music"
        rows = [PANEL.part(340, 160 + 104 * index, 850, 84) for index in range(len(labels))]
        for label, row in zip(labels, rows, strict=True):
            stage.text(label, skin.label, (PANEL.x + 80, row.centre[1]), 240, "left")
        skin.choice(stage, "speed", rows[0], SPEEDS, app.speed, self._set_speed)
        for row, name, options in (
            (rows[1], "reduced_motion", {False: "Lively", True: "Reduced"}),
            (rows[3], "mute", {False: "On", True: "Mute"}),
        ):
            skin.choice(
                stage, name, row, options, getattr(settings, name), partial(self._set, name)
            )
        screens = {False: "Window", True: "Full screen"}
        skin.choice(stage, "screen", rows[2], screens, settings.full_screen, self._set_screen)
        for row, name in ((rows[4], "effects_volume"), (rows[5], "music_volume")):
            self._volume(stage, name, row, getattr(settings, name), partial(self._set, name))
        stage.text(f"Version {__version__}", skin.body.but(24), PANEL.at(80, 860), align="left")
        skin.button(stage, "Done", PANEL.part(470, 800, 320, 96), self.back, primary=True)

    def _volume(
        self, stage: Stage, name: str, row: Box, level: int, change: Callable[[int], None]
    ) -> None:
        for label, x, step in (("−", 0, -1), ("+", row.w - 96, 1)):
            action = partial(change, max(0, min(10, level + step)))
            self.skin.button(stage, label, row.part(x, 0, 96, row.h), action, key=(name, label))
        for step in range(1, 11):
            cell = row.part(50 + 62.5 * step, 0, 62.5, row.h)
            hover = stage.hot((name, step), cell, partial(change, step))
            height = 26 + 5 * step + 6 * (hover > 0)
            bar = Pill(GOLD if step <= level else "#8a7f9a50", 12, INK, 3)
            stage.image(bar, (cell.centre[0], cell.bottom - 4 - height / 2), (48, height))

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.sound.refresh()
        if name == "effects_volume":
            self.app.sound.play("turn")
        self.app.remember()

    def _set_speed(self, speed: Speed) -> None:
        self.app.speed = speed
        self._set("speed", speed)

    def _set_screen(self, full: bool) -> None:
        if full != self.app.settings.full_screen:
            self.app.toggle_full_screen()
