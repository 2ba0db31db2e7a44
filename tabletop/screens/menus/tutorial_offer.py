"""The offer of a tutorial. Its pictures are enough for a child who can't read."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.widgets.skin import Skin, point_at
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(330, 130, 1260, 820)
TUTORIALS = {
    "kingkobold": ("kobold/kobold-red-cheer", mark("Show me how"), mark("About two minutes")),
    "sultan": ("bomba/portrait_sultan", mark("Learn the Sultan"), mark("About five minutes")),
    "captain": ("bomba/portrait_captain", mark("Learn the Captain"), mark("About five minutes")),
}


class TutorialOffer(Scene):
    overlay = True

    def __init__(
        self,
        app: "App",
        skin: Skin,
        tutorials: Mapping[str, Callable[[], None]],
        skip: Callable[[], None] | None,
    ) -> None:
        super().__init__(app)
        self.skin, self.tutorials, self.skip = skin, tutorials, skip

    def draw(self, stage: Stage) -> None:
        skin = self.skin
        skin.dialog(stage, PANEL, tr("Learn by playing?"))
        for index, (x, name) in enumerate(
            zip(spread(960, 580, len(self.tutorials)), self.tutorials, strict=True)
        ):
            picture, label, length = TUTORIALS[name]
            stage.image(picture, (x, PANEL.y + 290), 280, 1 + 0.02 * stage.wave(1.6))
            stage.text(tr(length), skin.body, (x, PANEL.y + 468), 540)
            box = Box.around((x, PANEL.y + 570), 540, 116)
            learn = self.tutorials[name]
            skin.button(stage, tr(label), box, learn, primary=not index, key=("learn", name))
            if len(self.tutorials) == 1:
                point_at(stage, box.at(box.w - 40, 70))
        label = tr("Just play") if self.skip else tr("Back")
        leave = partial(self.skip or self.back)
        skin.button(stage, label, Box.around((960, PANEL.y + 716), 420, 92), leave, key="skip")
