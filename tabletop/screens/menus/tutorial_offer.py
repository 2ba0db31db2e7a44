"""The offer of a tutorial. Its pictures are enough for a child who can't read."""

from collections.abc import Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.game_ui import TutorialInvitation, ui_named
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class TutorialOffer(Scene):
    overlay = True

    def __init__(self, app: App, game: str, only: Sequence[str], then: Action | None) -> None:
        super().__init__(app)
        self.game, self.ui, self.then = game, ui_named(game), then
        self.names = list(only or self.ui.tutorials())
        self._told = False

    def update(self, seconds: float) -> None:
        if not self._told:
            self._told = True
            self.app.sound.tell(self.ui.tutorials()[self.names[0]].told)

    def draw(self, stage: Stage) -> None:
        skin, tutorials = self.ui.skin, self.ui.tutorials()
        pulse = 1 + 0.02 * stage.wave(1.6)
        label = tr("Just play") if self.then else tr("Back")
        draw_dialog(
            stage,
            skin,
            tr("Learn by playing?"),
            Row(*(self._invitation(name, tutorials[name], pulse) for name in self.names), gap=40),
            Panel(
                None,
                Row(
                    Button(
                        skin, "skip", label, self.then or self.back, icon="menu/go", narrowest=420
                    )
                ),
                14,
            ),
            width=1260,
        )

    def _invitation(self, name: str, tutorial: TutorialInvitation, pulse: float) -> Widget:
        skin, learn = (
            self.ui.skin,
            partial(self.app.navigate.to_tutorial, self.game, name, self.then),
        )
        first, only = name == self.names[0], len(self.names) == 1
        button = Button(
            skin,
            ("learn", name),
            tutorial.label,
            learn,
            primary=first,
            icon="menu/bulb",
            pointed_at=only,
        )
        picture, length = Picture(tutorial.picture, 280, pulse), Label(tutorial.length, skin.body)
        return Column(picture, length, button.sized(height=116), gap=22).sized(640 if only else 540)
