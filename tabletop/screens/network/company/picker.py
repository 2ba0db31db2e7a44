"""The dialog in which a player picks what to say, or mutes the others."""

import math
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.net.company.sayings import Saying
from tabletop.net.company.side import PER_SECOND, Side
from tabletop.screens.common.company_places import BubblePlace
from tabletop.screens.network.company.bubbles import draw_phrase
from tabletop.screens.network.company.words import EMOTES, PHRASES, picture_of, words_for
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Button, Toggle
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Custom, Panel, Row, grid, space
from tabletop.ui.widgets.skin import GOLD, MENU, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

KEY = "say something"
RIMS = "#6fd05a", "#5cb8ff", "#ff9ec4", "#b48cf2"


class Picker(Scene):
    overlay = True

    def __init__(self, app: App, skin: Skin, side: Side) -> None:
        super().__init__(app)
        self.skin, self.side = skin, side
        self._too_soon_until = -math.inf

    @property
    def busy(self) -> bool:
        return self.app.now < self._too_soon_until

    @property
    def _hindrance(self) -> str | None:
        if not self.side.connected:
            return tr("Nobody is there to hear you")
        return tr("Give the others a moment…") if self.busy else None

    def _say(self, what: Saying) -> None:
        if self.side.say(what):
            self.back()
        else:
            self._too_soon_until = self.app.now + 1 / PER_SECOND
            self.app.sound.play("refuse")

    def _draw_choice(self, what: Saying, stage: Stage, box: Box) -> None:
        hover = stage.hot(("say", what), box, partial(self._say, what), says=words_for(what))
        alpha = 0.6 if self._hindrance else 1
        if picture := picture_of(what):
            stage.fill(Pill("#fffbee", 26, GOLD, 6) if hover else MENU.well, box, alpha)
            angle = 2 * round(3 * hover * stage.wave(0.7))
            stage.image(picture, box.centre, box.h - 14, 1 + 0.12 * hover, angle=angle, alpha=alpha)
        else:
            place = BubblePlace(box.part(14, 0, box.w - 14, box.h), "left")
            rim = GOLD if hover else RIMS[PHRASES.index(what) % len(RIMS)]
            draw_phrase(stage, place, rim, words_for(what), 1 + 0.05 * hover, alpha)

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin, muted = self.skin, self.app.settings.mute_emotes
        emotes, phrases = (
            [Custom(partial(self._draw_choice, what)) for what in sayings]
            for sayings in (EMOTES, PHRASES)
        )
        mute = partial(self.app.change, mute_emotes=not muted)
        foot = Row(
            Toggle(skin, "mute", tr("Mute the others"), muted, mute),
            space(),
            Button(skin, "back", tr("Back"), self.back),
        )
        draw_dialog(
            stage,
            skin,
            Label(self._hindrance or tr("Say something"), skin.heading),
            grid(emotes, 6, 2, 14).sized(height=354),
            Panel(None, grid(phrases, 4, 3, 14).sized(height=268), (0, 4)),
            foot,
            width=1500,
        )
