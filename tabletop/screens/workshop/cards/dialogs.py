"""What the card editor asks: which effect, and which card a dropped photo is for."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from tabletop.i18n.translate import tr
from tabletop.screens.common.gallery import CardArt
from tabletop.screens.workshop.cards.controls import Offer
from tabletop.screens.workshop.cards.form import Effects
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.buttons import Action, Button, WellButton
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, grid
from tabletop.ui.widgets.skin import MENU, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

COLUMNS, ROW_HEIGHT, GAP = 3, 140, 10


class _Question(Scene):
    overlay = True

    def on_blank_click(self) -> None:
        self.back()

    def _answer(self, then: Action) -> None:
        self.back()
        then()


class EffectPicker(_Question):
    def __init__(
        self, app: App, skin: Skin, effects: Effects[Any], then: Callable[[Any], None]
    ) -> None:
        super().__init__(app)
        self.skin, self.effects, self.then = skin, effects, then

    def draw(self, stage: Stage) -> None:
        skin, effects = self.skin, self.effects
        offers = [
            Offer(
                skin,
                ("offer", name),
                effects.offered(effect),
                partial(self._answer, partial(self.then, effect)),
            )
            for name, effect in effects.offers.items()
        ]
        rows = -(-len(offers) // COLUMNS)
        draw_dialog(
            stage,
            skin,
            tr("What does it do?"),
            grid(offers, COLUMNS, rows, GAP).sized(height=rows * (ROW_HEIGHT + GAP) - GAP),
            Row(Button(skin, "back", tr("Back"), self.back)),
            width=1840 if rows > COLUMNS else 1400,
        )


class WhichCard(_Question):
    def __init__(self, app: App, face: CardArt, for_this: Action, for_new: Action) -> None:
        super().__init__(app)
        self.face, self.for_this, self.for_new = face, for_this, for_new

    def _tile(self, key: Hashable, art: Art, size: Any, label: str, then: Action) -> Widget:
        inside = Column(Picture(art, size).grow(), Label(label, MENU.label))
        return WellButton(key, partial(self._answer, then), Panel(None, inside, 24)).sized(480, 600)

    def draw(self, stage: Stage) -> None:
        size = 480 * self.face.size[0] / self.face.size[1], 480
        draw_dialog(
            stage,
            MENU,
            tr("Which card is the photo for?"),
            Row(
                self._tile("this card", self.face, size, tr("This card"), self.for_this),
                self._tile("a new card", "menu/plus", 200, tr("New card"), self.for_new),
                gap=30,
            ),
            Row(Button(MENU, "back", tr("Back"), self.back)),
            width=1200,
        )
