"""The storyteller's picture, and the buttons that show him."""

import math

from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Action, Toggle
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import CREAM, GOLD, MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

PICTURES = "story/teller", "story/teller-talking", "story/teller-asleep"
HELLO = spoken("Hello! I'm the storyteller. I'll do the reading.")


def draw_teller(stage: Stage, app: App, at: Point, size: float, zoom: float = 1) -> None:
    """Asleep while he is switched off."""
    awake, talking, asleep = PICTURES
    mouth_open = app.settings.reduced_motion or math.sin(stage.time * 19) > -0.2
    art = talking if app.sound.telling and mouth_open else awake
    stage.image(art if app.settings.storyteller else asleep, at, size, zoom)


class StorytellerSwitch(Widget):
    """A tick box, with the storyteller beside it, awake or asleep."""

    fixed_height = 80
    SIZE = 128

    def __init__(self, app: App) -> None:
        self.app = app
        on = app.settings.storyteller
        self._toggle = Toggle(MENU, "storyteller", tr("Storyteller"), on, self._flip)

    def _flip(self) -> None:
        self.app.change(storyteller=not self.app.settings.storyteller)
        self.app.sound.tell(tr(HELLO))

    def natural_width(self, stage: Stage) -> float:
        return self._toggle.natural_width(stage) + self.SIZE

    def draw(self, stage: Stage, box: Box) -> None:
        size = self.SIZE
        picture = Box(box.x, box.centre[1] - size / 2, size, size)
        press = stage.with_sound("click", self._flip)
        hover = stage.hot("storyteller's picture", picture, press, focusable=False)
        self._toggle.draw(stage, box.part(size, 0, box.w - size, box.h))
        draw_teller(stage, self.app, picture.centre, size, 1 + 0.06 * hover)


class AgainButton(Widget):
    SIZE = 126

    def __init__(self, app: App, action: Action) -> None:
        self.app, self.action = app, action

    def natural_width(self, stage: Stage) -> float:
        return self.SIZE

    def natural_height(self, stage: Stage, width: float) -> float:
        return self.SIZE

    def draw(self, stage: Stage, box: Box) -> None:
        hover = stage.hot("say again", box, self.action, says=tr("Say it again"))
        stage.fill(Pill(CREAM, 26, GOLD, 5), box)
        draw_teller(stage, self.app, box.centre, self.SIZE - 12, 1 + 0.06 * hover)
